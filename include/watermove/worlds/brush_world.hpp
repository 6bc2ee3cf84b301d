// A ready-made policy: convex brushes, built in code or read with io/world_file.hpp.
#pragma once

#include <watermove/space.hpp>
#include <watermove/worlds/box_index.hpp>
#include <watermove/worlds/brush.hpp>

#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Traces hulls of any size. Immutable once built, so threads can share one without locks.
class BrushWorld {
public:
    static constexpr Space space = goldsrc_units;

    /// Throws `std::invalid_argument`, naming the brush, if one fails `check_brush`.
    explicit BrushWorld(std::vector<Brush> brushes) : brushes_(std::move(brushes)) {
        if (brushes_.size() > max_brushes) throw std::invalid_argument("more brushes than the limit of 1000000");
        std::vector<detail::BoxIndex::Entry> solids;
        std::vector<detail::BoxIndex::Entry> liquids;
        for (std::uint32_t id = 0; id < brushes_.size(); ++id) {
            const Brush& brush = brushes_[id];
            if (const auto cause = check_brush(brush); !cause.empty())
                throw std::invalid_argument("brush " + std::to_string(id) + ": " + std::string(cause));
            (is_liquid(brush.contents) ? liquids : solids).push_back({brush.box, id});
            has_flow_ |= !detail::is_zero(brush.flow);
        }
        // Solids go first, because a point in one is solid whatever liquid holds it.
        liquids.insert(liquids.begin(), solids.begin(), solids.end());
        by_point_ = {std::move(liquids), glm::vec3{0}};
        by_sweep_ = {std::move(solids), usual_reach};
    }

    [[nodiscard]] Trace trace(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        const detail::Hit hit = nearest_hit(from, to, hull);
        return hit.fraction < 1 ? hit.trace(brushes_[hit.model].id) : Trace{};
    }

    [[nodiscard]] Contents contents(const glm::vec3& point) const {
        const Brush* brush = brush_at(point);
        return brush ? brush->contents : Contents::empty;
    }

    [[nodiscard]] glm::vec3 flow(const glm::vec3& point) const {
        const Brush* brush = has_flow_ ? brush_at(point) : nullptr;
        return brush ? brush->flow : glm::vec3{0};
    }

    [[nodiscard]] std::span<const Brush> brushes() const { return brushes_; }

private:
    /// A standing hull, and half of the longest trace in an ordinary tick.
    static constexpr Direction usual_reach{32, 32, 56};

    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE detail::Hit
    nearest_hit(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        const Box path = Box{from, from}.joined({to, to});
        // The tracer's cut points may stray from the segment by a few roundings.
        const float rounding = (detail::at_least(detail::largest(path.high), detail::largest(-path.low)) +
                                detail::largest(hull.half_extents)) *
                               0x1p-19F;
        detail::Hit nearest;
        by_sweep_.for_each_touching(path.grown(hull.half_extents + rounding), [&](std::uint32_t number) {
            detail::BrushChain chain(brushes_[number], hull);
            chain.prune(path.grown(glm::vec3{rounding}));
            const detail::Hit hit = detail::trace_tree(chain, chain.root(), from, to);
            // The index visits in any order, and ties go to the earlier brush.
            if (number < nearest.model ? detail::is_nearer(nearest, hit) : !detail::is_nearer(hit, nearest)) return;
            nearest = hit;
            nearest.model = number;
        });
        return nearest;
    }

    [[nodiscard]] const Brush* brush_at(const glm::vec3& point) const {
        const auto* entry =
            by_point_.first_at(point, [&](std::uint32_t id) { return brushes_[id].passes_cuts(point); });
        return entry ? &brushes_[entry->id] : nullptr;
    }

    std::vector<Brush> brushes_;
    detail::BoxIndex by_point_;
    detail::BoxIndex by_sweep_;
    bool has_flow_ = false;
};

} // namespace watermove
WATERMOVE_EXACT_END
