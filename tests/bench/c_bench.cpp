// The C interface beside the C++ call with the same callbacks. The iterations are fixed, so that callgrind can count.
#include <c_host.hpp>
#include <random.hpp>

#include <watermove/c/policies.hpp>
#include <watermove/player_move.hpp>

#include <benchmark/benchmark.h>

namespace {

using namespace watermove;
using benchmark::DoNotOptimize, benchmark::State, c::copied;

constexpr int iterations = 200'000;

/// A swimmer who wanders about a lagoon, and starts again every 200 ticks. `Own` picks C's structs or C++'s.
template <class OwnPlayer, class OwnCommand, class Call> void wander(State& state, const Call& call) {
    const auto own = [&]<class Own>(const auto& value, Own& to) {
        if constexpr (std::is_assignable_v<Own&, decltype(value)>) to = value;
        else c::copy(value, to);
    };
    chance::SeededDice dice;
    c_host::Host<goldsrc_units, WATERMOVE_GOLDSRC_UNITS> host{BrushWorld(chance::lagoon(dice, 20))};
    watermove_world world = host.c_world();
    DoNotOptimize(world);
    OwnPlayer player{};
    OwnCommand command{};
    int tick = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (tick % 200 == 0) own(Player{.origin = {0, 0, -30}}, player);
        if (tick++ % 25 == 0) own(chance::command(dice), command);
        command.ms = 10;
        call(player, command, world);
    }
}

void player_move_from_c(State& state) {
    wander<watermove_player, watermove_command>(state, [](auto& player, const auto& command, const auto& world) {
        watermove_events events;
        watermove_player_move(&player, &command, &world, nullptr, &events);
    });
}

void water_move_from_c(State& state) {
    wander<watermove_player, watermove_command>(state, [](auto& player, const auto& command, const auto& world) {
        watermove_result result;
        watermove_water_move(&player, &command, &world, nullptr, &result);
    });
}

void player_move_from_cpp(State& state) {
    Rules rules;
    DoNotOptimize(rules);
    wander<Player, Command>(state, [&](Player& player, const Command& command, const watermove_world& world) {
        DoNotOptimize(player_move(player, command, c::World<goldsrc_units>{&world}, rules));
    });
}

void water_move_from_cpp(State& state) {
    Rules rules;
    DoNotOptimize(rules);
    wander<Player, Command>(state, [&](Player& player, const Command& command, const watermove_world& world) {
        DoNotOptimize(water_move(player, command, c::World<goldsrc_units>{&world}, rules));
    });
}

/// The cheapest water that there is, so the worst case for the ratio.
watermove_water flat_water() {
    watermove_water water{nullptr, WATERMOVE_Z_UP_METRES,
                          [](void*, const float*, double, float, watermove_sample*) { return 1; }, 0};
    DoNotOptimize(water);
    return water;
}

const immersion::Command swimming_on{.dt = 0.016F, .pitch = -10, .yaw = 30, .forward = 1};

void step_from_c(State& state) {
    const watermove_water water = flat_water();
    const auto command = copied<watermove_swim_command>(swimming_on);
    watermove_settings settings;
    watermove_settings_default(&settings);
    watermove_swimmer swimmer{};
    glm::vec3 feet{0, 0, -1.53F};
    for ([[maybe_unused]] auto iteration : state) {
        watermove_step step;
        watermove_step_from_feet(&swimmer, &feet.x, &command, &water, nullptr, &settings, &step);
        feet.z += step.displacement[2];
    }
}

void step_from_cpp(State& state) {
    const watermove_water water = flat_water();
    immersion::Command command = swimming_on;
    immersion::CheckedSettings settings;
    DoNotOptimize(command);
    DoNotOptimize(settings);
    immersion::Swimmer swimmer;
    immersion::Feet feet{{0, 0, -1.53F}};
    for ([[maybe_unused]] auto iteration : state) {
        const immersion::Step step = immersion::step(swimmer, feet, command, c::Water<z_up_metres>{&water}, settings);
        DoNotOptimize(step);
        feet.position.z += step.displacement.z;
    }
}

BENCHMARK(player_move_from_c)->Iterations(iterations);
BENCHMARK(player_move_from_cpp)->Iterations(iterations);
BENCHMARK(water_move_from_c)->Iterations(iterations);
BENCHMARK(water_move_from_cpp)->Iterations(iterations);
BENCHMARK(step_from_c)->Iterations(iterations);
BENCHMARK(step_from_cpp)->Iterations(iterations);

} // namespace
