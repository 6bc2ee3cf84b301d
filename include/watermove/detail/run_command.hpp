// What surrounds the ticks of one command: checking, converting, splitting and reporting.
#pragma once

#include <watermove/check_rules.hpp>
#include <watermove/host.hpp>

#include <cmath>
#include <utility>

namespace watermove::detail {

/// The little that the events need of the state before a tick.
struct Before {
    float vz;
    float last_fall_speed;
    float waterjump_ms;
    WaterLevel water_level;
    Contents liquid;
    bool on_ground;

    [[nodiscard]] float fall_speed() const { return at_least(at_least(-vz, last_fall_speed), 0.0F); }
};

/// Events that follow from the state before and after a tick, so that they always pair up.
inline void report_changes(const Before& before, const Player& after, Events& events) {
    if (before.water_level != after.water_level) {
        events.entered_liquid = before.water_level == WaterLevel::dry;
        events.left_liquid = after.water_level == WaterLevel::dry;
        events.head_under = after.water_level == WaterLevel::eyes;
        events.head_out = before.water_level == WaterLevel::eyes;
        if (events.left_liquid) events.liquid = before.liquid;
        if (events.entered_liquid) {
            events.liquid = after.liquid;
            events.impact_speed = before.fall_speed();
        }
    }
    if (const bool ran = before.waterjump_ms > 0; ran || events.waterjump_began) {
        events.waterjump_ended = static_cast<std::uint16_t>(ran + events.waterjump_began - after.waterjumping());
        if (events.waterjump_ended) events.push = after.waterjump_push;
    }
    if (!before.on_ground && (after.on_ground || events.jumped)) {
        events.landed = 1;
        events.landing_speed = before.fall_speed();
        events.landing_level = after.water_level;
    }
}

/// The first of the fewest, most even ticks that `ms` splits into. Whole milliseconds stay whole.
inline float first_tick_ms(float ms) {
    return ms <= max_tick_ms ? ms : std::ceil(ms / std::ceil(ms / max_tick_ms));
}

/// False if the tick left its time to the host.
template <GameWorld W, class Tick>
bool run_tick(Player& player, const Command& command, const W& world, Events& events, const Tick& tick) {
    const Before before{player.velocity.z,   std::exchange(player.last_fall_speed, 0.0F),
                        player.waterjump_ms, player.water_level,
                        player.liquid,       player.on_ground};
    const bool spent = tick(player, Intent(command), world, events);
    report_changes(before, player, events);
    return spent;
}

/// For a command that needs repair or splitting. Returns the time that is left.
template <GameWorld W, class Tick>
WATERMOVE_RARE float run_ticks(Player& player, Command command, const W& world, Events& events, const Tick& tick) {
    command = repaired(command, events.faults);
    float ms_left = command.ms;
    for (bool more = true; more;) {
        command.ms = first_tick_ms(ms_left);
        Events latest;
        const bool spent = run_tick(player, command, world, latest, tick);
        events += latest;
        if (spent) ms_left -= command.ms;
        more = spent && ms_left > 0;
    }
    return ms_left;
}

/// Runs `tick(player, intent, world, events)` in GoldSrc's space until the command's time is spent or
/// a tick returns false. Returns the time that is left.
template <World W, class Tick>
WATERMOVE_INLINE_ALL float run_accepted(Player& host_player, const Command& command, const W& host_world,
                                        const Rules& rules, Events& events, const Tick& tick) {
    float ms_left = 0;
    in_game_space(host_player, host_world, rules, events.faults, [&](Player& player, const auto& world) {
        if (!is_ordinary(command)) [[unlikely]]
            ms_left = run_ticks(player, in_game_space<W>(command), world, events, tick);
        else if (!run_tick(player, in_game_space<W>(command), world, events, tick)) ms_left = command.ms;
    });
    if constexpr (!GameWorld<W>) {
        events.impact_speed = GameUnits<W>::out(events.impact_speed);
        events.landing_speed = GameUnits<W>::out(events.landing_speed);
        events.push = GameUnits<W>::out(events.push);
    }
    return ms_left;
}

/// Why no tick can be run, if so.
inline Faults refusal_of(const Player& player, const Rules& rules) {
    return {.bad_player = !is_sane(player), .bad_rules = static_cast<bool>(check_rules(rules))};
}

template <World W, class Tick>
WATERMOVE_INLINE_ALL float run_command(Player& player, const Command& command, const W& world, const Rules& rules,
                                       Events& events, const Tick& tick) {
    if (const Faults refusal = refusal_of(player, rules); refusal.any()) [[unlikely]] {
        events.faults = refusal;
        return 0;
    }
    return run_accepted(player, command, world, rules, events, tick);
}

} // namespace watermove::detail
