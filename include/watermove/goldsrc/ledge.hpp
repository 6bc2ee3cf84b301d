// The waterjump's test for a bank, and why it fails.
#pragma once

#include <watermove/world.hpp>

#include <cstdint>

WATERMOVE_HOT_BEGIN
namespace watermove {

/// Why a waterjump did not start, in the order of the checks. The last three are the ledge probe's.
enum class Refusal : std::uint8_t {
    none,
    not_at_level_2,
    falling,
    moving_backwards,
    no_wall,
    wall_leans,
    bank_too_high
};

/// Two level point traces, one above the other. Z is up; the unit is the world's.
struct LedgeProbe {
    glm::vec3 origin;
    glm::vec3 reach;    ///< horizontal: the direction and length of both traces
    float wall_height;  ///< above the origin, where there must be a wall
    float clear_height; ///< above the origin, where there must be none
    float max_normal_z; ///< a wall with this much or more leans too far
};

struct Ledge {
    Refusal refusal = Refusal::none;
    Trace wall{}; ///< the lower trace, if it came to that
};

template <HasTrace W> Ledge probe_ledge(const LedgeProbe& probe, const W& world) {
    using namespace detail;
    const auto look = [&](float height) {
        const glm::vec3 from = raised(probe.origin, height);
        return world.trace(from, from + probe.reach, Hull{});
    };
    const Trace wall = look(probe.wall_height);
    if (!wall.hit()) return {Refusal::no_wall};
    if (absolute(wall.normal.z) >= probe.max_normal_z) return {Refusal::wall_leans, wall};
    if (look(probe.clear_height).hit()) return {Refusal::bank_too_high, wall};
    return {Refusal::none, wall};
}

} // namespace watermove
WATERMOVE_HOT_END
