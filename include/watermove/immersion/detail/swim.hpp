// What the water does to a wader and to a swimmer in one step. Z is up, in metres.
#pragma once

#include <watermove/immersion/detail/motion.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove::immersion::detail {

/// Sets what the host needs for its own walking, and slows a fall.
template <class Units>
void wade(Body& body, const Sample& water, float swim_threshold, float dt, const Settings& settings, Step& step) {
    const float share = at_most(step.immersion / swim_threshold, 1.0F);
    step.speed_scale = wading_scale(step.immersion, swim_threshold, settings.wade_scale);
    step.current = Units::out(water.flow * (share * share));
    step.fall_scale = settled(decay_over(dt, settings.drag * water.thickness * step.immersion).kept);
    if (body.velocity.z < 0) body.velocity.z = settled(body.velocity.z * step.fall_scale);
}

/// Drains the energy that the stroke costs.
inline Stroke make_stroke(const Steering& steering, const Command& command, const CheckedSettings& settings,
                          float& energy) {
    const float exertion = steering.amount * command.pace;
    Stroke stroke{steering, settings->swim_speed * command.pace};
    if (exertion * command.effort > 0)
        stroke.strength = settings.acceleration() * exertion * command.effort *
                          pay(settings->energy_drain * exertion * command.dt, energy, *settings);
    return stroke;
}

/// With the head out, a swimmer follows a surface that slopes, or that rises without reporting it.
/// That is a displacement and never a velocity, so no change of the surface can throw the body.
struct Ride {
    float now = 0;  ///< upward, in this step
    float left = 0; ///< for later steps
};

inline Ride ride_surface(const Swimmer& swimmer, const Body& body, const Sample& water, float dt,
                         const Afloat& afloat) {
    constexpr float steepest = 0.6F;    // the slope that carries a swimmer: about 30°
    constexpr float least_speed = 2.5F; // m/s: a resting swimmer rides as fast as one that swims at this speed
    const Swimmer::Memory& memory = swimmer.memory;
    const float depth = water.surface - body.feet.z;
    const float unreported = memory.ride_left + (depth + body.moved.z - memory.expected_surface);
    const float wanted = settled(between_zero_and(depth - at_most(afloat.density, 1.0F) * afloat.height, unreported));
    if (wanted == 0 || swimmer.mode != Mode::swimming || memory.head_under) return {};

    const bool is_waterfall = -water.flow.z > steepest * length(flat(water.flow));
    if (is_waterfall || is_teleported(memory, body)) return {};
    const float most = steepest * at_least(length(flat(body.velocity)), least_speed) * dt;
    const float now = clamped(wanted, -most, most);
    return {now, wanted - now};
}

/// The water `seconds` into the step. Where the policy has none, the water at the start is carried forward.
template <class Guarded>
Sample water_later(const Guarded& water, const Sample& first, const glm::vec3& feet, double time, float seconds,
                   float height) {
    Sample later = first;
    const float head_depth = at_least(first.surface - feet.z - height, 0.0F);
    if (Guarded::is_still || !water.sample(feet, time + static_cast<double>(seconds), head_depth, later))
        later.surface += (first.flow.z + first.rise) * seconds;
    return later;
}

struct Swim {
    Motion motion;
    float reported_rise = 0; ///< how far the water said that it rose
};

/// Moves through the step in parts. Each uses the water as it is halfway through, so the step rate does not matter.
template <class Guarded>
Swim swim(const Body& body, const Stroke& stroke, const Afloat& afloat, const Guarded& water, const Sample& first,
          const Command& command) {
    const float head_depth = first.surface - body.feet.z - afloat.height;
    const int parts = parts_of(command.dt, (body.velocity.z - first.rise) * command.dt, head_depth, stroke, afloat);
    const float dt = command.dt / static_cast<float>(parts);
    Swim swum{.motion = {.velocity = body.velocity}};
    Motion& motion = swum.motion;
    Mode mode = Mode::swimming;
    float last_rise = first.rise;
    for (int part = 0; part < parts; ++part) {
        const glm::vec3 halfway = body.feet + motion.displacement + motion.velocity * (dt / 2);
        const Sample here =
            water_later(water, first, halfway, command.time, dt * (static_cast<float>(part) + 0.5F), afloat.height);
        const Wetness wetness = wetness_in(here, halfway.z, afloat.height);
        const float acceleration = (here.rise - last_rise) / (part == 0 ? dt / 2 : dt);
        const float rise = here.rise + (Guarded::is_still ? 0 : suction(acceleration, wetness.immersion, afloat));
        mode = next_mode(mode, wetness.immersion, afloat.thresholds);
        const Motion next = mode == Mode::swimming
                                ? integrate(motion.velocity, raised(here.flow, rise), stroke, wetness, dt, afloat)
                                : fall_freely(motion.velocity, dt, afloat.gravity);
        motion = {motion.displacement + next.displacement, next.velocity};
        swum.reported_rise += (here.flow.z + here.rise) * dt;
        last_rise = here.rise;
    }
    return swum;
}

} // namespace watermove::immersion::detail
WATERMOVE_HOT_END
