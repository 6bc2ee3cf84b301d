// How much of a body is under water, and whether it wades or swims. This header stands alone.
#pragma once

#include <watermove/detail/math.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

/// The share of the body's height that is under water. The three lengths are in any one unit, along up.
constexpr float fraction_from_feet(float feet, float height, float surface) {
    return watermove::detail::clamped((surface - feet) / height, 0.0F, 1.0F);
}

constexpr float fraction_from_centre(float centre, float height, float surface) {
    return fraction_from_feet(centre - height / 2, height, surface);
}

enum class Mode : std::uint8_t { dry, wading, swimming, climbing };

constexpr std::string_view name_of(Mode mode) {
    return std::array<std::string_view, 4>{"dry", "wading", "swimming", "climbing"}[static_cast<std::size_t>(mode)];
}

/// Two, so that waves do not make the mode flicker.
struct Thresholds {
    float swim = 0.8F; ///< swimming begins at this immersion
    float wade = 0.6F; ///< and ends below this one
};

constexpr Mode next_mode(Mode mode, float immersion, const Thresholds& thresholds = {}) {
    if (immersion <= 0) return Mode::dry;
    return immersion >= (mode >= Mode::swimming ? thresholds.wade : thresholds.swim) ? Mode::swimming : Mode::wading;
}

/// Thresholds whose gap covers waves of this height, crest to trough, with a tenth to spare.
/// The gap widens downward first. It cannot cover waves of more than 0.86 of the body's height.
constexpr Thresholds thresholds_for_waves(float wave_height, float body_height) {
    constexpr Thresholds usual;
    constexpr float lowest = 0.05F;
    const float gap = 1.1F * wave_height / body_height;
    const float wade = watermove::detail::clamped(usual.swim - gap, lowest, usual.wade);
    return {.swim = watermove::detail::clamped(wade + gap, usual.swim, 1.0F), .wade = wade};
}

inline constexpr float usual_density = 0.85F;

/// For a body that floats at this immersion, if that is higher than usual or than the thresholds allow: in a life
/// jacket, or in lava. They are lowered in proportion, so that it still swims.
constexpr Thresholds lowered(const Thresholds& thresholds, float floating_immersion) {
    const float allowed = watermove::detail::at_least(usual_density, thresholds.wade + 0.05F);
    if (floating_immersion >= allowed) return thresholds;
    const float scale = floating_immersion / allowed;
    return {.swim = thresholds.swim * scale, .wade = thresholds.wade * scale};
}

/// What is left of a wader's speed: 1 when dry, falling to `slowest` at the swim threshold.
constexpr float wading_scale(float immersion, float swim_threshold = Thresholds{}.swim, float slowest = 0.45F) {
    return 1 + (slowest - 1) * watermove::detail::at_most(immersion / swim_threshold, 1.0F);
}

} // namespace watermove::immersion
WATERMOVE_EXACT_END
