// A ready-made policy: convex brushes, built in code or read with io/world_file.hpp.
#pragma once

#include <watermove/space.hpp>
#include <watermove/worlds/detail/box_index.hpp>
#include <watermove/worlds/detail/brush_chain.hpp>

#include <cstdint>
#include <optional>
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
    static constexpr bool has_small_queries = true;

    /// Throws `std::invalid_argument`, naming the brush, if one fails `check_brush`.
    explicit BrushWorld(std::vector<Brush> brushes) : brushes_(std::move(brushes)) {
        if (brushes_.size() > max_brushes) throw std::invalid_argument("more brushes than the limit of 1000000");
        std::vector<detail::BoxIndex::Entry> solids;
        std::vector<detail::BoxIndex::Entry> liquids;
        std::vector<detail::BoxIndex::Entry> volumes;
        for (std::uint32_t id = 0; id < brushes_.size(); ++id) {
            const Brush& brush = brushes_[id];
            if (const auto cause = check_brush(brush); !cause.empty())
                throw std::invalid_argument("brush " + std::to_string(id) + ": " + std::string(cause));
            if (brush.volume != Volume::none) volumes.push_back({brush.box, id});
            else (is_liquid(brush.contents) ? liquids : solids).push_back({brush.box, id});
            has_ladders_ |= brush.volume == Volume::ladder;
            has_pushes_ |= brush.volume == Volume::push;
            has_flow_ |= !detail::is_zero(brush.flow);
        }
        // Solids go first, because a point in one is solid whatever liquid holds it.
        liquids.insert(liquids.begin(), solids.begin(), solids.end());
        by_point_ = {std::move(liquids), glm::vec3{0}};
        by_sweep_ = {std::move(solids), detail::usual_reach};
        volumes_ = {std::move(volumes), detail::usual_reach};
    }

    [[nodiscard]] Trace trace(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        const detail::Hit hit = nearest_hit(from, to, hull);
        return hit.fraction < 1 ? hit.trace(brushes_[hit.model].id, brushes_[hit.model].velocity) : Trace{};
    }

    [[nodiscard]] Contents contents(const glm::vec3& point) const {
        const Brush* brush = brush_at(point);
        return brush ? brush->contents : Contents::empty;
    }

    [[nodiscard]] glm::vec3 flow(const glm::vec3& point) const {
        const Brush* brush = has_flow_ ? brush_at(point) : nullptr;
        return brush ? brush->flow : glm::vec3{0};
    }

    /// A ladder's id is its place among the brushes, from 1.
    [[nodiscard]] Id ladder_at(const glm::vec3& origin, const Hull& hull) const {
        Id first = no_id;
        if (has_ladders_)
            for_each_overlapped(Volume::ladder, origin, hull,
                                [&](std::uint32_t number) { first = first == no_id ? Id{number} + 1 : first; });
        return first;
    }

    [[nodiscard]] glm::vec3 ladder_normal(Id ladder, const glm::vec3& origin) const {
        const Brush& brush = brushes_.at(static_cast<std::size_t>(ladder - 1));
        const detail::Hit hit = detail::trace_tree(detail::BrushChain(brush, Hull{}), 0, origin, brush.box.centre());
        return detail::ladder_normal(hit, brush.box, origin);
    }

    [[nodiscard]] std::optional<glm::vec3> push_at(const glm::vec3& origin, const Hull& hull) const {
        using namespace detail;
        std::optional<glm::vec3> sum;
        if (has_pushes_)
            for_each_overlapped(Volume::push, origin, hull, [&](std::uint32_t number) {
                sum = sum.value_or(glm::vec3{0}) + brushes_[number].velocity;
            });
        return sum;
    }

    [[nodiscard]] std::span<const Brush> brushes() const { return brushes_; }

private:
    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE detail::Hit
    nearest_hit(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        using namespace detail;
        const Box path = Box{from, from}.joined({to, to});
        // The tracer's cut points may stray from the segment by a few roundings.
        const float rounding =
            (at_least(largest(path.high), largest(-path.low)) + largest(hull.half_extents)) * 0x1p-19F;
        Hit nearest;
        by_sweep_.for_each_touching(path.grown(hull.half_extents + rounding), [&](std::uint32_t number) {
            BrushChain chain(brushes_[number], hull);
            chain.prune(path.grown(glm::vec3{rounding}));
            const Hit hit = trace_tree(chain, chain.root(), from, to);
            // The index visits in any order, and ties go to the earlier brush.
            if (number < nearest.model ? is_nearer(nearest, hit) : !is_nearer(hit, nearest)) return;
            nearest = hit;
            nearest.model = number;
        });
        return nearest;
    }

    /// In the order of the brushes, so that a sum always rounds alike.
    template <class Visit>
    WATERMOVE_OUT_OF_LINE void for_each_overlapped(Volume volume, const glm::vec3& origin, const Hull& hull,
                                                   const Visit& visit) const {
        using namespace detail;
        volumes_.for_each_in_order(Box{origin, origin}.grown(hull.half_extents + 0.125F), [&](std::uint32_t number) {
            const Brush& brush = brushes_[number];
            if (brush.volume == volume && leaf_at(BrushChain(brush, hull), 0, origin) == solid_leaf) visit(number);
        });
    }

    [[nodiscard]] const Brush* brush_at(const glm::vec3& point) const {
        const auto* entry =
            by_point_.first_at(point, [&](std::uint32_t id) { return brushes_[id].passes_cuts(point); });
        return entry ? &brushes_[entry->id] : nullptr;
    }

    std::vector<Brush> brushes_;
    detail::BoxIndex by_point_;
    detail::BoxIndex by_sweep_;
    detail::BoxIndex volumes_;
    bool has_flow_ = false;
    bool has_ladders_ = false;
    bool has_pushes_ = false;
};

} // namespace watermove
WATERMOVE_EXACT_END
