// The whole GoldSrc tick, around the water rules of water_move.hpp.
#pragma once

#include <watermove/duck.hpp>
#include <watermove/land.hpp>
#include <watermove/water_move.hpp>

namespace watermove {

/// The tick of a categorised player who is neither swimming nor waterjumping. [PM_PlayerMove]
template <GameWorld W>
void move_on_land(Player& player, const Intent& intent, const W& world, const Rules& rules, Events& events) {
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

    categorise(player, world, rules, events);
    limit_speed(player, rules);
    if (player.on_ground) player.velocity.z = 0;
    else if (!player.swimming()) half_gravity(player, intent.dt, rules);
}

/// What comes before the move: the input's cap, timers, water level, ground and duck.
/// False if the player does not move in this tick, because it is stuck or has no time.
template <GameWorld W>
bool begin_tick(Player& player, Intent& intent, const W& world, const Rules& rules, Events& events) {
    player.hull = rules.hull(player.ducked);
    if (!player.ducking) player.eye_height = player.ducked ? rules.ducked_eye : rules.standing_eye;
    if (intent.ms == 0) {
        measure_water(player, world, rules);
        return false;
    }
    intent.input = detail::capped(intent.input, rules.max_speed);
    run_timers(player, intent.ms);
    if (!categorise(player, world, rules, events)) return false;
    duck(player, intent, world, rules, events);
    return true;
}

/// One command's worth of GoldSrc movement: water, ground, air, duck and jump. [PM_PlayerMove]
template <World W>
Events player_move(Player& host_player, const Command& command, const W& host_world,
                   const Rules& rules = counter_strike) {
    const auto tick = [&](Player& player, Intent intent, const auto& world, Events& events) {
        if (!begin_tick(player, intent, world, rules, events)) return true;
        if (player.swimming() || player.waterjumping()) move_in_water(player, intent, world, rules, events);
        else move_on_land(player, intent, world, rules, events);
        player.jump_held = intent.jump;
        player.duck_held = intent.duck;
        return true;
    };
    Events events;
    detail::run_command(host_player, command, host_world, rules, events, tick);
    return events;
}

/// Only there to say what a wrong policy lacks.
template <class W>
    requires(!World<W> && sizeof(detail::WhatIsMissing<W>) > 0)
Events player_move(Player&, const Command&, const W&, const Rules& = counter_strike);

} // namespace watermove
