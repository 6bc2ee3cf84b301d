// A ready-made policy: a GoldSrc map, with its entities at rest. io/bsp_file.hpp loads one.
#pragma once

#include <watermove/detail/magnitude.hpp>
#include <watermove/space.hpp>
#include <watermove/worlds/map_index.hpp>

#include <array>
#include <cstddef>
#include <stdexcept>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Immutable once built, so threads can share one without locks.
class BspWorld {
public:
    static constexpr Space space = goldsrc_units;
    static constexpr float current_speed = 150; ///< u/s

    explicit BspWorld(const detail::Map& map) : landmarks_(map.landmarks) {
        for (std::size_t level = 0; level < levels.size(); ++level)
            grids_[level] = detail::PrunedGrid({landmarks_.bounds, levels[level].finest_cell, levels[level].max_cells});
        index(map);
        nodes_.shrink_to_fit();
        lists_.shrink_to_fit();
    }

    /// Throws `std::invalid_argument` for a hull that is not one of `map_hulls`.
    [[nodiscard]] WATERMOVE_INLINE Trace trace(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        const std::size_t layer = hull_number(hull);
        const Span span = span_of(from, to);
        if (!span.fits(longest(0, layer))) return as_trace(trace_long(layer, from, to));
        const detail::NodeRef cell = grids_[0].at(span.middle, layer);
        if (cell == detail::empty_leaf) return {};
        if (cell < detail::first_list) return detail::trace_tree(tree(), cell, from, to).trace();
        return as_trace(trace_list(cell, from, to));
    }

    [[nodiscard]] WATERMOVE_INLINE Contents contents(const glm::vec3& point) const {
        return detail::contents_of(filling_at(point));
    }

    [[nodiscard]] glm::vec3 flow(const glm::vec3& point) const { return has_flow_ ? current_at(point) : glm::vec3{0}; }

    /// The immersion layer asks this, and finds room for a body with the map's own hull.
    [[nodiscard]] static Hull nearest_hull(const Hull& hull) {
        return hull.half_extents.z > map_hulls[2].half_extents.z + size_slack ? map_hulls[1] : map_hulls[2];
    }

    [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }

private:
    struct Level {
        float finest_cell;
        float max_cells;
        float across;  ///< the longest hull trace along x and y
        float upright; ///< and along z
    };
    /// The first covers every trace of an ordinary tick, and the last, which is one cell, all others.
    static constexpr std::array<Level, 4> levels{
        {{32, 200'000, 8, 35}, {128, 4'000, 64, 128}, {512, 200, 512, 512}, {4096, 1, 0, 0}}};
    static constexpr float size_slack = 0.001F; ///< for a hull that has been through other units

    /// Point traces are the ledge probe's, which are longer and level.
    static glm::vec3 longest(std::size_t level, std::size_t layer) {
        const float across = layer == 0 ? detail::at_least(levels[level].across, 32.0F) : levels[level].across;
        return {across, across, levels[level].upright};
    }

    void index(const detail::Map& map) {
        detail::Forest forest(nodes_);
        for (std::size_t hull = 0; hull < map_hulls.size(); ++hull) index_solids(map, hull, forest);
        index_contents(map, forest);
    }

    void index_solids(const detail::Map& map, std::size_t hull, detail::Forest& forest) {
        using namespace detail;
        const auto solid_or_empty = [](NodeRef leaf) { return leaf == solid_leaf ? leaf : empty_leaf; };
        std::vector<Part> parts;
        parts.reserve(map.solids.size());
        for (const PlacedModel& model : map.solids)
            parts.push_back({forest.keep(forest.graft(model.roots[hull], Use::sweeps, solid_or_empty, map.nodes.data()),
                                         Use::sweeps),
                             model.origin, model.entity});
        for (std::size_t level = 0; level < levels.size(); ++level)
            LayerBuilder(forest, lists_, grids_[level], hull, longest(level, hull) / 2.0F).build(parts);
    }

    void index_contents(const detail::Map& map, detail::Forest& forest) {
        using namespace detail;
        const auto filling_of = [&](NodeRef leaf) {
            has_flow_ |= is_current_leaf(leaf);
            if (is_current_leaf(leaf)) return filling(Contents::water, 1 + first_current_leaf - leaf);
            if (is_liquid_leaf(leaf)) return filling(static_cast<Contents>(1 + water_leaf - leaf));
            return filling(leaf == solid_leaf ? Contents::solid : Contents::empty);
        };
        // The first liquid wins, so the entities go before the world.
        std::vector<Part> parts;
        for (const PlacedModel& model : map.liquids) {
            const auto skin_or_empty = [&](NodeRef leaf) { return filling_of(leaf == empty_leaf ? leaf : model.skin); };
            parts.push_back(
                {forest.keep(forest.graft(model.roots[0], Use::points, skin_or_empty, map.nodes.data()), Use::points),
                 model.origin});
        }
        parts.push_back({forest.keep(forest.graft(map.solids.at(0).roots[0], Use::points, filling_of, map.nodes.data()),
                                     Use::points)});
        LayerBuilder(forest, lists_, grids_[0], PrunedGrid::contents_layer, glm::vec3{0}).build(parts);
    }

    /// Cheaper than ==, and the compiler can answer it for a copy. It tells 0 from -0.
    static bool same_bits(float a, float b) { return detail::bits_of(a) == detail::bits_of(b); }

    struct Span {
        glm::vec3 middle;
        glm::vec3 size;

        [[nodiscard]] bool fits(const glm::vec3& most) const {
            return size.x <= most.x && size.y <= most.y && size.z <= most.z;
        }
    };

    static Span span_of(const glm::vec3& from, const glm::vec3& to) {
        // Most traces are vertical, and then share most of the cell's index with the contents asked before.
        if (same_bits(from.x, to.x) && same_bits(from.y, to.y))
            return {{from.x, from.y, (from.z + to.z) / 2}, {0, 0, detail::absolute(to.z - from.z)}};
        return {(from + to) / 2.0F, detail::absolute(to - from)};
    }

    static std::size_t hull_number(const Hull& hull) {
        const auto is = [&](std::size_t number) {
            const glm::vec3& size = hull.half_extents;
            const glm::vec3& known = map_hulls[number].half_extents;
            return same_bits(size.z, known.z) && same_bits(size.x, known.x) && same_bits(size.y, known.y);
        };
        if (is(1)) return 1;
        if (is(2)) return 2;
        return is(0) ? 0 : rounded_hull_number(hull);
    }

    WATERMOVE_RARE static std::size_t rounded_hull_number(Hull hull) {
        for (std::size_t number = 0; number < map_hulls.size(); ++number)
            if (detail::is_within(hull.half_extents - map_hulls[number].half_extents, size_slack)) return number;
        throw std::invalid_argument(
            "a map is compiled only for a point and the half extents (16, 16, 36) and (16, 16, 18)");
    }

    static Trace as_trace(const detail::Hit& hit) { return hit.trace(hit.model); }

    [[nodiscard]] detail::NodeTree tree() const { return {nodes_.data()}; }
    [[nodiscard]] const detail::Part* list(detail::NodeRef cell) const {
        return lists_.data() + (cell - detail::first_list);
    }

    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE detail::Hit trace_long(std::size_t layer, glm::vec3 from,
                                                                              glm::vec3 to) const {
        const Span span = span_of(from, to);
        std::size_t level = 1;
        while (level + 1 < levels.size() && !span.fits(longest(level, layer))) ++level;
        const detail::NodeRef cell = grids_[level].at(span.middle, layer);
        return cell < detail::first_list ? detail::trace_tree(tree(), cell, from, to) : trace_list(cell, from, to);
    }

    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE detail::Hit trace_list(detail::NodeRef cell, glm::vec3 from,
                                                                              glm::vec3 to) const {
        detail::Hit nearest;
        for (const detail::Part* part = list(cell); part->root != detail::empty_leaf; ++part) {
            const detail::Hit hit = detail::trace_tree(tree(), part->root, from - part->origin, to - part->origin);
            if (!detail::is_nearer(hit, nearest)) continue;
            nearest = hit;
            nearest.model = part->entity;
        }
        return nearest;
    }

    [[nodiscard]] WATERMOVE_INLINE detail::NodeRef filling_at(const glm::vec3& point) const {
        const detail::NodeRef cell = grids_[0].at(point, detail::PrunedGrid::contents_layer);
        if (cell < 0) return cell;
        return cell < detail::first_list ? detail::leaf_at(tree(), cell, point) : filling_in_list(cell, point);
    }

    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE detail::NodeRef filling_in_list(detail::NodeRef cell,
                                                                                       glm::vec3 point) const {
        detail::NodeRef found = detail::empty_leaf;
        for (const detail::Part* part = list(cell); part->root != detail::empty_leaf; ++part)
            found = detail::combined(found, detail::leaf_at(tree(), part->root, point - part->origin));
        return found;
    }

    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE glm::vec3 current_at(glm::vec3 point) const {
        static constexpr std::array<Direction, 7> ways{
            {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
        return ways[detail::current_of(filling_at(point))] * current_speed;
    }

    std::vector<detail::Node> nodes_;
    std::vector<detail::Part> lists_;
    std::array<detail::PrunedGrid, levels.size()> grids_;
    Landmarks landmarks_;
    bool has_flow_ = false;
};

} // namespace watermove
WATERMOVE_EXACT_END
