// A recording in memory, and its columns. io/recording_file.hpp reads and writes it.
#pragma once

#include <watermove/player.hpp>
#include <watermove/rules.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// A command, and the state after it.
struct Row {
    Command command{};
    Player player{};
    std::size_t line = 0; ///< in the file that it came from
};

struct Recording {
    std::string about{};
    std::string world{}; ///< a `.world` or `.bsp` file, relative to the recording
    Rules rules{};
    std::vector<Row> rows{};    ///< the first is the starting state
    std::size_t world_line = 0; ///< where the file names the world
    bool all_columns = false;   ///< write those of ladders and pushes even where they are all 0
};

namespace detail {

/// What a column holds, which decides how it is checked and compared.
enum class ColumnKind : std::uint8_t { input, key, position, velocity, code, flag, timer, unjudged };

/// Calls `visit(name, kind, value)` for each column, in the files' order.
template <class RowOrConstRow, class Visit> constexpr void for_each_column(RowOrConstRow& row, Visit&& visit) {
    using enum ColumnKind;
    visit("ms", input, row.command.ms);
    visit("pitch", input, row.command.pitch);
    visit("yaw", input, row.command.yaw);
    visit("forward", input, row.command.forward);
    visit("side", input, row.command.side);
    visit("up", input, row.command.up);
    visit("jump", key, row.command.jump);
    visit("duck", key, row.command.duck);
    visit("x", position, row.player.origin.x);
    visit("y", position, row.player.origin.y);
    visit("z", position, row.player.origin.z);
    visit("vx", velocity, row.player.velocity.x);
    visit("vy", velocity, row.player.velocity.y);
    visit("vz", velocity, row.player.velocity.z);
    visit("level", code, row.player.water_level);
    visit("liquid", code, row.player.liquid);
    visit("ground", flag, row.player.on_ground);
    visit("ducked", flag, row.player.ducked);
    visit("ducking", flag, row.player.ducking);
    visit("duck_ms", timer, row.player.duck_ms);
    visit("eye", unjudged, row.player.eye_height);
    visit("waterjump_ms", timer, row.player.waterjump_ms);
    visit("push_x", unjudged, row.player.waterjump_push.x);
    visit("push_y", unjudged, row.player.waterjump_push.y);
    visit("stroke_ms", timer, row.player.stroke_ms);
    visit("stamina_ms", unjudged, row.player.stamina_ms);
    visit("base_x", velocity, row.player.base_velocity.x);
    visit("base_y", velocity, row.player.base_velocity.y);
    visit("base_z", velocity, row.player.base_velocity.z);
    visit("pushed", flag, row.player.pushed);
    visit("ladder", flag, row.player.on_ladder);
}

struct Column {
    std::string_view name{};
    ColumnKind kind{};
};

inline constexpr std::size_t column_count = 31;
inline constexpr std::size_t required_columns = 26; ///< the rest are 0 if absent

WATERMOVE_CONSTEXPR const auto columns = [] {
    std::array<Column, column_count> all{};
    std::size_t count = 0;
    const Row row;
    for_each_column(row, [&](std::string_view name, ColumnKind kind, auto) { all.at(count++) = {name, kind}; });
    return all;
}();

inline std::array<float, column_count> values_of(const Row& row) {
    std::array<float, column_count> values{};
    std::size_t count = 0;
    for_each_column(row,
                    [&](std::string_view, ColumnKind, auto value) { values[count++] = static_cast<float>(value); });
    return values;
}

} // namespace detail
} // namespace watermove
WATERMOVE_EXACT_END
