// Reads and writes recordings: `# key value` lines, a header, and a row a tick. See docs/formats.md.
#pragma once

#include <watermove/io/detail/recording_reader.hpp>

#include <algorithm>
#include <ostream>
#include <string>

WATERMOVE_EXACT_BEGIN
namespace watermove {
/// Throws `FileError`, with `name` and the line in its message.
inline Recording parse_recording(std::string_view text, std::string_view name = "recording") {
    return detail::RecordingReader(text, name).read();
}

inline Recording load_recording(const std::filesystem::path& path) {
    return parse_recording(detail::read_file(path), detail::name_of(path));
}

/// Every float reads back as the same float.
inline void write_recording(std::ostream& out, const Recording& recording) {
    const Rules& rules = recording.rules;
    const Rules& preset = rules.game == Game::half_life ? half_life : counter_strike;
    const auto on_one_line = [](std::string text) {
        std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
        return text;
    };
    if (!recording.about.empty()) out << "# about " << on_one_line(recording.about) << '\n';
    out << "# ruleset " << detail::name_of(rules.game) << '\n';
    if (rules.rounding != rules.game) out << "# rounding " << detail::name_of(rules.rounding) << '\n';
    out << "# world " << on_one_line(recording.world) << '\n';

    constexpr std::array<std::string_view, 8> always{"gravity",  "max_speed",  "accelerate",    "air_accelerate",
                                                     "friction", "stop_speed", "edge_friction", "step_size"};
    const auto write_rule = [&](const RuleField& rule) {
        out << "# " << rule.name << ' ' << detail::to_text(rules.*rule.value) << '\n';
    };
    for (const std::string_view name : always) write_rule(*std::ranges::find(rule_fields, name, &RuleField::name));
    for (const RuleField& rule : rule_fields)
        if (rules.*rule.value != preset.*rule.value && std::ranges::count(always, rule.name) == 0) write_rule(rule);

    const bool needs_all =
        recording.all_columns || std::ranges::any_of(recording.rows, [](const Row& row) {
            return row.player.on_ladder || row.player.pushed || !detail::is_zero(row.player.base_velocity);
        });
    const std::size_t count = needs_all ? detail::column_count : detail::required_columns;
    const auto ending = [&](std::size_t column) { return column + 1 < count ? ',' : '\n'; };
    for (std::size_t i = 0; i < count; ++i) out << detail::columns[i].name << ending(i);
    for (const Row& row : recording.rows) {
        const auto values = detail::values_of(row);
        // Adding zero turns -0 into 0, as the recordings have it.
        for (std::size_t i = 0; i < count; ++i) out << detail::to_text(values[i] + 0.0F) << ending(i);
    }
}

} // namespace watermove
WATERMOVE_EXACT_END
