// Reads and writes `.world` files: a brush on each line. The format is in docs/formats.md.
#pragma once

#include <watermove/io/detail/text.hpp>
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

inline std::string_view kind_of(const Brush& brush) {
    if (brush.volume == Volume::none) return watermove::name_of(brush.contents);
    return brush.volume == Volume::ladder ? "ladder" : "push";
}

inline Brush parse_kind(std::string_view word, const Lines& lines) {
    const std::string kind = lower_case(word);
    for (const Brush& brush : {Brush{},
                               {Contents::water},
                               {Contents::slime},
                               {Contents::lava},
                               ladder_brush({}),
                               push_brush({}, glm::vec3{0})})
        if (kind == kind_of(brush)) return brush;
    lines.fail("a line starts with solid, water, slime, lava, ladder or push and a space, not with " + quote(word));
}

inline Brush parse_brush(std::string_view line, const Lines& lines) {
    const auto number = [&](std::string_view what) { return lines.number_in(next_word(line), what); };
    Brush brush = parse_kind(next_word(line), lines);
    brush.box = {{number("x0"), number("y0"), number("z0")}, {number("x1"), number("y1"), number("z1")}};
    std::string ending;
    while (!line.empty()) {
        std::string_view rest = line;
        if (const std::string word = lower_case(next_word(rest)); word == "flow" || word == "velocity") {
            line = rest;
            ending = word;
            if (word == "flow" && !is_liquid(brush.contents)) lines.fail("only a liquid can flow");
            glm::vec3& vector = word == "flow" ? brush.flow : brush.velocity;
            for (int axis = 0; axis < 3; ++axis) vector[axis] = number("the " + word + "'s v" + "xyz"[axis]);
            if (!line.empty()) lines.fail("the " + word + " comes last, but " + quote(line) + " follows it");
        } else {
            brush.cuts.push_back(
                {{number("a cut's nx"), number("a cut's ny"), number("a cut's nz")}, number("a cut's d")});
        }
    }
    if (brush.volume == Volume::push && ending.empty()) lines.fail("a push must end with: velocity vx vy vz");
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
        out << detail::kind_of(brush) << text(brush.box.low) << text(brush.box.high);
        for (const Cut& cut : brush.cuts) out << text(cut.normal) << ' ' << detail::to_text(cut.distance);
        if (!detail::is_zero(brush.flow)) out << " flow" << text(brush.flow);
        if (brush.volume == Volume::push || !detail::is_zero(brush.velocity))
            out << " velocity" << text(brush.velocity);
        out << '\n';
    }
}

} // namespace watermove
WATERMOVE_EXACT_END
