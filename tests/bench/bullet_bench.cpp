// A tick on Bullet and on MeshWorld, Y-up and in metres. The mouse moves in every tick.
#include <level.hpp>
#include <meshes.hpp>
#include <random.hpp>

#include <watermove/simulator.hpp>

#include <benchmark/benchmark.h>

namespace {

using namespace watermove;
using Metres = Conversion<y_up_metres, goldsrc_units>;

/// Runs of 2 s from 40 places within `reach` metres, each repeated from its start. An iteration is one tick.
template <bool with_simulator, class W> void time_ticks(benchmark::State& state, const W& world, float reach) {
    constexpr std::size_t length = 200;
    chance::SeededDice dice;
    std::vector<Player> starts;
    std::vector<Command> commands;
    while (starts.size() < 40) {
        Player player{.origin = chance::within(dice, 1) * glm::vec3{reach, 0, reach} + glm::vec3{0, 4, 0}};
        for (int tick = 0; tick < 150; ++tick) player_move(player, {}, world); // until it has landed or swims
        starts.push_back(player);
        for (std::size_t i = 0; i < length; ++i) {
            commands.push_back(i % 40 == 0 ? chance::command(dice) : commands.back());
            commands.back().ms = 10;
            commands.back().yaw += chance::real(dice, -1, 1);
        }
    }
    Player player;
    Simulator simulator(player, world);
    std::size_t i = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (i % length == 0) simulator = {player = starts[i / length], world};
        if constexpr (with_simulator) benchmark::DoNotOptimize(simulator.tick(commands[i]));
        else benchmark::DoNotOptimize(player_move(player, commands[i], world));
        i = (i + 1) % commands.size();
    }
}

/// The port's own level: a lake with shores of four kinds.
template <bool with_simulator> void on_the_lake(benchmark::State& state) {
    Level level;
    time_ticks<with_simulator>(state, BulletWorld{&level.physics}, 25);
}
BENCHMARK(on_the_lake<false>)->Name("bullet_lake/player_move");
BENCHMARK(on_the_lake<true>)->Name("bullet_lake/Simulator");

/// The argument is the number of squares along a side: 224 gives 100,352 triangles of 1 m.
std::vector<Triangle> hills_in_metres(const benchmark::State& state) {
    std::vector<Triangle> triangles = meshes::hills(static_cast<int>(state.range(0)), 40);
    for (Triangle& t : triangles) t = {Metres::out(t.a), Metres::out(t.b), Metres::out(t.c)};
    return triangles;
}

void hills_in_mesh_world(benchmark::State& state) {
    time_ticks<false>(state, MeshWorld<y_up_metres>(hills_in_metres(state)), static_cast<float>(state.range(0)) / 4);
}
BENCHMARK(hills_in_mesh_world)->Arg(50)->Arg(224);

void hills_in_bullet(benchmark::State& state) {
    btTriangleMesh mesh;
    for (const auto& [a, b, c, id, velocity] : hills_in_metres(state))
        mesh.addTriangle({a.x, a.y, a.z}, {b.x, b.y, b.z}, {c.x, c.y, c.z});
    btBvhTriangleMeshShape shape(&mesh, true);
    btCollisionObject hills;
    hills.setCollisionShape(&shape);
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btCollisionWorld physics(&dispatcher, &broadphase, &configuration);
    physics.addCollisionObject(&hills, BulletWorld::solid_group);
    time_ticks<false>(state, BulletWorld{&physics}, static_cast<float>(state.range(0)) / 4);
}
BENCHMARK(hills_in_bullet)->Arg(50)->Arg(224);

void build_mesh_world(benchmark::State& state) {
    const std::vector<Triangle> triangles = hills_in_metres(state);
    for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(MeshWorld<y_up_metres>(triangles));
}
BENCHMARK(build_mesh_world)->Arg(50)->Arg(224)->Unit(benchmark::kMillisecond);

} // namespace
