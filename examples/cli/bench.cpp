#include "commands.hpp"
#include "loaded.hpp"

#include <fmt/format.h>

#include <chrono>
#include <span>

namespace cli {

using namespace watermove;

namespace {

template <class W> Player free_replay(const Recording& recording, const W& world) {
    Player player = recording.rows.front().player;
    for (const Row& row : std::span(recording.rows).subspan(1)) {
        // As a game would, so that the compiler cannot leave the events out.
        [[maybe_unused]] const volatile Events events = player_move(player, row.command, world, recording.rules);
    }
    return player;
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
            const auto run = [&](const auto& world) { return free_replay(loaded.recording, world); };
            [[maybe_unused]] const volatile Player end = std::visit(run, loaded.world);
        }
        const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
        const double per_tick = time.count() / options.repeat / static_cast<double>(ticks);
        fmt::print("{:8.1f} ns a tick  {} ({} ticks, {} times)\n", per_tick, file, ticks, options.repeat);
        sum += per_tick;
    }
    if (options.files.size() > 1)
        fmt::print("{:8.1f} ns a tick  mean\n", sum / static_cast<double>(options.files.size()));
    return 0;
}

} // namespace cli
