// A file to copy: the layer's water, read from Jolt's sensor bodies, in a Y-up world in metres.
#pragma once

#include "jolt_world.hpp"

#include <Jolt/Physics/Collision/CollidePointResult.h>
#include <watermove/immersion/water.hpp>

#include <algorithm>
#include <optional>

/// Water is the bodies of one object layer. Each must be convex and reach below its bed, since it must hold the feet.
struct SensorWater {
    static constexpr watermove::Space space = watermove::y_up_metres;
    static constexpr bool is_still = true;

    const JPH::PhysicsSystem* physics;
    JPH::ObjectLayer layer;

    [[nodiscard]] std::optional<watermove::immersion::Sample> sample(glm::vec3 feet, double /*time*/) const {
        const JPH::RVec3 point(to_jolt(feet));
        JPH::AllHitCollisionCollector<JPH::CollidePointCollector> around;
        physics->GetNarrowPhaseQuery().CollidePoint(point, around, {}, JPH::SpecifiedObjectLayerFilter(layer));
        if (!around.HadHit()) return std::nullopt;

        float depth = 0;
        for (const JPH::CollidePointResult& water : around.mHits)
            depth = std::max(depth, depth_in(water.mBodyID, point));
        return watermove::immersion::Sample{.surface = feet.y + depth};
    }

private:
    /// By a ray from above, since the top of a river slopes.
    [[nodiscard]] float depth_in(JPH::BodyID water, JPH::RVec3Arg point) const {
        const JPH::TransformedShape shape = physics->GetBodyInterface().GetTransformedShape(water);
        const JPH::Vec3 up(0, shape.GetWorldSpaceBounds().GetSize().GetY(), 0);
        JPH::RayCastResult top;
        return shape.CastRay({point + up, -up}, top) ? up.GetY() * (1 - top.mFraction) : 0;
    }
};
