// Godot's geometric types, laid out as a single-precision Godot lays them out.
#pragma once

#include <watermove/worlds/box.hpp>

#include <glm/glm.hpp>

namespace godot {

struct Basis {
    glm::mat3 rows{1}; ///< glm stores columns, so to glm this is the transpose

    glm::vec3 operator*(const glm::vec3& v) const { return v * rows; }
    [[nodiscard]] glm::vec3 axis(int index) const { return {rows[0][index], rows[1][index], rows[2][index]}; }
};

struct Transform {
    Basis basis{};
    glm::vec3 origin{0};

    glm::vec3 operator*(const glm::vec3& point) const { return basis * point + origin; }
    Transform operator*(const Transform& inner) const {
        return {{inner.basis.rows * basis.rows}, *this * inner.origin};
    }

    /// The box around the transformed box.
    watermove::Box operator*(const watermove::Box& box) const {
        const glm::vec3 centre = *this * box.centre();
        const glm::mat3 sizes{glm::abs(basis.rows[0]), glm::abs(basis.rows[1]), glm::abs(basis.rows[2])};
        return watermove::Box{centre, centre}.grown((box.high - box.low) / 2.0F * sizes);
    }

    [[nodiscard]] Transform inverse() const {
        const Basis inverted{glm::inverse(basis.rows)};
        return {inverted, inverted * -origin};
    }
};

/// What is behind it is inside.
struct Plane {
    glm::vec3 normal{0};
    float distance = 0;

    [[nodiscard]] float height_of(const glm::vec3& point) const { return glm::dot(normal, point) - distance; }
};

static_assert(sizeof(Transform) == 12 * sizeof(float) && sizeof(Plane) == 4 * sizeof(float));

} // namespace godot
