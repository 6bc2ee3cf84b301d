// What surrounds the ticks of one command: checking, converting, splitting and reporting.
#pragma once

#include <watermove/goldsrc/host.hpp>
#include <watermove/goldsrc/repair.hpp>
#include <watermove/goldsrc/report.hpp>
#include <watermove/goldsrc/tick.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

// `move(tick)` below runs one tick, and returns false if it leaves the time to the host.

template <GameWorld W, class Move> bool run_and_report(const Tick<W>& tick, const Move& move) {
    const Before before(tick.player);
    tick.player.last_fall_speed = 0;
    const bool spent = move(tick);
    if (spent) {
        tick.player.origin = settled(tick.player.origin);
        tick.player.velocity = settled(tick.player.velocity);
    }
    report_changes(before, tick.player, tick.events);
    return spent;
}

/// The first of the fewest, most even ticks that `ms` splits into. Whole milliseconds stay whole.
inline float first_tick_ms(float ms) {
    return ms <= max_tick_ms ? ms : ceilf(ms / ceilf(ms / max_tick_ms));
}

/// For a command that needs repair or splitting. Returns the time that is left.
template <GameWorld W, class Move>
WATERMOVE_RARE float run_in_pieces(Player& player, Command&& command, const W& world, const Rules& rules,
                                   Events& events, const Move& move) {
    Sensed sensed;
    command = repaired(command, events.faults);
    float ms_left = command.ms;
    for (bool more = true; more;) {
        command.ms = first_tick_ms(ms_left);
        Intent intent = command;
        Events latest;
        const bool spent = run_and_report(Tick<W>{player, intent, world, rules, sensed, latest}, move);
        events += latest;
        if (spent) ms_left -= command.ms;
        more = spent && ms_left > 0;
    }
    return ms_left;
}

/// Runs ticks in GoldSrc's space until the command's time is spent or left to the host. Returns the time that is left.
template <World W, class Move>
WATERMOVE_INLINE_ALL float run_accepted(Player& host_player, const Command& host_command, const W& host_world,
                                        const Rules& rules, Sensed& sensed, Events& events, const Move& move) {
    float ms_left = 0;
    in_game_space(host_player, host_world, rules, events.faults, [&](Player& player, const InGameSpace<W>& world) {
        const Command command = in_game_space<W>(host_command);
        if (!is_ordinary(command)) [[unlikely]]
            ms_left = run_in_pieces(player, Command(command), world, rules, events, move);
        else if (Intent intent(command, sensed.view_of(command));
                 !run_and_report(Tick<InGameSpace<W>>{player, intent, world, rules, sensed, events}, move))
            ms_left = command.ms;
    });
    if constexpr (!GameWorld<W>) to_host_space<GameUnits<W>>(events);
    return ms_left;
}

/// With a state or rules that cannot work, all the time is left.
template <World W, class Move>
WATERMOVE_INLINE_ALL float run_command(Player& player, const Command& command, const W& world, const Rules& rules,
                                       Events& events, const Move& move) {
    if (!is_sane(player) || check_rules(rules)) [[unlikely]] {
        events.faults = refusal_of(player, rules);
        return repaired_duration(command.ms, max_command_ms, events.faults);
    }
    Sensed sensed;
    return run_accepted(player, command, world, rules, sensed, events, move);
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
