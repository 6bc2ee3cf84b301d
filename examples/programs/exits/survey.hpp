// All that `exits` finds out about a level.
#pragma once

#include "pools.hpp"
#include "way_out.hpp"

#include <vector>

namespace cli {

struct Shore {
    Pool pool;
    std::vector<Place> places;
    // With no way out among the places:
    bool searched = false;
    std::vector<watermove::MapEntity> unsimulated{};
    watermove::Hazard hazard = watermove::Hazard::none;

    [[nodiscard]] bool has_way_out() const;
    /// Searched to the end, with nothing that could open it or end the player's stay.
    [[nodiscard]] bool is_trap() const {
        return !has_way_out() && searched && unsimulated.empty() && hazard == watermove::Hazard::none;
    }
};

struct Survey {
    std::vector<Shore> shores;
    int sealed_spaces = 0;
};

/// Walks each pool's shore, and searches those where that finds nothing.
Survey survey(const Level& level, const watermove::Rules& rules, const Progress& progress);

} // namespace cli
