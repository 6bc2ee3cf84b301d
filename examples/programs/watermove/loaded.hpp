// A recording together with the world that it names.
#pragma once

#include <watermove/io/any_world.hpp>
#include <watermove/io/recording_file.hpp>
#include <watermove/io/replay.hpp>

#include <string>

namespace cli {

struct Loaded {
    std::string file; ///< its name, safe to print
    watermove::Recording recording;
    watermove::AnyWorld world;

    [[nodiscard]] watermove::Replay replay(watermove::ReplayMode mode) const;
};

/// `world`, if not empty, replaces the one that the recording names.
Loaded load(const std::string& file, const std::string& world = {});

} // namespace cli
