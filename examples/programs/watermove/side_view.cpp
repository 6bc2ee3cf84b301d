#include "side_view.hpp"

#include "svg.hpp"

#include <watermove/io/world_file.hpp>

#include <algorithm>
#include <set>

namespace cli {

using watermove::Contents;
using Point = SideView::Point;
using Swatch = Svg::Swatch;

namespace {

constexpr double plot_width = 780;
/// With more marks than this, a legend takes the place of their labels.
constexpr std::size_t most_labels = 8;

/// Samples each pixel, and draws equal neighbouring columns as one. Returns what it has met.
std::set<Contents> draw_scenery(Svg& svg, const Plot& plot, const SideView& view) {
    const glm::ivec2 pixels(plot.size);
    const auto data_at = [&](double x, double y) {
        return plot.low + (plot.high - plot.low) * glm::dvec2{x, y} / plot.size;
    };
    const auto column_at = [&](int x) {
        const double along = data_at(x + 0.5, 0).x;
        const auto after = std::ranges::upper_bound(view.points, along, {}, &Point::along);
        const auto point = static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - view.points.begin() - 1, 0));
        std::vector<Contents> column;
        column.reserve(static_cast<std::size_t>(pixels.y));
        for (int y = 0; y < pixels.y; ++y)
            column.push_back(view.scenery(point, along - view.points[point].along, data_at(0, y + 0.5).y));
        return column;
    };

    std::set<Contents> met;
    for (int left = 0, right = 1; left < pixels.x; left = right++) {
        const std::vector<Contents> column = column_at(left);
        while (right < pixels.x && column_at(right) == column) ++right;
        for (auto run = column.begin(); run != column.end();) {
            const auto end = std::find_if(run, column.end(), [&](Contents other) { return other != *run; });
            if (*run != Contents::empty) {
                met.insert(*run);
                svg.rectangle(plot.to_page(data_at(left, static_cast<double>(run - column.begin()))),
                              plot.to_page(data_at(right, static_cast<double>(end - column.begin()))), name_of(*run));
            }
            run = end;
        }
    }
    return met;
}

template <class Where>
void draw_curve(Svg& svg, const Plot& plot, const SideView& view, std::string_view style, const Where& where) {
    std::vector<glm::dvec2> curve;
    curve.reserve(view.points.size());
    for (const Point& point : view.points) curve.push_back(plot.to_page(where(point)));
    svg.line(curve, style);
}

/// Beside the dot, and lower where another label is in the way.
void draw_label(Svg& svg, const Plot& plot, glm::dvec2 dot, const std::string& label, std::vector<glm::dvec2>& taken) {
    const double width = Svg::width_of(label);
    glm::dvec2 at{dot.x - width - 9 > plot.corner.x ? dot.x - 9 : dot.x + width + 9, dot.y - 7};
    while (std::ranges::any_of(
        taken, [&](glm::dvec2 other) { return std::abs(other.x - at.x) < 90 && std::abs(other.y - at.y) < 15; }))
        at.y += 5;
    svg.text(at, label, "end");
    taken.push_back(at);
}

double level_speed(const Point& point) {
    return watermove::detail::length(watermove::detail::flat(point.velocity));
}

Plot path_plot(const SideView& view) {
    const double lowest = std::ranges::min(view.points, {}, &Point::feet).feet;
    const double highest = std::ranges::max(view.points, {}, &Point::centre).centre;
    return {{80, 90},
            {plot_width, 290},
            {view.points.front().along - view.margin, lowest - view.margin / 3},
            {view.points.back().along + view.margin, highest + view.margin * 0.75}};
}

Plot speed_plot(const SideView& view) {
    double least = 0;
    double most = view.margin / 10;
    for (const Point& point : view.points) {
        least = std::min(least, static_cast<double>(point.velocity.z));
        most = std::max({most, level_speed(point), static_cast<double>(point.velocity.z)});
    }
    const double spare = (most - least) / 12;
    return {{80, 465}, {plot_width, 140}, {0, least - spare}, {std::max(view.points.back().time, 0.01), most + spare}};
}

} // namespace

std::string draw(const SideView& view) {
    Svg svg({890, 660}, view.title);
    const Plot path = path_plot(view);
    std::vector<Svg::Key> keys{{Swatch::line, "first", "centre"}, {Swatch::line, "first dashed", "feet"}};
    for (const Contents contents : draw_scenery(svg, path, view))
        keys.push_back({Swatch::area, std::string(name_of(contents)), std::string(name_of(contents))});
    svg.legend({80, 58}, keys);
    svg.axes(path, view.along_label, "height (" + view.unit + ")");
    draw_curve(svg, path, view, "first dashed", [](const Point& point) { return glm::dvec2{point.along, point.feet}; });
    draw_curve(svg, path, view, "first", [](const Point& point) { return glm::dvec2{point.along, point.centre}; });

    const Plot speeds = speed_plot(view);
    svg.legend({80, 453}, {{Swatch::line, "first", "horizontal"}, {Swatch::line, "second", "vertical"}});
    svg.axes(speeds, "time (s)", "speed (" + view.unit + "/s)");
    draw_curve(svg, speeds, view, "first",
               [](const Point& point) { return glm::dvec2{point.time, level_speed(point)}; });
    draw_curve(svg, speeds, view, "second",
               [](const Point& point) { return glm::dvec2{point.time, point.velocity.z}; });

    std::vector<Svg::Key> kinds;
    std::vector<glm::dvec2> labels;
    for (const auto& [index, label] : view.marks) {
        if (std::ranges::count(kinds, label, &Svg::Key::label) == 0)
            kinds.push_back({Swatch::dot, "mark" + std::to_string(kinds.size() % 8), label});
        const std::string& style = std::ranges::find(kinds, label, &Svg::Key::label)->style;
        const Point& point = view.points[index];
        svg.dot(path.to_page({point.along, point.centre}), style);
        svg.dot(speeds.to_page({point.time, point.velocity.z}), style);
        if (view.marks.size() <= most_labels)
            draw_label(svg, path, path.to_page({point.along, point.centre}), label, labels);
    }
    svg.legend({80, 79}, kinds);
    return std::move(svg).finish();
}

} // namespace cli
