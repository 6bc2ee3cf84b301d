// The swimmer's equations: buoyancy, drag and the stroke. Z is up, in metres.
#pragma once

#include <watermove/detail/decay.hpp>
#include <watermove/immersion/settings.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

inline constexpr float least_drift = 1e-3F; ///< m/s; within a millimetre of its floating line a body stays put
inline constexpr float least_glide = 1e-5F; ///< m/s against the water; below this a body has come to rest

/// The body in its liquid.
struct Afloat {
    float height;
    float gravity;
    float density; ///< over the liquid's, and so the immersion at which it floats
    float drag;
    float swim_threshold;
    bool on_beach; ///< there is ground to stand on just ahead
};

struct Stroke {
    glm::vec3 wish{0};     ///< m/s
    float strength = 0;    ///< m/s², at most
    float drift_share = 1; ///< of the drift that the swimmer goes along with while the head is under
};

struct Motion {
    glm::vec3 displacement{0};
    glm::vec3 velocity{0}; ///< after it
};

/// The vertical velocity that a body at this immersion tends to. A beach takes the weight.
inline float drift(float immersion, const Afloat& body) {
    const float speed = settled(body.gravity * (immersion / body.density - 1) / body.drag, least_drift);
    return body.on_beach && immersion < 1 ? at_least(speed, 0.0F) : speed;
}

/// The body lags a gentle wave, but a steep one would fall away under it and leave it wading in the open sea. So once
/// it is too high, it is drawn down by the rest of the water's acceleration. Returns the velocity that this adds.
inline float suction(float water_acceleration, float immersion, const Afloat& body) {
    constexpr float gentle = 1.25F; // m/s², as in a swell of 1 m and 4 s
    const bool too_high = immersion < at_most(body.density, 1.0F);
    return too_high ? clamped(water_acceleration + gentle, -body.gravity, 0.0F) / body.drag : 0;
}

/// What the stroke pulls toward, on top of the drift. Under water a swimmer goes where it aims. With the head out the
/// surface holds: the upward wish fades to none at the swim threshold.
inline glm::vec3 aim(const Stroke& stroke, float immersion, float drift, const Afloat& body) {
    if (immersion >= 1) return raised(stroke.wish, (stroke.drift_share - 1) * drift);
    if (stroke.wish.z <= 0) return stroke.wish;
    const float share =
        immersion > body.swim_threshold ? (immersion - body.swim_threshold) / (1 - body.swim_threshold) : 0;
    return {stroke.wish.x, stroke.wish.y, stroke.wish.z * share};
}

/// `dt` seconds at one immersion. The stroke is constant through them, so the result is exact for it.
inline Motion integrate(glm::vec3 velocity, glm::vec3 water_velocity, const Stroke& stroke, float immersion, float dt,
                        const Afloat& body) {
    const Decay decay = decay_over(dt, body.drag);
    const float rising = drift(immersion, body);
    const glm::vec3 carried = raised(water_velocity, rising);
    velocity -= carried; // what is left decays
    const glm::vec3 glided = carried * dt + velocity * decay.glide;
    if (stroke.strength <= 0) return {glided, carried + settled(velocity * decay.kept, least_glide)};

    // Just enough to end at the goal or, if that is too much, all there is, aimed as halfway through.
    const glm::vec3 goal = aim(stroke, immersion, rising, body);
    glm::vec3 pull = (goal - velocity * decay.kept) * (1 / decay.glide);
    if (!is_within(pull, stroke.strength))
        pull = with_length(goal - velocity * ((1 + decay.kept) / 2), stroke.strength);
    return {glided + pull * decay.reach, carried + velocity * decay.kept + pull * decay.glide};
}

/// Into how many parts to cut a step, so that the immersion changes little in each. A part is at most an eighth of the
/// time in which buoyancy and the stroke would move the body by half its height: by default 1/29 s.
inline int parts_of(float dt, const Stroke& stroke, const Afloat& body) {
    const float squared = 64 * dt * dt * (body.gravity / body.density + stroke.strength) / body.height;
    return squared <= 1 ? 1 : static_cast<int>(at_most(ceilf(square_root(squared)), 256.0F));
}

/// The share of a stroke that the energy pays for, which drains it.
inline float pay(float cost, float& energy, const Settings& settings) {
    const float spare = energy - settings.min_energy;
    if (spare < 0) return 0;
    if (cost <= 0) return 1;
    energy = at_least(energy - cost, settings.min_energy);
    return at_most(spare / cost, 1.0F);
}

} // namespace watermove::immersion::detail
WATERMOVE_EXACT_END
