// A ready-made policy: a GoldSrc map, with its entities as they spawn. io/bsp_file.hpp loads one.
#pragma once

#include <watermove/detail/magnitude.hpp>
#include <watermove/space.hpp>
#include <watermove/worlds/detail/map_index.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <stdexcept>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Immutable once built, so threads can share one without locks.
class BspWorld {
public:
    static constexpr Space space = goldsrc_units;
    static constexpr bool has_small_queries = true;
    static constexpr float current_speed = 150; ///< u/s

    explicit BspWorld(const detail::Map& map) : index_(map), landmarks_(map.landmarks) {}

    /// Throws `std::invalid_argument` for a hull that is not one of `map_hulls`.
    [[nodiscard]] WATERMOVE_INLINE Trace trace(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        const std::size_t layer = exact_hull_number(hull);
        const Span span = span_of(from, to);
        if (layer == map_hulls.size() || !span.fits(Index::longest(0, layer))) [[unlikely]]
            return as_trace(trace_long(hull, from, to));
        const detail::NodeRef cell = index_.grids[0].at(span.middle, layer);
        if (cell == detail::empty_leaf) return {};
        if (cell < detail::first_list) return detail::trace_tree(tree(), cell, from, to).trace();
        const detail::Part* part = first_met(list(cell), from, to);
        return part->root == detail::empty_leaf ? Trace{} : as_trace(trace_list(part, from, to));
    }

    [[nodiscard]] WATERMOVE_INLINE Contents contents(const glm::vec3& point) const {
        return detail::contents_of(filling_at(point));
    }

    [[nodiscard]] glm::vec3 flow(const glm::vec3& point) const {
        return index_.has_flow ? current_at(point) : glm::vec3{0};
    }

    /// A ladder's id means something only to `ladder_normal`.
    [[nodiscard]] Id ladder_at(const glm::vec3& origin, const Hull& hull) const {
        return volume_at(detail::Role::ladder, origin, hull);
    }

    [[nodiscard]] glm::vec3 ladder_normal(Id ladder, const glm::vec3& origin) const {
        const detail::PlacedModel& model = index_.models.at(static_cast<std::size_t>(ladder));
        const detail::Placement& placement = model.placement;
        // The games aim at the model's own centre, as if the entity had not moved it.
        const detail::Hit hit = detail::trace_tree(tree(), model.roots[0], placement.into_model(origin),
                                                   placement.into_model(model.bounds.centre()));
        return detail::ladder_normal(hit, model.bounds, placement.into_model(origin));
    }

    [[nodiscard]] std::optional<glm::vec3> push_at(const glm::vec3& origin, const Hull& hull) const {
        const detail::NodeRef cell = volumes_near(detail::Role::push, origin);
        std::optional<glm::vec3> sum;
        if (cell >= 0) add_pushes(cell, origin, hull, sum);
        return sum;
    }

    /// Where the first unlocked `trigger_teleport` that the hull overlaps leads. No rule asks this.
    [[nodiscard]] std::optional<glm::vec3> teleport_at(const glm::vec3& origin, const Hull& hull) const {
        const std::uint32_t model = volume_at(detail::Role::teleport, origin, hull);
        return model == 0 ? std::nullopt : std::optional(index_.models[model].vector);
    }

    /// Whether the hull overlaps a `trigger_changelevel` or a `trigger_hurt`. No rule asks this either.
    [[nodiscard]] Hazard hazard_at(const glm::vec3& origin, const Hull& hull) const {
        if (volume_at(detail::Role::level_end, origin, hull) != 0) return Hazard::ends_level;
        return volume_at(detail::Role::hurt, origin, hull) != 0 ? Hazard::hurts : Hazard::none;
    }

    /// The swim controller calls this, and finds room for a body with the map's own hull.
    [[nodiscard]] static Hull nearest_hull(const Hull& hull) {
        return hull.half_extents.z > map_hulls[2].half_extents.z + size_slack ? map_hulls[1] : map_hulls[2];
    }

    [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }

private:
    using Index = detail::MapIndex;

    static constexpr float size_slack = 0.001F; ///< for a hull that has been through other units

    [[nodiscard]] detail::NodeRef volumes_near(detail::Role role, const glm::vec3& origin) const {
        const bool map_has_any = (index_.volume_roles & Index::bit_of(role)) != 0;
        return map_has_any ? index_.grids[0].at(origin, detail::PrunedGrid::volumes_layer) : detail::empty_leaf;
    }

    /// The place among the models of the first that the hull overlaps, or else 0.
    [[nodiscard]] WATERMOVE_INLINE std::uint32_t volume_at(detail::Role role, const glm::vec3& origin,
                                                           const Hull& hull) const {
        const detail::NodeRef cell = volumes_near(role, origin);
        return cell < 0 ? 0 : first_overlapped(role, cell, origin, hull);
    }

    [[nodiscard]] bool overlaps(const detail::Part& part, detail::Role role, const glm::vec3& origin,
                                const Hull& hull) const {
        using namespace detail;
        const PlacedModel& model = index_.models[part.model];
        return model.role == role &&
               leaf_at(tree(), part.root, origin - model.placement.origin) == Index::overlap_leaf(hull_number(hull));
    }

    [[nodiscard]] WATERMOVE_OUT_OF_LINE std::uint32_t
    first_overlapped(detail::Role role, detail::NodeRef cell, const glm::vec3& origin, const Hull& hull) const {
        for (const detail::Part* part = list(cell); part->root != detail::empty_leaf; ++part)
            if (overlaps(*part, role, origin, hull)) return part->model;
        return 0;
    }

    WATERMOVE_OUT_OF_LINE void add_pushes(detail::NodeRef cell, const glm::vec3& origin, const Hull& hull,
                                          std::optional<glm::vec3>& sum) const {
        using namespace detail;
        for (const Part* part = list(cell); part->root != empty_leaf; ++part)
            if (overlaps(*part, Role::push, origin, hull))
                sum = sum.value_or(glm::vec3{0}) + index_.models[part->model].vector;
    }

    struct Span {
        glm::vec3 middle;
        glm::vec3 size;

        [[nodiscard]] bool fits(const glm::vec3& most) const {
            return size.x <= most.x && size.y <= most.y && size.z <= most.z;
        }
    };

    static Span span_of(const glm::vec3& from, const glm::vec3& to) {
        using namespace detail;
        // Most traces are vertical, and then share most of the cell's index with the contents asked before.
        if (same_bits(from.x, to.x) && same_bits(from.y, to.y))
            return {{from.x, from.y, (from.z + to.z) / 2}, {0, 0, absolute(to.z - from.z)}};
        return {(from + to) / 2.0F, absolute(to - from)};
    }

    /// The number of hulls, if it is none of them.
    static std::size_t exact_hull_number(const Hull& hull) {
        const auto is = [&](std::size_t number) {
            const glm::vec3& size = hull.half_extents;
            const glm::vec3& known = map_hulls[number].half_extents;
            return detail::same_bits(size.z, known.z) && detail::same_bits(size.x, known.x) &&
                   detail::same_bits(size.y, known.y);
        };
        if (is(1)) return 1;
        if (is(2)) return 2;
        return is(0) ? 0 : map_hulls.size();
    }

    static std::size_t hull_number(const Hull& hull) {
        using namespace detail;
        for (std::size_t number = 0; number < map_hulls.size(); ++number)
            if (is_within(hull.half_extents - map_hulls[number].half_extents, size_slack)) return number;
        throw std::invalid_argument(
            "a map is compiled only for a point and the half extents (16, 16, 36) and (16, 16, 18)");
    }

    [[nodiscard]] Trace as_trace(const detail::Hit& hit) const {
        return hit.trace(index_.models[hit.model].entity, index_.models[hit.model].vector);
    }

    [[nodiscard]] detail::NodeTree tree() const { return {index_.nodes.data()}; }
    [[nodiscard]] const detail::Part* list(detail::NodeRef cell) const {
        return index_.lists.data() + (cell - detail::first_list);
    }

    [[nodiscard]] WATERMOVE_OUT_OF_LINE detail::Hit trace_long(const Hull& hull, glm::vec3 from, glm::vec3 to) const {
        const std::size_t layer = hull_number(hull);
        const Span span = span_of(from, to);
        std::size_t level = 0;
        while (level + 1 < Index::levels.size() && !span.fits(Index::longest(level, layer))) ++level;
        const detail::NodeRef cell = index_.grids[level].at(span.middle, layer);
        return cell < detail::first_list ? detail::trace_tree(tree(), cell, from, to)
                                         : trace_list(list(cell), from, to);
    }

    /// Passes the parts that plainly leave the segment alone.
    [[nodiscard]] WATERMOVE_INLINE const detail::Part* first_met(const detail::Part* part, const glm::vec3& from,
                                                                 const glm::vec3& to) const {
        while (part->root != detail::empty_leaf && index_.models[part->model].placement.in_place() &&
               detail::descend(tree(), part->root, from, to) == detail::empty_leaf)
            ++part;
        return part;
    }

    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE detail::Hit trace_list(const detail::Part* part, glm::vec3 from,
                                                                              glm::vec3 to) const {
        detail::Hit nearest;
        for (; part->root != detail::empty_leaf; part = first_met(part + 1, from, to)) {
            const detail::Placement& placement = index_.models[part->model].placement;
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
        const detail::NodeRef cell = index_.grids[0].at(point, detail::PrunedGrid::contents_layer);
        if (cell < 0) return cell;
        return cell < detail::first_list ? detail::leaf_at(tree(), cell, point) : filling_in_list(cell, point);
    }

    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE detail::NodeRef filling_in_list(detail::NodeRef cell,
                                                                                       glm::vec3 point) const {
        using namespace detail;
        NodeRef found = empty_leaf;
        for (const Part* part = list(cell); part->root != empty_leaf; ++part)
            found = combined(found, leaf_at(tree(), part->root, point - index_.models[part->model].placement.origin));
        return found;
    }

    [[nodiscard]] WATERMOVE_PURE WATERMOVE_OUT_OF_LINE glm::vec3 current_at(glm::vec3 point) const {
        using namespace detail;
        static constexpr std::array<Direction, 7> ways{
            {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
        return ways[current_of(filling_at(point))] * current_speed;
    }

    Index index_;
    Landmarks landmarks_;
};

} // namespace watermove
WATERMOVE_EXACT_END
