// What a `BspWorld` builds from a map: its trees as each question needs them, in grids from fine to coarse.
#pragma once

#include <watermove/worlds/detail/pruned_grid.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

class MapIndex {
public:
    struct Level {
        float finest_cell;
        float max_cells;
        float across;  ///< the longest hull trace along x and y
        float upright; ///< and along z
    };
    /// The first covers every trace of an ordinary tick, and the last, which is one cell, all others.
    static constexpr std::array<Level, 4> levels{
        {{20, 200'000, 8, 35}, {128, 4'000, 64, 128}, {512, 200, 512, 512}, {4096, 1, 0, 0}}};

    std::vector<PlacedModel> models; ///< the roots of the volumes are trees of our own
    std::vector<Node> nodes;
    std::vector<Part> lists;
    std::array<PrunedGrid, levels.size()> grids;
    bool has_flow = false;
    unsigned volume_roles = 0; ///< a bit for each that some entity has

    explicit MapIndex(const Map& map) : models(map.models) {
        for (std::size_t level = 0; level < levels.size(); ++level)
            grids[level] = PrunedGrid({map.landmarks.bounds, levels[level].finest_cell, levels[level].max_cells});
        index(map);
        nodes.shrink_to_fit();
        lists.shrink_to_fit();
    }

    /// Point traces are the ledge probe's, which are longer and level.
    static glm::vec3 longest(std::size_t level, std::size_t hull) {
        const float across = hull == 0 ? at_least(levels[level].across, 32.0F) : levels[level].across;
        return {across, across, levels[level].upright};
    }

    static constexpr NodeRef overlap_leaf(std::size_t hull) { return solid_leaf - static_cast<int>(hull); }
    static constexpr unsigned bit_of(Role role) { return 1U << static_cast<unsigned>(role); }

private:
    void index(const Map& map) {
        Forest forest(nodes);
        for (std::size_t hull = 0; hull < map_hulls.size(); ++hull) index_solids(map, hull, forest);
        index_contents(map, forest);
        index_volumes(map, forest);
    }

    /// Copies a tree of the map with its leaves replaced.
    template <class Replacement>
    static NodeRef copy(const Map& map, NodeRef root, Use use, const Replacement& replacement, Forest& forest) {
        return forest.keep(forest.graft(root, use, replacement, map.nodes.data()), use);
    }

    static NodeRef solid_or_empty(NodeRef leaf) { return leaf == solid_leaf ? leaf : empty_leaf; }

    void index_solids(const Map& map, std::size_t hull, Forest& forest) {
        std::vector<Part> parts;
        for (std::uint32_t model = 0; model < models.size(); ++model)
            if (models[model].role == Role::solid)
                parts.push_back({copy(map, models[model].roots[hull], Use::sweeps, solid_or_empty, forest), model});
        for (std::size_t level = 0; level < levels.size(); ++level) {
            const bool is_usual = level == 0 && hull != 0; // as 19 traces in 20 are
            LayerBuilder(forest, models, lists, grids[level], hull, longest(level, hull) / 2.0F)
                .build(parts, is_usual ? 1 : 2);
        }
    }

    void index_contents(const Map& map, Forest& forest) {
        const auto filling_of = [&](NodeRef leaf) {
            has_flow |= is_current_leaf(leaf);
            if (is_current_leaf(leaf)) return filling(Contents::water, 1 + first_current_leaf - leaf);
            if (is_liquid_leaf(leaf)) return filling(static_cast<Contents>(1 + water_leaf - leaf));
            return filling(leaf == solid_leaf ? Contents::solid : Contents::empty);
        };
        // The first liquid wins, so the entities go before the world.
        std::vector<Part> parts;
        for (std::uint32_t model = 0; model < models.size(); ++model) {
            const auto skin_or_empty = [&](NodeRef leaf) {
                return filling_of(leaf == empty_leaf ? leaf : models[model].skin);
            };
            if (models[model].role == Role::liquid)
                parts.push_back({copy(map, models[model].roots[0], Use::points, skin_or_empty, forest), model});
        }
        parts.push_back({copy(map, models.at(0).roots[0], Use::points, filling_of, forest)});
        LayerBuilder(forest, models, lists, grids[0], PrunedGrid::contents_layer, glm::vec3{0}).build(parts);
    }

    /// Both hulls share a list. A leaf says for which hull it is an overlap.
    void index_volumes(const Map& map, Forest& forest) {
        std::vector<Part> parts;
        for (std::uint32_t number = 0; number < models.size(); ++number) {
            PlacedModel& model = models[number];
            if (!is_volume(model.role)) continue;
            volume_roles |= bit_of(model.role);
            for (std::size_t hull = 1; hull < map_hulls.size(); ++hull) {
                const auto marked = [&](NodeRef leaf) {
                    const bool overlaps = model.role == Role::ladder ? leaf != empty_leaf : leaf == solid_leaf;
                    return overlaps ? overlap_leaf(hull) : empty_leaf;
                };
                parts.push_back({copy(map, model.roots[hull], Use::points, marked, forest), number});
            }
            model.roots[0] = copy(map, model.roots[0], Use::sweeps, solid_or_empty, forest);
        }
        LayerBuilder(forest, models, lists, grids[0], PrunedGrid::volumes_layer, glm::vec3{0}).build(parts);
    }
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
