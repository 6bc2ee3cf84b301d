// What surrounds the ticks of one command: checking, converting, splitting and reporting.
#pragma once

#include <watermove/check_rules.hpp>
#include <watermove/host.hpp>

#include <cmath>

namespace watermove::detail {

/// Events that follow from the state before and after a tick, so that they always pair up.
inline void report_changes(const Player& before, const Player& after, Events& events) {
    const float fall_speed = at_least(-before.velocity.z, 0.0F);
    if (before.water_level != after.water_level) {
        events.entered_liquid = before.water_level == WaterLevel::dry;
        events.left_liquid = after.water_level == WaterLevel::dry;
        events.head_under = after.water_level == WaterLevel::eyes;
        events.head_out = before.water_level == WaterLevel::eyes;
        if (events.left_liquid) events.liquid = before.liquid;
        if (events.entered_liquid) {
            events.liquid = after.liquid;
            events.impact_speed = fall_speed;
        }
    }
    if (before.waterjumping() || events.waterjump_began) {
        events.waterjump_ended =
            static_cast<std::uint16_t>(before.waterjumping() + events.waterjump_began - after.waterjumping());
        if (events.waterjump_ended) events.push = after.waterjump_push;
    }
    if (!before.on_ground && (after.on_ground || events.jumped)) {
        events.landed = 1;
        events.landing_speed = fall_speed;
        events.landing_level = after.water_level;
    }
}

/// The first of the fewest, most even ticks that `ms` splits into. Whole milliseconds stay whole.
inline float first_tick_ms(float ms) {
    return ms <= max_tick_ms ? ms : std::ceil(ms / std::ceil(ms / max_tick_ms));
}

/// Runs `tick(player, intent, world, events)` in GoldSrc's space until the command's time is spent or
/// a tick returns false. Returns the time that was left at the start of that tick.
template <World W, class Tick>
float run_command(Player& host_player, const Command& raw, const W& host_world, const Rules& rules, Events& events,
                  const Tick& tick) {
    if (check_rules(rules) || !is_sane(host_player)) {
        events.faults.bad_rules = static_cast<bool>(check_rules(rules));
        events.faults.bad_player = !is_sane(host_player);
        return 0;
    }
    Command command = in_game_space<W>(repaired(raw, events.faults));
    float ms_left = command.ms;
    in_game_space(host_player, host_world, rules, events.faults, [&](Player& player, const auto& world) {
        const auto run_tick = [&](Events& reported) {
            command.ms = first_tick_ms(ms_left);
            const Player before = player;
            const bool spent = tick(player, Intent(command), world, reported);
            report_changes(before, player, reported);
            if (spent) ms_left -= command.ms;
            return spent && ms_left > 0;
        };
        for (bool more = run_tick(events); more;) {
            Events later;
            more = run_tick(later);
            events += later;
        }
    });
    if constexpr (!GameWorld<W>) {
        events.impact_speed = game_conversion<W>.out(events.impact_speed);
        events.landing_speed = game_conversion<W>.out(events.landing_speed);
        events.push = game_conversion<W>.out(events.push);
    }
    return ms_left;
}

} // namespace watermove::detail
