// Stands in for a game's own set-up of Jolt.
#pragma once

#include <Jolt/Jolt.h> // must come before the rest of Jolt

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

class Physics {
    /// Once in a program, before anything else of Jolt's.
    struct Library {
        Library() {
            JPH::RegisterDefaultAllocator();
            JPH::Factory::sInstance = new JPH::Factory;
            JPH::RegisterTypes();
        }
    };
    static inline const Library library;

    JPH::BroadPhaseLayerInterfaceTable layers_{2, 1};
    JPH::ObjectVsBroadPhaseLayerFilter broad_filter_;
    JPH::ObjectLayerPairFilter pair_filter_;

public:
    static constexpr JPH::ObjectLayer default_layer = 0;
    static constexpr JPH::ObjectLayer water_layer = 1;

    JPH::PhysicsSystem system;
    JPH::TempAllocatorMalloc allocator;

    Physics() {
        for (const JPH::ObjectLayer layer : {default_layer, water_layer})
            layers_.MapObjectToBroadPhaseLayer(layer, JPH::BroadPhaseLayer(0));
        system.Init(128, 0, 128, 128, layers_, broad_filter_, pair_filter_);
    }

    JPH::BodyID add(const JPH::ShapeSettings& shape, JPH::RVec3Arg position = JPH::RVec3::sZero(),
                    JPH::EMotionType motion = JPH::EMotionType::Static) {
        const JPH::BodyCreationSettings body(shape.Create().Get(), position, JPH::Quat::sIdentity(), motion,
                                             default_layer);
        return system.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::Activate);
    }

    JPH::BodyID add_water(const JPH::ShapeSettings& shape, JPH::RVec3Arg position) {
        JPH::BodyCreationSettings body(shape.Create().Get(), position, JPH::Quat::sIdentity(), JPH::EMotionType::Static,
                                       water_layer);
        body.mIsSensor = true;
        return system.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::DontActivate);
    }
};
