// GoldSrc's crouch: the key, the eye's way down, and the change of hull.
#pragma once

#include <watermove/goldsrc/ground.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove::detail {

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

inline void set_stance(Player& player, bool ducked, const Rules& rules) {
    player.ducked = ducked;
    player.ducking = false;
    player.hull = rules.hull(ducked);
    player.eye_height = rules.eye(ducked);
}

template <GameWorld W> WATERMOVE_RARE bool finish_ducking(Player& player, const W& world, const Rules& rules) {
    set_stance(player, true, rules);
    if (player.on_ground)
        player.origin = risen_out_of_solid(raised(player.origin, -duck_drop(rules)), player.hull, world, rules);
    return player.on_ground;
}

/// [PM_UnDuck]
template <GameWorld W> WATERMOVE_OUT_OF_LINE bool try_to_stand(Player& player, const W& world, const Rules& rules) {
    const glm::vec3 place = raised(player.origin, player.on_ground ? duck_drop(rules) : 0);
    if (is_blocked(place, rules.hull(false), world)) return false;
    if (player.ducked && player.on_ground && is_blocked(place, player.hull, world)) return false;
    player.origin = place;
    player.duck_ms = 0;
    set_stance(player, false, rules);
    return true;
}

/// All of `duck` but the categorising. True if that must follow. [PM_Duck]
template <GameWorld W> bool change_stance(Player& player, Intent& intent, const W& world, const Rules& rules) {
    if (!intent.duck && !player.ducking && !player.ducked) return false;
    if (player.ducked || rules.game == Game::counter_strike) intent.input *= rules.duck_scale;
    if (!intent.duck) return try_to_stand(player, world, rules);

    if (!player.duck_held && !player.ducked) {
        player.ducking = true;
        player.duck_ms = rules.duck_timer_ms;
    }
    if (!player.ducking) return false;

    const float elapsed_ms = at_least(rules.duck_timer_ms - player.duck_ms, 0.0F);
    const bool on_the_way = player.on_ground && elapsed_ms < rules.duck_ms && player.duck_ms > 0;
    if (!on_the_way) return finish_ducking(player, world, rules);
    player.eye_height = ducking_eye(elapsed_ms, rules);
    return false;
}

} // namespace watermove::detail
WATERMOVE_HOT_END
