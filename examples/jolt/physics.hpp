// Stands in for a game's own set-up of Jolt.
#pragma once

#include <Jolt/Jolt.h> // must come before the rest of Jolt

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

class Physics {
    struct Library {
        JPH::Factory* factory = (JPH::RegisterDefaultAllocator(), new JPH::Factory);
        Library() {
            JPH::Factory::sInstance = factory;
            JPH::RegisterTypes();
        }
    };
    static inline const Library library; // NOLINT(*-identifier-naming): before any physics, and for good

    JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter broad_filter_;
    JPH::ObjectLayerPairFilter pair_filter_;

public:
    JPH::PhysicsSystem system;
    JPH::TempAllocatorMalloc allocator;

    Physics() {
        layers_.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
        system.Init(128, 0, 128, 128, layers_, broad_filter_, pair_filter_);
    }

    JPH::BodyID add(const JPH::ShapeSettings& shape, JPH::RVec3Arg position = JPH::RVec3::sZero(),
                    JPH::EMotionType motion = JPH::EMotionType::Static, bool sensor = false) {
        JPH::BodyCreationSettings body(shape.Create().Get(), position, JPH::Quat::sIdentity(), motion, 0);
        body.mIsSensor = sensor;
        return system.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::Activate);
    }
};
