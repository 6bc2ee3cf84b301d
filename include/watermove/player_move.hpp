// The whole GoldSrc tick: the water, and the ducking, ladders and land that `water_move` leaves to its host.
#pragma once

#include <watermove/goldsrc/duck.hpp>
#include <watermove/goldsrc/ladder.hpp>
#include <watermove/goldsrc/walk.hpp>
#include <watermove/water_move.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove {

/// Slows the input of a ducking player, and advances the duck. [PM_Duck]
template <GameWorld W> void duck(Player& player, Intent& intent, const W& world, const Rules& rules, Events& events) {
    if (detail::change_stance(player, intent, world, rules)) [[unlikely]]
        categorise(player, world, rules, events);
}

namespace detail {

/// Walking, jumping and falling, between two halves of gravity. [PM_PlayerMove]
template <GameWorld W> void move_on_land(const Tick<W>& tick, const glm::vec3& drift, bool may_jump) {
    const auto& [player, intent, world, rules, events] = tick;
    first_half_gravity(player, intent.dt, rules);
    if (intent.jump && may_jump) events.jumped = land_jump(player, intent.dt, rules);

    if (player.on_ground) {
        player.velocity.z = 0;
        ground_friction(player, intent.dt, world, rules);
        walk(player, intent, world, rules, &events.touches);
    } else {
        air_move(player, intent, world, rules, &events.touches);
    }
    carry(player, drift, intent.dt, world, rules, events.touches);

    categorise(player, world, rules, events);
    limit_speed(player, rules);
    if (player.on_ground) player.velocity.z = 0;
    else if (!player.swimming()) half_gravity(player, intent.dt, rules);
}

/// It is kept out of line, with a copy of the intent, which makes all other ticks 3% faster. [PM_LadderMove]
template <GameWorld W>
WATERMOVE_OUT_OF_LINE bool climb(Player& player, const Intent& intent, Id ladder, const W& world, const Rules& rules,
                                 Events& events) {
    if (!intent.jump) measure_water(player, world, rules);
    return climb_ladder(player, intent, world.ladder_normal(ladder, player.origin), world, rules, &events.touches);
}

/// The second half of a tick: the duck, and then a ladder, the water or the land. [PM_PlayerMove]
template <GameWorld W> void duck_and_move(const Tick<W>& tick) {
    const auto& [player, intent, world, rules, events] = tick;
    Id ladder = no_id; // NOLINT(misc-const-correctness): it is only constant in a world without ladders
    if constexpr (HasLadders<W>) ladder = world.ladder_at(player.origin, player.hull);
    duck(player, intent, world, rules, events);
    if constexpr (HasLadders<W>) {
        if (ladder != no_id && climb(player, Intent(intent), ladder, world, rules, events)) return;
    }
    const glm::vec3 drift = current(player, world, rules);
    if (!swim_or_waterjump(tick, drift)) move_on_land(tick, drift, ladder == no_id);
}

inline constexpr auto whole_tick = []<GameWorld W>(const Tick<W>& tick) {
    const auto& [player, intent, world, rules, events] = tick;
    player.hull = rules.hull(player.ducked);
    if (!player.ducking) player.eye_height = rules.eye(player.ducked);
    if (intent.ms > 0) release_base_velocity(player, intent.dt);
    if (begin_tick(tick)) duck_and_move(tick);
    end_tick(player, intent);
    if (intent.ms > 0) renew_base_velocity(player, world);
    return true;
};

} // namespace detail

/// One command's worth of GoldSrc movement: water, ground, air, duck, jump, ladders and pushes. [PM_PlayerMove]
template <World W, AnyRules R = Rules>
Events player_move(Player& player, const Command& command, const W& world, const R& rules = counter_strike) {
    Events events;
    events.faults = detail::validate(player, rules);
    detail::run_command(player, command, world, rules, detail::QueryCache{}, events, detail::whole_tick);
    return events;
}

/// This overload only gives a clear compile error for a wrong policy.
template <class W>
    requires(!World<W> && detail::WhatIsMissing<W>::told)
Events player_move(Player&, const Command&, const W&, const Rules& = counter_strike);

} // namespace watermove
WATERMOVE_HOT_END
