// Operators on glm::vec3 that win over glm's templates. They compute the same, but glm's are defined outside the exact
// region, so a host's flags could reorder them. They must not reach the host's code, so they are in `detail`, and a
// public function that computes with vectors starts with `using namespace detail;`.
#pragma once

#include <watermove/detail/inlining.hpp>

#include <glm/vec3.hpp>

// With GLM_FORCE_INTRINSICS and the like, glm's vectors cannot be constexpr.
#define WATERMOVE_CONSTEXPR inline GLM_CONSTEXPR

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// A copy of `any` with other components. In a debug build, glm's constructor would be a call, and this is not.
WATERMOVE_OPERATOR WATERMOVE_CONSTEXPR glm::vec3 rebuilt(glm::vec3 any, float x, float y, float z) {
    any.x = x;
    any.y = y;
    any.z = z;
    return any;
}

WATERMOVE_OPERATOR WATERMOVE_CONSTEXPR glm::vec3 operator-(const glm::vec3& v) {
    return rebuilt(v, -v.x, -v.y, -v.z);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is an operator
#define WATERMOVE_EACH_AXIS(op)                                                                                        \
    WATERMOVE_OPERATOR WATERMOVE_CONSTEXPR glm::vec3 operator op(const glm::vec3& a, const glm::vec3& b) {             \
        return rebuilt(a, a.x op b.x, a.y op b.y, a.z op b.z);                                                         \
    }                                                                                                                  \
    WATERMOVE_OPERATOR WATERMOVE_CONSTEXPR glm::vec3 operator op(const glm::vec3& a, float b) {                        \
        return rebuilt(a, a.x op b, a.y op b, a.z op b);                                                               \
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

} // namespace watermove::detail
WATERMOVE_EXACT_END
