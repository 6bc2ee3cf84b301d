// Getting out onto a bank: up, then over. Z is up, in metres.
#pragma once

#include <watermove/immersion/motion.hpp>
#include <watermove/ledge.hpp>

#include <initializer_list>
#include <optional>

namespace watermove::immersion {

inline constexpr float standable_normal_z = 0.7F;
inline constexpr float climb_clearance = 0.02F; ///< m between the feet and the bank on the way over
inline constexpr float arm_reach = 0.35F;       ///< m beyond the radius

/// Where the feet would stand after going up to the highest bank, along `across`, and down.
template <HasTrace W>
std::optional<glm::vec3> room_to_stand(glm::vec3 feet, glm::vec3 across, float highest, const Hull& hull,
                                       const W& world) {
    const float half_height = hull.half_extents.z;
    const glm::vec3 start = detail::raised(feet, half_height);
    const glm::vec3 above = detail::raised(start, highest - feet.z + 5 * climb_clearance);
    const glm::vec3 top = world.trace(start, above, hull).end(start, above);
    if (world.trace(top, top + across, hull).hit()) return std::nullopt;

    const Trace floor = world.trace(top + across, start + across, hull);
    const glm::vec3 stand = floor.end(top + across, start + across);
    if (floor.normal.z < standable_normal_z || stand.z - half_height > highest + climb_clearance / 4)
        return std::nullopt;
    return glm::vec3{stand.x, stand.y, detail::at_most(stand.z + climb_clearance, top.z) - half_height};
}

/// Where a swimmer at the surface who pushes along `steer` would climb to, if anywhere.
template <HasTrace W>
std::optional<glm::vec3> find_bank(glm::vec3 feet, glm::vec3 steer, float surface, const Hull& hull, const W& world,
                                   const Settings& settings) {
    const bool at_surface = surface - feet.z <= settings.height + arm_reach;
    const float push = detail::length(detail::flat(steer));
    if (!at_surface || push < 0.1F || steer.z < -push) return std::nullopt; // a drifting stick, or a dive

    const float depth = surface - feet.z;
    const glm::vec3 reach = detail::flat(steer) * ((settings.radius + arm_reach) / push);
    // A pier has a face only above the water, and a sunken ledge only at the feet.
    for (const float height : {depth + settings.max_bank / 2, depth, climb_clearance}) {
        const Ledge ledge =
            probe_ledge({feet, reach, height, depth + settings.max_bank + climb_clearance, standable_normal_z}, world);
        if (ledge.refusal != Refusal::none) continue;

        const glm::vec3 inward = detail::normalised(detail::flat(-ledge.wall.normal));
        const float to_wall = detail::dot(reach * ledge.wall.fraction, inward);
        // The top of a wall that leans back is further in.
        for (const float inset : {settings.radius, settings.radius + depth})
            if (const auto stand =
                    room_to_stand(feet, inward * (to_wall + inset), surface + settings.max_bank, hull, world))
                return stand;
    }
    return std::nullopt;
}

/// The length of the way that is left.
inline float climb_length(const glm::vec3& to_go) {
    return detail::at_least(to_go.z, 0.0F) + detail::length(detail::flat(to_go));
}

/// Not once arrived or let go, nor when the rest cannot be done in time: blocked, or teleported.
inline bool climb_goes_on(const glm::vec3& to_go, const glm::vec3& steer, float seconds_left,
                          const Settings& settings) {
    const bool arrived = detail::is_within(detail::flat(to_go), climb_clearance);
    const bool pushing = detail::dot(steer, detail::normalised(detail::flat(to_go))) > 0.02F;
    return !arrived && pushing && climb_length(to_go) <= seconds_left * settings.climb_speed;
}

/// The displacement over `dt`.
inline glm::vec3 climb(const glm::vec3& to_go, float dt, const Settings& settings) {
    const float stride = settings.climb_speed * dt;
    const float up = detail::clamped(to_go.z, 0.0F, stride);
    return detail::raised(detail::capped(detail::flat(to_go), stride - up), up);
}

} // namespace watermove::immersion
