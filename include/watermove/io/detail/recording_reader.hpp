// Parses the text of a recording.
#pragma once

#include <watermove/goldsrc/detail/validate.hpp>
#include <watermove/io/detail/text.hpp>
#include <watermove/io/recording.hpp>

#include <algorithm>
#include <map>
#include <string>
#include <type_traits>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// Splits at the separators outside double quotes, and drops the empty cells at the end.
inline void split_cells(std::string_view line, char separator, std::vector<std::string_view>& cells) {
    cells.clear();
    bool in_quotes = false;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= line.size(); ++i) {
        if (i < line.size() && line[i] == '"') in_quotes = !in_quotes;
        if (i < line.size() && (in_quotes || line[i] != separator)) continue;
        cells.push_back(trimmed(line.substr(start, i - start), " \t\""));
        start = i + 1;
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
}

constexpr std::string_view name_of(Game game) {
    return game == Game::half_life ? "half_life" : "counter_strike";
}

/// Whether the comma in a number can only be a decimal comma. In "1,234" it could also separate thousands.
inline bool proves_decimal_comma(std::string_view number) {
    const std::size_t comma = number.find(',');
    if (comma == std::string_view::npos || number.find_first_of(",.", comma + 1) != std::string_view::npos)
        return false;
    const std::string_view whole = trimmed(number.substr(0, comma), "+-");
    return number.size() - comma != 4 || number.find_first_of("eE") != std::string_view::npos || whole.size() > 3 ||
           whole.empty() || whole.starts_with('0');
}

/// "1.234,5" becomes "1234.5".
inline std::string with_decimal_point(std::string_view number) {
    std::string plain(number);
    std::erase(plain, '.');
    std::ranges::replace(plain, ',', '.');
    return plain;
}

class RecordingReader {
public:
    RecordingReader(std::string_view text, std::string_view name) : lines_(text, name), text_(text), name_(name) {}

    Recording read() && {
        while (const auto line = lines_.next()) {
            // A spreadsheet quotes some lines, and pads the short ones with separators, and may name the separator.
            const std::string_view content = trimmed(*line, " \t,;\"");
            if (content.empty() || content == "sep=") continue;
            if (content.starts_with('#')) read_setting(content.substr(1));
            else if (header_size_ == 0) read_header(*line);
            else read_row(*line);
        }
        if (header_size_ == 0) lines_.fail("there is no header (ms,pitch,yaw,...); is this a recording?");
        if (recording_.rows.empty()) lines_.fail("there is no row after the header; the first is the starting state");
        return std::move(recording_);
    }

private:
    struct Setting {
        std::string value;
        std::size_t line;
    };

    static const RuleField* find_rule(std::string_view name) {
        const auto found = std::ranges::find(rule_fields, name, &RuleField::name);
        return found == rule_fields.end() ? nullptr : &*found;
    }

    /// Otherwise a line such as "# rounding is coarse here" is a comment.
    static bool names_a_game(std::string_view value) {
        return lower_case(value) == name_of(Game::counter_strike) || lower_case(value) == name_of(Game::half_life);
    }

    /// Files that were saved before these three rules existed may have comments that start with their names.
    [[nodiscard]] bool is_comment_on_a_rule(std::string_view key, std::string_view value) const {
        if (key != "roll_angle" && key != "roll_speed" && key != "friction_scale") return false;
        return header_size_ != 0 || !NumberReader()(with_decimal_point(value));
    }

    void read_setting(std::string_view text) {
        const std::string key = lower_case(trimmed(next_word(text), ":="));
        std::string value(trimmed(text, " \t=\""));
        if (key == "about") {
            if (recording_.about.empty()) recording_.about = text;
            return;
        }
        if (is_comment_on_a_rule(key, value)) return;
        if (find_rule(key) && proves_decimal_comma(value)) value = with_decimal_point(value);
        if (find_rule(key)) value = to_text(lines_.number_in(value, key));
        else if (key == "ruleset" || (key == "rounding" && names_a_game(value))) value = lower_case(value);
        else if (key == "world") std::ranges::replace(value, '\\', '/');
        else if (header_size_ == 0 && NumberReader()(value))
            lines_.fail("there is no movement variable called " + quote(key));
        else return; // a comment

        if (header_size_ != 0 && !settings_.contains(key)) lines_.fail(key + " must come before the header");
        const auto [setting, added] = settings_.try_emplace(key, Setting{value, lines_.number()});
        if (!added && setting->second.value != value)
            lines_.fail(key + " has another value on line " + std::to_string(setting->second.line));
    }

    [[nodiscard]] const Setting& required(const std::string& key) const {
        const auto found = settings_.find(key);
        if (found == settings_.end() || found->second.value.empty())
            lines_.fail("a '# " + key + " ...' line must come before the header");
        return found->second;
    }

    [[nodiscard]] Game game_in(const std::string& key) const {
        const Setting& setting = required(key);
        for (const Game game : {Game::counter_strike, Game::half_life})
            if (setting.value == name_of(game)) return game;
        throw FileError(name_, setting.line,
                        "the " + key + " is counter_strike or half_life, not " + quote(setting.value));
    }

    void apply_settings() {
        recording_.rules = game_in("ruleset") == Game::half_life ? half_life : counter_strike;
        if (settings_.contains("rounding")) recording_.rules.rounding = game_in("rounding");
        recording_.world = required("world").value;
        recording_.world_line = required("world").line;
        for (const auto& [key, setting] : settings_)
            if (const RuleField* rule = find_rule(key))
                recording_.rules.*rule->value = lines_.number_in(setting.value, key);

        if (const Problem problem = check_rules(recording_.rules)) {
            const auto culprit = settings_.find(std::string(problem.name));
            throw FileError(name_, culprit == settings_.end() ? lines_.number() : culprit->second.line,
                            std::string(problem.name) + " " + std::string(problem.cause));
        }
    }

    /// A setting that lacks its '#' must not pass for a title.
    void skip_title(std::string_view line) const {
        const std::string key(trimmed(next_word(line), ":="));
        if (find_rule(key) && NumberReader()(with_decimal_point(trimmed(line, " \t="))))
            lines_.fail("a setting starts with '#', as in '# " + key + " ...'");
    }

    /// Whether some number in the rows must have a decimal comma, and none has a decimal point.
    [[nodiscard]] bool has_decimal_commas() const {
        Lines lines(text_, name_);
        std::vector<std::string_view> cells;
        bool proven = false;
        while (const auto line = lines.next()) {
            if (lines.number() <= lines_.number() || trimmed(*line, " \t,;\"").starts_with('#')) continue;
            if (separator_ == ',' && line->find('"') == std::string_view::npos) continue;
            split_cells(*line, separator_, cells);
            for (const std::size_t place : places_) {
                const std::string_view cell = place < cells.size() ? cells[place] : "";
                if (proves_decimal_comma(cell)) proven = true;
                else if (cell.find('.') != std::string_view::npos) return false;
            }
        }
        return proven;
    }

    void read_header(std::string_view line) {
        const std::string lower = lower_case(line);
        const std::size_t first_separator = lower.find_first_of(",;");
        separator_ = first_separator == std::string::npos ? '\t' : lower[first_separator];
        split_cells(lower, separator_, cells_);
        const auto is_named = [&](const Column& column) { return std::ranges::count(cells_, column.name) != 0; };
        if (std::ranges::count_if(columns, is_named) < 4) {
            skip_title(trimmed(lower, " \t,;\""));
            return;
        }
        for (std::size_t i = 0; i < column_count; ++i) {
            const auto count = std::ranges::count(cells_, columns[i].name);
            if (count == 0 && i < required_columns)
                lines_.fail("the header has no column " + quote(columns[i].name) + "; this line is " + quote(line));
            if (count > 1) lines_.fail("the header has the column " + quote(columns[i].name) + " twice");
            places_[i] = static_cast<std::size_t>(std::ranges::find(cells_, columns[i].name) - cells_.begin());
            if (count == 1) needed_cells_ = at_least(needed_cells_, places_[i] + 1);
            recording_.all_columns |= count == 1 && i >= required_columns;
        }
        header_size_ = cells_.size();
        decimal_commas_ = has_decimal_commas();
        apply_settings();
    }

    template <class Value> void read_cell(std::string_view cell, const Column& column, Value& value) const {
        std::string converted;
        if (decimal_commas_ && cell.find(',') != std::string_view::npos) cell = converted = with_decimal_point(cell);
        if constexpr (std::is_same_v<Value, float>) {
            value = lines_.number_in(cell, column.name);
            if (column.kind == ColumnKind::timer && value < 0) lines_.fail(std::string(column.name) + " is negative");
        } else {
            const bool is_flag = std::is_same_v<Value, bool>;
            if (is_flag && lower_case(cell) == "true") cell = "1";
            if (is_flag && lower_case(cell) == "false") cell = "0";
            const float number = lines_.number_in(cell, column.name);
            if (number != floorf(number) || number < 0 || number > (is_flag ? 1.0F : 3.0F))
                lines_.fail(std::string(column.name) + " is " + quote(cell) +
                            (is_flag ? ", not 0 or 1" : ", not 0, 1, 2 or 3"));
            value = static_cast<Value>(static_cast<std::uint8_t>(number));
        }
    }

    void read_row(std::string_view line) {
        split_cells(line, separator_, cells_);
        if (cells_.size() > header_size_ || cells_.size() < needed_cells_) {
            lines_.fail(
                "the row has " + std::to_string(cells_.size()) + " values and the header " +
                std::to_string(header_size_) +
                (cells_.size() > header_size_ ? "; was it saved with decimal commas or thousands separators?" : ""));
        }
        Row row{.line = lines_.number()};
        std::size_t i = 0;
        for_each_column(row, [&](std::string_view, ColumnKind, auto& value) {
            if (places_[i] < header_size_) read_cell(cells_[places_[i]], columns[i], value);
            ++i;
        });
        row.player.hull = recording_.rules.hull(row.player.ducked);
        if (!is_sane(row.player)) lines_.fail("a position, speed or timer is beyond the limit of 1e9");

        // A command that takes no time does not use up a key press.
        const bool timeless = row.command.ms <= 0 && !recording_.rows.empty();
        row.player.jump_held = timeless ? recording_.rows.back().player.jump_held : row.command.jump;
        row.player.duck_held = timeless ? recording_.rows.back().player.duck_held : row.command.duck;
        recording_.rows.push_back(row);
    }

    Lines lines_;
    std::string_view text_;
    std::string_view name_;
    Recording recording_;
    std::map<std::string, Setting> settings_;
    char separator_ = ',';
    bool decimal_commas_ = false;
    std::size_t header_size_ = 0;
    std::size_t needed_cells_ = 0;
    std::array<std::size_t, column_count> places_{}; ///< where each column is in the file
    std::vector<std::string_view> cells_;
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
