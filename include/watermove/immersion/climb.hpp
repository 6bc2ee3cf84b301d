// Getting out onto a bank: up, then over. Z is up, in metres.
#pragma once

#include <watermove/immersion/settings.hpp>
#include <watermove/ledge.hpp>

#include <initializer_list>
#include <optional>

WATERMOVE_EXACT_BEGIN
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

/// The highest face within reach, from `clear_height` above the feet down: a pier has none at the waterline.
template <HasTrace W>
Ledge highest_face(glm::vec3 feet, glm::vec3 reach, float clear_height, const Hull& hull, const W& world) {
    // Two sweeps spare open water and beaches the many probes.
    const auto meets_wall = [&](float height) {
        const Trace trace = world.trace(detail::raised(feet, height), detail::raised(feet, height) + reach, hull);
        return trace.hit() && trace.normal.z < standable_normal_z;
    };
    Ledge ledge{Refusal::no_wall};
    if (!meets_wall(hull.half_extents.z) && !meets_wall(clear_height - hull.half_extents.z)) return ledge;

    constexpr int probes = 64;
    for (int i = probes; i > 0 && ledge.refusal == Refusal::no_wall; --i)
        ledge = probe_ledge(
            {feet, reach, clear_height * static_cast<float>(i) / probes, clear_height, standable_normal_z}, world);
    return ledge;
}

/// Where a swimmer at the surface who pushes along `steer` would climb to, if anywhere.
template <HasTrace W>
std::optional<glm::vec3> find_bank(glm::vec3 feet, glm::vec3 steer, float surface, const Hull& hull, const W& world,
                                   const Settings& settings) {
    const float depth = surface - feet.z;
    const float push = detail::length(detail::flat(steer));
    if (depth > settings.height + arm_reach || push < 0.1F || steer.z < -push)
        return std::nullopt; // deep, idle or diving

    const glm::vec3 reach = detail::flat(steer) * ((settings.radius + arm_reach) / push);
    const Ledge ledge = highest_face(feet, reach, depth + settings.max_bank + climb_clearance, hull, world);
    if (ledge.refusal != Refusal::none) return std::nullopt;

    const glm::vec3 inward = detail::normalised(detail::flat(-ledge.wall.normal));
    const float to_wall = detail::dot(reach * ledge.wall.fraction, inward);
    // The top of a wall that leans back is further in.
    for (const float inset : {settings.radius, settings.radius + depth})
        if (const auto stand =
                room_to_stand(feet, inward * (to_wall + inset), surface + settings.max_bank, hull, world))
            return stand;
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
WATERMOVE_EXACT_END
