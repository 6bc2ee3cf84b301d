// One convex brush: a box, with planes that cut corners off it.
#pragma once

#include <watermove/detail/magnitude.hpp>
#include <watermove/world.hpp>
#include <watermove/worlds/box.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Keeps the side where `dot(normal, p) < distance`.
struct Cut {
    glm::vec3 normal{0, 0, 1}; ///< unit length
    float distance = 0;

    bool operator==(const Cut&) const = default;
};

/// What a brush that has no contents is for.
enum class Volume : std::uint8_t { none, ladder, push };

struct Brush {
    Contents contents = Contents::solid;
    Box box{};
    std::vector<Cut> cuts{};
    glm::vec3 flow{0}; ///< u/s; only a liquid can flow
    Id id = no_id;     ///< for the traces that hit it; files do not keep it
    Volume volume = Volume::none;
    glm::vec3 velocity{0}; ///< u/s: of a push, or of a solid, which is then a conveyor

    /// The brush holds the points of its box that do.
    [[nodiscard]] bool passes_cuts(const glm::vec3& point) const {
        bool passes = true;
        for (const Cut& cut : cuts) passes = passes && detail::dot(cut.normal, point) < cut.distance;
        return passes;
    }

    bool operator==(const Brush&) const = default;
};

inline Brush ladder_brush(const Box& box) {
    return {.contents = Contents::empty, .box = box, .volume = Volume::ladder};
}

inline Brush push_brush(const Box& box, const glm::vec3& velocity) {
    return {.contents = Contents::empty, .box = box, .volume = Volume::push, .velocity = velocity};
}

inline constexpr std::size_t max_cuts = 256;
inline constexpr std::size_t max_brushes = 1'000'000;

/// What is wrong with a brush, or nothing.
inline std::string_view check_brush(const Brush& brush) {
    const auto& [low, high] = brush.box;
    const bool has_contents = brush.contents == Contents::solid || is_liquid(brush.contents);
    if (brush.volume == Volume::none && !has_contents)
        return "a brush is solid, water, slime or lava, or else a ladder or a push";
    if (brush.volume != Volume::none && brush.contents != Contents::empty)
        return "the contents of a ladder or a push must be empty";
    if (!detail::is_in_range(low) || !detail::is_in_range(high)) return "a coordinate is beyond the limit of 1000000";
    if (low.x >= high.x || low.y >= high.y || low.z >= high.z)
        return "the box is empty: x0 y0 z0 must each be less than x1 y1 z1";
    if (!detail::is_in_range(brush.flow)) return "the flow is beyond the limit of 1000000";
    if (!is_liquid(brush.contents) && !detail::is_zero(brush.flow)) return "only a liquid can flow";
    if (!detail::is_in_range(brush.velocity)) return "the velocity is beyond the limit of 1000000";
    if (brush.contents != Contents::solid && brush.volume != Volume::push && !detail::is_zero(brush.velocity))
        return "only a push or a solid can have a velocity";
    if (brush.cuts.size() > max_cuts) return "more cuts than the limit of 256";
    for (const Cut& cut : brush.cuts) {
        // Wide enough for a normal typed with three decimals.
        if (!detail::is_within(detail::length(cut.normal) - 1, 0.002F)) return "a cut's normal must have length 1";
        if (!detail::is_within(cut.distance, 2 * max_coordinate))
            return "a cut's distance is beyond the limit of 2000000";
    }
    return {};
}

} // namespace watermove
WATERMOVE_EXACT_END
