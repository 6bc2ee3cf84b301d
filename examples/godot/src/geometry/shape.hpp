// Any of Godot's collision shapes as triangles, in the shape's own space.
#pragma once

#include "convex_hull.hpp"

#include <watermove/worlds/mesh_world.hpp>

#include <cmath>
#include <numbers>
#include <variant>

namespace addon {

using watermove::Box;
using watermove::Triangle;
using Mesh = watermove::MeshWorld<watermove::y_up_metres>;

/// Makes its triangles when asked, because a terrain has millions. Its cells are 1 wide, and it is centred.
struct HeightMap {
    int width = 0;
    int depth = 0;
    std::vector<float> heights;

    template <class Visit> void for_each_triangle(const Box& box, const Visit& visit) const {
        if (width < 2 || depth < 2) return;
        const glm::vec2 last{width - 1, depth - 1};
        const auto cell = [&](const glm::vec3& point) {
            return glm::ivec2(glm::clamp(glm::vec2{point.x, point.z} + last / 2.0F, glm::vec2{0}, last - 1.0F));
        };
        const auto corner = [&](int x, int z) {
            const int index = z * width + x;
            return glm::vec3{x, heights[static_cast<std::size_t>(index)], z} - glm::vec3{last.x, 0, last.y} / 2.0F;
        };
        const auto offer = [&](const Triangle& triangle) {
            const bool is_hole = !std::isfinite(triangle.a.y + triangle.b.y + triangle.c.y);
            if (!is_hole && triangle.bounds().touches(box)) visit(triangle);
        };
        const glm::ivec2 low = cell(box.low);
        const glm::ivec2 high = cell(box.high);
        for (int z = low.y; z <= high.y; ++z) {
            for (int x = low.x; x <= high.x; ++x) {
                offer({corner(x, z), corner(x + 1, z), corner(x, z + 1)});
                offer({corner(x + 1, z), corner(x + 1, z + 1), corner(x, z + 1)});
            }
        }
    }
};

/// An endless plane is one triangle that covers what was asked for.
struct Boundary {
    godot::Plane plane;

    template <class Visit> void for_each_triangle(const Box& box, const Visit& visit) const {
        const glm::vec3& normal = plane.normal;
        const glm::vec3 centre = glm::round(box.centre()) - normal * plane.height_of(glm::round(box.centre()));
        const glm::vec3 other = std::abs(normal.x) < 0.5F ? glm::vec3{1, 0, 0} : glm::vec3{0, 0, 1};
        const glm::vec3 u =
            glm::normalize(glm::cross(normal, other)) * (std::ceil(glm::distance(box.low, box.high)) + 1);
        const glm::vec3 v = glm::cross(normal, u);
        visit(Triangle{centre - u - v, centre + 3.0F * u - v, centre - u + 3.0F * v});
    }
};

struct Shape {
    std::variant<HeightMap, Mesh, Boundary> surface{}; ///< with no triangles, by default
    std::vector<godot::Plane> planes{};                ///< only a convex shape has them, and so an inside
    Box bounds{};                                      ///< of a convex shape that has an end
    bool is_round = false;                             ///< a capsule or a sphere
};

inline Shape convex_shape(std::span<const glm::vec3> points, bool is_round = false) {
    if (points.empty()) return {};
    auto [triangles, planes] = HullBuilder(points).build();
    Box bounds{points[0], points[0]};
    for (const glm::vec3& point : points) bounds = bounds.joined({point, point});
    return {Mesh(std::move(triangles)), std::move(planes), bounds, is_round};
}

inline Shape box_shape(const glm::vec3& half_extents) {
    std::vector<glm::vec3> corners;
    for (const int x : {-1, 1})
        for (const int y : {-1, 1})
            for (const int z : {-1, 1}) corners.push_back(half_extents * glm::vec3{x, y, z});
    return convex_shape(corners);
}

/// A cylinder or, with caps, a capsule. Its faces are at most 1% of the radius inside the true surface.
inline Shape round_shape(float radius, float height, bool has_caps) {
    constexpr int quarter = 8; // faces in 90°
    constexpr float angle = std::numbers::pi_v<float> / 2 / quarter;
    std::vector<glm::vec3> points;
    for (int ring = 0; ring <= (has_caps ? quarter : 0); ++ring) {
        const float rise = angle * static_cast<float>(ring);
        const float y = has_caps ? height / 2 - radius + radius * std::sin(rise) : height / 2;
        const float across = ring == quarter ? 0 : radius * std::cos(rise);
        for (int side = 0; side < 4 * quarter; ++side) {
            const float turn = angle * static_cast<float>(side);
            for (const float level : {y, -y})
                points.emplace_back(across * std::cos(turn), level, across * std::sin(turn));
        }
    }
    return convex_shape(points, has_caps);
}

inline Shape mesh_shape(std::span<const glm::vec3> corners) {
    std::vector<Triangle> triangles;
    for (std::size_t i = 0; i + 2 < corners.size(); i += 3)
        triangles.push_back({corners[i], corners[i + 1], corners[i + 2]});
    return {Mesh(std::move(triangles))};
}

} // namespace addon
