// Reads and writes `.world` files: a brush on each line. The format is in docs/formats.md.
#pragma once

#include <watermove/io/text.hpp>
#include <watermove/worlds/brush_world.hpp>

#include <array>
#include <ostream>
#include <string>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

constexpr std::string_view name_of(Contents contents) {
    constexpr std::array<std::string_view, 5> names{"empty", "water", "slime", "lava", "solid"};
    return names.at(static_cast<std::size_t>(contents));
}

namespace detail {

inline Contents parse_kind(std::string_view word, const Lines& lines) {
    for (const Contents kind : {Contents::solid, Contents::water, Contents::slime, Contents::lava})
        if (lower_case(word) == watermove::name_of(kind)) return kind;
    lines.fail("a line starts with solid, water, slime or lava and a space, not with " + quote(word));
}

inline Brush parse_brush(std::string_view line, const Lines& lines) {
    const auto number = [&](std::string_view what) { return lines.number_in(next_word(line), what); };
    Brush brush{.contents = parse_kind(next_word(line), lines)};
    brush.box = {{number("x0"), number("y0"), number("z0")}, {number("x1"), number("y1"), number("z1")}};
    while (!line.empty()) {
        if (std::string_view rest = line; lower_case(next_word(rest)) == "flow") {
            line = rest;
            if (!is_liquid(brush.contents)) lines.fail("only a liquid can flow");
            brush.flow = {number("the flow's vx"), number("the flow's vy"), number("the flow's vz")};
            if (!line.empty()) lines.fail("the flow comes last, but " + quote(line) + " follows it");
        } else {
            brush.cuts.push_back(
                {{number("a cut's nx"), number("a cut's ny"), number("a cut's nz")}, number("a cut's d")});
        }
    }
    if (const auto cause = check_brush(brush); !cause.empty()) lines.fail(cause);
    return brush;
}

} // namespace detail

/// Throws `FileError`, with `name` and the line in its message.
inline BrushWorld parse_world(std::string_view text, std::string_view name = "world") {
    detail::Lines lines(text, name);
    std::vector<Brush> brushes;
    while (const auto line = lines.next()) {
        const std::string_view words = detail::trimmed(line->substr(0, line->find('#')));
        if (words.empty()) continue;
        if (brushes.size() == max_brushes) lines.fail("more brushes than the limit of 1000000");
        brushes.push_back(detail::parse_brush(words, lines));
    }
    if (brushes.empty()) lines.fail("there is no brush in this file");
    return BrushWorld(std::move(brushes));
}

inline BrushWorld load_world(const std::filesystem::path& path) {
    return parse_world(detail::read_file(path), detail::name_of(path));
}

inline void write_world(std::ostream& out, const BrushWorld& world) {
    const auto text = [](const glm::vec3& v) {
        return ' ' + detail::to_text(v.x) + ' ' + detail::to_text(v.y) + ' ' + detail::to_text(v.z);
    };
    for (const Brush& brush : world.brushes()) {
        out << name_of(brush.contents) << text(brush.box.low) << text(brush.box.high);
        for (const Cut& cut : brush.cuts) out << text(cut.normal) << ' ' << detail::to_text(cut.distance);
        if (!detail::is_zero(brush.flow)) out << " flow" << text(brush.flow);
        out << '\n';
    }
}

} // namespace watermove
WATERMOVE_EXACT_END
