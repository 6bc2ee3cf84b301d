// Walks down a beach, swims through a swell and climbs out over a bank, and fails if a figure is off.
#include "swimming_character.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/RegisterTypes.h>
#include <watermove/check_world.hpp>
#include <watermove/worlds/waters.hpp>

#include <cmath>
#include <cstdio>
#include <string>
#include <utility>

namespace {

constexpr float bank_height = 0.4F;

/// Straight ahead, along -z: a beach that meets the water at z = 0, open water, and a bank at z = -40.
struct Level {
    JPH::BroadPhaseLayerInterfaceTable layers{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter broad_filter;
    JPH::ObjectLayerPairFilter pair_filter;
    JPH::PhysicsSystem physics;

    Level() {
        layers.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
        physics.Init(16, 0, 16, 16, layers, broad_filter, pair_filter);
        const JPH::Quat slope = JPH::Quat::sRotation(JPH::Vec3::sAxisX(), JPH::DegreesToRadians(-10));
        add_box({10, 1, 30}, slope * JPH::Vec3(0, -1, 0), slope);
        add_box({10, 5, 10}, {0, bank_height - 5, -50}, JPH::Quat::sIdentity());
    }

    void add_box(JPH::Vec3Arg half_extents, JPH::Vec3Arg centre, JPH::QuatArg rotation) {
        const JPH::BodyCreationSettings box(new JPH::BoxShape(half_extents), centre, rotation, JPH::EMotionType::Static,
                                            0);
        physics.GetBodyInterface().CreateAndAddBody(box, JPH::EActivation::DontActivate);
    }
};

bool cross_the_bay(float phase) {
    Level level;
    JPH::TempAllocatorMalloc allocator;
    const immersion::Swell sea{
        .waves = {{.height = 0.3F, .period = 3, .length = 14, .direction = {0, 0, 1}, .phase = phase}}};
    SwimmingCharacter character(level.physics, {0, 1.9F, 5});

    std::string modes;
    immersion::Mode mode = immersion::Mode::climbing;
    float swim_speed = 0;
    for (int frame = 0; frame < 60 * 30 && character.centre().z > -43; ++frame) {
        const immersion::Step step = character.update({.time = frame / 60.0, .forward = 1}, sea, allocator);
        if (std::exchange(mode, step.mode) != step.mode) modes += std::string(name_of(step.mode)) + " ";
        if (character.centre().z > -30) swim_speed = -step.displacement.z * 60;
    }
    const float feet = static_cast<float>(character.centre().y) - character.settings.height / 2;
    std::printf("%s| swims at %.2f m/s | feet at %.2f m\n", modes.c_str(), swim_speed, feet);
    return modes == "dry wading swimming climbing dry " && std::abs(swim_speed - 2.5F) < 0.025F &&
           std::abs(feet - bank_height) < 0.03F;
}

bool keeps_the_contract() {
    const Level level;
    const auto breaches =
        watermove::check_world(JoltWorld{&level.physics}, {0, -2, -25}, watermove::Hull{{0.3F, 0.9F, 0.3F}});
    for (const watermove::Breach& breach : breaches) std::printf("%s: %s\n", breach.clause, breach.advice);
    return breaches.empty();
}

} // namespace

int main() {
    JPH::RegisterDefaultAllocator();
    JPH::Factory factory;
    JPH::Factory::sInstance = &factory;
    JPH::RegisterTypes();

    bool right = keeps_the_contract();
    for (int eighth = 0; eighth < 8; ++eighth) right &= cross_the_bay(static_cast<float>(eighth) / 8);

    JPH::UnregisterTypes();
    JPH::Factory::sInstance = nullptr;
    return right ? 0 : 1;
}
