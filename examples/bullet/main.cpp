// Swims across a pool of Bullet boxes at 144 frames a second and climbs out, and fails if a figure is off.
#include "bullet_world.hpp"

#include <watermove/check_world.hpp>
#include <watermove/fixed_step.hpp>
#include <watermove/player_move.hpp>

#include <cmath>
#include <cstdio>
#include <deque>

namespace {

constexpr float bank_height = 0.7F;

/// The water's surface is y = 0, and the bank begins at z = 0, straight ahead.
class Level {
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    std::deque<btBoxShape> shapes_;
    std::deque<btCollisionObject> objects_;

    void add_box(const btVector3& low, const btVector3& high, int group) {
        btCollisionObject& object = objects_.emplace_back();
        object.setCollisionShape(&shapes_.emplace_back((high - low) / 2));
        object.getWorldTransform().setOrigin((low + high) / 2);
        physics.addCollisionObject(&object, group);
    }

public:
    btCollisionWorld physics{&dispatcher_, &broadphase_, &configuration_};

    Level() {
        add_box({-6, -5, 0}, {6, -4, 20}, BulletWorld::solid_group);
        add_box({-6, -5, -20}, {6, bank_height, 0}, BulletWorld::solid_group);
        add_box({-6, -4, 0}, {6, 0, 20}, BulletWorld::water_group);
    }
};

} // namespace

int main() {
    Level level;
    const BulletWorld world{&level.physics};
    const auto breaches = watermove::check_world(world, {0, -2, 3});
    for (const watermove::Breach& breach : breaches) std::printf("%s: %s\n", breach.clause, breach.advice);

    watermove::Player player{.origin = {0, -0.1F, 15}};
    watermove::FixedStep clock;
    watermove::Events events;
    float launch = 0;
    const auto hold_forward = [&](int seconds) {
        for (int frame = 0; frame < 144 * seconds; ++frame) {
            const watermove::Command input{.ms = 1000.0F / 144, .forward = watermove::counter_strike.max_speed};
            events +=
                clock
                    .advance(player, input,
                             [&](auto& p, const auto& command) { return watermove::player_move(p, command, world); })
                    .events;
            if (player.waterjumping()) launch = player.velocity.y;
        }
        return -player.velocity.z;
    };
    const float swim_speed = hold_forward(2);
    const float walk_speed = hold_forward(3);
    const float feet = player.origin.y - player.hull.half_extents.y;

    const auto shows = [](const char* what, float metres, float expected) {
        const float units = metres / watermove::metres_per_game_unit;
        std::printf("%s %.3f m/s (%.1f u/s)\n", what, metres, units);
        return std::abs(units - expected) < 0.05F;
    };
    bool right = shows("swims at", swim_speed, 200);
    right &= shows("waterjumps at", launch, 216);
    right &= shows("walks on at", walk_speed, 250);
    std::printf("feet %.3f m above the water, on a bank of %.3f\n", feet, bank_height);
    right &=
        std::abs(feet - bank_height) < 0.01F && events.waterjump_began == 1 && events.nudged == 0 && events.stuck == 0;
    return right && breaches.empty() ? 0 : 1;
}
