// The faces of a convex shape, for which Godot keeps only points.
#pragma once

#include "../binding/math.hpp"

#include <watermove/worlds/triangle.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <span>
#include <stdexcept>
#include <vector>

namespace addon {

struct ConvexHull {
    std::vector<watermove::Triangle> triangles;
    std::vector<godot::Plane> planes;
};

/// Adds one point at a time. The points are snapped to a fine grid, on which "above a face" is exact in integers.
class HullBuilder {
public:
    /// There must be at least one point.
    explicit HullBuilder(std::span<const glm::vec3> points) {
        watermove::Box bounds{points[0], points[0]};
        for (const glm::vec3& point : points) {
            if (!(glm::length(point) <= watermove::max_coordinate))
                throw std::invalid_argument("a point is NaN or beyond the limit of 1000000");
            bounds = bounds.joined({point, point});
        }
        constexpr double cells = 1 << 19; // so that a product of three lengths fits in 63 bits
        low_ = bounds.low;
        cell_ = glm::max(glm::dvec3(bounds.high) - low_, 1e-3) / cells;
        for (const glm::vec3& point : points) points_.emplace_back(glm::round((glm::dvec3(point) - low_) / cell_));
    }

    ConvexHull build() && {
        start();
        for (std::size_t point = 0; point < points_.size(); ++point) add(point);
        ConvexHull hull;
        for (const auto& [a, b, c] : faces_) {
            hull.triangles.push_back({place(a), place(b), place(c)});
            const glm::dvec3 normal = glm::normalize(glm::dvec3(normal_of({a, b, c})) / cell_);
            hull.planes.push_back({normal, static_cast<float>(glm::dot(normal, place(a)))});
        }
        return hull;
    }

private:
    using Point = glm::vec<3, std::int64_t>;
    using Face = std::array<std::size_t, 3>; ///< counter-clockwise from outside

    [[nodiscard]] glm::dvec3 place(std::size_t point) const { return low_ + glm::dvec3(points_[point]) * cell_; }

    [[nodiscard]] Point normal_of(const Face& face) const {
        const Point u = points_[face[1]] - points_[face[0]];
        const Point v = points_[face[2]] - points_[face[0]];
        return {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    }

    [[nodiscard]] std::int64_t height(const Face& face, std::size_t point) const {
        const Point terms = normal_of(face) * (points_[point] - points_[face[0]]);
        return terms.x + terms.y + terms.z;
    }

    /// The first point that passes the test. Points in one plane have none, and get one more a cell away.
    template <class Test> std::size_t find_point(const Test& passes) {
        for (std::size_t point = 0; point < points_.size(); ++point)
            if (passes(point)) return point;
        points_.push_back(points_[0]);
        for (int axis = 0; !passes(points_.size() - 1); ++axis) {
            points_.back() = points_[0];
            ++points_.back()[axis];
        }
        return points_.size() - 1;
    }

    /// Makes the first tetrahedron.
    void start() {
        const std::size_t b = find_point([&](std::size_t point) { return points_[point] != points_[0]; });
        std::size_t c = find_point([&](std::size_t point) { return normal_of({0, b, point}) != Point{0}; });
        std::size_t d = find_point([&](std::size_t point) { return height({0, b, c}, point) != 0; });
        if (height({0, b, c}, d) > 0) std::swap(c, d);
        faces_ = {{0, b, c}, {0, d, b}, {b, d, c}, {c, d, 0}};
    }

    /// Replaces the faces that the point is above by a fan from their outline to the point.
    void add(std::size_t point) {
        std::set<std::pair<std::size_t, std::size_t>> edges;
        std::erase_if(faces_, [&](const Face& face) {
            if (height(face, point) <= 0) return false;
            edges.insert({{face[0], face[1]}, {face[1], face[2]}, {face[2], face[0]}});
            return true;
        });
        for (const auto& [from, to] : edges)
            if (!edges.contains({to, from})) faces_.push_back({from, to, point});
    }

    glm::dvec3 low_;
    glm::dvec3 cell_;
    std::vector<Point> points_;
    std::vector<Face> faces_;
};

} // namespace addon
