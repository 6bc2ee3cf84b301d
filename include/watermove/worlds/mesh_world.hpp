// A ready-made policy: triangles for solids and convex brushes for liquids, in any space.
#pragma once

#include <watermove/worlds/brush_world.hpp>
#include <watermove/worlds/triangle.hpp>

#include <cstddef>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

inline constexpr std::size_t max_triangles = 4'000'000;

/// Traces hulls of any size exactly. Immutable once built, so threads can share one without locks.
/// Every length, those of the liquids too, is in the given space. A triangle that has a velocity is a conveyor.
template <const Space& host_space = goldsrc_units> class MeshWorld {
    using Units = Conversion<host_space, goldsrc_units>;

public:
    static constexpr Space space = host_space;
    static constexpr bool has_small_queries = true;
    static constexpr float gap = Units::out(detail::gap); ///< a trace stops this far short of a triangle: 0.8 mm

    /// Throws `std::invalid_argument`, naming the triangle or the brush, for a NaN or a size past a limit.
    explicit MeshWorld(std::vector<Triangle> triangles, std::vector<Brush> liquids = {})
        : triangles_(std::move(triangles)), liquids_(std::move(liquids)) {
        for (std::size_t number = 0; const Brush& brush : liquids_.brushes()) {
            if (!is_liquid(brush.contents))
                throw std::invalid_argument("brush " + std::to_string(number) + ": it must be water, slime or lava");
            ++number;
        }
        if (triangles_.size() > max_triangles) throw std::invalid_argument("more triangles than the limit of 4000000");
        std::vector<detail::BoxIndex::Entry> entries;
        entries.reserve(triangles_.size());
        for (std::uint32_t number = 0; number < triangles_.size(); ++number) {
            const Triangle& triangle = triangles_[number];
            for (const glm::vec3& v : {triangle.a, triangle.b, triangle.c, triangle.velocity})
                if (!detail::is_in_range(v))
                    throw std::invalid_argument("triangle " + std::to_string(number) +
                                                ": a corner or the velocity is NaN or beyond the limit of 1000000");
            entries.push_back({triangle.bounds(), number});
        }
        index_ = {std::move(entries), Units::out(Hull{detail::usual_reach}).half_extents, Units::out(16.0F)};
    }

    [[nodiscard]] WATERMOVE_OUT_OF_LINE Trace trace(const glm::vec3& from, const glm::vec3& to,
                                                    const Hull& hull) const {
        TriangleSweep sweep(from, to, hull, gap);
        for_each_triangle(sweep.bounds(), [&](const Triangle& triangle) { sweep.add(triangle); });
        Trace trace = sweep.result();
        trace.conveyor = !detail::is_zero(trace.velocity);
        return trace;
    }

    /// A mesh has no inside, so this is never `solid`.
    [[nodiscard]] Contents contents(const glm::vec3& point) const { return liquids_.contents(point); }
    [[nodiscard]] glm::vec3 flow(const glm::vec3& point) const { return liquids_.flow(point); }

    /// Calls `visit(triangle)` once for each triangle whose bounds touch the box.
    template <class Visit> void for_each_triangle(const Box& box, const Visit& visit) const {
        index_.for_each_touching(box, [&](std::uint32_t number) { visit(triangles_[number]); });
    }

    [[nodiscard]] std::span<const Triangle> triangles() const { return triangles_; }

private:
    std::vector<Triangle> triangles_;
    BrushWorld liquids_;
    detail::BoxIndex index_;
};

} // namespace watermove
WATERMOVE_EXACT_END
