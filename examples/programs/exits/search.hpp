// Looks for a way out of a pool with all the moves that players have, and follows it wherever it leads.
#pragma once

#include "pools.hpp"
#include "way_out.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace cli {

struct Searched {
    std::optional<Place> way_out{};
    bool finished = true; ///< if not, there was too much to search
    /// What the player came up against that moves in the games, or that we leave out.
    std::vector<watermove::MapEntity> unsimulated{};
    watermove::Hazard hazard = watermove::Hazard::none; ///< that the player touched
};

/// Every place that can be reached is tried, and then the shores are played at random for `spare_ticks` more.
Searched search(const Pool& pool, const Level& level, const watermove::Rules& rules, std::int64_t spare_ticks,
                const Progress& progress);

} // namespace cli
