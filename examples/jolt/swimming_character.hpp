// The file to copy: the immersion layer driving a Jolt CharacterVirtual, in a Y-up world in metres.
#pragma once

#include <Jolt/Jolt.h> // must come before the rest of Jolt

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <watermove/immersion.hpp>

namespace immersion = watermove::immersion;

inline JPH::Vec3 to_jolt(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

inline glm::vec3 to_glm(JPH::Vec3Arg v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

/// Only the bank exit needs this. Add your layer filters to the three queries.
struct JoltWorld {
    static constexpr watermove::Space space = watermove::y_up_metres;
    static constexpr float gap = 0.002F;

    const JPH::PhysicsSystem* physics;

    [[nodiscard]] watermove::Trace trace(glm::vec3 from, glm::vec3 to, watermove::Hull hull) const {
        if (hull == watermove::Hull{}) return cast_ray(from, to);
        // The capsule that fills the hull, as the character's does.
        const JPH::CapsuleShape capsule(hull.half_extents.y - hull.half_extents.x, hull.half_extents.x);
        capsule.SetEmbedded();
        const JPH::RMat44 start = JPH::RMat44::sTranslation(to_jolt(from));

        JPH::AnyHitCollisionCollector<JPH::CollideShapeCollector> overlap;
        physics->GetNarrowPhaseQuery().CollideShape(&capsule, JPH::Vec3::sOne(), start, {}, to_jolt(from), overlap);
        if (overlap.HadHit()) return watermove::trace_in_solid;

        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> sweep;
        JPH::ShapeCastSettings settings;
        settings.mUseShrunkenShapeAndConvexRadius = true; // sweeps the capsule's axis, which gives exact normals
        physics->GetNarrowPhaseQuery().CastShape({&capsule, JPH::Vec3::sOne(), start, to_jolt(to - from)}, settings,
                                                 to_jolt(from), sweep);
        if (!sweep.HadHit()) return {};
        return watermove::stop_short(sweep.mHit.mFraction, to_glm(-sweep.mHit.mPenetrationAxis.Normalized()), to - from,
                                     gap);
    }

private:
    [[nodiscard]] watermove::Trace cast_ray(glm::vec3 from, glm::vec3 to) const {
        const JPH::RRayCast ray{to_jolt(from), to_jolt(to - from)};
        JPH::RayCastResult hit;
        if (!physics->GetNarrowPhaseQuery().CastRay(ray, hit)) return {};
        if (hit.mFraction <= 0) return watermove::trace_in_solid;
        const JPH::Vec3 normal = physics->GetBodyInterface()
                                     .GetTransformedShape(hit.mBodyID)
                                     .GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, ray.GetPointOnRay(hit.mFraction));
        return watermove::stop_short(hit.mFraction, to_glm(normal), to - from, gap);
    }
};

class SwimmingCharacter {
public:
    static constexpr float walk_speed = 4;

    immersion::Settings settings;
    immersion::Swimmer swimmer;
    JPH::Ref<JPH::CharacterVirtual> body;

    SwimmingCharacter(JPH::PhysicsSystem& physics, glm::vec3 centre) : world_{&physics} {
        JPH::CharacterVirtualSettings shape;
        shape.mShape = new JPH::CapsuleShape(settings.height / 2 - settings.radius, settings.radius);
        shape.mSupportingVolume = {JPH::Vec3::sAxisY(), settings.height / 2 - settings.radius};
        body = new JPH::CharacterVirtual(&shape, to_jolt(centre), JPH::Quat::sIdentity(), &physics);
    }

    /// Where the capsule really is: Jolt holds it its padding above the character's position.
    [[nodiscard]] glm::vec3 centre() const { return to_glm(body->GetCenterOfMassPosition()); }

    immersion::Step update(immersion::Command command, const immersion::Water auto& water,
                           JPH::TempAllocator& allocator) {
        command.grounded = body->GetGroundState() == JPH::CharacterVirtual::EGroundState::OnGround;
        const immersion::Step step =
            immersion::step(swimmer, immersion::Centre{centre()}, command, water, world_, settings);
        const JPH::Vec3 gravity = world_.physics->GetGravity();

        if (command.dt <= 0) return step; // paused
        if (step.handled()) {
            // Plain Update: stairs and sticking to the floor would fight the swimmer.
            body->SetLinearVelocity(to_jolt(step.displacement) / command.dt);
            body->Update(command.dt, gravity, {}, {}, {}, {}, allocator);
            for (const JPH::CharacterVirtual::Contact& contact : body->GetActiveContacts()) {
                const float into = to_jolt(swimmer.velocity).Dot(contact.mContactNormal);
                if (contact.mHadCollision && into < 0) swimmer.velocity -= to_glm(contact.mContactNormal) * into;
            }
        } else {
            // The game's own walking, slowed by the water.
            const JPH::Quat facing = JPH::Quat::sRotation(JPH::Vec3::sAxisY(), JPH::DegreesToRadians(command.yaw));
            const JPH::Vec3 walk =
                facing * JPH::Vec3(command.side, 0, -command.forward) * walk_speed * step.speed_scale;
            body->SetLinearVelocity((command.grounded ? walk : to_jolt(swimmer.velocity)) + gravity * command.dt);
            body->ExtendedUpdate(command.dt, gravity, {}, {}, {}, {}, {}, allocator);
            swimmer.velocity = to_glm(body->GetLinearVelocity());
        }
        return step;
    }

private:
    JoltWorld world_;
};
