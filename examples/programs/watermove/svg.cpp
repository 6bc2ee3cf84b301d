#include "svg.hpp"

#include "printable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cli {

namespace {

// The picture brings its own background, so it reads on any page. It turns dark where the reader's theme is.
constexpr std::string_view style_sheet = R"(
text { font: 13px sans-serif; fill: #1f2933 }
.title { font-size: 16px; font-weight: bold }
.middle { text-anchor: middle } .end { text-anchor: end }
.page { fill: #fbfcfd } .solid { fill: #b9b0a3 } .water { fill: #bfe0f5 } .slime { fill: #c4e39a } .lava { fill: #f9b994 }
.solid, .water, .slime, .lava { shape-rendering: crispEdges }
polyline { fill: none; stroke-width: 2; stroke-linejoin: round; stroke-linecap: round }
.grid { stroke: #7b8794; stroke-opacity: .25; stroke-width: 1 } .frame { stroke: #7b8794; stroke-width: 1 }
.first { stroke: #0b5cad } .second { stroke: #c2410c } .dashed { stroke-dasharray: 5 4; stroke-width: 1.5 }
circle { stroke: #fbfcfd; stroke-width: 1 }
.mark0 { fill: #1f2933 } .mark1 { fill: #c2410c } .mark2 { fill: #7c3aed } .mark3 { fill: #0f9d6c }
.mark4 { fill: #e0a100 } .mark5 { fill: #db2777 } .mark6 { fill: #0ea5c6 } .mark7 { fill: #7b8794 }
.swim { stroke: #0f9d6c } .duck { stroke: #f0a800 } .no { stroke: #b42335 }
.ladder { stroke: #8a5a2b } .teleport { stroke: #a23fd6 } .jump { stroke: #7cb518 } .dive { stroke: #1456c4 }
.crouch { stroke: #f06d00 } .push { stroke: #e04ca0 } .fall { stroke: #0ea5c6 }
.swim, .duck, .fall, .ladder, .teleport, .jump, .dive, .crouch, .push { stroke-width: 6 } .no { stroke-width: 2.5 }
@media (prefers-color-scheme: dark) {
  text, .mark0 { fill: #e4e9ee } circle { stroke: #161b22 }
  .page { fill: #161b22 } .solid { fill: #5a554d } .water { fill: #17405c } .slime { fill: #36501a } .lava { fill: #6b2c10 }
  .first { stroke: #6cb6ff } .second { stroke: #ff9a5c } .no { stroke: #ff6b7d }
}
)";

/// A file's name may hold markup.
std::string escaped(std::string_view text) {
    std::string xml;
    for (const char c : printable(text)) {
        switch (c) {
        case '<': xml += "&lt;"; break;
        case '>': xml += "&gt;"; break;
        case '&': xml += "&amp;"; break;
        default: xml += c;
        }
    }
    return xml;
}

/// At most about `room` round values in a range.
std::vector<double> ticks(double low, double high, double room) {
    const double least = (high - low) / room;
    double step = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {2.0, 2.5, 2.0})
        if (step < least) step *= factor;
    std::vector<double> values;
    for (auto i = static_cast<long long>(std::ceil(low / step)); static_cast<double>(i) * step <= high; ++i)
        values.push_back(static_cast<double>(i) * step);
    return values;
}

} // namespace

Svg::Svg(glm::dvec2 size, std::string_view title) {
    body_ = fmt::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" viewBox=\"0 0 {0:.0f} "
        "{1:.0f}\">\n"
        "<title>{2}</title>\n<style>{3}</style>\n<rect class=\"page\" width=\"100%\" height=\"100%\" rx=\"8\"/>\n",
        size.x, size.y, escaped(title), style_sheet);
    text({20, 30}, title, "title");
}

void Svg::text(glm::dvec2 at, std::string_view words, std::string_view style) {
    body_ += fmt::format("<text class=\"{}\" x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", style, at.x, at.y, escaped(words));
}

void Svg::rectangle(glm::dvec2 a, glm::dvec2 b, std::string_view style) {
    body_ += fmt::format("<rect class=\"{}\" x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\"/>\n", style,
                         std::min(a.x, b.x), std::min(a.y, b.y), std::abs(b.x - a.x) + 0.1, std::abs(b.y - a.y) + 0.1);
}

void Svg::line(const std::vector<glm::dvec2>& points, std::string_view style) {
    body_ += fmt::format(R"(<polyline class="{}" points=")", style);
    glm::dvec2 last{-1};
    for (const glm::dvec2& point : points) {
        // A long run has far more ticks than the page has pixels.
        if (std::abs(point.x - last.x) + std::abs(point.y - last.y) < 1 && &point != &points.back()) continue;
        body_ += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
        last = point;
    }
    body_ += "\"/>\n";
}

void Svg::dot(glm::dvec2 at, std::string_view style) {
    body_ += fmt::format("<circle class=\"{}\" cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"4.5\"/>\n", style, at.x, at.y);
}

void Svg::axes(const Plot& plot, std::string_view x_label, std::string_view y_label) {
    const glm::dvec2 near = plot.corner;
    const glm::dvec2 far = plot.corner + plot.size;
    for (const double value : ticks(plot.low.x, plot.high.x, plot.size.x / 55)) {
        const double x = plot.to_page({value, 0}).x;
        line({{x, near.y}, {x, far.y}}, "grid");
        text({x, far.y + 17}, fmt::format("{:.7g}", value), "middle");
    }
    for (const double value : ticks(plot.low.y, plot.high.y, plot.size.y / 28)) {
        const double y = plot.to_page({0, value}).y;
        line({{near.x, y}, {far.x, y}}, "grid");
        text({near.x - 7, y + 4}, fmt::format("{:.7g}", value), "end");
    }
    line({near, {far.x, near.y}, far, {near.x, far.y}, near}, "frame");
    text({(near.x + far.x) / 2, far.y + 36}, x_label, "middle");
    body_ += fmt::format("<text class=\"middle\" transform=\"translate({:.1f} {:.1f}) rotate(-90)\">{}</text>\n",
                         near.x - 54, (near.y + far.y) / 2, escaped(y_label));
}

void Svg::legend(glm::dvec2 at, const std::vector<Key>& keys) {
    for (const auto& [swatch, style, label] : keys) {
        if (swatch == Swatch::area) rectangle(at + glm::dvec2{2, -11}, at + glm::dvec2{18, 2}, style);
        if (swatch == Swatch::line) line({at + glm::dvec2{0, -4}, at + glm::dvec2{18, -4}}, style);
        if (swatch == Swatch::dot) dot(at + glm::dvec2{13, -4}, style);
        text(at + glm::dvec2{24, 0}, label);
        at.x += 36 + width_of(label);
    }
}

} // namespace cli
