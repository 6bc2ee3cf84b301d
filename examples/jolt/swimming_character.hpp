// A file to copy: watermove's swim controller driving a Jolt CharacterVirtual, in a Y-up world in metres.
#pragma once

#include "jolt_world.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <watermove/immersion.hpp>

#include <initializer_list>

namespace immersion = watermove::immersion;

class SwimmingCharacter {
public:
    static constexpr float walk_speed = 4;

    struct Size {
        float height;
        float radius;

        bool operator==(const Size&) const = default;
    };

    /// All that a rollback needs, besides the settings. It is trivially copyable.
    struct Snapshot {
        glm::dvec3 position;
        glm::dvec3 anchor; ///< the positions in `swimmer` count from here
        immersion::Swimmer swimmer;
        Size size;
        bool diving;
    };

    immersion::Settings settings; ///< the capsule takes its height and radius as soon as there is room
    float diving_height = 0.6F;   ///< of the capsule under water, for low tunnels; 0 keeps the full height
    immersion::Swimmer swimmer;
    JPH::Ref<JPH::CharacterVirtual> body;

    /// With an inner body, other bodies and queries hit the character too.
    SwimmingCharacter(JPH::PhysicsSystem& physics, glm::dvec3 centre, bool inner_body = false) : world_{&physics} {
        JPH::CharacterVirtualSettings character;
        character.mShape = capsule(size_);
        character.mInnerBodyShape = inner_body ? character.mShape : nullptr;
        body = new JPH::CharacterVirtual(&character, to_position(centre), JPH::Quat::sIdentity(), &physics);
        world_.own_body = body->GetInnerBodyID();
    }

    /// Where the capsule really is: Jolt holds it its padding above the character's position.
    [[nodiscard]] glm::dvec3 centre() const { return to_doubles(body->GetCenterOfMassPosition()); }

    /// Of the capsule now. It is smaller than the settings say while diving, and under a low ceiling.
    [[nodiscard]] Size size() const { return size_; }

    /// The step's `bank.target` counts from here.
    [[nodiscard]] JPH::RVec3 anchor() const { return world_.anchor; }

    template <immersion::Water Water>
    immersion::Step update(immersion::Command command, const Water& water, JPH::TempAllocator& allocator) {
        const Size standing{settings.height, settings.radius};
        if (!diving_ && size_ != standing)
            try_resize(standing, {0, (standing.height - size_.height) / 2, 0}, allocator);
        keep_anchor_near();

        immersion::Settings fitted = settings;
        fitted.height = size_.height;
        fitted.radius = size_.radius;
        command.grounded = body->GetGroundState() == JPH::CharacterVirtual::EGroundState::OnGround;
        const immersion::Centre place{to_glm(JPH::Vec3(body->GetCenterOfMassPosition() - world_.anchor))};
        const immersion::Step step = immersion::step(
            swimmer, place, command, Anchored<Water>{&water, to_glm(JPH::Vec3(world_.anchor))}, world_, fitted);
        if (command.dt <= 0) return step; // paused

        if (step.handled()) swim(step, command.dt, allocator);
        else walk(step, command, allocator);
        resize_for_diving(step, allocator);
        return step;
    }

    [[nodiscard]] Snapshot snapshot() const {
        return {to_doubles(body->GetPosition()), to_doubles(world_.anchor), swimmer, size_, diving_};
    }

    /// Restore the other bodies first. The snapshot may come from another machine.
    void restore(const Snapshot& snapshot, JPH::TempAllocator& allocator) {
        world_.anchor = to_position(snapshot.anchor);
        swimmer = snapshot.swimmer;
        diving_ = snapshot.diving;
        if (size_ != snapshot.size) set_capsule(snapshot.size, FLT_MAX, allocator);
        body->SetPosition(to_position(snapshot.position));
        body->SetLinearVelocity(to_jolt(swimmer.velocity));
        body->RefreshContacts({}, {}, {}, {}, allocator);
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

    static JPH::RVec3 to_position(const glm::dvec3& v) { return {JPH::Real(v.x), JPH::Real(v.y), JPH::Real(v.z)}; }
    static glm::dvec3 to_doubles(JPH::RVec3Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }

    static JPH::Ref<JPH::CapsuleShape> capsule(const Size& size) {
        return new JPH::CapsuleShape(half_cylinder(size.height, size.radius), size.radius);
    }

    /// The swim controller works in floats, which are accurate only near their origin.
    void keep_anchor_near() {
        const JPH::RVec3 below{body->GetPosition().GetX(), 0, body->GetPosition().GetZ()};
        if (below.IsClose(world_.anchor, 200 * 200)) return;
        immersion::shift(swimmer, to_glm(JPH::Vec3(world_.anchor - below)));
        world_.anchor = below;
    }

    /// Fails if the capsule would overlap something by more than `max_overlap`. With FLT_MAX it never fails.
    bool set_capsule(const Size& size, float max_overlap, JPH::TempAllocator& allocator) {
        if (!body->SetShape(capsule(size), max_overlap, {}, {}, {}, {}, allocator)) return false;
        body->SetInnerBodyShape(body->GetShape());
        size_ = size;
        return true;
    }

    /// Moves the centre and changes the size, unless the capsule would grow into something.
    bool try_resize(const Size& size, glm::vec3 move, JPH::TempAllocator& allocator) {
        const bool grows = size.height > size_.height || size.radius > size_.radius;
        const JPH::RVec3 position = body->GetPosition();
        body->SetPosition(position + to_jolt(move));
        if (set_capsule(size, grows ? body->GetCharacterPadding() : FLT_MAX, allocator)) return true;
        body->SetPosition(position);
        return false;
    }

    /// The recipe "A small collider for low tunnels": the capsule shrinks and grows about its centre.
    void resize_for_diving(const immersion::Step& step, JPH::TempAllocator& allocator) {
        if (step.mode == immersion::Mode::climbing) return; // the climb was planned for this size
        constexpr double diving_depth = 0.3;                // m of water over the standing head
        const double water_over_head = step.found_water ? step.surface - (centre().y + settings.height / 2) : -FLT_MAX;
        if (!diving_ && diving_height > 0 && step.mode == immersion::Mode::swimming && water_over_head > diving_depth)
            diving_ = try_resize({std::max(diving_height, 2 * size_.radius), size_.radius}, glm::vec3{0}, allocator);
        if (!diving_ || water_over_head > 0) return;
        // The last moves are for a diver who surfaces under an overhang.
        const float up = (settings.height - size_.height) / 4;
        const float aside = settings.radius;
        for (const glm::vec3 move : {glm::vec3{0},
                                     {0, up, 0},
                                     {0, -up, 0},
                                     {0, 2 * up, 0},
                                     {aside, 0, 0},
                                     {-aside, 0, 0},
                                     {0, 0, aside},
                                     {0, 0, -aside},
                                     {0, -2 * up, 0}}) {
            if (water_over_head - move.y > diving_depth) continue; // it would shrink again at once, and never surface
            diving_ = !try_resize({settings.height, settings.radius}, move, allocator);
            if (!diving_) return;
        }
    }

    /// A plain Update: stairs and sticking to the floor would fight the swimmer.
    void swim(const immersion::Step& step, float dt, JPH::TempAllocator& allocator) {
        body->SetLinearVelocity(to_jolt(step.displacement) / dt);
        body->Update(dt, world_.physics->GetGravity(), {}, {}, {}, {}, allocator);
        clip_velocity();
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
        clip_velocity();
    }

    /// Jolt leaves a character's velocity as it was set, whatever the character hits.
    void clip_velocity() {
        for (const auto& contact : body->GetActiveContacts()) {
            const float into = (to_jolt(swimmer.velocity) - contact.mLinearVelocity).Dot(contact.mContactNormal);
            if (contact.mHadCollision && !contact.mIsSensorB && into < 0)
                swimmer.velocity -= to_glm(contact.mContactNormal) * into;
        }
    }

    JoltWorld world_;
    Size size_{settings.height, settings.radius};
    bool diving_ = false;
};
