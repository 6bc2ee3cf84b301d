// Where an entity puts its model: moved, and perhaps turned.
#pragma once

#include <watermove/detail/trigonometry.hpp>
#include <watermove/worlds/detail/grid.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

struct Placement {
    glm::vec3 origin{0};
    bool turned = false;
    // The model's axes.
    glm::vec3 x{1, 0, 0};
    glm::vec3 y{0, 1, 0};
    glm::vec3 z{0, 0, 1};

    [[nodiscard]] bool in_place() const { return !turned && is_zero(origin); }

    /// The angles are pitch, yaw and roll, in degrees.
    static Placement of(const glm::vec3& origin, const glm::vec3& angles) {
        if (is_zero(angles)) return {origin};
        const auto [p, y] = view_angles(angles.x, angles.y);
        const SinCos<float> r = view_angles(angles.z, 0).pitch;
        return {origin,
                true,
                {p.cos * y.cos, p.cos * y.sin, -p.sin},
                {r.sin * p.sin * y.cos - r.cos * y.sin, r.sin * p.sin * y.sin + r.cos * y.cos, r.sin * p.cos},
                {r.cos * p.sin * y.cos + r.sin * y.sin, r.cos * p.sin * y.sin - r.sin * y.cos, r.cos * p.cos}};
    }

    [[nodiscard]] glm::vec3 into_model(const glm::vec3& point) const {
        const glm::vec3 moved = point - origin;
        return turned ? glm::vec3{dot(moved, x), dot(moved, y), dot(moved, z)} : moved;
    }
    [[nodiscard]] glm::vec3 direction_out(const glm::vec3& v) const { return turned ? x * v.x + y * v.y + z * v.z : v; }

    /// Around all that the box holds. A box may be without end on some sides, so it is not taken by its centre.
    [[nodiscard]] Box into_model(const Box& box) const {
        const Box moved{box.low - origin, box.high - origin};
        if (!turned) return moved;
        const auto furthest = [&](float sign) {
            const auto along = [&](const glm::vec3& axis) { return dot(axis, moved.corner_along(axis * sign)); };
            return glm::vec3{along(x), along(y), along(z)};
        };
        return {furthest(-1), furthest(1)};
    }
    [[nodiscard]] Box out_of_model(const Box& box) const {
        const glm::vec3 centre = origin + direction_out(box.centre());
        const glm::vec3 half = (box.high - box.low) / 2.0F;
        return Box{centre, centre}.grown(absolute(x) * half.x + absolute(y) * half.y + absolute(z) * half.z);
    }
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
