// Runs a recording's commands, and compares the outcome with what was recorded.
#pragma once

#include <watermove/io/recording.hpp>
#include <watermove/simulator.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

WATERMOVE_EXACT_BEGIN
namespace watermove {

enum class ReplayMode : std::uint8_t {
    free,           ///< only the first row's state is used
    resynchronised, ///< every tick starts from the recorded row before it
};

struct Replay {
    Recording recording;        ///< with the simulated state in every row but the first
    std::vector<Events> events; ///< for each row
};

template <GameWorld W> Replay replay(const Recording& recording, const W& world, ReplayMode mode) {
    Replay run{recording, std::vector<Events>(recording.rows.size())};
    if (recording.rows.empty()) return run;
    Simulator<W> simulator(recording.rows.front().player, world, recording.rules);
    for (std::size_t i = 1; i < recording.rows.size(); ++i) {
        if (mode == ReplayMode::resynchronised) simulator = {recording.rows[i - 1].player, world, recording.rules};
        run.events[i] = simulator.tick(recording.rows[i].command);
        run.recording.rows[i].player = simulator.player();
    }
    return run;
}

/// The largest error that still matches, on each axis.
struct Tolerance {
    float position;
    float velocity;
};

constexpr Tolerance tolerance_of(ReplayMode mode) {
    return mode == ReplayMode::free ? Tolerance{0.01F, 0.05F} : Tolerance{0.002F, 0.01F};
}

struct Mismatch {
    std::size_t row; ///< 0 is the starting state
    std::string_view column;
    float recorded;
    float simulated;
};

struct Comparison {
    std::optional<Mismatch> first_mismatch{};
    float position_error = 0; ///< the largest, on any axis
    float velocity_error = 0;
};

/// Levels, flags and the duck, waterjump and stroke timers must be equal.
inline Comparison compare(const Recording& recorded, const Recording& simulated, Tolerance tolerance) {
    using enum detail::ColumnKind;
    Comparison comparison;
    for (std::size_t row = 0; row < recorded.rows.size(); ++row) {
        const auto expected = detail::values_of(recorded.rows[row]);
        const auto actual = detail::values_of(simulated.rows.at(row));
        for (std::size_t i = 0; i < detail::column_count; ++i) {
            const auto [name, kind] = detail::columns[i];
            if (kind == unjudged) continue;
            const float error = detail::absolute(expected[i] - actual[i]);
            float allowed = 0;
            if (kind == position) {
                allowed = tolerance.position;
                comparison.position_error = detail::at_least(comparison.position_error, error);
            } else if (kind == velocity) {
                allowed = tolerance.velocity;
                comparison.velocity_error = detail::at_least(comparison.velocity_error, error);
            }
            if (!detail::is_up_to(error, allowed) && !comparison.first_mismatch)
                comparison.first_mismatch = {row, name, expected[i], actual[i]};
        }
    }
    return comparison;
}

} // namespace watermove
WATERMOVE_EXACT_END
