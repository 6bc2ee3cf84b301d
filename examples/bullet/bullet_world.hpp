// The file to copy: watermove's policy on Bullet's sweeps, in a Y-up world in metres.
#pragma once

#include <watermove/space.hpp>

#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <btBulletCollisionCommon.h>

/// Solids are the objects in Bullet's static group. Water is those in `water_group`, which must be convex.
struct BulletWorld {
    static constexpr watermove::Space space = watermove::y_up_metres;

    static constexpr int water_group = btBroadphaseProxy::SensorTrigger;
    static constexpr int solid_group = btBroadphaseProxy::StaticFilter;
    /// Bullet finds a contact only to about a millimetre, so a hull rests further off than that...
    static constexpr float gap = 0.004F;
    /// ...and is in solid only when it is deeper in than that.
    static constexpr float overlap_allowed = 0.001F;

    btCollisionWorld* physics;

    [[nodiscard]] watermove::Trace trace(glm::vec3 from, glm::vec3 to, watermove::Hull hull) const {
        if (hull == watermove::Hull{}) return cast_ray(from, to);

        // The default margin rounds the box's edges by 4 cm, and each rounded edge gives slanted normals.
        btBoxShape box(to_bullet(hull.half_extents));
        box.setMargin(0.001F);

        // A sweep says nothing dependable about where it starts.
        if (overlaps(box, from, solid_group, overlap_allowed))
            return {.fraction = 0, .start_solid = true, .all_solid = overlaps(box, to, solid_group, overlap_allowed)};
        if (from == to) return {};

        btCollisionWorld::ClosestConvexResultCallback hit(to_bullet(from), to_bullet(to));
        hit.m_collisionFilterMask = solid_group;
        physics->convexSweepTest(&box, at(from), at(to), hit);
        if (!hit.hasHit()) return {};
        return watermove::stop_short(hit.m_closestHitFraction, to_glm(hit.m_hitNormalWorld.normalized()), to - from,
                                     gap);
    }

    [[nodiscard]] watermove::Contents contents(glm::vec3 point) const {
        constexpr float radius = 0.001F;
        btSphereShape dot(radius);
        return overlaps(dot, point, water_group, radius) ? watermove::Contents::water : watermove::Contents::empty;
    }

private:
    static btVector3 to_bullet(glm::vec3 v) { return {v.x, v.y, v.z}; }
    static glm::vec3 to_glm(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
    static btTransform at(glm::vec3 origin) { return btTransform(btQuaternion::getIdentity(), to_bullet(origin)); }

    [[nodiscard]] watermove::Trace cast_ray(glm::vec3 from, glm::vec3 to) const {
        btCollisionWorld::ClosestRayResultCallback hit(to_bullet(from), to_bullet(to));
        hit.m_collisionFilterMask = solid_group;
        // The default test is approximate, and the waterjump depends on this normal.
        hit.m_flags |= btTriangleRaycastCallback::kF_UseGjkConvexCastRaytest;
        physics->rayTest(to_bullet(from), to_bullet(to), hit);
        if (!hit.hasHit()) return {};
        return watermove::stop_short(hit.m_closestHitFraction, to_glm(hit.m_hitNormalWorld.normalized()), to - from,
                                     gap);
    }

    /// Whether the shape is more than `depth` inside any object of the group.
    [[nodiscard]] bool overlaps(btCollisionShape& shape, glm::vec3 origin, int group, float depth) const {
        struct Deepest : btCollisionWorld::ContactResultCallback {
            btScalar depth = 0;
            btScalar addSingleResult(btManifoldPoint& contact, const btCollisionObjectWrapper*, int, int,
                                     const btCollisionObjectWrapper*, int, int) override {
                return depth = btMax(depth, -contact.getDistance());
            }
        } deepest;
        deepest.m_collisionFilterMask = group;
        btCollisionObject probe;
        probe.setCollisionShape(&shape);
        probe.setWorldTransform(at(origin));
        physics->contactTest(&probe, deepest);
        return deepest.depth > depth;
    }
};
