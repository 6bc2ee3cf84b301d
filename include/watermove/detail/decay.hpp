// An exponential from additions and multiplications alone, so that every platform agrees.
#pragma once

#include <watermove/detail/exact.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// What a rate of decay does over a span of time, in closed form.
struct Decay {
    float kept;  ///< of a velocity: exp(-rate * t)
    float glide; ///< its integral: the distance from a unit velocity, or the velocity from a unit acceleration
    float reach; ///< the integral of that: the distance from a unit acceleration
};

/// A short series, doubled up to length, because 1 - exp would cancel. The product must be finite.
inline Decay decay_over(float t, float rate) {
    int doublings = 0;
    for (; rate * t > 0.25F; t /= 2) ++doublings;
    const float x = rate * t;
    const float series = 0.5F - x * (1.0F / 6 - x * (1.0F / 24 - x * (1.0F / 120 - x * (1.0F / 720))));
    const float mean = 1 - x * series;
    Decay decay{.kept = 1 - x * mean, .glide = t * mean, .reach = t * t * series};
    for (; doublings > 0; --doublings)
        decay = {decay.kept * decay.kept, decay.glide * (1 + decay.kept), 2 * decay.reach + decay.glide * decay.glide};
    return decay;
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
