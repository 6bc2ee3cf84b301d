// The order of a step: validate, measure, pick the mode, climb, report, move.
#pragma once

#include <watermove/immersion/detail/climb.hpp>
#include <watermove/immersion/detail/swim.hpp>
#include <watermove/space.hpp>

#include <type_traits>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

/// For a host without traces.
struct NoWorld {};

/// The space that the world names, else the one that the water names, else Z-up metres.
template <class W, class Solids>
inline constexpr Space layer_space =
    HasSpace<Solids> || HasSpace<W> ? space_of<std::conditional_t<HasSpace<Solids>, Solids, W>> : z_up_metres;

/// Also sets the step's immersion, surface and liquid.
template <class Units, Water W>
Wetness measure(const glm::vec3& feet, double time, const W& water, const Settings& settings, Step& step) {
    Wetness wetness;
    step.found_water = sample<Units>(water, feet, time, 0, wetness.water, step.faults);
    wetness.thresholds =
        lowered({settings.swim_threshold, settings.wade_threshold}, settings.density / wetness.water.density);
    if (!step.found_water) return wetness;
    step.surface = Units::out(wetness.water.surface);
    step.liquid = wetness.water.liquid;
    step.immersion = fraction_from_feet(feet.z, settings.height, wetness.water.surface);
    return wetness;
}

inline bool walks_on_bottom(const Body& body, const Command& command, const Settings& settings) {
    constexpr float steering_up = 0.25F; // more than looking up a little while walking
    return settings.walk_on_bottom && command.grounded && body.move_input.z < steering_up;
}

/// Sets the events from what has changed since the last step.
template <class Units> void report(const Swimmer& before, const Body& body, const Sample& water, Step& step) {
    const auto change = [](bool was, bool is, bool& began, bool& ended) {
        if (was != is) (is ? began : ended) = true;
    };
    Events& events = step.events;
    change(before.immersion >= 1, step.immersion >= 1, events.head_under, events.head_out);
    change(before.immersion > 0, step.immersion > 0, events.got_wet, events.dry_again);
    change(before.mode == Mode::swimming, step.mode == Mode::swimming, events.began_swimming, events.stopped_swimming);
    change(before.mode == Mode::climbing, step.mode == Mode::climbing, events.began_climbing, events.stopped_climbing);
    if (!events.got_wet) return;
    const float fall =
        before.last_fall_speed > 0 ? at_least(before.last_fall_speed, -body.velocity.z) : -body.velocity.z;
    events.impact_speed = Units::out(at_least(water.flow.z + water.rise + fall, 0.0F));
}

inline void remember(Swimmer& swimmer, const Body& body, float dt, float expected_surface, const Step& step) {
    swimmer.last_fall_speed = step.mode == Mode::dry ? settled(at_least(-body.velocity.z, 0.0F)) : 0;
    swimmer.mode = step.mode;
    swimmer.immersion = settled(step.immersion);
    swimmer.memory.last_feet = body.feet;
    swimmer.memory.last_dt = dt;
    swimmer.memory.expected_surface = step.found_water ? expected_surface : 0;
}

/// `above_feet` is the share of the body's height by which the position is above the feet.
/// The step works on a copy, so a policy that throws, or that reads the host's swimmer, finds it unchanged.
template <Water W, class Solids>
WATERMOVE_OUT_OF_LINE Step run_step(Swimmer& host_swimmer, const glm::vec3& position, float above_feet, Command command,
                                    const W& water, const Solids& solids, const CheckedSettings& settings) {
    using Units = Conversion<layer_space<W, Solids>, z_up_metres>;
    Step step;
    step.faults = {.bad_player = !is_within(position, max_magnitude) || !is_sane_swimmer<Units>(host_swimmer, settings),
                   .bad_rules = !settings.can_work()};
    if (step.faults.refused()) [[unlikely]] {
        step.refusal = ClimbRefusal::invalid_input;
        return step;
    }
    if (!is_ordinary(command)) [[unlikely]]
        command = repaired(command, step.faults);

    Swimmer swimmer = host_swimmer;
    const glm::vec3 feet = raised(Units::in(position), -settings->height * above_feet);
    const Wetness wetness = measure<Units>(feet, command.time, water, *settings, step);
    const Sample& here = wetness.water;
    Body body{feet, Units::in(swimmer.velocity), feet - swimmer.memory.last_feet, glm::vec3{0}, 0};
    read_input<Units>(body, command, step.immersion < 1, settings);

    step.mode = next_mode(swimmer.mode, step.immersion, wetness.thresholds);
    if (step.mode == Mode::swimming && walks_on_bottom(body, command, *settings)) step.mode = Mode::wading;
    Shore shore;
    if constexpr (HasTrace<Solids>)
        shore = update_climb<Units>(swimmer, body, here.surface, command, solids, *settings, step);
    report<Units>(swimmer, body, here, step);

    Swum swum;
    if (step.mode == Mode::wading) wade<Units>(swimmer, body, wetness, command.dt, *settings, step);
    if (step.mode == Mode::swimming && command.dt > 0) {
        const Stroke stroke = make_stroke(body, command, settings, swimmer.energy);
        const Afloat afloat{settings->height,
                            settings->gravity,
                            settings->density / here.density,
                            settings->drag * here.thickness,
                            wetness.thresholds.swim,
                            shore.beach};
        const float unreported = unreported_rise(swimmer, body, here.surface, step.immersion, afloat.height);
        swum = swim<StillWater<W>>(
            body, stroke, afloat, here.rise, unreported, command.dt, [&](const glm::vec3& at, float seconds) {
                Sample later = here;
                if constexpr (!StillWater<W>) {
                    const float head_depth = at_least(here.surface - at.z - settings->height, 0.0F);
                    const double time = command.time + static_cast<double>(seconds);
                    if (sample<Units>(water, at, time, head_depth, later, step.faults)) return later;
                }
                later.surface += (here.flow.z + here.rise + unreported) * seconds;
                return later;
            });
        stop_short_of_slopes(swum.motion, body.feet, shore);
        step.displacement = Units::out(swum.motion.displacement);
        swimmer.velocity = Units::out(settled(swum.motion.velocity));
    }
    remember(swimmer, body, command.dt, here.surface + swum.reported_rise, step);
    host_swimmer = swimmer;
    return step;
}

} // namespace watermove::immersion::detail
WATERMOVE_EXACT_END
