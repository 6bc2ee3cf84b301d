// Being carried: by pushes and conveyors, through the base velocity, and by a current.
#pragma once

#include <watermove/goldsrc/slide.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove {

/// Before a tick: a push that has ended becomes part of the player's own velocity. [SV_CheckMovingGround]
inline void release_base_velocity(Player& player, float dt) {
    using namespace detail;
    if (player.pushed || is_zero(player.base_velocity)) return;
    player.velocity += player.base_velocity * (1 + dt / 2);
    player.base_velocity = glm::vec3{0};
}

/// After a tick: the pushes that the hull overlaps, and the conveyor that it stands on. [SV_CheckMovingGround]
template <GameWorld W> void renew_base_velocity(Player& player, const W& world) {
    using namespace detail;
    player.pushed = player.on_ground && !is_zero(player.ground_velocity);
    // NOLINTNEXTLINE(misc-const-correctness): it is only constant in a world without pushes
    glm::vec3 sum = player.pushed ? player.ground_velocity : glm::vec3{0};
    if constexpr (HasPushes<W>) {
        if (const auto& push = world.push_at(player.origin, player.hull)) {
            sum += *push;
            player.pushed = true;
        }
    }
    if (player.pushed) player.base_velocity = settled(sum);
}

namespace detail {

/// The point that is queried for water level 1, the kind of liquid and its flow.
inline glm::vec3 feet_point(const Player& player, const Rules& rules) {
    return raised(player.origin, rules.feet_probe - player.hull.half_extents.z);
}

/// The velocity at which a current carries the player: a third of the flow for each water level.
template <GameWorld W> glm::vec3 current(const Player& player, const W& world, const Rules& rules) {
    if constexpr (HasFlow<W>) {
        if (player.water_level != WaterLevel::dry) {
            const glm::vec3 flow = world.flow(feet_point(player, rules));
            if (!is_zero(flow)) return capped(flow * static_cast<float>(player.water_level) / 3.0F, rules.speed_limit);
        }
    }
    return glm::vec3{0};
}

/// Moves with a current, which never enters the player's own velocity.
template <GameWorld W>
void carry(Player& player, const glm::vec3& current, float dt, const W& world, const Rules& rules, Touches& touches) {
    if (is_zero(current)) return;
    const glm::vec3 own_velocity = player.velocity;
    player.velocity = current;
    slide(player, dt, world, rules, &touches);
    player.velocity = own_velocity;
}

} // namespace detail
} // namespace watermove
WATERMOVE_HOT_END
