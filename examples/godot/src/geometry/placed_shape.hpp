// A shape at its place in the world: moved, turned and scaled.
#pragma once

#include "shape.hpp"

#include <limits>
#include <memory>
#include <optional>

namespace addon {

struct Heights {
    float bottom;
    float top;
};

class PlacedShape {
public:
    PlacedShape(std::shared_ptr<const Shape> shape, const godot::Transform& to_world)
        : shape_(std::move(shape)), to_world_(to_world), to_shape_(to_world.inverse()) {}

    [[nodiscard]] const Shape& shape() const { return *shape_; }
    [[nodiscard]] Box bounds() const { return to_world_ * shape_->bounds; }

    template <class Visit> void for_each_triangle(const Box& box, const Visit& visit) const {
        const Box local = to_shape_ * box;
        if (!std::isfinite(glm::distance(local.low, local.high))) return; // it is scaled to nothing
        const auto place = [&](const Triangle& triangle) {
            const Triangle placed{to_world_ * triangle.a, to_world_ * triangle.b, to_world_ * triangle.c};
            if (placed.bounds().touches(box)) visit(placed);
        };
        std::visit([&](const auto& surface) { surface.for_each_triangle(local, place); }, shape_->surface);
    }

    /// Where the vertical line through a point is inside a convex shape.
    [[nodiscard]] std::optional<Heights> column(const glm::vec3& point) const {
        if (shape_->planes.empty()) return std::nullopt;
        constexpr float seam = 1e-4F; // so that there is no dry line between two shapes that touch
        const glm::vec3 start = to_shape_ * glm::vec3{point.x, to_world_.origin.y, point.z};
        const glm::vec3 up = to_shape_.basis.axis(1);
        float low = -watermove::max_coordinate;
        float high = watermove::max_coordinate;
        for (const godot::Plane& plane : shape_->planes) {
            const float height = plane.height_of(start);
            const float slope = glm::dot(plane.normal, up);
            if (slope > seam) high = std::min(high, -height / slope);
            else if (slope < -seam) low = std::max(low, -height / slope);
            else if (!(height <= seam)) return std::nullopt;
        }
        if (!(low < high)) return std::nullopt;
        return Heights{to_world_.origin.y + low, to_world_.origin.y + high};
    }

    [[nodiscard]] bool contains(const glm::vec3& point) const {
        const std::optional<Heights> heights = column(point);
        return heights && point.y >= heights->bottom && point.y < heights->top;
    }

    /// The normal of the face of a convex shape that a point is furthest out of, or least far in.
    [[nodiscard]] glm::vec3 nearest_face(const glm::vec3& point) const {
        const glm::vec3 local = to_shape_ * point;
        const auto face = std::ranges::max_element(shape_->planes, {},
                                                   [&](const godot::Plane& plane) { return plane.height_of(local); });
        return glm::normalize(to_shape_.basis.rows * face->normal);
    }

private:
    std::shared_ptr<const Shape> shape_;
    godot::Transform to_world_;
    godot::Transform to_shape_;
};

} // namespace addon
