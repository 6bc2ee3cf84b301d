// Steps 10,000 swimmers in one shared world, on one thread and on all, and compares the bits.
// Usage: crowd MAP.bsp, or a .world file.
#include "threads.hpp"

#include <watermove/io/any_world.hpp>
#include <watermove/player_move.hpp>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <random>
#include <stdexcept>
#include <vector>

namespace {

using namespace watermove;

constexpr std::size_t swimmer_count = 10'000;
constexpr std::size_t tick_count = 500;

template <class W> std::vector<Player> scatter_swimmers(const W& world, const std::vector<Box>& liquids) {
    std::minstd_rand random;
    std::uniform_real_distribution<float> share;
    std::vector<Player> swimmers;
    for (std::size_t tries = 0; swimmers.size() < swimmer_count; ++tries) {
        if (liquids.empty() || tries > 1000 * swimmer_count) throw std::runtime_error("this world has no room to swim");
        const Box& box = liquids[random() % liquids.size()];
        const glm::vec3 origin =
            box.low + (box.high - box.low) * glm::vec3{share(random), share(random), share(random)};
        if (is_liquid(world.contents(origin)) && !is_blocked(origin, counter_strike.hull(false), world))
            swimmers.push_back({.origin = origin});
    }
    return swimmers;
}

/// Each swims a circle of its own, and now and then comes up.
Command command_for(std::size_t swimmer, std::size_t tick) {
    return {.pitch = static_cast<float>(swimmer % 40) - 20,
            .yaw = static_cast<float>((swimmer * 7 + tick * (swimmer % 3)) % 360),
            .forward = 250,
            .jump = (swimmer + tick) % 300 < 100};
}

/// Runs all ticks, each of them through `for_ranges(step)`, and returns the nanoseconds a swimmer's tick took.
template <class W, class ForRanges>
double run(std::vector<Player>& swimmers, const W& world, const ForRanges& for_ranges) {
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t tick = 0; tick < tick_count; ++tick) {
        for_ranges([&](std::size_t first, std::size_t end) {
            for (std::size_t i = first; i < end; ++i) player_move(swimmers[i], command_for(i, tick), world);
        });
    }
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count() /
           (swimmer_count * tick_count);
}

template <class Step> void on_all_threads(const Step& step) {
    // oneTBB orders the start and the end of the work itself, but in a library that ThreadSanitizer cannot see into.
    // These two show it the same order, and none between the ranges.
    static std::atomic<const Step*> started;
    static std::atomic<std::size_t> finished;
    started.store(&step, std::memory_order_release);
    in_parallel(swimmer_count, [](std::size_t first, std::size_t end) {
        (*started.load(std::memory_order_acquire))(first, end);
        finished.fetch_add(1, std::memory_order_release);
    });
    static_cast<void>(finished.load(std::memory_order_acquire));
}

template <class W> bool compare_runs(const W& world, const Landmarks& landmarks) {
    std::vector<Player> alone = scatter_swimmers(world, landmarks.liquids);
    std::vector<Player> together = alone;
    const double one = run(alone, world, [](const auto& step) { step(0, swimmer_count); });
    const double all = run(together, world, [](const auto& step) { on_all_threads(step); });
    std::printf(
        "%zu swimmers, %zu ticks\n1 thread: %.1f ns a tick\n%d threads: %.1f ns a tick, %.2f times as fast\n%s\n",
        swimmer_count, tick_count, one, thread_count(), all, one / all,
        alone == together ? "the same bits" : "DIFFERENT RESULTS");
    return alone == together;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("give it one .bsp or .world file");
    const AnyWorld any = load_any_world(argv[1]);
    return std::visit([&](const auto& world) { return compare_runs(world, landmarks_of(any)); }, any) ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "crowd: %s\n", error.what());
    return 2;
}
