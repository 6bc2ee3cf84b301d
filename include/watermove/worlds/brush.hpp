// One convex brush: a box, with planes that cut corners off it.
#pragma once

#include <watermove/worlds/grid.hpp>
#include <watermove/worlds/hull_tree.hpp>

#include <algorithm>
#include <cstddef>
#include <string_view>
#include <vector>

namespace watermove {

/// Keeps the side where `dot(normal, p) < distance`.
struct Cut {
    glm::vec3 normal{0, 0, 1}; ///< unit length
    float distance = 0;

    bool operator==(const Cut&) const = default;
};

struct Brush {
    Contents contents = Contents::solid;
    Box box{};
    std::vector<Cut> cuts{};
    glm::vec3 flow{0}; ///< u/s; only a liquid can flow

    [[nodiscard]] bool contains(const glm::vec3& point) const {
        return box.contains(point) && std::ranges::all_of(cuts, [&](const Cut& cut) {
                   return detail::dot(cut.normal, point) - cut.distance < 0;
               });
    }

    bool operator==(const Brush&) const = default;
};

inline constexpr std::size_t max_cuts = 256;
inline constexpr std::size_t max_brushes = 1'000'000;

/// What is wrong with a brush, or nothing.
inline std::string_view check_brush(const Brush& brush) {
    const auto in_range = [](const glm::vec3& v) {
        return std::abs(v.x) <= max_coordinate && std::abs(v.y) <= max_coordinate && std::abs(v.z) <= max_coordinate;
    };
    const auto& [low, high] = brush.box;
    if (brush.contents != Contents::solid && !is_liquid(brush.contents))
        return "a brush is solid, water, slime or lava";
    if (!in_range(low) || !in_range(high)) return "a coordinate is beyond the limit of 1000000";
    if (low.x >= high.x || low.y >= high.y || low.z >= high.z)
        return "the box is empty: x0 y0 z0 must each be less than x1 y1 z1";
    if (!in_range(brush.flow)) return "the flow is beyond the limit of 1000000";
    if (!is_liquid(brush.contents) && !detail::is_zero(brush.flow)) return "only a liquid can flow";
    if (brush.cuts.size() > max_cuts) return "more cuts than the limit of 256";
    for (const Cut& cut : brush.cuts) {
        // Wide enough for a normal typed with three decimals.
        if (!(std::abs(detail::length(cut.normal) - 1) <= 0.002F)) return "a cut's normal must have length 1";
        if (!(std::abs(cut.distance) <= 2 * max_coordinate)) return "a cut's distance is beyond the limit of 2000000";
    }
    return {};
}

namespace detail {

/// A solid brush as a hull tree: a chain of its planes (+x, -x, +y, -y, +z, -z, the cuts), each moved outward.
class BrushChain {
public:
    BrushChain(const Brush& brush, const Hull& hull)
        : cuts_(brush.cuts.data()), last_(faces - 1 + static_cast<NodeRef>(brush.cuts.size())),
          half_extents_(hull.half_extents), grown_(brush.box.grown(hull.half_extents)) {}

    [[nodiscard]] float distance(NodeRef node, const glm::vec3& point) const {
        if (node < faces) return point[node / 2] - (is_low_face(node) ? grown_.low : grown_.high)[node / 2];
        const Cut& cut = cuts_[node - faces];
        return dot(cut.normal, point) - (cut.distance + dot(absolute(cut.normal), half_extents_));
    }

    [[nodiscard]] glm::vec3 normal(NodeRef node) const {
        if (node >= faces) return cuts_[node - faces].normal;
        glm::vec3 axis{0};
        axis[node / 2] = 1;
        return axis;
    }

    // Axial normals are stored positive, so the inside of a low face is in front of it.
    [[nodiscard]] NodeRef child(NodeRef node, bool behind) const {
        if (behind == is_low_face(node)) return empty_leaf;
        return node == last_ ? solid_leaf : node + 1;
    }

private:
    static constexpr NodeRef faces = 6;
    static bool is_low_face(NodeRef node) { return node < faces && node % 2 != 0; }

    const Cut* cuts_;
    NodeRef last_;
    glm::vec3 half_extents_;
    Box grown_;
};

inline Trace trace_brush(const Brush& brush, const glm::vec3& from, const glm::vec3& to, const Hull& hull) {
    return trace_tree(BrushChain(brush, hull), 0, from, to);
}

} // namespace detail
} // namespace watermove
