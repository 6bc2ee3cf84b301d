// Walks a pool's shore, and tries by simulation to get out at each place.
#pragma once

#include "pools.hpp"
#include "way_out.hpp"

#include <vector>

namespace cli {

std::vector<Place> walk_shore(const Pool& pool, const Level& level, const watermove::Rules& rules,
                              const Progress& progress);

} // namespace cli
