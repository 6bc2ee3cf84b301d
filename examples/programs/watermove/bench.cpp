#include "commands.hpp"
#include "loaded.hpp"

#include <fmt/format.h>

#include <chrono>
#include <span>

namespace cli {

using namespace watermove;

namespace {

// So that the compiler cannot leave out the work behind a result.
template <class Result> void keep(const Result& result) {
    [[maybe_unused]] static const void* volatile escaped;
    escaped = &result;
}

template <class W> void replay_with_simulator(const Recording& recording, const W& world) {
    Simulator simulator(recording.rows.front().player, world, recording.rules);
    for (const Row& row : std::span(recording.rows).subspan(1)) keep(simulator.tick(row.command));
    keep(simulator.player());
}

template <class W> void replay_with_player_move(const Recording& recording, const W& world) {
    Player player = recording.rows.front().player;
    const CheckedRules rules(recording.rules);
    for (const Row& row : std::span(recording.rows).subspan(1)) keep(player_move(player, row.command, world, rules));
    keep(player);
}

} // namespace

int bench(const RecordingOptions& options) {
    double sum = 0;
    for (const std::string& file : options.files) {
        const Loaded loaded = load(file, options.world);
        const std::size_t ticks = loaded.recording.rows.size() - 1;
        if (ticks == 0) throw FileError(file, "has only a starting state, and no tick to time");

        const auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < options.repeat; ++i) {
            std::visit(
                [&](const auto& world) {
                    if (options.player_move) replay_with_player_move(loaded.recording, world);
                    else replay_with_simulator(loaded.recording, world);
                },
                loaded.world);
        }
        const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
        const double per_tick = time.count() / options.repeat / static_cast<double>(ticks);
        fmt::print("{:8.1f} ns a tick  {} ({} ticks, {} times)\n", per_tick, loaded.file, ticks, options.repeat);
        sum += per_tick;
    }
    if (options.files.size() > 1)
        fmt::print("{:8.1f} ns a tick  mean\n", sum / static_cast<double>(options.files.size()));
    return 0;
}

} // namespace cli
