// Stands in for a game's level.
#pragma once

#include "physics.hpp"
#include "sensor_water.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>

#include <algorithm>
#include <cmath>
#include <vector>

/// A lake on a floor 2 km wide. Its shores are 20 m from the middle: a mesh toward -z, a mesh that shows its back
/// toward +z, a long box toward +x, and a height field toward -x.
class Level {
public:
    // Heights count from the water's surface, which is y = 0.
    static constexpr float bank_height = 0.4F;
    static constexpr float deck_height = 0.3F;
    static constexpr float floor_height = -4;

    Physics physics;
    SensorWater water{&physics.system, Physics::water_layer};
    JPH::BodyID quay;
    JPH::BodyID reversed_quay;
    JPH::BodyID dam;
    JPH::BodyID beach;

    /// The lake's middle is this far along x.
    explicit Level(float x = 0) {
        physics.add(JPH::BoxShapeSettings({1000, 1, 1000}), {x, floor_height - 1, 0});
        physics.add_water(JPH::BoxShapeSettings({100, 3, 100}), {x, -3, 0});
        quay = physics.add(quay_mesh(-1), {x, 0, -20});
        reversed_quay = physics.add(quay_mesh(1), {x, 0, 20});
        dam = physics.add(JPH::BoxShapeSettings({100, 5, 200}), {x + 120, bank_height - 5, 0});
        beach = physics.add(beach_field(), {x - 56, 0, -24});
        physics.system.OptimizeBroadPhase();
    }

    JPH::BodyID launch_boat(JPH::RVec3Arg waterline, JPH::Vec3Arg velocity, float turn_rate) {
        const JPH::BodyID boat =
            physics.add(JPH::BoxShapeSettings({3, deck_height, 2}), waterline, JPH::EMotionType::Kinematic);
        physics.system.GetBodyInterface().SetLinearAndAngularVelocity(boat, velocity, {0, turn_rate, 0});
        return boat;
    }

private:
    /// A wall and its top, which runs inland along z. Toward +z that mirrors the triangles, so they face inward.
    static JPH::MeshShapeSettings quay_mesh(float inland) {
        JPH::TriangleList triangles;
        const auto strip = [&](JPH::Vec3Arg first, JPH::Vec3Arg second) {
            const JPH::Vec3 width(2, 0, 0);
            triangles.emplace_back(first, first + width, second + width);
            triangles.emplace_back(first, second + width, second);
        };
        for (int metres = -40; metres < 40; metres += 2) {
            const auto x = static_cast<float>(metres);
            strip({x, floor_height, 0}, {x, bank_height, 0});
            strip({x, bank_height, 0}, {x, bank_height, 30 * inland});
        }
        return JPH::MeshShapeSettings(triangles);
    }

    /// Rises toward -x, with bumps under the water, to a level top.
    static JPH::HeightFieldShapeSettings beach_field() {
        constexpr int side = 48;
        std::vector<float> heights;
        for (int row = 0; row < side; ++row)
            for (int column = 0; column < side; ++column) {
                const auto x = static_cast<float>(column);
                const float bump = 0.1F * std::sin(x) * std::cos(0.7F * static_cast<float>(row));
                heights.push_back(std::min(bank_height, (36 - x) * 0.35F + bump));
            }
        return {heights.data(), JPH::Vec3::sZero(), JPH::Vec3::sOne(), side};
    }
};
