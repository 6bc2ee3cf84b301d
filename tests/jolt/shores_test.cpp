// Getting out, in a closed loop on random shores and rafts, through the Jolt port with its capsule.
#include <physics.hpp>
#include <swimming_character.hpp>

#include <approach.hpp>
#include <raft.hpp>

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <doctest/doctest.h>

namespace {

using namespace watermove;
using Axes = Conversion<y_up_metres, z_up_metres>;

enum class Shapes : std::uint8_t { convex, triangles };

JPH::Vec3 placed(const glm::vec3& game_units) {
    return to_jolt(Axes::out(game_units * metres_per_game_unit));
}

template <Shapes shapes> class JoltHost {
public:
    JoltHost(const std::vector<Brush>& brushes, glm::vec3 feet)
        : character_(physics_.system, Axes::out(detail::raised(feet, 0.88F)), true) {
        JPH::TriangleList triangles;
        for (const Brush& brush : brushes) {
            JPH::Array<JPH::Vec3> points;
            for (const scenes::Face& face : scenes::faces_of(brush)) {
                for (const glm::vec3& corner : face.corners) points.push_back(placed(corner));
                for (std::size_t i = 2; i < face.corners.size(); ++i)
                    triangles.emplace_back(placed(face.corners[0]), placed(face.corners[i - 1]),
                                           placed(face.corners[i]));
            }
            if (shapes == Shapes::convex) physics_.add(JPH::ConvexHullShapeSettings(points, 0));
        }
        if (shapes == Shapes::triangles) physics_.add(JPH::MeshShapeSettings(triangles));
    }

    immersion::Step step(const immersion::Command& command, immersion::Wave wave, glm::vec3 flow = glm::vec3{0}) {
        wave.direction = Axes::out(wave.direction);
        sea_.waves = {wave};
        sea_.flow = Axes::out(flow);
        return character_.update(command, sea_, physics_.allocator);
    }

    void move_raft(const shores::Raft& raft, double time) {
        if (raft_.IsInvalid()) {
            const JPH::Vec3 half = to_jolt(Axes::out(Hull{raft.half_extents}).half_extents);
            raft_ = physics_.add(JPH::BoxShapeSettings(half, 0.01F), JPH::RVec3::sZero(), JPH::EMotionType::Kinematic);
        }
        physics_.system.GetBodyInterface().SetPositionRotationAndVelocity(
            raft_, to_jolt(Axes::out(raft.centre(time))), JPH::Quat::sRotation(JPH::Vec3::sAxisY(), raft.angle(time)),
            to_jolt(Axes::out(raft.velocity(time))), {0, raft.turn_rate, 0});
    }

    /// Counted down from the head. The trials wait for the head to near the surface, and a diver is shorter.
    [[nodiscard]] glm::vec3 feet() const {
        return detail::raised(Axes::in(glm::vec3(character_.centre())), character_.size().height / 2 - 1.8F);
    }
    [[nodiscard]] bool grounded() const {
        return character_.body->GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
    }

private:
    Physics physics_;
    SwimmingCharacter character_;
    immersion::Swell sea_;
    JPH::BodyID raft_;
};

} // namespace

TEST_CASE("jolt: a capsule gets out of random shores of convex shapes") {
    CHECK(shores::all_kinds_go_right<JoltHost<Shapes::convex>>(50));
}

TEST_CASE("jolt: a capsule gets out of random shores of triangles") {
    CHECK(shores::all_kinds_go_right<JoltHost<Shapes::triangles>>(50));
}

TEST_CASE("jolt: a capsule boards a raft that bobs and drifts and turns") {
    CHECK(shores::all_rafts_are_boarded<JoltHost<Shapes::convex>>(600, 0.5F));
}
