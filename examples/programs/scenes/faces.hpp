// Turns a brush into polygons.
#pragma once

#include <watermove/worlds/brush.hpp>

#include <glm/geometric.hpp>

#include <cmath>
#include <vector>

namespace scenes {

using watermove::Brush, watermove::Cut;

struct Face {
    glm::vec3 normal;
    std::vector<glm::vec3> corners; ///< counter-clockwise from outside
};

/// The part of a face that a cut keeps.
inline Face clipped(const Face& face, const Cut& cut) {
    Face kept{face.normal, {}};
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        const glm::vec3 a = face.corners[i];
        const glm::vec3 b = face.corners[(i + 1) % face.corners.size()];
        const float beyond_a = glm::dot(cut.normal, a) - cut.distance;
        const float beyond_b = glm::dot(cut.normal, b) - cut.distance;
        if (beyond_a <= 0) kept.corners.push_back(a);
        if (beyond_a * beyond_b < 0) kept.corners.push_back(a + (b - a) * (beyond_a / (beyond_a - beyond_b)));
    }
    return kept;
}

inline std::vector<Face> faces_of(const Brush& brush) {
    std::vector<Cut> planes = brush.cuts;
    for (int axis = 0; axis < 3; ++axis) {
        glm::vec3 normal{0};
        normal[axis] = 1;
        planes.push_back({normal, brush.box.high[axis]});
        planes.push_back({-normal, -brush.box.low[axis]});
    }

    std::vector<Face> faces;
    for (const Cut& plane : planes) {
        // A square larger than the level, cut down by every other plane.
        const glm::vec3 across = std::abs(plane.normal.z) > 0.9F ? glm::vec3{1, 0, 0} : glm::vec3{0, 0, 1};
        const glm::vec3 u = glm::normalize(glm::cross(across, plane.normal)) * 4096.0F;
        const glm::vec3 v = glm::cross(plane.normal, u);
        const glm::vec3 centre = plane.normal * plane.distance;
        Face face{plane.normal, {centre - u - v, centre + u - v, centre + u + v, centre - u + v}};
        for (const Cut& other : planes)
            if (&other != &plane) face = clipped(face, other);
        if (face.corners.size() >= 3) faces.push_back(face);
    }
    return faces;
}

} // namespace scenes
