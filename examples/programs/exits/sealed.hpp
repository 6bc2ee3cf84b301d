// Tells liquid that no player can be in from a pool.
#pragma once

#include "pools.hpp"

namespace cli {

/// True if the space around the pool, air included, is closed and holds no spawn point, no end of a teleport and
/// nothing that moves. In a world without spawn points players may be anywhere, so only a space with no open surface
/// can be.
bool is_sealed(const Pool& pool, const Level& level, const watermove::Rules& rules);

} // namespace cli
