// The subcommands. Each returns the exit status, or throws with a message for the user.
#pragma once

#include <open_water.hpp>

#include <optional>
#include <string>
#include <vector>

namespace cli {

inline constexpr int exit_differs = 1;
inline constexpr int exit_warned = 1;
inline constexpr int exit_bad_input = 2;

struct RecordingOptions {
    std::string file;
    std::vector<std::string> files;
    std::string world; ///< instead of the one that the recording names
    std::string svg;
    bool resync = false;
    bool player_move = false;
    int repeat = 100;
};

struct SwimOptions {
    scenes::OpenWaterRun run;
    std::string liquid = "water";
    std::optional<float> density;
    std::optional<float> thickness;
    std::string svg;
};

struct ExitsOptions {
    std::string world;
    std::string ruleset = "counter_strike";
    std::string svg;
    std::string recordings; ///< a folder
    bool csv = false;
    bool fail_on_warning = false;
};

int demo(const std::string& svg);
int exits(const ExitsOptions& options);
int explain(const RecordingOptions& options);
int swim(const SwimOptions& options);
int replay(const RecordingOptions& options);
int bench(const RecordingOptions& options);
int verify(const RecordingOptions& options);

} // namespace cli
