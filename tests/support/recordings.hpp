#pragma once

#include "testing.hpp"

#include <watermove/io/any_world.hpp>
#include <watermove/io/recording_file.hpp>
#include <watermove/io/replay.hpp>

#include <filesystem>

inline const std::filesystem::path recordings = WATERMOVE_RECORDINGS;
inline const std::filesystem::path more_recordings = WATERMOVE_MORE_RECORDINGS;

/// Calls `visit(recording, path of its world)` for each one in a folder, and returns their number.
template <class Visit> int for_each_recording(const std::filesystem::path& folder, const Visit& visit) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        INFO(entry.path().string());
        const Recording recording = load_recording(entry.path());
        visit(recording, folder / recording.world);
        ++count;
    }
    return count;
}

inline void check_matches(const Recording& recorded, const Recording& simulated, ReplayMode mode) {
    const auto miss = compare(recorded, simulated, tolerance_of(mode)).first_mismatch;
    if (miss)
        FAIL_CHECK("row ", miss->row, ", ", miss->column, ": recorded ", miss->recorded, ", simulated ",
                   miss->simulated);
    else CHECK(simulated.rows.size() > 1);
}

template <class W> void check_both_replays(const Recording& recording, const W& world) {
    for (const ReplayMode mode : {ReplayMode::resynchronised, ReplayMode::free})
        check_matches(recording, replay(recording, world, mode).recording, mode);
}
