// Operators on glm::vec3 that win over glm's templates within our namespace. They compute the same, but glm's are
// defined outside the exact region, so a host's flags could reorder them.
#pragma once

#include <watermove/detail/inlining.hpp>

#include <glm/vec3.hpp>

// With GLM_FORCE_INTRINSICS and the like, glm's vectors cannot be constexpr.
#define WATERMOVE_CONSTEXPR inline GLM_CONSTEXPR

WATERMOVE_EXACT_BEGIN
namespace watermove {

WATERMOVE_OPERATOR WATERMOVE_CONSTEXPR glm::vec3 operator-(const glm::vec3& v) {
    return {-v.x, -v.y, -v.z};
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is an operator
#define WATERMOVE_EACH_AXIS(op)                                                                                        \
    WATERMOVE_OPERATOR WATERMOVE_CONSTEXPR glm::vec3 operator op(const glm::vec3& a, const glm::vec3& b) {             \
        return {a.x op b.x, a.y op b.y, a.z op b.z};                                                                   \
    }                                                                                                                  \
    WATERMOVE_OPERATOR WATERMOVE_CONSTEXPR glm::vec3 operator op(const glm::vec3& a, float b) {                        \
        return {a.x op b, a.y op b, a.z op b};                                                                         \
    }                                                                                                                  \
    WATERMOVE_OPERATOR WATERMOVE_CONSTEXPR glm::vec3& operator op##=(glm::vec3 & a, const glm::vec3 & b) {             \
        return a = a op b;                                                                                             \
    }                                                                                                                  \
    WATERMOVE_OPERATOR WATERMOVE_CONSTEXPR glm::vec3& operator op##=(glm::vec3 & a, float b) {                         \
        return a = a op b;                                                                                             \
    }
// NOLINTEND(bugprone-macro-parentheses)

WATERMOVE_EACH_AXIS(+)
WATERMOVE_EACH_AXIS(-)
WATERMOVE_EACH_AXIS(*)
WATERMOVE_EACH_AXIS(/)
#undef WATERMOVE_EACH_AXIS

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

} // namespace watermove
WATERMOVE_EXACT_END
