// The water movement of Counter-Strike 1.6 and Half-Life. The games' function names are in brackets.
// `water_move`, at the bottom, is the one call; each rule above it can also be called alone.
#pragma once

#include <watermove/goldsrc/carry.hpp>
#include <watermove/goldsrc/detail/run_command.hpp>
#include <watermove/goldsrc/ground.hpp>
#include <watermove/goldsrc/ledge.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove {

/// Sets the player's water level and liquid. [PM_CheckWater]
template <GameWorld W> void measure_water(Player& player, const W& world, const Rules& rules) {
    const Contents at_feet = world.contents(detail::feet_point(player, rules));
    player.liquid = is_liquid(at_feet) ? at_feet : Contents::empty;

    if (!is_liquid(at_feet)) player.water_level = WaterLevel::dry;
    else if (!is_liquid(world.contents(player.origin))) player.water_level = WaterLevel::feet;
    else if (!is_liquid(world.contents(detail::raised(player.origin, player.eye_height))))
        player.water_level = WaterLevel::waist;
    else player.water_level = WaterLevel::eyes;
}

/// Rolls the view by the sideways speed, which tilts the direction of a strafe. [PM_CalcRoll]
inline void roll_view(Intent& intent, const Player& player, const Rules& rules) {
    using namespace detail;
    if (rules.roll_angle == 0) return;
    const float sideways = dot(player.velocity, intent.right());
    const float speed = absolute(sideways);
    const float angle = speed < rules.roll_speed ? speed * rules.roll_angle / rules.roll_speed : rules.roll_angle;
    intent.roll = view_angles(settled(sideways < 0 ? -4 * angle : 4 * angle), 0).pitch;
}

/// One tick of friction and acceleration, toward the input or, without any, the bottom. [PM_WaterMove]
inline glm::vec3 swim_velocity(glm::vec3 velocity, const Intent& intent, const Rules& rules) {
    using namespace detail;
    glm::vec3 wish = raised(intent.forward() * intent.input.x + intent.right() * intent.input.y, intent.input.z);
    if (is_within(intent.input, negligible)) wish.z = -rules.sink_wish;
    // A float holds 1.25 exactly but not 0.8, so dividing rounds as the games do.
    const float wish_speed = at_most(length(wish), rules.max_speed) / (1 / rules.swim_scale);

    const float old_speed = length(velocity);
    const float speed = at_least(old_speed - intent.dt * old_speed * rules.friction * rules.friction_scale, 0.0F);
    if (old_speed > 0) velocity *= speed / old_speed;

    // The shortfall is of the total speed, not of its projection as on land: there is no strafe gain.
    if (speed < wish_speed) {
        const float most = rules.rounding == Game::half_life ? rules.accelerate * wish_speed * intent.dt
                                                             : rules.accelerate * intent.dt * wish_speed;
        velocity +=
            normalised(capped(wish, rules.max_speed)) * at_most(most * rules.friction_scale, wish_speed - speed);
    }
    return velocity;
}

namespace detail {

/// The games never sweep a swimmer's path, so a step as long as the hull could skip a wall.
template <GameWorld W> bool could_skip_a_wall(const Player& player, const glm::vec3& step, float lift, const W& world) {
    const glm::vec3 size = player.hull.half_extents * 2.0F;
    if (-step.z >= size.z || step.z + lift >= size.z) return true;
    const float width = at_most(size.x, size.y);
    if (step.x * step.x + step.y * step.y < width * width) return false;
    // On a diagonal a capsule is thinner than its box. A box that fits at both ends always passes the trace.
    return absolute(step.x) >= size.x || absolute(step.y) >= size.y ||
           world.trace(player.origin, raised(player.origin + step, lift), Hull{}).hit();
}

} // namespace detail

/// Drops onto the destination from a step above it, or slides if there is no room up there. [PM_WaterMove]
template <GameWorld W>
void swim_step(Player& player, float dt, const W& world, const Rules& rules, Touches* touches = nullptr) {
    using namespace detail;
    const glm::vec3 step = player.velocity * dt;
    const float lift = rules.step_size + rules.swim_step_extra;
    if (!could_skip_a_wall(player, step, lift, world)) {
        const glm::vec3 destination = player.origin + step;
        const glm::vec3 above = raised(destination, lift);
        const Trace drop = world.trace(above, destination, player.hull);
        if (!drop.start_solid) {
            player.origin = drop.end(above, destination);
            return;
        }
    }
    slide(player, dt, world, rules, touches);
}

/// A push is added before friction, so friction slowly cancels it. [PM_WaterMove]
template <GameWorld W>
void swim(Player& player, const Intent& intent, const W& world, const Rules& rules, Touches* touches = nullptr) {
    using namespace detail;
    player.velocity = swim_velocity(player.velocity + player.base_velocity, intent, rules);
    swim_step(player, intent.dt, world, rules, touches);
    player.velocity -= player.base_velocity;
}

/// Jump held while swimming. Returns whether to play a stroke sound. [PM_Jump]
inline bool ascend(Player& player, const Intent& intent, const Rules& rules) {
    if (player.waterjumping()) {
        player.waterjump_ms = detail::at_least(player.waterjump_ms - intent.ms, 0.0F);
        return false;
    }
    detail::leave_ground(player);
    switch (player.liquid) {
    case Contents::slime: player.velocity.z = rules.slime_ascent; break;
    case Contents::lava: player.velocity.z = rules.lava_ascent; break;
    default: player.velocity.z = rules.water_ascent;
    }
    if (player.stroke_ms > 0) return false;
    player.stroke_ms = rules.stroke_ms;
    return true;
}

/// A wall must be ahead of the chest, and none ahead of the top of the hull.
inline LedgeProbe waterjump_probe(const Player& player, const Intent& intent, const Rules& rules) {
    using namespace detail;
    return {.origin = player.origin,
            .reach = intent.flat_forward() * rules.waterjump_reach,
            .wall_height = rules.waterjump_probe,
            .clear_height = player.hull.half_extents.z,
            .max_normal_z = rules.waterjump_normal_z};
}

/// Whether a waterjump starts here and, if not, why. `explain_waterjump` adds the numbers. [PM_CheckWaterJump]
template <GameWorld W>
Ledge check_waterjump(const Player& player, const Intent& intent, const W& world, const Rules& rules) {
    if (player.water_level != WaterLevel::waist) return {Refusal::not_at_level_2};
    if (player.velocity.z < -rules.waterjump_fall_limit) return {Refusal::falling};
    // In a pure strafe rounding decides this, so the velocity is normalised first, as in the games.
    if (detail::dot(detail::normalised(detail::flat(player.velocity)), intent.flat_forward()) < 0)
        return {Refusal::moving_backwards};
    return probe_ledge(waterjump_probe(player, intent, rules), world);
}

/// [PM_CheckWaterJump]
inline void start_waterjump(Player& player, const glm::vec3& wall_normal, const Rules& rules) {
    using namespace detail;
    player.waterjump_ms = rules.waterjump_ms;
    player.waterjump_push = flat(wall_normal * -rules.waterjump_push);
    player.velocity.z = rules.waterjump_speed;
}

/// One tick of a running waterjump: no gravity, friction or steering. [PM_WaterJump]
template <GameWorld W>
void waterjump(Player& player, const Intent& intent, const W& world, const Rules& rules, Touches* touches = nullptr) {
    player.waterjump_ms -= intent.ms;
    if (player.waterjump_ms < 0 || player.water_level == WaterLevel::dry) player.waterjump_ms = 0;
    player.velocity = {player.waterjump_push.x, player.waterjump_push.y, player.velocity.z};
    slide(player, intent.dt, world, rules, touches);
}

/// Measures the water level and the ground, and frees a player who is in solid. False if the player stays stuck.
/// [PM_CategorizePosition]
template <GameWorld W> bool categorise(Player& player, const W& world, const Rules& rules, Events& events) {
    using namespace detail;
    for (bool nudged = false;; nudged = true) {
        measure_water(player, world, rules);
        if (find_ground(player, trace_below(player, world, rules), rules, events.touches)) return true;
        if (nudged || !get_unstuck(player, world, events)) return false;
    }
}

namespace detail {

/// [PM_ReduceTimers]
inline void run_timers(Player& player, float ms) {
    for (float* timer : {&player.stroke_ms, &player.duck_ms, &player.stamina_ms}) *timer -= at_most(*timer, ms);
}

/// The first half of every tick. False if the player cannot move: the tick takes no time, or the player is stuck.
/// [PM_PlayerMove]
template <GameWorld W> bool begin_tick(const Tick<W>& tick) {
    const auto& [player, intent, world, rules, events] = tick;
    if (intent.ms == 0) [[unlikely]] {
        measure_water(player, world, rules);
        return false;
    }
    intent.input = capped(intent.input, rules.max_speed);
    roll_view(intent, player, rules);
    run_timers(player, intent.ms);
    player.on_ladder = false;
    return categorise(player, world, rules, events);
}

/// The second half, in water. False, with nothing done, if the player neither waterjumps nor swims. [PM_PlayerMove]
template <GameWorld W> bool swim_or_waterjump(const Tick<W>& tick, const glm::vec3& drift) {
    const auto& [player, intent, world, rules, events] = tick;
    const bool jumping = player.waterjumping();
    if (jumping) {
        waterjump(player, intent, world, rules, &events.touches);
    } else if (player.swimming()) {
        if (const Ledge ledge = check_waterjump(player, intent, world, rules); ledge.refusal == Refusal::none) {
            start_waterjump(player, ledge.wall.normal, rules);
            events.waterjump_began = 1;
        }
        if (intent.jump) events.stroke = ascend(player, intent, rules);
        swim(player, intent, world, rules, &events.touches);
    } else {
        return false;
    }
    carry(player, drift, intent.dt, world, rules, events.touches);

    // A waterjump looks for ground only in the next tick, but a player who is in solid must be freed now.
    if (jumping) measure_water(player, world, rules);
    if (!jumping || trace_below(player, world, rules).start_solid) categorise(player, world, rules, events);
    return true;
}

/// Lets the next tick tell a new key press from a held key.
inline void end_tick(Player& player, const Intent& intent) {
    if (intent.ms == 0) return;
    player.jump_held = intent.jump;
    player.duck_held = intent.duck;
}

/// Whether `water_move` moves the player in this tick. Ground ends a waterjump, and the host then does the landing.
template <GameWorld W> bool is_in_water(const Tick<W>& tick) {
    const auto& [player, intent, world, rules, events] = tick;
    measure_water(player, world, rules);
    if (player.waterjumping() && intent.ms > 0 && is_ground(trace_below(player, world, rules), player, rules))
        player.waterjump_ms = 0;
    return player.swimming() || player.waterjumping();
}

} // namespace detail

struct WaterMove {
    bool handled = false; ///< if not, origin, velocity and ground are untouched, and the host moves the player
    float land_ms = 0;    ///< the time for your land movement: the whole command, or the end of a long one
    glm::vec3 current{0}; ///< add this to a wading player's velocity during `land_ms`
    Events events{};
};

/// One command's worth of water movement, for a game that has its own movement on land.
/// The host owns crouching, ladders and pushes: it sets `player.hull`, `eye_height` and `base_velocity`, and scales the
/// input.
template <World W, AnyRules R = Rules>
WaterMove water_move(Player& player, const Command& command, const W& world, const R& rules = counter_strike) {
    using namespace detail;
    WaterMove result;
    result.events.faults = validate(player, rules);
    const auto move = [&](const auto& tick) {
        if (!is_in_water(tick)) {
            result.current = GameUnits<W>::out(current(tick.player, tick.world, tick.rules));
            tick.player.last_fall_speed = at_least(-tick.player.velocity.z, 0.0F);
            return false;
        }
        if (begin_tick(tick)) swim_or_waterjump(tick, current(tick.player, tick.world, tick.rules));
        end_tick(tick.player, tick.intent);
        return result.handled = true;
    };
    result.land_ms = run_command(player, command, world, rules, QueryCache{}, result.events, move);
    if (result.land_ms > 0 && !result.events.faults.refused()) run_timers(player, result.land_ms);
    return result;
}

/// Only the swimming or the waterjump of a tick, for a GoldSrc mod, whose own code has already capped the input, run
/// the timers, categorised, ducked and looked for a ladder. It trusts the player's water level and ground.
template <World W, AnyRules R = Rules>
WaterMove move_in_water(Player& player, const Command& command, const W& world, const R& rules = counter_strike) {
    using namespace detail;
    WaterMove result;
    result.events.faults = validate(player, rules);
    const auto move = [&](const auto& tick) {
        roll_view(tick.intent, tick.player, tick.rules);
        const bool moved = tick.intent.ms > 0 && swim_or_waterjump(tick, current(tick.player, tick.world, tick.rules));
        result.handled |= moved;
        return moved;
    };
    result.land_ms = run_command(player, command, world, rules, QueryCache{}, result.events, move);
    return result;
}

/// This overload only gives a clear compile error for a wrong policy.
template <class W>
    requires(!World<W> && detail::WhatIsMissing<W>::told)
WaterMove water_move(Player&, const Command&, const W&, const Rules& = counter_strike);

} // namespace watermove
WATERMOVE_HOT_END
