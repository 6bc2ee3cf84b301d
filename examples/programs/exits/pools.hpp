// Finds a level's pools: the liquid that a player can swim through, sampled in columns.
#pragma once

#include "level.hpp"

#include <functional>
#include <string_view>
#include <vector>

namespace cli {

inline constexpr float column_spacing = 16;
/// How deep the origin of a swimmer at the surface is.
inline constexpr float afloat_depth = 0.0625F;

/// Told what is being done, and the share that is done.
using Progress = std::function<void(std::string_view, double)>;

/// A place where a standing player swims at the surface.
struct Afloat {
    glm::vec3 origin;
    std::vector<glm::vec3> shores; ///< the directions in which the next column is not such a place

    [[nodiscard]] float surface() const { return origin.z + afloat_depth; }
};

struct Pool {
    watermove::Contents liquid;
    watermove::Box bounds;
    std::vector<Afloat> surface;     ///< empty if it is closed above
    std::vector<glm::vec3> starts{}; ///< places all through it where a ducked player swims
    bool has_ladder = false;
};

/// Two surfaces that are joined under water are one pool. Liquid too shallow or narrow to swim in is none.
/// Throws `std::length_error` if there is too much liquid to search.
std::vector<Pool> find_pools(const Level& level, const watermove::Rules& rules, const Progress& progress);

} // namespace cli
