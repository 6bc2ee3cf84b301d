// The subcommands. Each returns the exit status, or throws with a message for the user.
#pragma once

#include <open_water.hpp>

#include <string>
#include <vector>

namespace cli {

inline constexpr int exit_differs = 1;
inline constexpr int exit_bad_input = 2;

struct RecordingOptions {
    std::string file;
    std::vector<std::string> files;
    std::string world; ///< instead of the one that the recording names
    bool resync = false;
    bool player_move = false;
    int repeat = 100;
};

struct SwimOptions {
    scenes::OpenWaterRun run;
};

int demo();
int swim(const SwimOptions& options);
int replay(const RecordingOptions& options);
int bench(const RecordingOptions& options);
int verify(const RecordingOptions& options);

} // namespace cli
