// What --svg draws. Each returns the whole file.
#pragma once

#include "level.hpp"
#include "survey.hpp"

#include <open_water.hpp>
#include <watermove/io/replay.hpp>

#include <string>
#include <vector>

namespace cli {

std::string picture_of_run(const std::string& title, const watermove::Replay& run, const Level& level);
std::string picture_of_swim(const std::vector<scenes::Moment>& moments, float body_height);
std::string picture_of_shores(const std::string& file, const std::vector<Shore>& shores);

/// Throws if it cannot be written, or would take the place of a recording or a world.
void save(const std::string& path, const std::string& picture);

} // namespace cli
