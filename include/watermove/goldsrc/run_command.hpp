// What surrounds the ticks of one command: checking, converting, splitting and reporting.
#pragma once

#include <watermove/goldsrc/host.hpp>
#include <watermove/goldsrc/repair.hpp>
#include <watermove/goldsrc/report.hpp>
#include <watermove/goldsrc/tick.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// Runs a command that needs no repair or splitting, in GoldSrc's space. `move(tick)` returns false, and so does this,
/// if it leaves the time to the host.
template <World W, class Move>
WATERMOVE_INLINE_ALL bool run_and_report(Player& host_player, const Command& host_command, const W& host_world,
                                         const Rules& rules, Sensed& sensed, Events& events, const Move& move) {
    bool spent = false;
    in_game_space(host_player, host_world, rules, events.faults, [&](Player& player, const InGameSpace<W>& world) {
        const Command command = in_game_space<W>(host_command);
        Intent intent(command, sensed.view_of(command));
        const Before before(player);
        player.last_fall_speed = 0;
        spent = move(Tick<InGameSpace<W>>{player, intent, world, rules, sensed, events});
        if (spent) {
            settle(player.origin);
            settle(player.velocity);
        }
        report_changes(before, player, events);
    });
    if constexpr (!GameWorld<W>) to_host_space<GameUnits<W>>(events);
    return spent;
}

/// The same for a state and rules that nobody has checked. If they cannot work, the time is left to the host.
template <World W, class Move>
WATERMOVE_OUT_OF_LINE bool check_and_run(Player& player, const Command& command, const W& world, const Rules& rules,
                                         Events& events, const Move& move) {
    if (!is_sane(player) || check_rules(rules)) [[unlikely]] {
        events.faults = refusal_of(player, rules);
        return false;
    }
    Sensed sensed;
    return run_and_report(player, command, world, rules, sensed, events, move);
}

/// The first of the fewest, most even ticks that `ms` splits into. Whole milliseconds stay whole.
inline float first_tick_ms(float ms) {
    return ms <= max_tick_ms ? ms : ceilf(ms / ceilf(ms / max_tick_ms));
}

template <class Run> WATERMOVE_RARE float run_in_pieces(const Command& given, Events& events, const Run& run) {
    Command command = repaired(given, events.faults);
    float ms_left = command.ms;
    for (bool more = true; more;) {
        command.ms = first_tick_ms(ms_left);
        Events latest;
        const bool spent = run(command, latest);
        events += latest;
        if (spent) ms_left -= command.ms;
        more = spent && ms_left > 0;
    }
    return ms_left;
}

/// Calls `run(command, events)` for each tick until the time is spent or left to the host. Returns the time left.
template <class Run> float for_each_tick(const Command& command, Events& events, const Run& run) {
    if (!is_ordinary(command)) [[unlikely]]
        return run_in_pieces(command, events, run);
    return run(command, events) ? 0 : command.ms;
}

template <World W, class Move>
float run_command(Player& player, const Command& command, const W& world, const Rules& rules, Events& events,
                  const Move& move) {
    return for_each_tick(command, events, [&](const Command& piece, Events& latest) {
        return check_and_run(player, piece, world, rules, latest, move);
    });
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
