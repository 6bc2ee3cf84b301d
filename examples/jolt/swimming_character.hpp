// A file to copy: the immersion layer driving a Jolt CharacterVirtual, in a Y-up world in metres.
#pragma once

#include "jolt_world.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <watermove/immersion.hpp>

namespace immersion = watermove::immersion;

class SwimmingCharacter {
public:
    static constexpr float walk_speed = 4;

    immersion::Settings settings; ///< the capsule follows its height and radius
    immersion::Swimmer swimmer;
    JPH::Ref<JPH::CharacterVirtual> body;

    /// With an inner body, other bodies and queries meet the character too.
    SwimmingCharacter(JPH::PhysicsSystem& physics, glm::dvec3 centre, bool inner_body = false) : world_{&physics} {
        JPH::CharacterVirtualSettings character;
        character.mShape = capsule();
        character.mInnerBodyShape = inner_body ? character.mShape : nullptr;
        const JPH::RVec3 position(JPH::Real(centre.x), JPH::Real(centre.y), JPH::Real(centre.z));
        body = new JPH::CharacterVirtual(&character, position, JPH::Quat::sIdentity(), &physics);
        world_.own_body = body->GetInnerBodyID();
    }

    /// Where the capsule really is: Jolt holds it its padding above the character's position.
    [[nodiscard]] glm::dvec3 centre() const {
        const JPH::RVec3 centre = body->GetCenterOfMassPosition();
        return {centre.GetX(), centre.GetY(), centre.GetZ()};
    }

    /// The step's `bank.target` counts from here.
    [[nodiscard]] JPH::RVec3 anchor() const { return world_.anchor; }

    template <immersion::Water Water>
    immersion::Step update(immersion::Command command, const Water& water, JPH::TempAllocator& allocator) {
        fit_capsule(allocator);
        const JPH::RVec3 centre = body->GetCenterOfMassPosition();
        if (!centre.IsClose(world_.anchor, 200 * 200) && swimmer.mode != immersion::Mode::climbing)
            world_.anchor = {centre.GetX(), 0, centre.GetZ()};

        command.grounded = body->GetGroundState() == JPH::CharacterVirtual::EGroundState::OnGround;
        const immersion::Step step =
            immersion::step(swimmer, immersion::Centre{to_glm(JPH::Vec3(centre - world_.anchor))}, command,
                            Anchored<Water>{&water, to_glm(JPH::Vec3(world_.anchor))}, world_, settings);
        if (command.dt <= 0) return step; // paused
        if (step.handled()) swim(step, command.dt, allocator);
        else walk(step, command, allocator);
        return step;
    }

private:
    /// The game's water, asked from the anchor.
    template <class Water> struct Anchored {
        const Water* water;
        glm::vec3 anchor;

        [[nodiscard]] auto sample(glm::vec3 feet, double time, float depth = 0) const {
            if constexpr (immersion::FadingWater<Water>) return water->sample(anchor + feet, time, depth);
            else return water->sample(anchor + feet, time);
        }
    };

    [[nodiscard]] JPH::Ref<JPH::CapsuleShape> capsule() const {
        return new JPH::CapsuleShape(settings.height / 2 - settings.radius, settings.radius);
    }

    /// The feet stay where they are.
    void fit_capsule(JPH::TempAllocator& allocator) {
        const JPH::Vec3 extent = body->GetShape()->GetLocalBounds().GetExtent();
        if (extent.IsClose({settings.radius, settings.height / 2, settings.radius}, 1e-8F)) return;
        body->SetPosition(body->GetPosition() + JPH::Vec3(0, settings.height / 2 - extent.GetY(), 0));
        body->SetShape(capsule(), FLT_MAX, {}, {}, {}, {}, allocator);
        body->SetInnerBodyShape(body->GetShape());
    }

    /// A plain Update: stairs and sticking to the floor would fight the swimmer.
    void swim(const immersion::Step& step, float dt, JPH::TempAllocator& allocator) {
        body->SetLinearVelocity(to_jolt(step.displacement) / dt);
        body->Update(dt, world_.physics->GetGravity(), {}, {}, {}, {}, allocator);
        for (const JPH::CharacterVirtual::Contact& contact : body->GetActiveContacts()) {
            const float into = (to_jolt(swimmer.velocity) - contact.mLinearVelocity).Dot(contact.mContactNormal);
            if (contact.mHadCollision && !contact.mIsSensorB && into < 0)
                swimmer.velocity -= to_glm(contact.mContactNormal) * into;
        }
    }

    /// The game's own walking, slowed and pushed by the water.
    void walk(const immersion::Step& step, const immersion::Command& command, JPH::TempAllocator& allocator) {
        const JPH::Vec3 gravity = world_.physics->GetGravity();
        JPH::Vec3 velocity = to_jolt(swimmer.velocity) + gravity * command.dt;
        if (command.grounded) {
            const JPH::Quat facing = JPH::Quat::sRotation(JPH::Vec3::sAxisY(), JPH::DegreesToRadians(command.yaw));
            const JPH::Vec3 input =
                facing * JPH::Vec3(command.side, 0, -command.forward) + JPH::Vec3(command.steer.x, 0, command.steer.z);
            body->UpdateGroundVelocity();
            velocity = body->GetGroundVelocity() + input * walk_speed * step.speed_scale + to_jolt(step.current);
            velocity += body->GetGroundNormal() * (gravity.GetY() * command.dt); // holds it there, without sliding
        }
        body->SetLinearVelocity(velocity);
        body->ExtendedUpdate(command.dt, gravity, {}, {}, {}, {}, {}, allocator);
        swimmer.velocity = to_glm(body->GetLinearVelocity());
    }

    JoltWorld world_;
};
