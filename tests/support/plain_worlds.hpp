// Worlds with no index and no shortcut: every model, its whole tree, the whole sweep.
#pragma once

#include <watermove/worlds/brush.hpp>
#include <watermove/worlds/detail/map.hpp>

#include <algorithm>
#include <vector>

namespace plain {

using namespace watermove;
using namespace watermove::detail;

inline void keep_nearer(Trace& nearest, const Hit& hit, Id id, const glm::vec3& velocity) {
    if (is_nearer(hit, {.fraction = nearest.fraction, .start_solid = nearest.start_solid}))
        nearest = hit.trace(id, velocity);
}

template <HullTree Tree> Hit whole_sweep(const Tree& tree, NodeRef root, glm::vec3 from, glm::vec3 to) {
    return sweep(tree, root, descend(tree, root, from, to), from, to);
}

inline void add_push(std::optional<glm::vec3>& sum, const glm::vec3& velocity) {
    sum = sum.value_or(glm::vec3{0}) + velocity;
}

struct Brushes {
    std::vector<Brush> brushes;

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        Trace nearest;
        for (const Brush& brush : brushes)
            if (brush.contents == Contents::solid)
                keep_nearer(nearest, whole_sweep(BrushChain(brush, hull), 0, from, to), brush.id, brush.velocity);
        return nearest;
    }

    [[nodiscard]] Contents contents(glm::vec3 point) const {
        Contents found = Contents::empty;
        for (const Brush& brush : brushes)
            if (brush.volume == Volume::none && brush.box.contains(point) && brush.passes_cuts(point) &&
                (found == Contents::empty || brush.contents == Contents::solid))
                found = brush.contents;
        return found;
    }

    /// The first ladder, and the sum of the pushes.
    [[nodiscard]] std::pair<Id, std::optional<glm::vec3>> volumes(glm::vec3 origin, Hull hull) const {
        std::pair<Id, std::optional<glm::vec3>> found;
        for (std::size_t i = 0; i < brushes.size(); ++i) {
            if (leaf_at(BrushChain(brushes[i], hull), 0, origin) != solid_leaf) continue;
            if (brushes[i].volume == Volume::ladder && found.first == no_id) found.first = static_cast<Id>(i) + 1;
            if (brushes[i].volume == Volume::push) add_push(found.second, brushes[i].velocity);
        }
        return found;
    }
};

struct Trees {
    Map map;

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        Trace nearest;
        for (const PlacedModel& model : map.models) {
            if (model.role != Role::solid) continue;
            const Placement& placement = model.placement;
            Hit hit = whole_sweep(NodeTree{map.nodes.data()}, root_of(model, hull), placement.into_model(from),
                                  placement.into_model(to));
            hit.normal = placement.direction_out(hit.normal);
            keep_nearer(nearest, hit, model.entity, model.vector);
        }
        return nearest;
    }

    static NodeRef root_of(const PlacedModel& model, Hull hull) {
        return model.roots.at(static_cast<std::size_t>(std::ranges::find(map_hulls, hull) - map_hulls.begin()));
    }

    [[nodiscard]] NodeRef leaf_of(const PlacedModel& model, glm::vec3 point, Hull hull = {}) const {
        return leaf_at(NodeTree{map.nodes.data()}, root_of(model, hull), point - model.placement.origin);
    }

    [[nodiscard]] std::pair<Id, std::optional<glm::vec3>> volumes(glm::vec3 origin, Hull hull) const {
        std::pair<Id, std::optional<glm::vec3>> found;
        for (std::size_t i = 0; i < map.models.size(); ++i) {
            const PlacedModel& model = map.models[i];
            if (model.role == Role::ladder && found.first == no_id && leaf_of(model, origin, hull) != empty_leaf)
                found.first = static_cast<Id>(i);
            if (model.role == Role::push && leaf_of(model, origin, hull) == solid_leaf)
                add_push(found.second, model.vector);
        }
        return found;
    }

    [[nodiscard]] Contents contents(glm::vec3 point) const {
        NodeRef leaf = leaf_of(map.models[0], point);
        if (leaf == solid_leaf) return Contents::solid;
        const auto holder = std::ranges::find_if(map.models, [&](const PlacedModel& model) {
            return model.role == Role::liquid && leaf_of(model, point) != empty_leaf;
        });
        if (holder != map.models.end()) leaf = holder->skin;
        if (leaf == -4) return Contents::slime;
        if (leaf == -5) return Contents::lava;
        return is_liquid_leaf(leaf) ? Contents::water : Contents::empty;
    }
};

} // namespace plain
