// What the water does to a wader and to a swimmer in one step.
#pragma once

#include <watermove/immersion/detail/input.hpp>
#include <watermove/immersion/detail/motion.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

template <class Units>
void wade(Swimmer& swimmer, const Body& body, const Wetness& wetness, float dt, const Settings& settings, Step& step) {
    const float share = at_most(step.immersion / wetness.thresholds.swim, 1.0F);
    step.speed_scale = wading_scale(step.immersion, wetness.thresholds.swim, settings.wade_scale);
    step.current = Units::out(wetness.water.flow * (share * share));
    step.fall_scale = settled(decay_over(dt, settings.drag * wetness.water.thickness * step.immersion).kept);
    if (body.velocity.z < 0)
        swimmer.velocity = Units::out(raised(flat(body.velocity), settled(body.velocity.z * step.fall_scale)));
}

/// Drains the energy that the stroke costs.
inline Stroke make_stroke(const Body& body, const Command& command, const CheckedSettings& settings, float& energy) {
    const float exertion = body.input_length * command.pace;
    Stroke stroke{body.move_input * (settings->swim_speed * command.pace), 0,
                  at_least(1 - 2 * body.input_length, 0.0F)};
    if (exertion * command.effort > 0)
        stroke.strength = settings.acceleration() * exertion * command.effort *
                          pay(settings->energy_drain * exertion * command.dt, energy, *settings);
    return stroke;
}

/// With the head out a swimmer rides the surface, also where it slopes or rises without saying so.
inline float unreported_rise(const Swimmer& swimmer, const Body& body, float surface, float immersion, float height) {
    const bool rode = swimmer.mode == Mode::swimming && swimmer.immersion < 1 && swimmer.memory.last_dt > 0;
    if (!rode || immersion >= 1 || !is_within(body.moved, height)) return 0; // or teleported
    return clamped(surface - swimmer.memory.expected_surface, -height, height) / swimmer.memory.last_dt;
}

struct Swum {
    Motion motion;
    float reported_rise = 0; ///< m by which the water said that it rose
};

/// Moves through `dt` seconds in parts. `water_at(feet, seconds)` gives the water later in the step.
template <bool is_still, class WaterAt>
Swum swim(const Body& body, const Stroke& stroke, const Afloat& afloat, float first_rise, float unreported,
          float whole_dt, const WaterAt& water_at) {
    const int parts = parts_of(whole_dt, stroke, afloat);
    const float dt = whole_dt / static_cast<float>(parts);
    Swum swum{.motion = {.velocity = body.velocity}};
    Motion& motion = swum.motion;
    float last_rise = first_rise;
    for (int part = 0; part < parts; ++part) {
        // The water as it is halfway through, which keeps the result free of the step rate.
        const glm::vec3 halfway = body.feet + motion.displacement + motion.velocity * (dt / 2);
        const Sample water = water_at(halfway, dt * (static_cast<float>(part) + 0.5F));
        const float immersion = fraction_from_feet(halfway.z, afloat.height, water.surface);
        const float acceleration = (water.rise - last_rise) / (part == 0 ? dt / 2 : dt);
        const float rise = water.rise + unreported + (is_still ? 0 : suction(acceleration, immersion, afloat));
        const Motion next = integrate(motion.velocity, raised(water.flow, rise), stroke, immersion, dt, afloat);
        last_rise = water.rise;
        motion = {motion.displacement + next.displacement, next.velocity};
        swum.reported_rise += (water.flow.z + water.rise) * dt;
    }
    return swum;
}

} // namespace watermove::immersion::detail
WATERMOVE_EXACT_END
