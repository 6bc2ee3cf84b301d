// Triangles for tests and benchmarks, in game units.
#pragma once

#include <faces.hpp>
#include <watermove/worlds/mesh_world.hpp>

namespace meshes {

using namespace watermove;

/// The faces of the solid brushes, with their ids and velocities.
inline std::vector<Triangle> triangles_of(const std::vector<Brush>& brushes) {
    std::vector<Triangle> triangles;
    for (const Brush& brush : brushes) {
        if (brush.contents != Contents::solid) continue;
        for (const scenes::Face& face : scenes::faces_of(brush))
            for (std::size_t i = 2; i < face.corners.size(); ++i)
                triangles.push_back({face.corners[0], face.corners[i - 1], face.corners[i], brush.id, brush.velocity});
    }
    return triangles;
}

/// Rolling hills around z = 0, of `cells` by `cells` squares.
inline std::vector<Triangle> hills(int cells, float cell_size) {
    const auto corner = [&](int i, int j) {
        const float x = (static_cast<float>(i) - static_cast<float>(cells) / 2) * cell_size;
        const float y = (static_cast<float>(j) - static_cast<float>(cells) / 2) * cell_size;
        return glm::vec3{x, y, 90 * std::sin(x / 150) * std::cos(y / 190) + 12 * std::sin(x / 31 + y / 43)};
    };
    std::vector<Triangle> triangles;
    for (int i = 0; i < cells; ++i) {
        for (int j = 0; j < cells; ++j) {
            triangles.push_back({corner(i, j), corner(i + 1, j), corner(i + 1, j + 1)});
            triangles.push_back({corner(i, j), corner(i + 1, j + 1), corner(i, j + 1)});
        }
    }
    return triangles;
}

} // namespace meshes
