// The swimmer's equations: buoyancy, drag and the stroke. Z is up, in metres.
#pragma once

#include <watermove/immersion/settings.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

/// What drag does over a span of time, in closed form.
struct Decay {
    float kept;  ///< of a velocity: exp(-drag * t)
    float glide; ///< its integral: the distance from a unit velocity, or the velocity from a unit acceleration
    float reach; ///< the integral of that: the distance from a unit acceleration
};

/// A short series, doubled up to length: libm's exp differs between platforms, and 1 - exp cancels.
inline Decay decay_over(float t, float drag) {
    int doublings = 0;
    for (; drag * t > 0.25F; t /= 2) ++doublings;
    const float x = drag * t;
    const float series = 0.5F - x * (1.0F / 6 - x * (1.0F / 24 - x * (1.0F / 120 - x * (1.0F / 720))));
    const float mean = 1 - x * series;
    Decay decay{.kept = 1 - x * mean, .glide = t * mean, .reach = t * t * series};
    for (; doublings > 0; --doublings)
        decay = {decay.kept * decay.kept, decay.glide * (1 + decay.kept), 2 * decay.reach + decay.glide * decay.glide};
    return decay;
}

/// The vertical velocity that a body at this immersion tends to.
constexpr float drift(float immersion, const Settings& settings) {
    return settings.gravity * (immersion / settings.density - 1) / settings.drag;
}

struct Stroke {
    glm::vec3 wish{0};  ///< m/s
    float strength = 0; ///< m/s², at most
};

struct Motion {
    glm::vec3 displacement{0};
    glm::vec3 velocity{0}; ///< after it
};

/// The surface holds: the upward wish fades from full when under water to none at the swim threshold.
inline glm::vec3 held_by_surface(glm::vec3 wish, float immersion, const Settings& settings) {
    if (wish.z > 0 && immersion < 1)
        wish.z *= detail::at_least((immersion - settings.swim_threshold) / (1 - settings.swim_threshold), 0.0F);
    return wish;
}

/// `dt` seconds at one immersion. The stroke is constant through them, so the result is exact for it.
inline Motion swim(glm::vec3 velocity, glm::vec3 water_velocity, const Stroke& stroke, float immersion, float dt,
                   const Settings& settings) {
    const Decay decay = decay_over(dt, settings.drag);
    const glm::vec3 carried = detail::raised(water_velocity, drift(immersion, settings));
    velocity -= carried; // what is left decays

    glm::vec3 pull{0};
    if (stroke.strength > 0) {
        // Just enough to end at the wish or, if that is too much, all there is, aimed as halfway through.
        const glm::vec3 wish = held_by_surface(stroke.wish, immersion, settings);
        pull = (wish - velocity * decay.kept) * (1 / decay.glide);
        if (!detail::is_within(pull, stroke.strength))
            pull = detail::with_length(wish - velocity * ((1 + decay.kept) / 2), stroke.strength);
    }
    return {.displacement = carried * dt + velocity * decay.glide + pull * decay.reach,
            .velocity = carried + velocity * decay.kept + pull * decay.glide};
}

} // namespace watermove::immersion
WATERMOVE_EXACT_END
