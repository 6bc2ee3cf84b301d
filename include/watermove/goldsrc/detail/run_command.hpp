// What surrounds the ticks of one command: repairing, splitting, converting and reporting.
#pragma once

#include <watermove/goldsrc/detail/game_space.hpp>
#include <watermove/goldsrc/detail/query_cache.hpp>
#include <watermove/goldsrc/detail/report.hpp>
#include <watermove/goldsrc/detail/validate.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove::detail {

/// What one tick works on, all in GoldSrc's space.
template <GameWorld W> struct Tick {
    Player& player;
    Intent& intent;
    const W& world;
    const Rules& rules;
    Events& events;
};

/// As `settled`, but with a branch that is almost never taken, which makes `Simulator` 2% faster.
inline void zero_negligible(Player& player) {
    for (glm::vec3* v : {&player.origin, &player.velocity})
        for (float* value : {&v->x, &v->y, &v->z})
            if ((bits_of(*value) & ~sign_bit) < bits_of(negligible)) *value = 0;
}

/// Runs a command of at most one tick. `move(tick)` returns false, and so does this, if the host must move the player.
template <World W, class Cache, class Move>
WATERMOVE_OUT_OF_LINE bool run_tick(Player& host_player, const Command& command, const W& host_world,
                                    const Rules& rules, Cache& cache, Events& events, const Move& move) {
    const CachedWorld<InGameSpace<W>> world{{host_world, events.faults}, &cache};
    Intent intent(command, cache.view_of(GameUnits<W>::pitch(command.pitch), GameUnits<W>::yaw(command.yaw)));
    GamePlayer<GameUnits<W>> game_player(host_player, rules);
    Player& player = game_player.now();
    player.last_fall_speed = 0;

    const bool moved = move(Tick<CachedWorld<InGameSpace<W>>>{player, intent, world, rules, events});
    if (moved) zero_negligible(player);

    report_changes(game_player.before(), player, events);
    if constexpr (!GameWorld<W>) to_host_space<GameUnits<W>>(events);
    game_player.commit();
    return moved;
}

/// Repairs a command, and splits it into the fewest, most even ticks. Whole milliseconds stay whole.
template <World W, class Cache, class Move>
WATERMOVE_RARE float run_unusual_command(Player& player, Command command, const W& world, const Rules& rules,
                                         Cache& cache, Events& events, const Move& move) {
    command = repaired(command, events.faults);
    Rollback rollback(player);
    float ms_left = command.ms;
    for (bool more = !events.faults.refused(); more;) {
        command.ms = ms_left <= max_tick_ms ? ms_left : ceilf(ms_left / ceilf(ms_left / max_tick_ms));
        Events latest;
        const bool moved = run_tick(player, command, world, rules, cache, latest, move);
        events += latest;
        if (moved) ms_left -= command.ms;
        more = moved && ms_left > 0;
    }
    rollback.commit();
    return ms_left;
}

/// `events.faults` must hold the result of `validate`. Returns the time that is left for the host to move the player.
template <World W, class Cache, class Move>
float run_command(Player& player, const Command& command, const W& world, const Rules& rules, Cache&& cache,
                  Events& events, const Move& move) {
    if (events.faults.refused() || !is_ordinary(command)) [[unlikely]]
        return run_unusual_command(player, command, world, rules, cache, events, move);
    return run_tick(player, command, world, rules, cache, events, move) ? 0 : command.ms;
}

} // namespace watermove::detail
WATERMOVE_HOT_END
