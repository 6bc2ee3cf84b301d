// Just enough SVG for a chart: text, shapes in a plot's own coordinates, axes and a legend.
#pragma once

#include <glm/vec2.hpp>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cli {

/// A rectangle of the page that shows a rectangle of data, with y up.
struct Plot {
    glm::dvec2 corner; ///< top left, on the page
    glm::dvec2 size;
    glm::dvec2 low;
    glm::dvec2 high;

    [[nodiscard]] glm::dvec2 to_page(glm::dvec2 point) const {
        const glm::dvec2 share = (point - low) / (high - low);
        return corner + glm::dvec2{share.x, 1 - share.y} * size;
    }
};

/// A `style` is one or more classes of the style sheet in svg.cpp.
class Svg {
public:
    Svg(glm::dvec2 size, std::string_view title);

    void text(glm::dvec2 at, std::string_view words, std::string_view style = "");
    void rectangle(glm::dvec2 a, glm::dvec2 b, std::string_view style);
    void line(const std::vector<glm::dvec2>& points, std::string_view style);
    void dot(glm::dvec2 at, std::string_view style);
    void axes(const Plot& plot, std::string_view x_label, std::string_view y_label);

    enum class Swatch : char { area, line, dot };
    struct Key {
        Swatch swatch;
        std::string style;
        std::string label;
    };
    void legend(glm::dvec2 at, const std::vector<Key>& keys);

    [[nodiscard]] std::string finish() && { return std::move(body_) + "</svg>\n"; }

    /// About how wide a label is on the page.
    static double width_of(std::string_view words) { return 7.0 * static_cast<double>(words.size()); }

private:
    std::string body_;
};

} // namespace cli
