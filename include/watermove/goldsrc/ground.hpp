// What is under the player, and what to do when the player is in solid.
#pragma once

#include <watermove/events.hpp>
#include <watermove/rules.hpp>
#include <watermove/space.hpp>

#include <initializer_list>
#include <optional>

WATERMOVE_HOT_BEGIN
namespace watermove {

template <GameWorld W> bool is_blocked(const glm::vec3& origin, const Hull& hull, const W& world) {
    return world.trace(origin, origin, hull).start_solid;
}

namespace detail {

/// This trace also tests the position: it starts in solid if the player is in solid.
template <GameWorld W> Trace trace_below(const Player& player, const W& world, const Rules& rules) {
    return world.trace(player.origin, raised(player.origin, -rules.ground_probe), player.hull);
}

inline bool is_ground(const Trace& beneath, const Player& player, const Rules& rules) {
    return beneath.hit() && beneath.normal.z >= rules.ground_normal_z && player.velocity.z <= rules.airborne_speed;
}

inline void leave_ground(Player& player) {
    player.on_ground = false;
    player.ground_id = no_id;
    player.ground_velocity = glm::vec3{0};
}

/// Ground ends a waterjump, and pulls down a player who is not swimming. In solid, it returns false and does nothing.
inline bool find_ground(Player& player, const Trace& beneath, const Rules& rules, Touches& touches) {
    if (beneath.start_solid) return false;
    if (!is_ground(beneath, player, rules)) {
        leave_ground(player);
        return true;
    }
    player.on_ground = true;
    player.ground_id = beneath.id;
    player.ground_velocity = beneath.velocity;
    player.waterjump_ms = 0;
    if (!player.swimming()) player.origin = beneath.end(player.origin, raised(player.origin, -rules.ground_probe));
    touches.add({beneath.id, beneath.normal, player.velocity});
    return true;
}

/// The nearest of some free places up to 4 units away on each axis.
template <GameWorld W> std::optional<glm::vec3> find_room(const Player& player, const W& world) {
    for (const float distance : {0.0625F, 0.25F, 1.0F, 2.0F, 4.0F})
        for (const Direction& direction : all_around)
            if (const glm::vec3 place = player.origin + direction * distance; !is_blocked(place, player.hull, world))
                return place;
    return std::nullopt;
}

/// Moves a player out of solid. False if there is no room nearby. [PM_CheckStuck]
template <GameWorld W> WATERMOVE_RARE bool get_unstuck(Player& player, const W& world, Events& events) {
    if (const std::optional<glm::vec3> room = find_room(player, world)) {
        player.origin = *room;
        events.nudged = 1;
        return true;
    }
    player.velocity = glm::vec3{0};
    player.waterjump_ms = 0;
    events.stuck = 1;
    return false;
}

} // namespace detail
} // namespace watermove
WATERMOVE_HOT_END
