// Walks a pool's shore, and tries by simulation to get out at each place.
#pragma once

#include "pools.hpp"

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cli {

enum class Verdict : std::uint8_t { swim, duck, no };

inline constexpr std::array<Verdict, 3> verdicts{Verdict::swim, Verdict::duck, Verdict::no};

constexpr std::string_view name_of(Verdict verdict) {
    return std::array<std::string_view, 3>{"swim", "duck", "no"}.at(static_cast<std::size_t>(verdict));
}

struct Place {
    glm::vec3 position; ///< of a swimmer's origin against the shore, at the height of the surface
    float yaw = 0;      ///< facing the shore
    float bank = 0;     ///< above the surface
    Verdict verdict = Verdict::no;
    float min_depth = 0; ///< of the origin, at the shallowest and the deepest start that got out
    float max_depth = 0;
};

struct Shore {
    Pool pool;
    std::vector<Place> places;
};

std::vector<Shore> walk_shores(const Level& level, const watermove::Rules& rules, const Progress& progress);

} // namespace cli
