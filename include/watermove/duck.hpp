// GoldSrc's crouch: the key, the eye's way down, and the change of hull.
#pragma once

#include <watermove/water_move.hpp>

namespace watermove {
namespace detail {

/// How far the origin moves when the hull changes and the feet stay.
inline float duck_drop(const Rules& rules) {
    return rules.standing_half_height - rules.ducked_half_height;
}

inline float ducking_eye(float elapsed_ms, const Rules& rules) {
    const float t = elapsed_ms / rules.duck_ms;
    const float eased = 3 * t * t - 2 * t * t * t;
    return (rules.ducked_eye - duck_drop(rules)) * eased + rules.standing_eye * (1 - eased);
}

/// The lowest free place in whole units above the origin, or else the origin. [PM_FixPlayerCrouchStuck]
template <GameWorld W>
glm::vec3 risen_out_of_solid(const glm::vec3& origin, const Hull& hull, const W& world, const Rules& rules) {
    for (int rise = 0; rise <= static_cast<int>(rules.duck_rise); ++rise) {
        const glm::vec3 place = raised(origin, static_cast<float>(rise));
        if (!is_blocked(place, hull, world)) return place;
    }
    return origin;
}

template <GameWorld W>
WATERMOVE_RARE void finish_ducking(Player& player, const W& world, const Rules& rules, Events& events) {
    player.ducked = true;
    player.ducking = false;
    player.hull = rules.hull(true);
    player.eye_height = rules.ducked_eye;
    if (!player.on_ground) return;
    player.origin = risen_out_of_solid(raised(player.origin, -duck_drop(rules)), player.hull, world, rules);
    categorise(player, world, rules, events);
}

/// [PM_UnDuck]
template <GameWorld W>
WATERMOVE_OUT_OF_LINE void try_to_stand(Player& player, const W& world, const Rules& rules, Events& events) {
    const glm::vec3 place = raised(player.origin, player.on_ground ? duck_drop(rules) : 0);
    if (is_blocked(place, rules.hull(false), world)) return;
    if (player.ducked && player.on_ground && is_blocked(place, player.hull, world)) return;
    player.origin = place;
    player.ducked = player.ducking = false;
    player.duck_ms = 0;
    player.hull = rules.hull(false);
    player.eye_height = rules.standing_eye;
    categorise(player, world, rules, events);
}

} // namespace detail

/// Slows the input of a ducking player, and moves the duck along. [PM_Duck]
template <GameWorld W> void duck(Player& player, Intent& intent, const W& world, const Rules& rules, Events& events) {
    if (!intent.duck && !player.ducking && !player.ducked) return;
    if (player.ducked || rules.game == Game::counter_strike) intent.input *= rules.duck_scale;

    if (!intent.duck) {
        detail::try_to_stand(player, world, rules, events);
        return;
    }
    if (!player.duck_held && !player.ducked) {
        player.ducking = true;
        player.duck_ms = rules.duck_timer_ms;
    }
    if (!player.ducking) return;

    const float elapsed_ms = detail::at_least(rules.duck_timer_ms - player.duck_ms, 0.0F);
    if (player.on_ground && elapsed_ms < rules.duck_ms && player.duck_ms > 0)
        player.eye_height = detail::ducking_eye(elapsed_ms, rules);
    else detail::finish_ducking(player, world, rules, events);
}

} // namespace watermove
