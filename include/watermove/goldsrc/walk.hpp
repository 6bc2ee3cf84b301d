// GoldSrc's movement out of the water: ground, air and the jump.
#pragma once

#include <watermove/goldsrc/ground.hpp>
#include <watermove/goldsrc/slide.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove {
namespace detail {

/// [PM_CheckVelocity]
inline void limit_speed(Player& player, const Rules& rules) {
    if (dot(player.velocity, player.velocity) <= rules.speed_limit * rules.speed_limit) return;
    const auto limited = [&](float speed) { return clamped(speed, -rules.speed_limit, rules.speed_limit); };
    player.velocity = {limited(player.velocity.x), limited(player.velocity.y), limited(player.velocity.z)};
}

/// [PM_FixupGravityVelocity]
inline void half_gravity(Player& player, float dt, const Rules& rules) {
    player.velocity.z -= rules.gravity * dt * 0.5F;
    limit_speed(player, rules);
}

/// The half before the move, whose product Half-Life does not round. A push's upward part is an acceleration, and is
/// used up here. [PM_AddCorrectGravity]
inline void first_half_gravity(Player& player, float dt, const Rules& rules) {
    if (rules.rounding == Game::half_life) {
        const double loss = static_cast<double>(rules.gravity) * static_cast<double>(dt) / 2;
        player.velocity.z = static_cast<float>(static_cast<double>(player.velocity.z) - loss);
    } else {
        player.velocity.z -= rules.gravity * dt * 0.5F;
    }
    player.velocity.z += player.base_velocity.z * dt;
    player.base_velocity.z = 0;
    limit_speed(player, rules);
}

struct LandWish {
    glm::vec3 direction;
    float speed;
};

inline LandWish land_wish(const Intent& intent, const Rules& rules) {
    glm::vec3 wish{0};
    if (intent.input.x != 0) wish = flat(intent.flat_forward() * intent.input.x);
    if (intent.input.y != 0) wish = flat(wish + normalised_flat(intent.right().x, intent.right().y) * intent.input.y);
    return {normalised(wish), at_most(length(wish), rules.max_speed)};
}

/// Gains up to `most` along the direction, until the speed along it is `goal`. [PM_Accelerate]
inline void accelerate(Player& player, const glm::vec3& direction, float goal, float most) {
    const float shortfall = goal - dot(player.velocity, direction);
    if (shortfall > 0) player.velocity += direction * at_most(most, shortfall);
}

inline float stamina_scale(const Player& player, const Rules& rules) {
    const double percent = static_cast<double>(player.stamina_ms) * 0.001 * static_cast<double>(rules.stamina_slowdown);
    return static_cast<float>(at_least(100 - percent, 0.0) / 100);
}

/// A vertical move as far as there is room. True if it ended on ground.
template <GameWorld W> bool move_vertically(Player& player, float height, const W& world, const Rules& rules) {
    const glm::vec3 target = raised(player.origin, height);
    const Trace trace = world.trace(player.origin, target, player.hull);
    player.origin = trace.end(player.origin, target);
    return trace.hit() && trace.normal.z >= rules.ground_normal_z;
}

/// Slides along the ground and a step above it, and keeps whichever got further.
template <GameWorld W>
WATERMOVE_OUT_OF_LINE void slide_or_step(Player& player, float dt, const Trace& hit, const W& world, const Rules& rules,
                                         Touches* touches) {
    const glm::vec3 start = player.origin;
    Player stepped = player;
    slide_from_hit(player, dt, hit, world, rules, touches);

    move_vertically(stepped, rules.step_size, world, rules);
    slide(stepped, dt, world, rules, touches);
    if (!move_vertically(stepped, -rules.step_size, world, rules)) return;

    const glm::vec3 low = flat(player.origin - start);
    const glm::vec3 high = flat(stepped.origin - start);
    if (dot(low, low) > dot(high, high)) return;
    player.origin = stepped.origin;
    player.velocity = {stepped.velocity.x, stepped.velocity.y, player.velocity.z};
}

} // namespace detail

/// [PM_Friction]
template <GameWorld W> void ground_friction(Player& player, float dt, const W& world, const Rules& rules) {
    using namespace detail;
    const float speed = length(player.velocity);
    if (speed < rules.min_friction_speed || speed == 0) return;

    const glm::vec3 ahead =
        raised(player.origin + flat(player.velocity / speed) * rules.edge_ahead, -player.hull.half_extents.z);
    const bool at_edge = !world.trace(ahead, raised(ahead, -rules.edge_drop), player.hull).hit();
    const float friction = (at_edge ? rules.friction * rules.edge_friction : rules.friction) * rules.friction_scale;
    const float loss = at_least(speed, rules.stop_speed) * friction * dt;
    player.velocity *= at_least(speed - loss, 0.0F) / speed;
}

/// [PM_WalkMove]
template <GameWorld W>
void walk(Player& player, const Intent& intent, const W& world, const Rules& rules, Touches* touches = nullptr) {
    using namespace detail;
    if (player.stamina_ms > 0) player.velocity *= stamina_scale(player, rules);
    const auto [direction, speed] = land_wish(intent, rules);
    accelerate(player, direction, speed, rules.accelerate * intent.dt * speed * rules.friction_scale);

    player.velocity += player.base_velocity;
    if (length(player.velocity) < rules.min_walk_speed) player.velocity = glm::vec3{0};
    else if (const Trace trace = move_if_clear(player, intent.dt, world); trace.hit())
        slide_or_step(player, intent.dt, trace, world, rules, touches);
    player.velocity -= player.base_velocity;
}

/// [PM_AirMove]
template <GameWorld W>
void air_move(Player& player, const Intent& intent, const W& world, const Rules& rules, Touches* touches = nullptr) {
    using namespace detail;
    const auto [direction, speed] = land_wish(intent, rules);
    accelerate(player, direction, at_most(speed, rules.air_wish_limit),
               rules.air_accelerate * speed * intent.dt * rules.friction_scale);
    player.velocity += player.base_velocity;
    slide(player, intent.dt, world, rules, touches);
    player.velocity -= player.base_velocity;
}

/// Jump held out of the water. True if the player took off. [PM_Jump]
inline bool land_jump(Player& player, float dt, const Rules& rules) {
    using namespace detail;
    if (!player.on_ground || player.jump_held) return false;
    leave_ground(player);

    const float cap = rules.jump_cap_scale * rules.max_speed;
    const float speed = length(player.velocity);
    if (speed > cap) player.velocity *= cap / speed * rules.jump_cap_share;

    player.velocity.z = rules.jump_speed * stamina_scale(player, rules);
    player.stamina_ms = rules.stamina_ms;
    half_gravity(player, dt, rules);
    return true;
}

} // namespace watermove
WATERMOVE_HOT_END
