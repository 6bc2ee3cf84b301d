// Tells a run in plain words.
#pragma once

#include "level.hpp"

#include <watermove/events.hpp>
#include <watermove/io/recording.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace cli {

struct Entry {
    std::size_t row;
    double time;
    std::string label; ///< two or three words for a picture; empty for what a picture leaves out
    std::string words;
};

/// In the order of time. `events` has those of each row.
std::vector<Entry> tell(const watermove::Recording& recording, const std::vector<watermove::Events>& events,
                        const Level& level);

/// The seconds at the end of each row.
std::vector<double> times_of(const watermove::Recording& recording);

} // namespace cli
