// The CharacterBody3D that one of the addon's nodes is a child of.
#pragma once

#include "shape_cache.hpp"

namespace addon {

/// The box around a body's collision shapes, as the body stands upright.
struct Collider {
    glm::vec3 centre; ///< in the world
    float radius;
    float height;
    bool is_round;

    [[nodiscard]] watermove::Hull hull() const { return {{radius, height / 2, radius}}; }
};

inline std::optional<Collider> measure_collider(const Variant& body, const Transform& to_world) {
    std::optional<Box> box;
    bool is_round = true;
    for (const PlacedShape& placed : shapes_of(body, {})) {
        if (placed.shape().bounds == Box{}) continue;
        box = box.value_or(placed.bounds()).joined(placed.bounds());
        is_round &= placed.shape().is_round;
    }
    if (!box) return std::nullopt;
    const auto size = [&](int axis) { return (box->high - box->low)[axis] * glm::length(to_world.basis.axis(axis)); };
    return Collider{to_world * box->centre(), std::max(size(0), size(2)) / 2, size(1), is_round};
}

struct Character {
    Variant body;
    Variant space;       ///< its PhysicsDirectSpaceState3D
    Transform transform; ///< at the start of the step, as are the next two
    glm::vec3 velocity;
    bool is_on_floor;

    void set_velocity(const glm::vec3& to) const { body.call<"set_velocity">(to); }

    /// Moves the body with Godot's collision. Returns `own_velocity`, less what it has into the things that were hit.
    [[nodiscard]] glm::vec3 float_by(const glm::vec3& displacement, glm::vec3 own_velocity) const {
        // The grounded mode would pull a swimmer down a slope, and add the velocity of the last floor.
        constexpr int floating = 1;
        const Variant mode = body.call<"get_motion_mode">();
        const Variant slide_angle = body.call<"get_wall_min_slide_angle">();
        const Variant floor_layers = is_on_floor ? body.call<"get_platform_floor_layers">() : Variant{};
        body.call<"set_motion_mode">(floating);
        body.call<"set_wall_min_slide_angle">(0.0);
        if (is_on_floor) body.call<"set_platform_floor_layers">(0);
        const float seconds = slide_seconds();
        set_velocity(seconds > 0 ? displacement / seconds : glm::vec3{0});
        const bool collided = body.get<bool, "move_and_slide">();
        body.call<"set_motion_mode">(mode);
        body.call<"set_wall_min_slide_angle">(slide_angle);
        if (is_on_floor) body.call<"set_platform_floor_layers">(floor_layers);

        for (int i = collided ? body.get<int, "get_slide_collision_count">() : 0; i-- > 0;) {
            const Variant collision = body.call<"get_slide_collision">(i);
            const auto normal = collision.get<glm::vec3, "get_normal">();
            const float into = glm::dot(own_velocity - collision.get<glm::vec3, "get_collider_velocity">(), normal);
            own_velocity -= normal * std::min(into, 0.0F);
        }
        return own_velocity;
    }

    /// A current moves a wader directly, because a walking script overwrites the velocity.
    void drift_by(glm::vec3 displacement) const {
        if (displacement == glm::vec3{0}) return;
        if (is_on_floor) {
            const auto floor = body.get<glm::vec3, "get_floor_normal">();
            displacement -= floor * glm::dot(displacement, floor);
        }
        body.call<"move_and_collide">(displacement);
    }

private:
    /// What move_and_slide() multiplies the velocity by.
    [[nodiscard]] float slide_seconds() const {
        return godot::singleton<"Engine">().get<bool, "is_in_physics_frame">()
                   ? body.get<float, "get_physics_process_delta_time">()
                   : body.get<float, "get_process_delta_time">();
    }
};

} // namespace addon
