// Arithmetic on vectors, in a fixed order. glm's functions round differently from build to build.
#pragma once

#include <watermove/detail/math.hpp>
#include <watermove/detail/operators.hpp>

#include <array>
#include <cstddef>
#include <initializer_list>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Three floats that convert to and from a glm::vec3, and are constexpr however glm is configured.
struct Direction {
    float x = 0;
    float y = 0;
    float z = 0;

    constexpr Direction() = default;
    template <class X, class Y, class Z>
    constexpr Direction(X along_x, Y along_y, Z along_z)
        : x(static_cast<float>(along_x)), y(static_cast<float>(along_y)), z(static_cast<float>(along_z)) {}
    GLM_CONSTEXPR Direction(const glm::vec3& v) : x(v.x), y(v.y), z(v.z) {}
    GLM_CONSTEXPR operator glm::vec3() const { return {x, y, z}; }

    bool operator==(const Direction&) const = default;
};

namespace detail {

WATERMOVE_CONSTEXPR float dot(const glm::vec3& a, const glm::vec3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

WATERMOVE_CONSTEXPR glm::vec3 midpoint(const glm::vec3& a, const glm::vec3& b) {
    return (a + b) * 0.5F;
}

inline glm::vec3 cross(const glm::vec3& a, const glm::vec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline float length(const glm::vec3& v) {
    return square_root(dot(v, v));
}

inline glm::vec3 absolute(const glm::vec3& v) {
    return rebuilt(v, absolute(v.x), absolute(v.y), absolute(v.z));
}

inline glm::vec3 settled(const glm::vec3& v, float least = negligible) {
    return {settled(v.x, least), settled(v.y, least), settled(v.z, least)};
}

inline float largest(const glm::vec3& v) {
    return at_least(at_least(v.x, v.y), v.z);
}

/// On the bits, less the sign. Comparing floats takes more branches, and 3% more of a tick.
inline bool is_zero(const glm::vec3& v) {
    return (bits_of(v.x) | bits_of(v.y) | bits_of(v.z)) << 1U == 0;
}

inline glm::vec3 flat(const glm::vec3& v) {
    return rebuilt(v, v.x, v.y, 0);
}

inline glm::vec3 raised(const glm::vec3& point, float height) {
    return rebuilt(point, point.x, point.y, point.z + height);
}

/// Zero stays zero.
inline glm::vec3 with_length(const glm::vec3& v, float wanted) {
    const float squared = dot(v, v);
    return squared > 0 ? v * (wanted / square_root(squared)) : v;
}

inline glm::vec3 normalised(const glm::vec3& v) {
    return with_length(v, 1);
}

/// For a level vector that is not zero.
inline glm::vec3 normalised_flat(float x, float y) {
    const float scale = 1 / square_root(x * x + y * y);
    return {x * scale, y * scale, 0};
}

inline glm::vec3 capped(const glm::vec3& v, float max_length) {
    const float size = length(v);
    return size > max_length ? v * (max_length / size) : v;
}

/// The 26 directions from a cube to its neighbours: straight before diagonal, and up before down.
inline constexpr auto all_around = [] {
    std::array<Direction, 26> directions{};
    std::size_t count = 0;
    for (const int axes : {1, 2, 3})
        for (const int z : {1, 0, -1})
            for (const int y : {1, 0, -1})
                for (const int x : {1, 0, -1})
                    if (x * x + y * y + z * z == axes) directions[count++] = {x, y, z};
    return directions;
}();

} // namespace detail
} // namespace watermove
WATERMOVE_EXACT_END
