// The whole GoldSrc tick: what `water_move` leaves to its host, put into the same order of things.
#pragma once

#include <watermove/goldsrc/duck.hpp>
#include <watermove/goldsrc/ladder.hpp>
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

class GoldSrcOnLand {
public:
    /// What comes before the water. True if the player climbs, which ends the tick.
    template <GameWorld W> bool duck_and_climb(const Tick<W>& tick) {
        const auto& [player, intent, world, rules, sensed, events] = tick;
        if constexpr (HasLadders<W>) ladder_ = world.ladder_at(player.origin, player.hull);
        duck(player, intent, world, rules, events);
        if constexpr (HasLadders<W>) {
            if (ladder_ != no_id) [[unlikely]]
                return climb(player, Intent(intent), world.ladder_normal(ladder_, player.origin), world, rules, events);
        }
        return false;
    }

    template <GameWorld W> void move(const Tick<W>& tick, const glm::vec3& drift) const {
        const auto& [player, intent, world, rules, sensed, events] = tick;
        first_half_gravity(player, intent.dt, rules);
        if (intent.jump && ladder_ == no_id) events.jumped = land_jump(player, intent.dt, rules);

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

private:
    /// It gets a copy of the intent, so that other ticks can keep theirs in registers.
    template <GameWorld W>
    WATERMOVE_OUT_OF_LINE static bool climb(Player& player, const Intent& intent, glm::vec3 normal, const W& world,
                                            const Rules& rules, Events& events) {
        if (!intent.jump) measure_water(player, world, rules);
        return climb_ladder(player, intent, normal, world, rules, &events.touches);
    }

    Id ladder_ = no_id;
};

struct WholeTick {
    template <GameWorld W> bool operator()(const Tick<W>& tick) const {
        tick.player.hull = tick.rules.hull(tick.player.ducked);
        if (!tick.player.ducking) tick.player.eye_height = tick.rules.eye(tick.player.ducked);
        const bool takes_time = tick.intent.ms > 0;
        if (takes_time) release_base_velocity(tick.player, tick.intent.dt);
        run_tick<GoldSrcOnLand>(tick);
        if (takes_time) renew_base_velocity(tick.player, tick.world);
        return true;
    }
};

} // namespace detail

/// One command's worth of GoldSrc movement: water, ground, air, duck, jump, ladders and pushes. [PM_PlayerMove]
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
