// A ready-made policy: a GoldSrc map, with its entities as they spawn. io/bsp_file.hpp loads one.
#pragma once

#include <watermove/detail/magnitude.hpp>
#include <watermove/space.hpp>
#include <watermove/worlds/map_index.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Immutable once built, so threads can share one without locks.
class BspWorld {
public:
    static constexpr Space space = goldsrc_units;
    static constexpr float current_speed = 150; ///< u/s

    explicit BspWorld(const detail::Map& map) : models_(map.models), landmarks_(map.landmarks) {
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

    /// A ladder's id means something only to `ladder_normal`.
    [[nodiscard]] Id ladder_at(const glm::vec3& origin, const Hull& hull) const {
        const detail::NodeRef cell = volumes_near(origin);
        return cell < 0 ? no_id : first_overlapped(detail::Role::ladder, cell, origin, hull);
    }

    [[nodiscard]] glm::vec3 ladder_normal(Id ladder, const glm::vec3& origin) const {
        const detail::PlacedModel& model = models_.at(static_cast<std::size_t>(ladder));
        const detail::Placement& placement = model.placement;
        // The games aim at the model's own centre, as if the entity had not moved it.
        const detail::Hit hit = detail::trace_tree(tree(), model.roots[0], placement.into_model(origin),
                                                   placement.into_model(model.bounds.centre()));
        return detail::ladder_normal(hit, model.bounds, placement.into_model(origin));
    }

    [[nodiscard]] std::optional<glm::vec3> push_at(const glm::vec3& origin, const Hull& hull) const {
        const detail::NodeRef cell = volumes_near(origin);
        return cell < 0 ? std::nullopt : sum_of_pushes(cell, origin, hull);
    }

    /// Where the first `trigger_teleport` that the hull overlaps leads. No rule asks this.
    [[nodiscard]] std::optional<glm::vec3> teleport_at(const glm::vec3& origin, const Hull& hull) const {
        const detail::NodeRef cell = volumes_near(origin);
        const std::uint32_t model = cell < 0 ? 0 : first_overlapped(detail::Role::teleport, cell, origin, hull);
        return model == 0 ? std::nullopt : std::optional(models_[model].vector);
    }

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
        index_volumes(map, forest);
    }

    /// Copies a tree of the map with its leaves replaced.
    template <class Replacement>
    static detail::NodeRef copy(const detail::Map& map, detail::NodeRef root, detail::Use use,
                                const Replacement& replacement, detail::Forest& forest) {
        return forest.keep(forest.graft(root, use, replacement, map.nodes.data()), use);
    }

    static detail::NodeRef solid_or_empty(detail::NodeRef leaf) {
        return leaf == detail::solid_leaf ? leaf : detail::empty_leaf;
    }

    void index_solids(const detail::Map& map, std::size_t hull, detail::Forest& forest) {
        using namespace detail;
        std::vector<Part> parts;
        for (std::uint32_t model = 0; model < models_.size(); ++model)
            if (models_[model].role == Role::solid)
                parts.push_back({copy(map, models_[model].roots[hull], Use::sweeps, solid_or_empty, forest), model});
        for (std::size_t level = 0; level < levels.size(); ++level)
            LayerBuilder(forest, models_, lists_, grids_[level], hull, longest(level, hull) / 2.0F).build(parts);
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
        for (std::uint32_t model = 0; model < models_.size(); ++model) {
            const auto skin_or_empty = [&](NodeRef leaf) {
                return filling_of(leaf == empty_leaf ? leaf : models_[model].skin);
            };
            if (models_[model].role == Role::liquid)
                parts.push_back({copy(map, models_[model].roots[0], Use::points, skin_or_empty, forest), model});
        }
        parts.push_back({copy(map, models_.at(0).roots[0], Use::points, filling_of, forest)});
        LayerBuilder(forest, models_, lists_, grids_[0], PrunedGrid::contents_layer, glm::vec3{0}).build(parts);
    }

    /// Both hulls share a list. A leaf says for which hull it is an overlap.
    void index_volumes(const detail::Map& map, detail::Forest& forest) {
        using namespace detail;
        std::vector<Part> parts;
        for (std::uint32_t number = 0; number < models_.size(); ++number) {
            PlacedModel& model = models_[number];
            if (model.role != Role::ladder && model.role != Role::push && model.role != Role::teleport) continue;
            for (std::size_t hull = 1; hull < map_hulls.size(); ++hull) {
                const auto marked = [&](NodeRef leaf) {
                    const bool overlaps = model.role == Role::ladder ? leaf != empty_leaf : leaf == solid_leaf;
                    return overlaps ? overlap_leaf(hull) : empty_leaf;
                };
                parts.push_back({copy(map, model.roots[hull], Use::points, marked, forest), number});
            }
            model.roots[0] = copy(map, model.roots[0], Use::sweeps, solid_or_empty, forest);
        }
        has_volumes_ = !parts.empty();
        LayerBuilder(forest, models_, lists_, grids_[0], PrunedGrid::volumes_layer, glm::vec3{0}).build(parts);
    }

    static constexpr detail::NodeRef overlap_leaf(std::size_t hull) {
        return detail::solid_leaf - static_cast<int>(hull);
    }

    [[nodiscard]] detail::NodeRef volumes_near(const glm::vec3& origin) const {
        return has_volumes_ ? grids_[0].at(origin, detail::PrunedGrid::volumes_layer) : detail::empty_leaf;
    }

    [[nodiscard]] bool overlaps(const detail::Part& part, detail::Role role, const glm::vec3& origin,
                                const Hull& hull) const {
        const detail::PlacedModel& model = models_[part.model];
        return model.role == role &&
               detail::leaf_at(tree(), part.root, origin - model.placement.origin) == overlap_leaf(hull_number(hull));
    }

    /// Its place among the models, or else 0.
    [[nodiscard]] WATERMOVE_OUT_OF_LINE std::uint32_t first_overlapped(detail::Role role, detail::NodeRef cell,
                                                                       glm::vec3 origin, Hull hull) const {
        for (const detail::Part* part = list(cell); part->root != detail::empty_leaf; ++part)
            if (overlaps(*part, role, origin, hull)) return part->model;
        return 0;
    }

    [[nodiscard]] WATERMOVE_OUT_OF_LINE std::optional<glm::vec3> sum_of_pushes(detail::NodeRef cell, glm::vec3 origin,
                                                                               Hull hull) const {
        std::optional<glm::vec3> sum;
        for (const detail::Part* part = list(cell); part->root != detail::empty_leaf; ++part)
            if (overlaps(*part, detail::Role::push, origin, hull))
                sum = sum.value_or(glm::vec3{0}) + models_[part->model].vector;
        return sum;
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

    [[nodiscard]] Trace as_trace(const detail::Hit& hit) const {
        return hit.trace(models_[hit.model].entity, models_[hit.model].vector);
    }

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
            const detail::Placement& placement = models_[part->model].placement;
            const detail::Hit hit =
                detail::trace_tree(tree(), part->root, placement.into_model(from), placement.into_model(to));
            if (!detail::is_nearer(hit, nearest)) continue;
            nearest = hit;
            nearest.normal = placement.direction_out(hit.normal);
            nearest.model = part->model;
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
            found = detail::combined(
                found, detail::leaf_at(tree(), part->root, point - models_[part->model].placement.origin));
        return found;
    }

    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE glm::vec3 current_at(glm::vec3 point) const {
        static constexpr std::array<Direction, 7> ways{
            {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
        return ways[detail::current_of(filling_at(point))] * current_speed;
    }

    std::vector<detail::PlacedModel> models_; ///< the roots of the volumes are trees of our own
    std::vector<detail::Node> nodes_;
    std::vector<detail::Part> lists_;
    std::array<detail::PrunedGrid, levels.size()> grids_;
    Landmarks landmarks_;
    bool has_flow_ = false;
    bool has_volumes_ = false;
};

} // namespace watermove
WATERMOVE_EXACT_END
