// The whole GoldSrc tick: what `water_move` leaves to its host, put into the same order of things.
#pragma once

#include <watermove/goldsrc/duck.hpp>
#include <watermove/goldsrc/walk.hpp>
#include <watermove/water_move.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Slows the input of a ducking player, and moves the duck along. [PM_Duck]
template <GameWorld W> void duck(Player& player, Intent& intent, const W& world, const Rules& rules, Events& events) {
    if (detail::change_stance(player, intent, world, rules)) [[unlikely]]
        categorise(player, world, rules, events);
}

namespace detail {

struct GoldSrcOnLand {
    /// What comes before the water. True if it ends the tick.
    template <GameWorld W> static bool goes_first(const Tick<W>& tick) {
        duck(tick.player, tick.intent, tick.world, tick.rules, tick.events);
        return false;
    }

    template <GameWorld W> static void move(const Tick<W>& tick, const glm::vec3& drift) {
        const auto& [player, intent, world, rules, sensed, events] = tick;
        first_half_gravity(player, intent.dt, rules);
        if (intent.jump) events.jumped = land_jump(player, intent.dt, rules);

        if (player.on_ground) {
            player.velocity.z = 0;
            ground_friction(player, intent.dt, world, rules);
            walk(player, intent, world, rules, &events.touches);
        } else {
            air_move(player, intent, world, rules, &events.touches);
        }
        carry(player, drift, intent.dt, world, rules, events.touches);

        sense(tick);
        limit_speed(player, rules);
        if (player.on_ground) player.velocity.z = 0;
        else if (!player.swimming()) half_gravity(player, intent.dt, rules);
    }
};

struct WholeTick {
    template <GameWorld W> bool operator()(const Tick<W>& tick) const {
        tick.player.hull = tick.rules.hull(tick.player.ducked);
        if (!tick.player.ducking) tick.player.eye_height = tick.rules.eye(tick.player.ducked);
        run_tick<GoldSrcOnLand>(tick);
        return true;
    }
};

} // namespace detail

/// One command's worth of GoldSrc movement: water, ground, air, duck and jump. [PM_PlayerMove]
template <World W>
Events player_move(Player& player, const Command& command, const W& world, const Rules& rules = counter_strike) {
    Events events;
    detail::run_command(player, command, world, rules, events, detail::WholeTick{});
    return events;
}

/// Only there to say what a wrong policy lacks.
template <class W>
    requires(!World<W> && detail::WhatIsMissing<W>::told)
Events player_move(Player&, const Command&, const W&, const Rules& = counter_strike);

} // namespace watermove
WATERMOVE_EXACT_END
