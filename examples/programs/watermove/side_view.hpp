// A run from the side, unrolled along its path, above its speeds over time.
#pragma once

#include <watermove/world.hpp>

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace cli {

struct SideView {
    struct Point {
        double time;
        double along; ///< never decreases
        double centre;
        double feet;
        glm::vec3 velocity;
    };
    struct Mark {
        std::size_t point;
        std::string label;
    };

    std::string title;
    std::string unit;
    std::string along_label;
    double margin; ///< of scenery around the path
    std::vector<Point> points{};
    std::vector<Mark> marks{};
    /// What is at this height, this far along the path from the point at or before it (or the first point).
    std::function<watermove::Contents(std::size_t point, double further, double height)> scenery{};
};

std::string draw(const SideView& view);

} // namespace cli
