// A C host's function pointers as policies.
#pragma once

#include <watermove/c/structs.hpp>

#include <cstdint>
#include <optional>

WATERMOVE_EXACT_BEGIN
namespace watermove::c {

inline glm::vec3 vector_at(const float* floats) {
    return {floats[0], floats[1], floats[2]};
}

template <const Space& named> struct World {
    static constexpr Space space = named;
    static constexpr bool has_small_queries = true;
    const watermove_world* host;

    [[nodiscard]] Trace trace(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        auto result = copied<watermove_trace>(Trace{});
        host->trace(host->user, &from.x, &to.x, &hull.half_extents.x, &result);
        return copied<Trace>(result);
    }

    /// A number that no byte holds must not wrap around to a liquid.
    [[nodiscard]] Contents contents(const glm::vec3& point) const {
        return static_cast<Contents>(
            detail::at_most(static_cast<std::uint32_t>(host->contents(host->user, &point.x)), 255U));
    }

    [[nodiscard]] glm::vec3 flow(const glm::vec3& point) const {
        glm::vec3 velocity{0};
        if (host->flow) host->flow(host->user, &point.x, &velocity.x);
        return velocity;
    }

    [[nodiscard]] Id ladder_at(const glm::vec3& origin, const Hull& hull) const {
        return host->ladder_at ? host->ladder_at(host->user, &origin.x, &hull.half_extents.x) : no_id;
    }

    [[nodiscard]] glm::vec3 ladder_normal(Id ladder, const glm::vec3& origin) const {
        glm::vec3 normal{0};
        if (host->ladder_normal) host->ladder_normal(host->user, ladder, &origin.x, &normal.x);
        return normal;
    }

    [[nodiscard]] std::optional<glm::vec3> push_at(const glm::vec3& origin, const Hull& hull) const {
        glm::vec3 velocity{0};
        const bool any = host->push_at && host->push_at(host->user, &origin.x, &hull.half_extents.x, &velocity.x) != 0;
        return any ? std::optional(velocity) : std::nullopt;
    }
};

/// For one step. `is_still` is known only at run time, and a second type would double the step's code. So still water
/// returns only its first sample: the step then carries that one forward, exactly as it does for `StillWater`.
template <const Space& named> struct Water {
    static constexpr Space space = named;
    static constexpr bool has_small_queries = true;
    const watermove_water* host;
    mutable bool is_finished = false;

    [[nodiscard]] std::optional<immersion::Sample> sample(const glm::vec3& feet, double time, float depth = 0) const {
        if (is_finished) return std::nullopt;
        is_finished = host->is_still != 0;
        auto result = copied<watermove_sample>(immersion::Sample{});
        if (host->sample(host->user, &feet.x, time, depth, &result) == 0) return std::nullopt;
        return copied<immersion::Sample>(result);
    }
};

/// Calls `call<space>()`, or returns false for a number that is no space.
template <class Call> bool in_space(std::int32_t number, const Call& call) {
    switch (number) {
    case WATERMOVE_GOLDSRC_UNITS: call.template operator()<goldsrc_units>(); return true;
    case WATERMOVE_Z_UP_METRES: call.template operator()<z_up_metres>(); return true;
    case WATERMOVE_Y_UP_METRES: call.template operator()<y_up_metres>(); return true;
    case WATERMOVE_Y_UP_LEFT_HANDED_METRES: call.template operator()<y_up_left_handed_metres>(); return true;
    case WATERMOVE_Z_UP_LEFT_HANDED_CENTIMETRES: call.template operator()<z_up_left_handed_centimetres>(); return true;
    default: return false;
    }
}

} // namespace watermove::c
WATERMOVE_EXACT_END
