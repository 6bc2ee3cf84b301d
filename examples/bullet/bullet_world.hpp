// A file to copy: watermove's policy on a Bullet world, Y-up and in metres.
#pragma once

#include "box_sweep.hpp"

#include <watermove/space.hpp>

#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btRaycastCallback.h>
#include <btBulletCollisionCommon.h>

#include <cstdint>

/// Solids are the objects in `solid_group`. Water is those in `water_group`: convex shapes, or compounds of them.
///
/// Any number of threads may ask at once, while none changes the world. That rules out the world's own queries:
/// `rayTest` and `convexSweepTest` share a stack in the broad phase, and `contactTest` the dispatcher's pools.
struct BulletWorld {
    static constexpr watermove::Space space = watermove::y_up_metres;

    /// A bit that Bullet's own groups do not use, so that your other triggers are not water.
    static constexpr int water_group = 1 << 14;
    static constexpr int solid_group = btBroadphaseProxy::StaticFilter;
    /// An object counts if its mask has either of these.
    static constexpr int player_groups = btBroadphaseProxy::DefaultFilter | btBroadphaseProxy::CharacterFilter;
    /// A hull rests this far off: more than Bullet's error, and enough to slide over a height field's shallow creases.
    static constexpr float gap = 0.008F;

    btCollisionWorld* physics;

    /// A trace's `id` is the object's address.
    static watermove::Id id_of(const btCollisionObject& object) { return reinterpret_cast<std::intptr_t>(&object); }

    [[nodiscard]] watermove::Trace trace(glm::vec3 from, glm::vec3 to, watermove::Hull hull) const {
        const btVector3 half_extents = to_bullet(hull.half_extents);
        const auto [contact, id] = first_hit({to_bullet(from), to_bullet(to - from), half_extents});
        if (id == watermove::no_id) return {};
        if (contact.start_solid) {
            const bool stays = first_hit({to_bullet(to), {0, 0, 0}, half_extents}).contact.start_solid;
            return {.fraction = 0, .start_solid = true, .all_solid = stays, .id = id};
        }
        watermove::Trace trace = watermove::stop_short(contact.fraction, to_glm(contact.normal), to - from, gap);
        if (trace.hit()) trace.id = id;
        return trace;
    }

    [[nodiscard]] watermove::Contents contents(glm::vec3 point) const {
        const btVector3 p = to_bullet(point);
        bool wet = false;
        for_each_part(water_group, {p, p}, [&](const Part& part) { wet = wet || holds(part, p); });
        return wet ? watermove::Contents::water : watermove::Contents::empty;
    }

private:
    /// An object's shape, or one child of its compound.
    struct Part {
        btCollisionObject* object;
        const btCollisionShape* shape;
        btTransform place;

        [[nodiscard]] bool is_box() const { return shape->getShapeType() == BOX_SHAPE_PROXYTYPE; }
        [[nodiscard]] btVector3 half_extents() const {
            return static_cast<const btBoxShape*>(shape)->getHalfExtentsWithMargin();
        }
    };

    struct Bounds {
        btVector3 low;
        btVector3 high;
    };

    struct Hit {
        Contact contact{.fraction = 1};
        watermove::Id id = watermove::no_id;

        void keep_first(const std::optional<Contact>& other, const Part& part) {
            if (other && !contact.start_solid && (other->start_solid || other->fraction < contact.fraction))
                *this = {*other, id_of(*part.object)};
        }
    };

    static btVector3 to_bullet(glm::vec3 v) { return {v.x, v.y, v.z}; }
    static glm::vec3 to_glm(const btVector3& v) { return {v.x(), v.y(), v.z()}; }
    static btTransform at(const btVector3& origin) { return btTransform(btMatrix3x3::getIdentity(), origin); }

    static Bounds bounds_of(const BoxSweep& sweep) {
        const btVector3 middle = sweep.from + sweep.motion / 2;
        const btVector3 reach = sweep.motion.absolute() / 2 + sweep.half_extents + btVector3(gap, gap, gap);
        return {middle - reach, middle + reach};
    }

    [[nodiscard]] Hit first_hit(const BoxSweep& sweep) const {
        Hit hit;
        for_each_part(solid_group, bounds_of(sweep), [&](const Part& part) {
            if (!part.object->hasContactResponse()) return; // a trigger
            if (part.is_box()) hit.keep_first(sweep.against_box(part.place, part.half_extents()), part);
            else if (overlaps_convex(sweep, part)) hit.keep_first(Contact{.start_solid = true}, part);
            else if (sweep.half_extents.isZero()) hit.keep_first(cast_ray(sweep, part), part);
            else if (part.shape->isConcave()) sweep_triangles(sweep, part, hit);
            else hit.keep_first(sweep_convex(sweep, part), part);
        });
        return hit;
    }

    template <class Visit> void for_each_part(int group, const Bounds& bounds, const Visit& visit) const {
        struct Nearby : btBroadphaseAabbCallback {
            int group;
            const Visit* visit;

            Nearby(int wanted, const Visit& visitor) : group(wanted), visit(&visitor) {}
            bool process(const btBroadphaseProxy* proxy) override {
                auto* object = static_cast<btCollisionObject*>(proxy->m_clientObject);
                if ((proxy->m_collisionFilterGroup & group) && (proxy->m_collisionFilterMask & player_groups))
                    unpack({object, object->getCollisionShape(), object->getWorldTransform()});
                return true;
            }
            void unpack(const Part& part) const { // NOLINT(misc-no-recursion): compounds nest
                if (part.shape->isCompound()) {
                    const auto* all = static_cast<const btCompoundShape*>(part.shape);
                    for (int i = 0; i < all->getNumChildShapes(); ++i)
                        unpack({part.object, all->getChildShape(i), part.place * all->getChildTransform(i)});
                } else (*visit)(part);
            }
        } nearby(group, visit);
        physics->getBroadphase()->aabbTest(bounds.low, bounds.high, nearby);
    }

    static void sweep_triangles(const BoxSweep& sweep, const Part& part, Hit& hit) {
        struct Triangles : btTriangleCallback {
            const BoxSweep* sweep;
            const Part* part;
            Hit* hit;

            Triangles(const BoxSweep& swept, const Part& mesh, Hit& first) : sweep(&swept), part(&mesh), hit(&first) {}
            void processTriangle(btVector3* corners, int, int) override {
                const btTransform& place = part->place;
                hit->keep_first(sweep->against_triangle(place(corners[0]), place(corners[1]), place(corners[2])),
                                *part);
            }
        } triangles(sweep, part, hit);
        const Bounds bounds = bounds_of(sweep);
        Bounds local;
        btTransformAabb(bounds.low, bounds.high, 0, part.place.inverse(), local.low, local.high);
        static_cast<const btConcaveShape*>(part.shape)->processAllTriangles(&triangles, local.low, local.high);
    }

    static std::optional<Contact> sweep_convex(const BoxSweep& sweep, const Part& part) {
        if (sweep.motion.isZero()) return {};
        // The default margin rounds the box's edges by 4 cm, and each rounded edge gives slanted normals.
        btBoxShape box(sweep.half_extents);
        box.setMargin(0.001F);
        const btVector3 to = sweep.from + sweep.motion;
        btCollisionWorld::ClosestConvexResultCallback hit(sweep.from, to);
        btCollisionWorld::objectQuerySingle(&box, at(sweep.from), at(to), part.object, part.shape, part.place, hit, 0);
        if (!hit.hasHit()) return {};
        return Contact{hit.m_closestHitFraction, hit.m_hitNormalWorld.normalized()};
    }

    static std::optional<Contact> cast_ray(const BoxSweep& ray, const Part& part) {
        if (ray.motion.isZero()) return {};
        const btVector3 to = ray.from + ray.motion;
        btCollisionWorld::ClosestRayResultCallback hit(ray.from, to);
        // The default test is approximate, and the waterjump depends on this normal.
        hit.m_flags |= btTriangleRaycastCallback::kF_UseGjkConvexCastRaytest;
        btCollisionWorld::rayTestSingle(at(ray.from), at(to), part.object, part.shape, part.place, hit);
        if (!hit.hasHit()) return {};
        return Contact{hit.m_closestHitFraction, hit.m_hitNormalWorld.normalized()};
    }

    /// Bullet's sweeps and rays say nothing dependable about where they start.
    static bool overlaps_convex(const BoxSweep& sweep, const Part& part) {
        return is_near_core(part, sweep.from, sweep.half_extents, part.shape->getMargin() - BoxSweep::overlap_allowed);
    }

    static bool holds(const Part& water, const btVector3& point) {
        if (water.is_box()) {
            const btVector3 outside = water.place.invXform(point).absolute() - water.half_extents();
            return outside[outside.maxAxis()] <= 0;
        }
        // A hull's margin is added to the points that it was given. A round shape's is part of its size.
        return is_near_core(water, point, {0, 0, 0}, water.shape->isPolyhedral() ? 0 : water.shape->getMargin());
    }

    /// Whether a box is within `distance` of a convex shape without its margin.
    static bool is_near_core(const Part& part, const btVector3& centre, const btVector3& half, btScalar distance) {
        if (!part.shape->isConvex()) return false;
        btBoxShape box(half);
        box.setMargin(0);
        btGjkEpaSolver2::sResults found;
        if (btGjkEpaSolver2::Distance(&box, at(centre), static_cast<const btConvexShape*>(part.shape), part.place,
                                      {0, 1, 0}, found))
            return found.distance <= distance;
        return found.status == btGjkEpaSolver2::sResults::Penetrating;
    }
};
