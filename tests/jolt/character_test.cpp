// The Jolt port among other bodies, under ceilings and on slopes. Y is up, in metres.
#include <physics.hpp>
#include <swimming_character.hpp>

#include <watermove/worlds/waters.hpp>

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Physics/Character/Character.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <doctest/doctest.h>

namespace {

constexpr float frame = 1.0F / 60;
constexpr double afloat_y = -0.65; ///< of the centre
constexpr immersion::FlatWater lake{};
constexpr immersion::FlatWater far_below{-50};

immersion::Command toward(const SwimmingCharacter& character, const glm::dvec3& place) {
    const glm::dvec3 way = place - character.centre();
    return {.yaw = JPH::RadiansToDegrees(static_cast<float>(std::atan2(-way.x, -way.z))), .forward = 1};
}

double feet_of(const SwimmingCharacter& character) {
    return character.centre().y - character.body->GetShape()->GetLocalBounds().GetExtent().GetY();
}

/// How swims at something went.
struct Encounters {
    int climbs = 0;
    int refusals = 0;
    double highest_feet = -99;

    void add(const SwimmingCharacter& character, const immersion::Step& step) {
        climbs += step.events.began_climbing ? 1 : 0;
        refusals += step.refusal == immersion::ClimbRefusal::not_climbable ? 1 : 0;
        highest_feet = std::max(highest_feet, feet_of(character));
    }

    void check_never_climbed() const {
        CHECK(climbs == 0);
        CHECK(refusals > 0);
        CHECK(highest_feet < -1.2);
    }
};

/// Swims at a floating dynamic body from several sides.
Encounters swim_at_floating(const JPH::ShapeSettings& shape, float mass, JPH::EAllowedDOFs freedom, float buoyancy) {
    Encounters encounters;
    for (int side = 0; side < 10; ++side) {
        Physics physics;
        JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};
        JPH::BodyInterface& bodies = physics.system.GetBodyInterface();
        JPH::BodyCreationSettings settings(shape.Create().Get(), JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
                                           JPH::EMotionType::Dynamic, Physics::default_layer);
        settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        settings.mMassPropertiesOverride.mMass = mass;
        settings.mAllowedDOFs = freedom;
        settings.mPosition.SetY((0.5F - 1 / buoyancy) * settings.GetShape()->GetLocalBounds().GetSize().GetY());
        const JPH::BodyID floater = bodies.CreateAndAddBody(settings, JPH::EActivation::Activate);
        SwimmingCharacter swimmer(physics.system, {3 * std::sin(side), afloat_y, 3 * std::cos(side)}, true);
        for (int i = 0; i < 150; ++i) {
            const glm::dvec3 place = to_glm(JPH::Vec3(bodies.GetPosition(floater)));
            encounters.add(swimmer, swimmer.update(toward(swimmer, place), lake, physics.allocator));
            bodies.ApplyBuoyancyImpulse(floater, JPH::RVec3::sZero(), JPH::Vec3::sAxisY(), buoyancy, 0.5F, 0.1F,
                                        JPH::Vec3::sZero(), physics.system.GetGravity(), frame);
            physics.system.Update(frame, 1, &physics.allocator, &jobs);
        }
    }
    return encounters;
}

} // namespace

TEST_CASE("jolt: two swimmers never climb each other") {
    Encounters encounters;
    for (int run = 0; run < 40; ++run) {
        Physics physics;
        SwimmingCharacter first(physics.system, {0, afloat_y, 0}, true);
        SwimmingCharacter second(physics.system, {2 * std::sin(run), afloat_y, 2 * std::cos(run)}, true);
        for (int i = 0; i < 150; ++i) {
            encounters.add(first, first.update(toward(first, second.centre()), lake, physics.allocator));
            const immersion::Command command = run % 2 == 0 ? immersion::Command{} : toward(second, first.centre());
            encounters.add(second, second.update(command, lake, physics.allocator));
        }
    }
    encounters.check_never_climbed();
}

TEST_CASE("jolt: a floating ball or a rigid-body character is never climbed and a heavy raft is") {
    using enum JPH::EAllowedDOFs;
    swim_at_floating(JPH::SphereShapeSettings(0.3F), 0.5F, All, 2).check_never_climbed();
    swim_at_floating(JPH::CapsuleShapeSettings(0.6F, 0.3F), 90, JPH::CharacterSettings().mAllowedDOFs, 1.15F)
        .check_never_climbed();
    CHECK(swim_at_floating(JPH::BoxShapeSettings({1.5F, 0.3F, 1.5F}), 500, All, 2).climbs >= 10);
}

TEST_CASE("jolt: the capsule grows only once it is out from under a low ceiling") {
    Physics physics;
    physics.add(JPH::BoxShapeSettings({20, 1, 20}), {0, -1, 0});
    physics.add(JPH::BoxShapeSettings({2, 0.5F, 2}), {0, 1.8F, -4});
    SwimmingCharacter character(physics.system, {0, 0.9, 0}, true);
    const auto walk = [&](float height, float forward) {
        character.settings.height = height;
        for (int i = 0; i < 60; ++i) character.update({.forward = forward}, far_below, physics.allocator);
        CHECK(std::abs(feet_of(character)) < 0.03);
        return 2 * (character.centre().y - feet_of(character));
    };
    CHECK(walk(1.1F, 1) == doctest::Approx(1.1));
    CHECK(walk(1.8F, 0) == doctest::Approx(1.1));
    CHECK(walk(1.8F, 1) == doctest::Approx(1.8));
}

TEST_CASE("jolt: after a slide down a steep slope the impact speed is the real one") {
    for (const float degrees : {55.0F, 65.0F, 75.0F}) {
        Physics physics;
        const JPH::Quat tilt = JPH::Quat::sRotation(JPH::Vec3::sAxisZ(), JPH::DegreesToRadians(degrees));
        physics.system.GetBodyInterface().SetRotation(physics.add(JPH::BoxShapeSettings({30, 0.1F, 5})), tilt,
                                                      JPH::EActivation::DontActivate);
        SwimmingCharacter character(physics.system, to_glm(tilt * JPH::Vec3(7, 0.9F, 0)));
        double real_speed = 0;
        immersion::Step step;
        for (int i = 0; i < 600; ++i) {
            const double before = character.centre().y;
            step = character.update({}, lake, physics.allocator);
            if (step.events.got_wet) break;
            real_speed = (before - character.centre().y) / frame;
        }
        CHECK(real_speed > 5);
        CHECK(step.events.impact_speed == doctest::Approx(real_speed).epsilon(0.02));
    }
}

TEST_CASE("jolt: a diver who rises along an overhanging wall grows again and surfaces") {
    for (const float degrees : {10.0F, 20.0F, 30.0F}) {
        Physics physics;
        const JPH::Quat tilt = JPH::Quat::sRotation(JPH::Vec3::sAxisX(), JPH::DegreesToRadians(degrees));
        physics.system.GetBodyInterface().SetRotation(physics.add(JPH::BoxShapeSettings({9, 9, 0.1F})), tilt,
                                                      JPH::EActivation::DontActivate);
        SwimmingCharacter character(physics.system, {0, -3, 0.5});
        for (int i = 0; i < 60; ++i) character.update({.forward = 1}, lake, physics.allocator);
        int resizes = 0;
        for (int i = 0; i < 300; ++i) {
            const SwimmingCharacter::Size before = character.size();
            character.update({.forward = 0.2F, .up = 1}, lake, physics.allocator);
            resizes += character.size() == before ? 0 : 1;
        }
        CHECK(resizes == 1);
        CHECK(character.swimmer.immersion < 1);
    }
}

TEST_CASE("jolt: a climb goes on when the anchor moves") {
    for (const float wall : {-200.1F, -200.3F, -200.5F}) { // it moves at 200 m
        Physics physics;
        physics.add(JPH::BoxShapeSettings({9, 3, 9}), {0, -2.6F, wall - 9});
        SwimmingCharacter character(physics.system, {0, afloat_y, -198});
        Encounters encounters;
        for (int i = 0; i < 150; ++i)
            encounters.add(character, character.update({.forward = 1}, lake, physics.allocator));
        CHECK(character.anchor().GetZ() < -199);
        CHECK(encounters.climbs == 1);
        CHECK(feet_of(character) == doctest::Approx(0.42).epsilon(0.01));
    }
}
