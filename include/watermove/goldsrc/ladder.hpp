// Climbing a ladder.
#pragma once

#include <watermove/goldsrc/slide.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove {

/// The velocity on a ladder with this normal. Movement into the ladder becomes movement up it. [PM_LadderMove]
template <GameWorld W>
glm::vec3 ladder_velocity(const Player& player, const Intent& intent, const glm::vec3& normal, const W& world,
                          const Rules& rules) {
    using namespace detail;
    if (intent.jump) return normal * rules.ladder_jump_speed;

    const float speed = at_most(rules.ladder_speed, rules.max_speed) * (player.ducked ? rules.duck_scale : 1);
    const auto keyed = [&](float input) { return input < 0 ? -speed : speed * (input > 0 ? 1.0F : 0.0F); };
    const glm::vec3 keys = settled(intent.input);
    const glm::vec3 wish = intent.forward() * keyed(keys.x) + intent.right() * keyed(keys.y);

    const float away = dot(wish, normal);
    const glm::vec3 up_the_ladder = cross(normal, normalised({-normal.y, normal.x, 0}));
    const glm::vec3 velocity = wish - normal * away - up_the_ladder * away;

    constexpr float floor_probe = 1; // u below the hull
    const bool steps_off =
        away > 0 && world.contents(raised(player.origin, -player.hull.half_extents.z - floor_probe)) == Contents::solid;
    return steps_off ? velocity + normal * rules.ladder_speed : velocity;
}

/// One tick on a ladder: no gravity, friction or current. False if the player jumps off, which only sets the velocity.
/// [PM_LadderMove]
template <GameWorld W>
bool climb_ladder(Player& player, const Intent& intent, const glm::vec3& normal, const W& world, const Rules& rules,
                  Touches* touches = nullptr) {
    using namespace detail;
    player.velocity = ladder_velocity(player, intent, normal, world, rules);
    player.on_ladder = !intent.jump;
    if (!player.on_ladder) return false;
    player.velocity += player.base_velocity;
    slide(player, intent.dt, world, rules, touches);
    player.velocity -= player.base_velocity;
    return true;
}

} // namespace watermove
WATERMOVE_HOT_END
