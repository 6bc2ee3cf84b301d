// A player on the way out of a pool.
#pragma once

#include "level.hpp"

#include <watermove/simulator.hpp>

#include <vector>

namespace cli {

/// A copy branches the run.
class Run {
public:
    /// If there is a log, each command is added to it.
    Run(const watermove::Player& start, const Level& level, const watermove::Rules& rules,
        std::vector<watermove::Command>* log = nullptr)
        : simulator_(start, level, rules), level_(&level), log_(log) {}

    void tick(const watermove::Command& command);

    [[nodiscard]] const watermove::Player& player() const { return simulator_.player(); }
    /// Standing and no longer swimming, or in a teleport.
    [[nodiscard]] bool is_out() const {
        return teleported || (player().on_ground && !player().swimming() && !player().on_ladder);
    }

    // So far.
    bool waterjumped = false;
    bool climbed = false;
    bool pushed = false;
    bool teleported = false;

private:
    watermove::Simulator<Level> simulator_;
    const Level* level_;
    std::vector<watermove::Command>* log_;
};

/// Standing if there is room, with the water level measured.
watermove::Player at_rest(const glm::vec3& origin, const Level& level, const watermove::Rules& rules);

} // namespace cli
