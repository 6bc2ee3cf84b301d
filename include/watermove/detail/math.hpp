// Arithmetic in a fixed order. glm's and libm's versions round differently from build to build.
#pragma once

#include <watermove/detail/inlining.hpp>

#include <glm/vec3.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__) || defined(_M_FP_FAST)
#error "watermove needs IEEE floats: compile this file without -ffast-math, -Ofast or /fp:fast"
#endif

namespace watermove::detail {

// Not std::min and std::max, which Windows.h turns into macros. A NaN gives the limit.
template <class Number> constexpr Number at_most(Number value, Number limit) {
    return value < limit ? value : limit;
}

template <class Number> constexpr Number at_least(Number value, Number limit) {
    return value > limit ? value : limit;
}

template <class Number> constexpr Number clamped(Number value, Number low, Number high) {
    return at_most(at_least(value, low), high);
}

constexpr float dot(const glm::vec3& a, const glm::vec3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

constexpr glm::vec3 cross(const glm::vec3& a, const glm::vec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline float length(const glm::vec3& v) {
    return std::sqrt(dot(v, v));
}

inline glm::vec3 absolute(const glm::vec3& v) {
    return {std::abs(v.x), std::abs(v.y), std::abs(v.z)};
}

constexpr float largest(const glm::vec3& v) {
    return at_least(at_least(v.x, v.y), v.z);
}

constexpr bool is_zero(const glm::vec3& v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

/// Cheaper than ==, and the compiler can answer it for a copy. It tells 0 from -0.
constexpr bool same_bits(float a, float b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
}

/// False for a NaN too.
constexpr bool is_within(const glm::vec3& v, float limit) {
    return dot(v, v) <= limit * limit;
}

constexpr glm::vec3 flat(const glm::vec3& v) {
    return {v.x, v.y, 0};
}

constexpr glm::vec3 raised(const glm::vec3& point, float height) {
    return {point.x, point.y, point.z + height};
}

/// Zero stays zero.
inline glm::vec3 with_length(const glm::vec3& v, float wanted) {
    const float squared = dot(v, v);
    return squared > 0 ? v * (wanted / std::sqrt(squared)) : v;
}

inline glm::vec3 normalised(const glm::vec3& v) {
    return with_length(v, 1);
}

/// For a level vector that is not zero.
inline glm::vec3 normalised_flat(float x, float y) {
    const float scale = 1 / std::sqrt(x * x + y * y);
    return {x * scale, y * scale, 0};
}

inline glm::vec3 capped(const glm::vec3& v, float max_length) {
    const float size = length(v);
    return size > max_length ? v * (max_length / size) : v;
}

/// The 26 ways from a cube to its neighbours: straight before diagonal, and up before down.
inline constexpr auto all_around = [] {
    std::array<glm::vec3, 26> ways{};
    std::size_t count = 0;
    for (const int axes : {1, 2, 3})
        for (const int z : {1, 0, -1})
            for (const int y : {1, 0, -1})
                for (const int x : {1, 0, -1})
                    if (x * x + y * y + z * z == axes) ways[count++] = glm::vec3(x, y, z);
    return ways;
}();

} // namespace watermove::detail
