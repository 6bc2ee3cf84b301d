// A file to copy: watermove's trace on Jolt's queries, in a Y-up world in metres. Only getting out needs it.
#pragma once

#include <Jolt/Jolt.h> // must come before the rest of Jolt

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <watermove/space.hpp>

#include <algorithm>

inline JPH::Vec3 to_jolt(glm::vec3 v) {
    return {v.x, v.y, v.z};
}

inline glm::vec3 to_glm(JPH::Vec3Arg v) {
    return {v.GetX(), v.GetY(), v.GetZ()};
}

/// Jolt needs a capsule's cylinder to have some length, even where the capsule is a ball.
inline float half_cylinder(float height, float radius) {
    return std::max(height / 2 - radius, 0.0001F);
}

/// Whether a body is another character, or debris. Jolt does not mark a character's body, so this goes by its build.
/// If your characters have an object layer of their own, test that instead.
inline bool is_never_climbed(const JPH::Body& body) {
    constexpr float lightest_bank = 80;       // kg
    constexpr float widest_character = 1.25F; // m
    if (body.IsStatic()) return false;
    if (body.IsDynamic()) {
        const JPH::MotionProperties& motion = *body.GetMotionProperties();
        if (motion.GetInverseMass() > 1 / lightest_bank) return true;
        const bool can_tip = (motion.GetAllowedDOFs() & JPH::EAllowedDOFs::RotationX) != JPH::EAllowedDOFs::None;
        if (can_tip) return false;
    }
    const JPH::Vec3 size = body.GetShape()->GetLocalBounds().GetSize();
    return std::max(size.GetX(), size.GetZ()) <= std::min(size.GetY(), widest_character);
}

/// Add your layer filters to the two queries.
struct JoltWorld {
    static constexpr watermove::Space space = watermove::y_up_metres;
    static constexpr float gap = 0.008F; ///< meshes and height fields need more than boxes do

    const JPH::PhysicsSystem* physics;
    JPH::BodyID own_body{};                  ///< the character's inner body, if it has one
    JPH::RVec3 anchor = JPH::RVec3::sZero(); ///< positions count from here, so that floats do at any distance

    /// A trace's `id`, which keeps 0 for no body.
    static watermove::Id id_of(JPH::BodyID body) { return watermove::Id{body.GetIndexAndSequenceNumber()} + 1; }

    [[nodiscard]] watermove::Trace trace(glm::vec3 from, glm::vec3 to, watermove::Hull hull) const {
        return hull == watermove::Hull{} ? cast_ray(from, to) : cast_capsule(from, to, hull.half_extents);
    }

private:
    /// What blocks a character: neither itself nor a sensor, which water often is.
    struct Solids : JPH::IgnoreSingleBodyFilter {
        using IgnoreSingleBodyFilter::IgnoreSingleBodyFilter;
        [[nodiscard]] bool ShouldCollideLocked(const JPH::Body& body) const override { return !body.IsSensor(); }
    };

    [[nodiscard]] watermove::Trace cast_capsule(glm::vec3 from, glm::vec3 to, glm::vec3 half_extents) const {
        // The capsule that fills the hull, as the character's does.
        const JPH::CapsuleShape capsule(half_cylinder(2 * half_extents.y, half_extents.x), half_extents.x);
        capsule.SetEmbedded();
        const JPH::RVec3 start = anchor + to_jolt(from);

        JPH::ShapeCastSettings settings;
        settings.mUseShrunkenShapeAndConvexRadius = true; // sweeps the capsule's axis, which gives exact normals
        // A character collides with the back of a mesh. This also reports an overlap that the sweep would leave.
        settings.SetBackFaceMode(JPH::EBackFaceMode::CollideWithBackFaces);
        // From the back, Jolt takes a bank's edge for a seam, and would give it the normal of a face.
        settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> sweep;
        physics->GetNarrowPhaseQuery().CastShape(
            {&capsule, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(start), to_jolt(to - from)}, settings, start, sweep,
            {}, {}, Solids(own_body));
        if (!sweep.HadHit()) return {};
        if (sweep.mHit.mFraction <= 0) return watermove::trace_in_solid;
        return hit(sweep.mHit.mFraction, -sweep.mHit.mPenetrationAxis.Normalized(), to - from, sweep.mHit.mBodyID2,
                   start + sweep.mHit.mContactPointOn2);
    }

    [[nodiscard]] watermove::Trace cast_ray(glm::vec3 from, glm::vec3 to) const {
        const JPH::RRayCast ray{anchor + to_jolt(from), to_jolt(to - from)};
        JPH::RayCastSettings settings;
        settings.mBackFaceModeTriangles = JPH::EBackFaceMode::CollideWithBackFaces;
        JPH::ClosestHitCollisionCollector<JPH::CastRayCollector> cast;
        physics->GetNarrowPhaseQuery().CastRay(ray, settings, cast, {}, {}, Solids(own_body));
        if (!cast.HadHit()) return {};
        if (cast.mHit.mFraction <= 0) return watermove::trace_in_solid;

        const JPH::RVec3 point = ray.GetPointOnRay(cast.mHit.mFraction);
        const JPH::Vec3 normal = physics->GetBodyInterface()
                                     .GetTransformedShape(cast.mHit.mBodyID)
                                     .GetWorldSpaceSurfaceNormal(cast.mHit.mSubShapeID2, point);
        return hit(cast.mHit.mFraction, normal.Dot(ray.mDirection) > 0 ? -normal : normal, to - from, cast.mHit.mBodyID,
                   point);
    }

    [[nodiscard]] watermove::Trace hit(float contact, JPH::Vec3Arg normal, glm::vec3 motion, JPH::BodyID body,
                                       JPH::RVec3Arg point) const {
        watermove::Trace trace = watermove::stop_short(contact, to_glm(normal), motion, gap);
        const JPH::BodyLockRead lock(physics->GetBodyLockInterface(), body);
        if (!lock.Succeeded()) return trace; // another thread has just removed it
        trace.id = id_of(body);
        trace.velocity = to_glm(lock.GetBody().GetPointVelocity(point));
        trace.no_climb = is_never_climbed(lock.GetBody());
        return trace;
    }
};
