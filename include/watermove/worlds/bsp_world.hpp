// A ready-made policy: a GoldSrc map, with its entities at rest. io/bsp_file.hpp loads one.
#pragma once

#include <watermove/space.hpp>
#include <watermove/worlds/map_index.hpp>

#include <array>
#include <cstddef>
#include <stdexcept>
#include <vector>

namespace watermove {

/// Immutable once built, so threads can share one without locks.
class BspWorld {
public:
    static constexpr Space space = goldsrc_units;
    static constexpr float current_speed = 150; ///< u/s

    explicit BspWorld(const detail::Map& map) : landmarks_(map.landmarks) {
        using namespace detail;
        ForestBuilder builder(map, forest_);
        for (std::size_t hull = 0; hull < map_hulls.size(); ++hull) {
            ForestBuilder::Parts parts;
            for (const PlacedModel& model : map.solids)
                parts.push_back({builder.copy(model.roots[hull],
                                              [](NodeRef leaf) { return leaf == solid_leaf ? leaf : empty_leaf; }),
                                 model.origin});
            for (std::size_t level = 0; level < levels.size(); ++level)
                solids_[hull].grids[level] = builder.index(parts, levels[level].cell_size, levels[level].longest / 2);
            solids_[hull].whole = builder.store(parts);
        }

        // The first liquid wins, so the entities go before the world.
        for (const PlacedModel& model : map.liquids)
            fillings_.push_back(
                {builder.copy(model.roots[0], [&](NodeRef leaf) { return leaf == empty_leaf ? leaf : model.skin; }),
                 model.origin});
        fillings_.push_back({builder.copy(map.solids.at(0).roots[0], [&](NodeRef leaf) {
            has_flow_ |= is_current_leaf(leaf);
            return leaf == solid_leaf || is_liquid_leaf(leaf) ? leaf : empty_leaf;
        })});
        contents_ = builder.index(fillings_, levels[0].cell_size, 0);
        forest_.nodes.shrink_to_fit();
        forest_.parts.shrink_to_fit();
    }

    /// Throws `std::invalid_argument` for a hull that is not one of `map_hulls`.
    [[nodiscard]] Trace trace(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        const Solids& solids = solids_[hull_number(hull)];
        const glm::vec3 motion = to - from;
        const float reach = detail::largest(detail::absolute(motion));
        const glm::vec3 middle = from + motion * 0.5F;
        const detail::NodeRef cell =
            reach <= levels[0].longest ? solids.grids[0].at(middle) : solids.coarser(middle, reach);
        return cell < detail::Forest::first_list ? detail::trace_tree(forest_.tree(), cell, from, to)
                                                 : trace_list(cell, from, to);
    }

    [[nodiscard]] Contents contents(const glm::vec3& point) const { return contents_of(leaf_at(point)); }

    [[nodiscard]] glm::vec3 flow(const glm::vec3& point) const {
        if (!has_flow_) return glm::vec3{0};
        constexpr std::array<glm::vec3, 6> ways{{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
        const detail::NodeRef leaf = leaf_at(point);
        return detail::is_current_leaf(leaf)
                   ? ways[static_cast<std::size_t>(detail::first_current_leaf - leaf)] * current_speed
                   : glm::vec3{0};
    }

    /// The immersion layer asks this, and finds room for a body with the map's own hull.
    [[nodiscard]] static Hull nearest_hull(const Hull& hull) {
        return hull.half_extents.z > map_hulls[2].half_extents.z + size_slack ? map_hulls[1] : map_hulls[2];
    }

    [[nodiscard]] const Landmarks& landmarks() const { return landmarks_; }

private:
    struct Level {
        float cell_size;
        float longest; ///< trace, on any axis
    };
    /// The first covers every trace of an ordinary tick.
    static constexpr std::array<Level, 3> levels{{{64, 35}, {256, 140}, {1024, 560}}};
    static constexpr float size_slack = 0.001F; ///< for a hull that has been through other units

    struct Solids {
        std::array<detail::PrunedGrid, levels.size()> grids;
        detail::NodeRef whole = detail::empty_leaf;

        [[nodiscard]] detail::NodeRef coarser(const glm::vec3& middle, float reach) const {
            for (std::size_t level = 1; level < levels.size(); ++level)
                if (reach <= levels[level].longest) return grids[level].at(middle);
            return whole;
        }
    };

    static std::size_t hull_number(const Hull& hull) {
        for (const std::size_t number : {1U, 2U, 0U})
            if (hull == map_hulls[number]) return number;
        return rounded_hull_number(hull);
    }

    static std::size_t rounded_hull_number(const Hull& hull) {
        for (const std::size_t number : {1U, 2U})
            if (detail::is_within(hull.half_extents - map_hulls[number].half_extents, size_slack)) return number;
        throw std::invalid_argument(
            "a map is compiled only for a point and the half extents (16, 16, 36) and (16, 16, 18)");
    }

    [[nodiscard]] Trace trace_list(detail::NodeRef cell, const glm::vec3& from, const glm::vec3& to) const {
        Trace nearest;
        for (const detail::Part* part = forest_.list(cell); part->root != detail::empty_leaf; ++part) {
            const Trace trace = detail::trace_tree(forest_.tree(), part->root, from - part->origin, to - part->origin);
            if (detail::is_nearer(trace, nearest)) nearest = trace;
        }
        return nearest;
    }

    [[nodiscard]] detail::NodeRef leaf_at(const glm::vec3& point) const {
        const detail::NodeRef cell = contents_.at(point);
        return cell < detail::Forest::first_list ? detail::leaf_at(forest_.tree(), cell, point)
                                                 : leaf_in_list(cell, point);
    }

    [[nodiscard]] detail::NodeRef leaf_in_list(detail::NodeRef cell, const glm::vec3& point) const {
        detail::NodeRef found = detail::empty_leaf;
        for (const detail::Part* part = forest_.list(cell); part->root != detail::empty_leaf; ++part) {
            const detail::NodeRef leaf = detail::leaf_at(forest_.tree(), part->root, point - part->origin);
            if (found == detail::empty_leaf || leaf == detail::solid_leaf) found = leaf;
        }
        return found;
    }

    static Contents contents_of(detail::NodeRef leaf) {
        using enum Contents;
        static constexpr std::array by_code{empty, empty, solid, water, slime, lava,  empty, empty,
                                            empty, water, water, water, water, water, water};
        return by_code[static_cast<std::size_t>(-leaf)];
    }

    detail::Forest forest_;
    std::array<Solids, map_hulls.size()> solids_;
    detail::ForestBuilder::Parts fillings_; ///< the whole trees that give the contents
    detail::PrunedGrid contents_;
    Landmarks landmarks_;
    bool has_flow_ = false;
};

} // namespace watermove
