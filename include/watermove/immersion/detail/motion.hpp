// The swimmer's equations: buoyancy, drag and the stroke. Z is up, in metres.
#pragma once

#include <watermove/detail/decay.hpp>
#include <watermove/immersion/detail/input.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove::immersion::detail {

inline constexpr float least_drift = 1e-3F; ///< m/s; within a millimetre of its floating line a body stays put
inline constexpr float least_glide = 1e-5F; ///< m/s against the water; below this a body has come to rest

/// The body in its liquid.
struct Afloat {
    float height;
    float gravity;
    float density; ///< over the liquid's, and so the immersion at which it floats
    float drag;
    Thresholds thresholds;
    bool on_beach; ///< there is ground to stand on just ahead
};

struct Stroke {
    Steering steering;
    float speed;        ///< m/s at full input
    float strength = 0; ///< m/s², at most
};

struct Motion {
    glm::vec3 displacement{0};
    glm::vec3 velocity{0}; ///< after it
};

/// The vertical velocity that a body at this immersion tends to. A beach takes the weight.
inline float drift_speed(const Wetness& wetness, const Afloat& body) {
    const float speed = settled(body.gravity * (wetness.immersion / body.density - 1) / body.drag, least_drift);
    return body.on_beach && !wetness.head_under ? at_least(speed, 0.0F) : speed;
}

/// The body lags a gentle wave, but a steep one would fall away under it and leave it wading in the open sea. So once
/// it is too high, it is drawn down by the rest of the water's acceleration. Returns the velocity that this adds.
inline float suction(float water_acceleration, float immersion, const Afloat& body) {
    constexpr float gentle = 1.25F; // m/s², as in a swell of 1 m and 4 s
    const bool too_high = immersion < at_most(body.density, 1.0F);
    return too_high ? clamped(water_acceleration + gentle, -body.gravity, 0.0F) / body.drag : 0;
}

/// What the stroke pulls toward, on top of the drift. At half stick or more the swimmer goes where it aims, but never
/// more slowly than the drift would take it there.
inline glm::vec3 goal_under_water(const Stroke& stroke, float drift) {
    const auto& [input, amount, surface_input] = stroke.steering;
    const glm::vec3 wish = input * stroke.speed;
    float vertical = wish.z + drift * at_least(1 - 2 * amount, 0.0F);
    if (input.z * drift > 0) {
        const float drifting = drift * absolute(input.z) / amount;
        if (absolute(drifting) > absolute(vertical)) vertical = drifting;
    }
    return {wish.x, wish.y, vertical - drift};
}

/// The same with the head out. The surface holds: the upward wish fades to none at the swim threshold.
inline glm::vec3 goal_at_surface(const Stroke& stroke, float immersion, float swim_threshold) {
    const glm::vec3 wish = stroke.steering.surface_input * stroke.speed;
    if (wish.z <= 0) return wish;
    const float share = immersion > swim_threshold ? (immersion - swim_threshold) / (1 - swim_threshold) : 0;
    return {wish.x, wish.y, wish.z * share};
}

inline Motion fall_freely(const glm::vec3& velocity, float dt, float gravity) {
    return {raised(velocity, -gravity * dt / 2) * dt, raised(velocity, -gravity * dt)};
}

/// `dt` seconds at one immersion. The stroke is constant through them, so the result is exact for it.
inline Motion integrate(glm::vec3 velocity, glm::vec3 water_velocity, const Stroke& stroke, const Wetness& wetness,
                        float dt, const Afloat& body) {
    const Decay decay = decay_over(dt, body.drag);
    const float drift = drift_speed(wetness, body);
    const glm::vec3 carried = raised(water_velocity, drift);
    velocity -= carried; // what is left decays
    const glm::vec3 glided = carried * dt + velocity * decay.glide;
    if (stroke.strength <= 0) return {glided, carried + settled(velocity * decay.kept, least_glide)};

    // Pull just hard enough to end at the goal velocity. If the swimmer is too weak for that, pull at full strength,
    // from the velocity halfway through the step toward the goal.
    const glm::vec3 goal = wetness.head_under ? goal_under_water(stroke, drift)
                                              : goal_at_surface(stroke, wetness.immersion, body.thresholds.swim);
    glm::vec3 pull = (goal - velocity * decay.kept) * (1 / decay.glide);
    if (!is_within(pull, stroke.strength))
        pull = with_length(goal - velocity * ((1 + decay.kept) / 2), stroke.strength);
    return {glided + pull * decay.reach, carried + velocity * decay.kept + pull * decay.glide};
}

/// Into how many parts to cut a step, so that the immersion changes little in each. A part is at most an eighth of the
/// time in which buoyancy and the stroke would move the body by half its height: by default 1/29 s. A body that rises
/// through the surface, as in a leap, moves at most 1% of its height in a part.
inline int parts_of(float dt, float rise, float head_depth, const Stroke& stroke, const Afloat& body) {
    const float squared = 64 * dt * dt * (body.gravity / body.density + stroke.strength) / body.height;
    const float for_leap = rise > head_depth ? rise / (0.01F * body.height) : 0;
    if (squared <= 1 && for_leap <= 1) return 1;
    return static_cast<int>(at_most(ceilf(at_least(square_root(squared), for_leap)), 256.0F));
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
WATERMOVE_HOT_END
