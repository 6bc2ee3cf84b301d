// An axis-aligned box.
#pragma once

#include <watermove/detail/magnitude.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove {

struct Box {
    glm::vec3 low{0};
    glm::vec3 high{0};

    /// The low faces are inside and the high ones outside, so that boxes which touch share no point.
    [[nodiscard]] GLM_CONSTEXPR bool contains(const glm::vec3& p) const {
        return p.x >= low.x && p.x < high.x && p.y >= low.y && p.y < high.y && p.z >= low.z && p.z < high.z;
    }
    [[nodiscard]] GLM_CONSTEXPR bool touches(const Box& other) const {
        return low.x <= other.high.x && high.x >= other.low.x && low.y <= other.high.y && high.y >= other.low.y &&
               low.z <= other.high.z && high.z >= other.low.z;
    }
    [[nodiscard]] GLM_CONSTEXPR glm::vec3 corner_along(const glm::vec3& way) const {
        return {way.x < 0 ? low.x : high.x, way.y < 0 ? low.y : high.y, way.z < 0 ? low.z : high.z};
    }
    [[nodiscard]] GLM_CONSTEXPR glm::vec3 centre() const { return detail::midpoint(low, high); }
    [[nodiscard]] GLM_CONSTEXPR Box grown(const glm::vec3& by) const {
        using namespace detail;
        return {low - by, high + by};
    }
    [[nodiscard]] GLM_CONSTEXPR Box joined(const Box& other) const {
        using namespace detail;
        return {{at_most(low.x, other.low.x), at_most(low.y, other.low.y), at_most(low.z, other.low.z)},
                {at_least(high.x, other.high.x), at_least(high.y, other.high.y), at_least(high.z, other.high.z)}};
    }

    bool operator==(const Box&) const = default;
};

/// No coordinate of a brush, a triangle or a map may be further from zero. Floats there are 1/16 apart.
inline constexpr float max_coordinate = 1e6F;

namespace detail {

inline bool is_in_range(const glm::vec3& v) {
    return is_within(v.x, max_coordinate) && is_within(v.y, max_coordinate) && is_within(v.z, max_coordinate);
}

} // namespace detail

} // namespace watermove
WATERMOVE_EXACT_END
