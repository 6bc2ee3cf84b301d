// Turns a brush into polygons.
#pragma once

#include <watermove/worlds/brush.hpp>

#include <vector>

namespace sandbox {

struct Face {
    glm::vec3 normal;
    std::vector<glm::vec3> corners; ///< counter-clockwise from outside
};

/// The part of a face that a cut keeps.
Face clipped(const Face& face, const watermove::Cut& cut);

std::vector<Face> faces_of(const watermove::Brush& brush);

} // namespace sandbox
