// What a step of the layer costs on JoltWorld, beside Jolt's own CharacterVirtual::Update of the same character.
#include <physics.hpp>
#include <swimming_character.hpp>

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <benchmark/benchmark.h>

#include <cstdint>

namespace {

enum class Shapes : std::uint8_t { boxes, mesh };
enum class Place : std::uint8_t { open_water, high_wall };

struct Pond {
    static constexpr bool is_still = true;
    static immersion::Sample sample(glm::vec3, double) { return {}; }
};

constexpr immersion::Command forward{.forward = 1};

/// A floor at y = -4 and a wall at z = 0, with a character who has swum toward the wall for 5 s.
struct Scene {
    Physics physics;
    SwimmingCharacter character;

    Scene(Shapes shapes, Place place) : character(physics.system, {0.3, -0.7, place == Place::high_wall ? 2 : 20}) {
        if (shapes == Shapes::boxes) {
            physics.add(JPH::BoxShapeSettings({20, 1, 20}), {0, -5, 20});
            physics.add(JPH::BoxShapeSettings({20, 4, 1}), {0, 0, -1});
        } else {
            JPH::TriangleList triangles;
            add_grid(triangles, {0, 0, 2}, 20);
            add_grid(triangles, {0, 2, 0}, 4);
            physics.add(JPH::MeshShapeSettings(triangles));
        }
        physics.system.OptimizeBroadPhase();
        for (int frame = 0; frame < 300; ++frame) character.update(forward, Pond{}, physics.allocator);
    }

    /// Squares of 2 m, in rows from the foot of the wall.
    static void add_grid(JPH::TriangleList& triangles, JPH::Vec3Arg along, int rows) {
        const JPH::Vec3 across(2, 0, 0);
        for (int row = 0; row < rows; ++row)
            for (int column = -10; column < 10; ++column) {
                const JPH::Vec3 corner =
                    JPH::Vec3(0, -4, 0) + along * static_cast<float>(row) + across * static_cast<float>(column);
                triangles.emplace_back(corner, corner + across, corner + across + along);
                triangles.emplace_back(corner, corner + across + along, corner + along);
            }
    }
};

void layer_step(benchmark::State& state, Shapes shapes, Place place) {
    const Scene scene(shapes, place);
    const JoltWorld world{&scene.physics.system};
    const immersion::CheckedSettings settings(scene.character.settings);
    const immersion::Centre centre{scene.character.centre()};
    immersion::Step step;
    immersion::Swimmer swimmer = scene.character.swimmer; // kept, so that a refusal runs out as it does in a game
    for ([[maybe_unused]] auto iteration : state) {
        swimmer.velocity = scene.character.swimmer.velocity;
        step = immersion::step(swimmer, centre, forward, Pond{}, world, settings);
        benchmark::DoNotOptimize(step);
        benchmark::DoNotOptimize(swimmer);
    }
    using enum immersion::ClimbRefusal;
    if (step.refusal != (place == Place::high_wall ? too_high : no_bank)) state.SkipWithError("in the wrong place");
}

void jolt_update(benchmark::State& state, Shapes shapes, Place place) {
    Scene scene(shapes, place);
    JPH::CharacterVirtual& body = *scene.character.body;
    const JPH::RVec3 position = body.GetPosition();
    const JPH::Vec3 velocity = body.GetLinearVelocity();
    for ([[maybe_unused]] auto iteration : state) {
        body.SetPosition(position);
        body.SetLinearVelocity(velocity);
        body.Update(forward.dt, scene.physics.system.GetGravity(), {}, {}, {}, {}, scene.physics.allocator);
    }
    if (body.GetActiveContacts().empty() == (place == Place::high_wall)) state.SkipWithError("in the wrong place");
}

BENCHMARK_CAPTURE(layer_step, open_water_boxes, Shapes::boxes, Place::open_water);
BENCHMARK_CAPTURE(jolt_update, open_water_boxes, Shapes::boxes, Place::open_water);
BENCHMARK_CAPTURE(layer_step, open_water_mesh, Shapes::mesh, Place::open_water);
BENCHMARK_CAPTURE(jolt_update, open_water_mesh, Shapes::mesh, Place::open_water);
BENCHMARK_CAPTURE(layer_step, high_wall_boxes, Shapes::boxes, Place::high_wall);
BENCHMARK_CAPTURE(jolt_update, high_wall_boxes, Shapes::boxes, Place::high_wall);
BENCHMARK_CAPTURE(layer_step, high_wall_mesh, Shapes::mesh, Place::high_wall);
BENCHMARK_CAPTURE(jolt_update, high_wall_mesh, Shapes::mesh, Place::high_wall);

} // namespace

BENCHMARK_MAIN();
