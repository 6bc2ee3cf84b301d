// The whole GoldSrc tick, around the water rules of water_move.hpp.
#pragma once

#include <watermove/duck.hpp>
#include <watermove/land.hpp>
#include <watermove/water_move.hpp>

#include <utility>

namespace watermove {

/// The tick of a categorised player who is neither swimming nor waterjumping. [PM_PlayerMove]
/// True if categorising again would change nothing.
template <GameWorld W>
bool move_on_land(Player& player, const Intent& intent, const W& world, const Rules& rules, Events& events) {
    const glm::vec3 drift = current(player, world, rules);
    first_half_gravity(player, intent.dt, rules);
    if (intent.jump) events.jumped = land_jump(player, intent.dt, rules);

    if (player.on_ground) {
        player.velocity.z = 0;
        ground_friction(player, intent.dt, world, rules);
        walk(player, intent, world, rules);
    } else {
        air_move(player, intent, world, rules);
    }
    carry(player, drift, intent.dt, world, rules);

    const float measured_at = player.origin.z;
    const bool too_fast_to_land = player.velocity.z > rules.airborne_speed;
    categorise(player, world, rules, events);
    limit_speed(player, rules);
    if (player.on_ground) player.velocity.z = 0;
    else if (!player.swimming()) half_gravity(player, intent.dt, rules);
    return player.origin.z == measured_at && !too_fast_to_land;
}

/// What comes before the move: the input's cap, timers, water level, ground and duck.
/// False if the player does not move in this tick, because it is stuck or has no time.
template <GameWorld W>
bool begin_tick(Player& player, Intent& intent, const W& world, const Rules& rules, Events& events,
                bool categorised = false) {
    if (!categorised) {
        player.hull = rules.hull(player.ducked);
        if (!player.ducking) player.eye_height = player.ducked ? rules.ducked_eye : rules.standing_eye;
    }
    if (intent.ms == 0) [[unlikely]] {
        measure_water(player, world, rules);
        return false;
    }
    intent.input = detail::capped(intent.input, rules.max_speed);
    run_timers(player, intent.ms);
    if (!categorised && !categorise(player, world, rules, events)) return false;
    duck(player, intent, world, rules, events);
    return true;
}

namespace detail {

struct WholeTick {
    const Rules* rules;
    bool* categorised; ///< the last tick left the player as categorising again would

    template <GameWorld W> bool operator()(Player& player, Intent intent, const W& world, Events& events) const {
        if (begin_tick(player, intent, world, *rules, events, std::exchange(*categorised, false)))
            *categorised = move(player, intent, world, events) && !events.stuck && !events.nudged;
        if (intent.ms > 0) remember_buttons(player, intent);
        return true;
    }

    template <GameWorld W> bool move(Player& player, const Intent& intent, const W& world, Events& events) const {
        if (!player.swimming() && !player.waterjumping()) return move_on_land(player, intent, world, *rules, events);
        const bool ends_by_categorising = !player.waterjumping();
        move_in_water(player, intent, world, *rules, events);
        return ends_by_categorising && (player.swimming() || !player.on_ground); // else it may have been pulled down
    }
};

} // namespace detail

/// One command's worth of GoldSrc movement: water, ground, air, duck and jump. [PM_PlayerMove]
template <World W>
Events player_move(Player& player, const Command& command, const W& world, const Rules& rules = counter_strike) {
    Events events;
    bool categorised = false;
    detail::run_command(player, command, world, rules, events, detail::WholeTick{&rules, &categorised});
    return events;
}

/// Only there to say what a wrong policy lacks.
template <class W>
    requires(!World<W> && detail::WhatIsMissing<W>::told)
Events player_move(Player&, const Command&, const W&, const Rules& = counter_strike);

} // namespace watermove
