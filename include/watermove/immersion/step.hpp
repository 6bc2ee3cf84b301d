// The inside of `immersion::step`: check, measure, pick the mode, report, move.
#pragma once

#include <watermove/immersion/climb.hpp>
#include <watermove/immersion/input.hpp>
#include <watermove/immersion/motion.hpp>
#include <watermove/space.hpp>

#include <type_traits>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// For a host without traces.
struct NoBanks {};

/// The space that the world names, else the one that the water names, else Z-up metres.
template <class Water, class World>
inline constexpr Space layer_space =
    HasSpace<World> || HasSpace<Water> ? space_of<std::conditional_t<HasSpace<World>, World, Water>> : z_up_metres;

WATERMOVE_RARE inline immersion::Events changes(const immersion::Swimmer& before, immersion::Mode mode,
                                                float immersion) {
    using enum immersion::Mode;
    immersion::Events events;
    const auto change = [](bool was, bool is, bool& began, bool& ended) {
        if (was != is) (is ? began : ended) = true;
    };
    change(before.immersion >= 1, immersion >= 1, events.head_under, events.head_out);
    change(before.immersion > 0, immersion > 0, events.got_wet, events.dry_again);
    change(before.mode == swimming, mode == swimming, events.began_swimming, events.stopped_swimming);
    change(before.mode == climbing, mode == climbing, events.began_climbing, events.stopped_climbing);
    return events;
}

/// The share of the effort that the energy pays for over `dt`, which drains it.
inline float pay_for(float effort, float& energy, float dt, const immersion::Settings& settings) {
    const float spare = energy - settings.min_energy;
    const float cost = settings.energy_drain * dt;
    if (spare < 0) return 0;
    if (cost <= 0 || effort <= 0) return effort;
    energy = at_least(energy - cost, settings.min_energy);
    return effort * at_most(spare / cost, 1.0F);
}

/// A body about to swim for `dt` from `time`.
struct Leg {
    glm::vec3 feet;
    glm::vec3 velocity;
    immersion::Stroke stroke;
    Sampled water;
    double time;
    float dt;
};

/// Meets the water as it is halfway through, which keeps the result free of the step rate.
template <class Units, class Water>
immersion::Motion swim_leg(const Leg& leg, const Water& water, const immersion::Settings& settings) {
    const glm::vec3 halfway = leg.feet + leg.velocity * (leg.dt / 2);
    const Sampled here = immersion::StillWater<Water>
                             ? leg.water
                             : sample<Units>(water, halfway, leg.time + static_cast<double>(leg.dt / 2), leg.water);
    const float immersion = immersion::fraction_from_feet(halfway.z, settings.height, here.surface);
    return immersion::swim(leg.velocity, here.velocity, leg.stroke, immersion, leg.dt, settings);
}

template <class Units, class Water>
WATERMOVE_OUT_OF_LINE immersion::Motion swim_in_parts(Leg leg, const Water& water,
                                                      const immersion::CheckedSettings& settings) {
    constexpr float most_parts = 256;
    const int parts = static_cast<int>(at_most(ceilf(leg.dt / settings.longest_part()), most_parts));
    const glm::vec3 start = leg.feet;
    glm::vec3 displacement{0};
    leg.dt /= static_cast<float>(parts);
    for (int part = 0; part < parts; ++part) {
        const immersion::Motion motion = swim_leg<Units>(leg, water, *settings);
        displacement += motion.displacement;
        leg.feet = start + displacement;
        leg.velocity = motion.velocity;
        leg.time += static_cast<double>(leg.dt);
    }
    return {displacement, leg.velocity};
}

/// A map can trace only the hulls that it was compiled for.
template <class Units, class World> Hull traceable(const Hull& hull, const World& world) {
    if constexpr (requires { world.nearest_hull(hull); }) return Units::in(world.nearest_hull(Units::out(hull)));
    else return hull;
}

/// Sets the swimmer's climb, if there is a bank to climb and the strength for it.
template <class Units, HasTrace World>
WATERMOVE_OUT_OF_LINE bool start_climb(immersion::Swimmer& swimmer, glm::vec3 feet, Steer steer, float surface,
                                       const World& world, const immersion::Settings& settings, Faults& faults) {
    if (float energy = swimmer.energy; pay_for(steer.effort, energy, 1, settings) <= 0) return false;
    const Hull hull = traceable<Units>({{settings.radius, settings.radius, settings.height / 2}}, world);
    const auto target =
        immersion::find_bank(feet, steer.way, surface, hull, GuardedWorld<World, Units>(world, faults), settings);
    if (!target) return false;
    constexpr float patience = 1.5F;
    swimmer.climb_target = Units::out(*target);
    swimmer.climb_seconds = patience * immersion::climb_length(*target - feet) / settings.climb_speed;
    return true;
}

template <class Units, class World>
immersion::Mode pick_mode(immersion::Swimmer& swimmer, glm::vec3 feet, const Steer& steer, bool grounded, float surface,
                          const World& world, const immersion::Settings& settings, immersion::Step& step) {
    using enum immersion::Mode;
    const bool was_climbing = swimmer.mode == climbing;
    if (was_climbing &&
        immersion::climb_goes_on(Units::in(swimmer.climb_target) - feet, steer.way, swimmer.climb_seconds, settings))
        return climbing;

    const immersion::Mode mode =
        next_mode(swimmer.mode, step.immersion, {settings.swim_threshold, settings.wade_threshold});
    if (mode != swimming) return mode;
    constexpr float steering_up = 0.25F; // looking up a little while walking is not
    if (settings.walk_on_bottom && grounded && steer.way.z < steering_up) return wading;
    if constexpr (HasTrace<World>) {
        if (!was_climbing && start_climb<Units>(swimmer, feet, steer, surface, world, settings, step.faults))
            return climbing;
    }
    return swimming;
}

/// The command has been repaired if it needed that.
template <class Units, class Water, class World>
void run_step(immersion::Swimmer& swimmer, glm::vec3 feet, const immersion::Command& command, const Water& water,
              const World& world, const immersion::CheckedSettings& settings, immersion::Step& step) {
    using enum immersion::Mode;
    const glm::vec3 velocity = Units::in(swimmer.velocity);
    const Steer steer = steer_of<Units>(command);
    const Sampled here = sample<Units>(water, feet, command.time);
    if (is_nan(here.surface)) step.faults.bad_world = true; // and counts as dry
    step.found_water = here.found;
    step.immersion =
        here.found && !is_nan(here.surface) ? immersion::fraction_from_feet(feet.z, settings->height, here.surface) : 0;
    step.mode = pick_mode<Units>(swimmer, feet, steer, command.grounded, here.surface, world, *settings, step);
    if (step.mode != swimmer.mode || step.mode == climbing || (step.immersion >= 1) != (swimmer.immersion >= 1)) {
        step.events = changes(swimmer, step.mode, step.immersion);
        const float fall_speed =
            swimmer.last_fall_speed > 0 ? at_least(swimmer.last_fall_speed, -velocity.z) : -velocity.z;
        if (step.events.got_wet)
            step.events.impact_speed = Units::out(clamped(here.velocity.z + fall_speed, 0.0F, max_magnitude));
    }

    if (step.mode == wading) {
        step.speed_scale = immersion::wading_scale(step.immersion, settings->swim_threshold, settings->wade_scale);
    } else if (step.mode == climbing) {
        // The velocity stays zero, so that letting go or arriving never launches the body.
        step.displacement = Units::out(immersion::climb(Units::in(swimmer.climb_target) - feet, command.dt, *settings));
        swimmer.velocity = glm::vec3{0};
        swimmer.climb_seconds -= command.dt;
    } else if (step.mode == swimming && command.dt > 0) [[likely]] {
        float energy = swimmer.energy;
        const immersion::Stroke stroke{steer.way * settings->swim_speed,
                                       settings.acceleration() * pay_for(steer.effort, energy, command.dt, *settings)};
        const Leg leg{feet, velocity, stroke, here, command.time, command.dt};
        immersion::Motion motion = leg.dt <= settings.longest_part() ? swim_leg<Units>(leg, water, *settings)
                                                                     : swim_in_parts<Units>(leg, water, settings);
        if (!is_within(motion.velocity, max_magnitude)) { // only the water's velocity is unchecked
            step.faults.bad_world = true;
            motion = {};
        }
        step.displacement = Units::out(motion.displacement);
        swimmer.velocity = Units::out(settled(motion.velocity));
        swimmer.energy = energy;
    }
    swimmer.last_fall_speed = step.mode == dry ? at_least(-velocity.z, 0.0F) : 0;
    swimmer.mode = step.mode;
    swimmer.immersion = step.immersion;
}

template <immersion::Place P, class Water, class World>
WATERMOVE_INLINE_ALL immersion::Step checked_step(immersion::Swimmer& swimmer, const P& place,
                                                  const immersion::Command& command, const Water& water,
                                                  const World& world, const immersion::CheckedSettings& settings) {
    using Units = Conversion<layer_space<Water, World>, z_up_metres>;
    immersion::Step step;
    const glm::vec3 sum = place.position + swimmer.velocity; // no NaN or infinity gets lost in it
    const bool sane = is_within(sum, max_magnitude) && !is_nan(swimmer.energy);
    if (!sane || settings.problem()) [[unlikely]] {
        step.faults = {.bad_player = !sane, .bad_rules = static_cast<bool>(settings.problem())};
        return step;
    }
    const glm::vec3 feet =
        raised(Units::in(place.position), std::is_same_v<P, immersion::Centre> ? -settings->height / 2 : -0.0F);

    if (is_ordinary(command)) [[likely]]
        run_step<Units>(swimmer, feet, command, water, world, settings, step);
    else run_step<Units>(swimmer, feet, repaired(command, step.faults), water, world, settings, step);
    return step;
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
