// Worlds with no index and no shortcut: every model, its whole tree, the whole sweep.
#pragma once

#include <watermove/worlds/brush.hpp>
#include <watermove/worlds/map.hpp>

#include <algorithm>
#include <vector>

namespace plain {

using namespace watermove;
using namespace watermove::detail;

template <HullTree Tree>
void trace_into(Trace& nearest, const Tree& tree, NodeRef root, glm::vec3 from, glm::vec3 to, Id id) {
    const Hit hit = sweep(tree, root, descend(tree, root, from, to), from, to);
    if (is_nearer(hit, {.fraction = nearest.fraction, .start_solid = nearest.start_solid})) nearest = hit.trace(id);
}

struct Brushes {
    std::vector<Brush> brushes;

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        Trace nearest;
        for (const Brush& brush : brushes)
            if (brush.contents == Contents::solid) trace_into(nearest, BrushChain(brush, hull), 0, from, to, brush.id);
        return nearest;
    }

    [[nodiscard]] Contents contents(glm::vec3 point) const {
        Contents found = Contents::empty;
        for (const Brush& brush : brushes)
            if (brush.box.contains(point) && brush.passes_cuts(point) &&
                (found == Contents::empty || brush.contents == Contents::solid))
                found = brush.contents;
        return found;
    }
};

struct Trees {
    Map map;

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        const auto number = static_cast<std::size_t>(std::ranges::find(map_hulls, hull) - map_hulls.begin());
        Trace nearest;
        for (const PlacedModel& model : map.solids)
            trace_into(nearest, NodeTree{map.nodes.data()}, model.roots.at(number), from - model.origin,
                       to - model.origin, model.entity);
        return nearest;
    }

    [[nodiscard]] Contents contents(glm::vec3 point) const {
        const auto leaf_of = [&](const PlacedModel& model) {
            return leaf_at(NodeTree{map.nodes.data()}, model.roots[0], point - model.origin);
        };
        NodeRef leaf = leaf_of(map.solids[0]);
        if (leaf == solid_leaf) return Contents::solid;
        const auto holder =
            std::ranges::find_if(map.liquids, [&](const PlacedModel& model) { return leaf_of(model) != empty_leaf; });
        if (holder != map.liquids.end()) leaf = holder->skin;
        if (leaf == -4) return Contents::slime;
        if (leaf == -5) return Contents::lava;
        return is_liquid_leaf(leaf) ? Contents::water : Contents::empty;
    }
};

} // namespace plain
