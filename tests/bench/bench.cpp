// Each public entry point of both models. An iteration is one call, unless its name says otherwise.
#include <map_writer.hpp>
#include <random.hpp>

#include <watermove/check_world.hpp>
#include <watermove/explain.hpp>
#include <watermove/fixed_step.hpp>
#include <watermove/immersion.hpp>
#include <watermove/io/recording_file.hpp>
#include <watermove/io/world_file.hpp>
#include <watermove/simulator.hpp>
#include <watermove/worlds/waters.hpp>

#include <benchmark/benchmark.h>

#include <sstream>

namespace {

using namespace watermove;
using benchmark::DoNotOptimize, benchmark::State;

/// A lake with one obstacle for each 250 by 250 units, however many there are.
std::vector<Brush> lake_of(std::int64_t obstacles) {
    chance::SeededDice dice;
    const float reach = std::floor(125 * std::sqrt(static_cast<float>(obstacles)));
    std::vector<Brush> brushes{{.box = {{-reach, -reach, -264}, {reach, reach, -200}}},
                               {.contents = Contents::water, .box = {{-reach, -reach, -200}, {reach, reach, 0}}}};
    while (std::ssize(brushes) < obstacles) brushes.push_back(chance::obstacle(dice, static_cast<int>(reach)));
    return brushes;
}

/// The same lake as a map, with each obstacle an entity.
MapWriter map_of(std::int64_t obstacles) {
    const std::vector<Brush> brushes = lake_of(obstacles);
    MapWriter writer(MapWriter::shapes_of({brushes[0], brushes[1]}));
    for (const Brush& brush : std::span(brushes).subspan(2)) writer.add_entity(R"("classname" "func_wall")", {{brush}});
    return writer;
}

template <class W> W world_of(std::int64_t obstacles) {
    if constexpr (std::is_same_v<W, BspWorld>) return map_of(obstacles).load();
    else return W(lake_of(obstacles));
}

/// Rows of 200 short runs from places all over the lake. The arguments are the obstacles and the ms.
/// The mouse moves in every tick, as it does in play.
template <class W> struct Runs {
    static constexpr std::size_t length = 100;
    W world;
    std::vector<Row> rows;

    explicit Runs(const State& state) : world(world_of<W>(state.range(0))) {
        chance::SeededDice dice;
        const float reach = 90 * std::sqrt(static_cast<float>(state.range(0)));
        while (rows.size() < 200 * length) {
            Row row{.player = {.origin = chance::within(dice, 1) * glm::vec3{reach, reach, 60}}};
            if (is_blocked(row.player.origin, counter_strike.hull(false), world)) continue;
            for (std::size_t i = 0; i < length; ++i) {
                if (i % 20 == 0) row.command = chance::command(dice);
                row.command.yaw += chance::real(dice, -1, 1);
                row.command.ms = static_cast<float>(state.range(1));
                player_move(row.player, row.command, world);
                rows.push_back(row);
            }
        }
    }
};

/// Times `call(player, command, world)` on a copy of one row after another.
template <class W, class Call> void time_rows(State& state, const Call& call) {
    const Runs<W> runs(state);
    std::size_t i = 0;
    for ([[maybe_unused]] auto iteration : state) {
        Player player = runs.rows[i].player;
        call(player, runs.rows[i].command, runs.world);
        DoNotOptimize(player);
        if (++i == runs.rows.size()) i = 0;
    }
}

void every_size(benchmark::internal::Benchmark* bench) {
    bench->ArgNames({"brushes", "ms"})->ArgsProduct({{100, 10'000}, {1, 10, 50}});
}

void every_map_size(benchmark::internal::Benchmark* bench) {
    bench->ArgNames({"entities", "ms"})->ArgsProduct({{10, 1000}, {1, 10, 50}});
}

// NOLINTBEGIN(bugprone-macro-parentheses): the benchmarks differ only in one statement
#define BENCH_ROWS(name, statement)                                                                                    \
    template <class W> void name(State& state) {                                                                       \
        time_rows<W>(state, []([[maybe_unused]] Player& player, [[maybe_unused]] const Command& command,               \
                               [[maybe_unused]] const W& world) { statement; });                                       \
    }                                                                                                                  \
    BENCHMARK(name<BrushWorld>)->Apply(every_size);                                                                    \
    BENCHMARK(name<BspWorld>)->Apply(every_map_size)
// NOLINTEND(bugprone-macro-parentheses)

const Rules rules = [] {
    Rules hidden; // from the optimiser, as a game's rules are
    DoNotOptimize(hidden);
    return hidden;
}();
const CheckedRules checked_rules(rules);

BENCH_ROWS(core_player_move, DoNotOptimize(player_move(player, command, world, rules)));
BENCH_ROWS(core_player_move_checked, DoNotOptimize(player_move(player, command, world, checked_rules)));
BENCH_ROWS(core_water_move, DoNotOptimize(water_move(player, command, world, rules)));
BENCH_ROWS(rule_measure_water, measure_water(player, world, rules));
BENCH_ROWS(rule_swim, swim(player, command, world, rules));
BENCH_ROWS(rule_ascend, DoNotOptimize(ascend(player, command, rules)));
BENCH_ROWS(rule_check_waterjump, DoNotOptimize(check_waterjump(player, command, world, rules)));
BENCH_ROWS(rule_waterjump, waterjump(player, command, world, rules));
BENCH_ROWS(tool_explain_waterjump, DoNotOptimize(explain_waterjump(player, command, world, rules)));
BENCH_ROWS(tool_check_world, DoNotOptimize(check_world(world, player.origin, player.hull)));
BENCH_ROWS(world_trace_2000_long,
           DoNotOptimize(world.trace(player.origin, player.origin + Intent(command).forward() * 2000.0F, player.hull)));

template <class W> void core_simulator(State& state) {
    const Runs<W> runs(state);
    Simulator<W> simulator({}, runs.world, rules);
    std::size_t i = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (i % runs.length == 0) simulator = {runs.rows[i].player, runs.world, rules};
        DoNotOptimize(simulator.tick(runs.rows[i].command));
        if (++i == runs.rows.size()) i = 0;
    }
}
BENCHMARK(core_simulator<BrushWorld>)->Apply(every_size);
BENCHMARK(core_simulator<BspWorld>)->Apply(every_map_size);

/// Deep in solid, where a search for room fails.
void core_simulator_stuck(State& state) {
    const BrushWorld world(lake_of(100));
    Simulator simulator({.origin = {0, 0, -232}}, world, rules);
    for ([[maybe_unused]] auto iteration : state) DoNotOptimize(simulator.tick({.forward = 250}));
}
BENCHMARK(core_simulator_stuck);

/// A frame of this many ms, with its 10 ms ticks.
void core_fixed_step(State& state) {
    FixedStep clock;
    time_rows<BrushWorld>(state, [&](Player& player, const Command& input, const BrushWorld& world) {
        DoNotOptimize(clock.advance(player, input, [&](Player& moved, const Command& command) {
            return player_move(moved, command, world, rules);
        }));
    });
}
BENCHMARK(core_fixed_step)->Apply(every_size);

/// A swimmer at the surface, pushing forward. The argument is the ms.
template <class Water> void layer_step(State& state, Water water) {
    immersion::CheckedSettings settings;
    immersion::Swimmer swimmer;
    immersion::Feet feet{{0, 0, -1.53F}};
    immersion::Command command{.dt = static_cast<float>(state.range(0)) / 1000, .pitch = -10, .yaw = 30, .forward = 1};
    for ([[maybe_unused]] auto iteration : state) {
        DoNotOptimize(settings);
        DoNotOptimize(command);
        DoNotOptimize(water);
        const immersion::Step step = immersion::step(swimmer, feet, command, water, settings);
        DoNotOptimize(step);
        feet.position.z += step.displacement.z;
        command.time += command.dt;
    }
}
BENCHMARK_CAPTURE(layer_step, flat, immersion::FlatWater{})->ArgName("ms")->Arg(1)->Arg(16)->Arg(50);
BENCHMARK_CAPTURE(layer_step, four_waves, immersion::Swell{.waves = std::vector(4, immersion::Wave{0.05F, 4, 20})})
    ->ArgName("ms")
    ->Arg(1)
    ->Arg(16)
    ->Arg(50);

/// With the world's own water, and the bank exit.
template <class W> void layer_step_in_world(State& state) {
    time_rows<W>(state, [](const Player& player, const Command& command, const W& world) {
        immersion::Swimmer swimmer{.velocity = player.velocity, .mode = immersion::Mode::swimming};
        DoNotOptimize(immersion::step(swimmer, immersion::Centre{player.origin}, chance::for_the_layer(command, 0),
                                      immersion::ContentsWater(world), world));
    });
}
BENCHMARK(layer_step_in_world<BrushWorld>)->Apply(every_size);
BENCHMARK(layer_step_in_world<BspWorld>)->Apply(every_map_size);

void layer_fraction_and_mode(State& state) {
    float feet = -1.3F;
    immersion::Mode mode{};
    for ([[maybe_unused]] auto iteration : state) {
        DoNotOptimize(feet);
        DoNotOptimize(mode = immersion::next_mode(mode, immersion::fraction_from_feet(feet, 1.8F, 0)));
    }
}
BENCHMARK(layer_fraction_and_mode);

void layer_count_swimmers(State& state) {
    std::vector<immersion::Swimmer> swimmers(static_cast<std::size_t>(state.range(0)));
    DoNotOptimize(swimmers.data());
    for ([[maybe_unused]] auto iteration : state) DoNotOptimize(immersion::count_swimmers(swimmers));
}
BENCHMARK(layer_count_swimmers)->Arg(100)->Arg(10'000);

void load_world_text(State& state) {
    std::ostringstream text;
    write_world(text, world_of<BrushWorld>(state.range(0)));
    for ([[maybe_unused]] auto iteration : state) DoNotOptimize(parse_world(text.view()));
}
BENCHMARK(load_world_text)->RangeMultiplier(10)->Range(100, 100'000)->Unit(benchmark::kMillisecond);

void load_map_bytes(State& state) {
    const std::string bytes = map_of(state.range(0)).bytes();
    for ([[maybe_unused]] auto iteration : state) DoNotOptimize(parse_bsp(std::as_bytes(std::span(bytes))));
}
BENCHMARK(load_map_bytes)->Arg(10)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

void load_recording_text(State& state) {
    chance::SeededDice dice;
    Recording recording{.world = "none"};
    while (std::ssize(recording.rows) < state.range(0))
        recording.rows.push_back({chance::command(dice), {chance::within(dice, 999), chance::within(dice, 250)}});
    std::ostringstream text;
    write_recording(text, recording);
    for ([[maybe_unused]] auto iteration : state) DoNotOptimize(parse_recording(text.view()));
}
BENCHMARK(load_recording_text)->Arg(2500)->Arg(25'000)->Arg(250'000)->Unit(benchmark::kMillisecond);

} // namespace
