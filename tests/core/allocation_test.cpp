// Counts every allocation of the test program, so that a tick and a step can be shown to make none.
#include <layer.hpp>
#include <recordings.hpp>

#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> allocations = 0;

template <class Action> std::size_t allocations_of(const Action& action) {
    const std::size_t before = allocations;
    action();
    return allocations - before;
}

} // namespace

// None is inlined, or g++ takes malloc and free for a mismatch.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size + 1)) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

TEST_CASE("allocation: a tick makes none") {
    const Recording recording = load_recording(recordings / "wander/lagoon_d_cs_50ms.csv");
    const BrushWorld world = load_world(recordings / "worlds/lagoon_d.world");
    REQUIRE(allocations_of([&] { replay(recording, world, ReplayMode::free); }) > 0); // the counter works

    CHECK(allocations_of([&] {
              Player player = recording.rows[0].player;
              for (const Row& row : recording.rows) {
                  Player swimmer = player;
                  water_move(swimmer, row.command, world);
                  player_move(player, row.command, world);
              }
          }) == 0);
}

TEST_CASE("allocation: a step of the layer makes none") {
    Bather<> swimmer = bather(lake({bank(16)}), 3);
    const immersion::Swell swell{.waves = {{.height = 8}}};
    const std::size_t count = allocations_of([&] {
        for (int i = 0; i < 30; ++i) swimmer.step({.forward = 1}, immersion::ContentsWater(swimmer.world));
        for (int i = 0; i < 200; ++i) swimmer.step({.forward = 1}, swell);
    });
    CHECK(count == 0);
    CHECK(swimmer.feet().x > 0);
}
