// Traces against the bodies around a character, for one step. Godot finds the shapes, and the sweep is our own.
#pragma once

#include "../geometry/capsule_sweep.hpp"
#include "box_query.hpp"
#include "character.hpp"

namespace addon {

/// A shape of a body. A trace's `id` is 1 more than its index in `Solids`.
struct Solid {
    PlacedShape shape;
    Rid body;
    Variant collider;
};

enum class BodyMode : std::uint8_t { fixed, kinematic, rigid, rigid_linear }; // PhysicsServer3D.BodyMode

inline BodyMode mode_of(Rid body) {
    return physics_server().get<BodyMode, "body_get_mode">(body);
}

inline Transform transform_of(Rid body) {
    constexpr int transform_state = 0;
    return physics_server().get<Transform, "body_get_state">(body, transform_state);
}

inline glm::vec3 velocity_of(Rid body, const glm::vec3& point) {
    const Variant state = physics_server().call<"body_get_direct_state">(body);
    if (!state) return glm::vec3{0};
    return state.get<glm::vec3, "get_velocity_at_local_position">(point - transform_of(body).origin);
}

class Solids {
public:
    /// The first trace finds the shapes around `centre`, out to `margin` beyond what that trace needs.
    Solids(BoxQuery& query, const Character& character, const glm::vec3& centre, const glm::vec3& margin)
        : query_(&query), character_(&character), centre_(centre), margin_(margin) {}

    /// `Sweep` is a `TriangleSweep` or a `CapsuleSweep`.
    template <class Sweep> watermove::Trace trace(Sweep sweep, Rid ignored = {}) {
        const Box bounds = sweep.bounds();
        if (!searched_.contains(bounds.low) || !searched_.contains(bounds.high)) search(bounds);
        for (std::size_t i = 0; i < solids_.size(); ++i) {
            if (solids_[i].body == ignored) continue;
            solids_[i].shape.for_each_triangle(bounds, [&](Triangle triangle) {
                triangle.id = static_cast<watermove::Id>(i + 1);
                sweep.add(triangle);
            });
        }
        return sweep.result();
    }

    /// Null for `no_id`.
    [[nodiscard]] const Solid* find(watermove::Id id) const {
        return id > 0 && id <= std::ssize(solids_) ? &solids_[static_cast<std::size_t>(id - 1)] : nullptr;
    }

private:
    /// The search is centred on the character, because Godot misses a face of a mesh from behind.
    void search(const Box& needed) {
        const glm::vec3 reach = glm::max(needed.high - centre_, centre_ - needed.low) + margin_;
        searched_ = searched_.joined(Box{centre_, centre_}.grown(reach));
        // Godot Physics misses shallow contacts.
        constexpr float depth = 0.05F;
        const Variant& body = character_->body;
        for (Overlap& overlap : query_->find(character_->space, searched_.grown(glm::vec3{depth}),
                                             body.get<std::uint32_t, "get_collision_mask">(), ignored_bodies())) {
            auto& [rid, collider, index] = overlap;
            if (std::ranges::count(known_, std::pair{rid, index}) > 0) continue;
            known_.emplace_back(rid, index);
            const Variant server = physics_server();
            PlacedShape shape(ShapeCache::shared().find(server.get<Rid, "body_get_shape">(rid, index), collider),
                              transform_of(rid) * server.get<Transform, "body_get_shape_transform">(rid, index));
            solids_.push_back({std::move(shape), rid, std::move(collider)});
        }
    }

    [[nodiscard]] std::vector<Rid> ignored_bodies() const {
        std::vector rids{character_->body.get<Rid, "get_rid">()};
        const Variant exceptions = character_->body.call<"get_collision_exceptions">();
        for (int i = exceptions.size(); i-- > 0;)
            if (const Variant other = exceptions[i]) rids.push_back(other.get<Rid, "get_rid">());
        return rids;
    }

    BoxQuery* query_;
    const Character* character_;
    glm::vec3 centre_;
    glm::vec3 margin_;
    Box searched_{centre_, centre_};
    std::vector<Solid> solids_;
    std::vector<std::pair<Rid, int>> known_; ///< a wider search keeps the ids that were given out
};

} // namespace addon
