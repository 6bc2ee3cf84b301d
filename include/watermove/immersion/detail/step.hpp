// The order of a step: validate, measure, pick the mode, climb, report, move.
#pragma once

#include <watermove/detail/rollback.hpp>
#include <watermove/immersion/detail/climb.hpp>
#include <watermove/immersion/detail/swim.hpp>
#include <watermove/space.hpp>

#include <type_traits>

WATERMOVE_HOT_BEGIN
namespace watermove::immersion::detail {

/// For a host without traces.
struct NoWorld {};

/// The space that the world names, else the one that the water names, else Z-up metres.
template <class W, class Solids>
inline constexpr Space layer_space =
    HasSpace<Solids> || HasSpace<W> ? space_of<std::conditional_t<HasSpace<Solids>, Solids, W>> : z_up_metres;

/// Sets what the step says about the water, and returns the water.
template <class Units, Water W>
Sample measure(const GuardedWater<Units, W>& water, const glm::vec3& feet, double time, float height, Step& step) {
    Sample here{.surface = -max_magnitude};
    step.found_water = water.sample(feet, time, 0, here);
    if (step.found_water) {
        const Wetness wetness = wetness_in(here, feet.z, height);
        step.surface = Units::out(here.surface);
        step.liquid = here.liquid;
        step.immersion = wetness.immersion;
        step.head_under = wetness.head_under;
    }
    return here;
}

inline Afloat afloat_in(const Sample& water, const Settings& settings) {
    const float density = settings.density / water.density;
    return {settings.height,
            settings.gravity,
            density,
            settings.drag * water.thickness,
            lowered({settings.swim_threshold, settings.wade_threshold}, density),
            false};
}

inline bool walks_on_bottom(const Steering& steering, const Command& command, const Settings& settings) {
    constexpr float steering_up = 0.25F; // more than looking up a little while walking
    return settings.walk_on_bottom && command.grounded && steering.input.z < steering_up;
}

/// Sets the events from what has changed since the last step.
template <class Units> void report(const Swimmer& before, const Body& body, const Sample& water, Step& step) {
    const auto change = [](bool was, bool is, bool& began, bool& ended) { (is ? began : ended) = was != is; };
    Events& events = step.events;
    change(before.memory.head_under, step.head_under, events.head_under, events.head_out);
    change(before.immersion > 0, step.immersion > 0, events.got_wet, events.dry_again);
    change(before.mode == Mode::swimming, step.mode == Mode::swimming, events.began_swimming, events.stopped_swimming);
    change(before.mode == Mode::climbing, step.mode == Mode::climbing, events.began_climbing, events.stopped_climbing);
    if (!events.got_wet) return;
    const float fall =
        before.last_fall_speed > 0 ? at_least(before.last_fall_speed, -body.velocity.z) : -body.velocity.z;
    events.impact_speed = Units::out(at_least(water.flow.z + water.rise + fall, 0.0F));
}

/// What the next step needs to know of this one.
template <class Units> void remember(Swimmer& swimmer, const Body& body, const Ride& ride, float dt, const Step& step) {
    swimmer.last_fall_speed = step.mode == Mode::dry ? settled(at_least(-body.velocity.z, 0.0F)) : 0;
    swimmer.mode = step.mode;
    swimmer.immersion = settled(step.immersion);
    Swimmer::Memory& memory = swimmer.memory;
    memory.last_dt = dt;
    memory.last_displacement = Units::in(step.displacement);
    memory.last_vertical_speed = body.velocity.z;
    memory.last_ride = ride.now;
    memory.ride_left = ride.left;
    memory.head_under = step.head_under;
}

/// `above_feet` is the share of the body's height by which the position is above the feet.
template <Water W, class Solids>
WATERMOVE_OUT_OF_LINE Step run_step(Swimmer& swimmer, const glm::vec3& position, float above_feet, Command command,
                                    const W& water, const Solids& solids, const CheckedSettings& settings) {
    using Units = Conversion<layer_space<W, Solids>, z_up_metres>;
    Step step;
    step.faults = {.bad_player = !is_within(position, max_magnitude) || !is_sane_swimmer<Units>(swimmer, settings),
                   .bad_rules = !settings.can_work()};
    if (step.faults.refused()) [[unlikely]] {
        step.refusal = ClimbRefusal::invalid_input;
        return step;
    }
    if (!is_ordinary(command)) [[unlikely]]
        command = repaired(command, step.faults);

    Rollback rollback(swimmer);
    const glm::vec3 host_feet = position - Units::out(glm::vec3{0, 0, settings->height * above_feet});
    Body body{Units::in(host_feet), Units::in(swimmer.velocity), Units::in(host_feet - swimmer.memory.last_feet)};
    body.velocity = own_velocity(swimmer, body);
    const GuardedWater<Units, W> guarded_water{water, step.faults};
    const Sample here = measure(guarded_water, body.feet, command.time, settings->height, step);
    const Steering steering = read_steering<Units>(command, step.head_under, settings);
    Afloat afloat = afloat_in(here, *settings);

    step.mode = next_mode(swimmer.mode, step.immersion, afloat.thresholds);
    if (step.mode == Mode::swimming && walks_on_bottom(steering, command, *settings)) step.mode = Mode::wading;
    Shore shore; // NOLINT(misc-const-correctness): it is only constant without a world
    if constexpr (HasTrace<Solids>)
        shore = update_climb<Units>(swimmer, {body, steering.input, here.surface, command, *settings}, solids, step);
    report<Units>(swimmer, body, here, step);

    Ride ride;
    float depth = step.found_water ? here.surface - body.feet.z : 0;
    if (step.mode == Mode::climbing) {
        body.velocity = swimmer.memory.route.velocity; // so that letting go or arriving never launches the body
    } else if (step.mode == Mode::wading) {
        wade<Units>(body, here, afloat.thresholds.swim, command.dt, *settings, step);
    } else if (step.mode == Mode::swimming && command.dt > 0) {
        afloat.on_beach = shore.beach;
        if (!step.head_under) ride = ride_surface(swimmer, body, here, command.dt, afloat);
        body.feet.z += ride.now;
        const Stroke stroke = make_stroke(steering, command, settings, swimmer.energy);
        auto [motion, reported_rise] = swim(body, stroke, afloat, guarded_water, here, command);
        stop_short_of_slopes(motion, body.feet, shore);
        step.displacement = Units::out(raised(motion.displacement, ride.now));
        body.velocity = settled(motion.velocity);
        depth += reported_rise;
    }

    // A velocity that has not changed keeps the host's bits.
    if (body.velocity != Units::in(swimmer.velocity)) swimmer.velocity = Units::out(body.velocity);
    swimmer.memory.last_feet = host_feet;
    swimmer.memory.expected_surface = depth;
    remember<Units>(swimmer, body, ride, command.dt, step);
    rollback.commit();
    return step;
}

} // namespace watermove::immersion::detail
WATERMOVE_HOT_END
