// How a hull moves along solids, in water and on land alike.
#pragma once

#include <watermove/player.hpp>
#include <watermove/rules.hpp>
#include <watermove/space.hpp>
#include <watermove/touches.hpp>

#include <array>
#include <cstddef>
#include <span>

WATERMOVE_HOT_BEGIN
namespace watermove {

/// Removes `bounce` times the velocity along the normal. [PM_ClipVelocity]
inline glm::vec3 clip(const glm::vec3& velocity, const glm::vec3& normal, const Rules& rules, float bounce = 1) {
    using namespace detail;
    return settled(velocity - normal * (dot(velocity, normal) * bounce), rules.clip_threshold);
}

namespace detail {

/// Along the first plane that leads into no other, or else along the crease of two.
inline glm::vec3 clip_to_all(const glm::vec3& velocity, std::span<const glm::vec3> planes, const Rules& rules) {
    glm::vec3 clipped{0};
    for (const glm::vec3& plane : planes) {
        clipped = clip(velocity, plane, rules);
        bool runs_into_another = false;
        for (const glm::vec3& other : planes) runs_into_another |= &other != &plane && dot(clipped, other) < 0;
        if (!runs_into_another) return clipped;
    }
    if (planes.size() != 2) return glm::vec3{0};
    const glm::vec3 crease = cross(planes[0], planes[1]);
    return crease * dot(crease, clipped);
}

/// The rest of a slide whose first trace has hit something.
template <GameWorld W>
WATERMOVE_OUT_OF_LINE void slide_from_hit(Player& player, float dt, Trace trace, const W& world, const Rules& rules,
                                          Touches* touches) {
    constexpr int max_traces = 4;
    const glm::vec3 first_velocity = player.velocity;
    glm::vec3 to_clip = first_velocity;
    glm::vec3 target = player.origin + player.velocity * dt;
    std::array<glm::vec3, max_traces> planes; // NOLINT(*-member-init): written before it is read
    std::size_t plane_count = 0;
    bool advanced = false;

    for (int traces = 1; !trace.all_solid; ++traces) {
        if (trace.fraction > 0) {
            player.origin = trace.end(player.origin, target);
            to_clip = player.velocity;
            plane_count = 0;
            advanced = true;
        }
        if (!trace.hit()) return;

        if (touches) touches->add({trace.id, trace.normal, player.velocity});
        dt -= dt * trace.fraction;
        planes[plane_count++] = trace.normal;
        if ((!player.on_ground || rules.friction_scale != 1) && !player.on_ladder && plane_count == 1) {
            const float bounce = trace.normal.z > rules.ground_normal_z ? 1 : 2 - rules.friction_scale;
            player.velocity = to_clip = clip(to_clip, trace.normal, rules, bounce);
        } else {
            player.velocity = clip_to_all(to_clip, {planes.data(), plane_count}, rules);
            if (dot(player.velocity, first_velocity) <= 0) break;
        }
        if (is_zero(player.velocity)) break;
        if (traces == max_traces) {
            if (advanced) return;
            break;
        }
        target = player.origin + player.velocity * dt;
        trace = world.trace(player.origin, target, player.hull);
    }
    player.velocity = glm::vec3{0};
}

/// Moves for `dt` seconds if nothing is in the way, and else returns the hit without moving.
template <GameWorld W> Trace move_if_clear(Player& player, float dt, const W& world) {
    const glm::vec3 target = player.origin + player.velocity * dt;
    const Trace trace = world.trace(player.origin, target, player.hull);
    if (!trace.hit()) player.origin = target;
    return trace;
}

} // namespace detail

/// Moves for `dt` seconds, along whatever is in the way. [PM_FlyMove]
template <GameWorld W>
void slide(Player& player, float dt, const W& world, const Rules& rules, Touches* touches = nullptr) {
    if (detail::is_zero(player.velocity)) return;
    const Trace trace = detail::move_if_clear(player, dt, world);
    if (trace.hit()) detail::slide_from_hit(player, dt, trace, world, rules, touches);
}

} // namespace watermove
WATERMOVE_HOT_END
