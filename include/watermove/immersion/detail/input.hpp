// The state, the command and the water as a step uses them: validated, and in Z-up metres.
#pragma once

#include <watermove/detail/guard.hpp>
#include <watermove/immersion/settings.hpp>
#include <watermove/immersion/swimmer.hpp>
#include <watermove/immersion/water.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove::immersion::detail {

inline constexpr double max_time = 1e12;    ///< seconds
inline constexpr float shortest_dt = 1e-9F; ///< a shorter step counts as none, so that its products stay normal

inline constexpr float teleport_distance = 0.5F; ///< m from where the last step sent the body

/// The body at the start of a step.
struct Body {
    glm::vec3 feet;
    glm::vec3 velocity;
    glm::vec3 moved; ///< since the start of the last step
};

struct Steering {
    glm::vec3 input;         ///< at most 1 long
    float amount;            ///< its length
    glm::vec3 surface_input; ///< the same at the surface, where aiming up costs no horizontal speed
};

struct Wetness {
    float immersion = 0;
    bool head_under = false;
};

inline Wetness wetness_in(const Sample& water, float feet, float height) {
    const float below_surface = fraction_from_feet(feet, height, water.surface);
    const float below_bottom = water.bottom > feet ? fraction_from_feet(feet, height, water.bottom) : 0;
    return {at_least(below_surface - below_bottom, 0.0F), below_surface >= 1 && below_bottom < 1};
}

/// No step could have planned a longer climb, with any settings that the body may have had.
template <class Units> WATERMOVE_OUT_OF_LINE bool is_plausible_climb(const Swimmer& swimmer, const Settings& settings) {
    const Swimmer::Memory& memory = swimmer.memory;
    const float longest = 50 + 10 * (settings.height + settings.radius + settings.max_bank) +
                          length(memory.route.velocity) * memory.last_dt;
    bool in_reach = is_within(Units::in(swimmer.climb_target - memory.last_feet), longest);
    for (const glm::vec3& corner : memory.route.corners) in_reach &= is_within(corner, longest);
    return in_reach && memory.corners_passed <= memory.route.corners.size() + 1;
}

/// Only the layer writes the memory, so it is enough to validate the sum of its numbers.
inline bool is_sane_memory(const Swimmer::Memory& memory) {
    const auto& [feet, dt, surface, route, passed, refused, displacement, speed, ride, ride_left, head_under] = memory;
    const auto& [corners, normal, velocity, route_length, id] = route;
    const auto& [cause, seconds, push] = refused;
    const glm::vec3 sum = (corners[0] + corners[1]) + (corners[2] + normal) + (velocity + push) + displacement;
    const float numbers = (dt + surface) + (route_length + seconds) + (speed + ride) + ride_left;
    return is_sane(feet) && is_sane(sum.x + sum.y + sum.z + numbers);
}

/// The energy may be infinite. A new field of the state stops the build here.
template <class Units> bool is_sane_swimmer(const Swimmer& swimmer, const CheckedSettings& settings) {
    const auto& [velocity, energy, immersion, mode, last_fall_speed, climb_target, climb_seconds, memory] = swimmer;
    return is_sane(velocity) && !is_nan(energy) && is_sane(immersion) && mode <= Mode::climbing &&
           is_sane(last_fall_speed) && is_sane(climb_target) && is_sane(climb_seconds) && is_sane_memory(memory) &&
           (mode != Mode::climbing || !settings.can_work() || is_plausible_climb<Units>(swimmer, *settings));
}

inline bool is_ordinary(const Command& command) {
    return has_ordinary_input(command) && is_within(command.steer, max_input) && is_within(command.facing, max_input) &&
           is_plainly_from_to(command.dt, shortest_dt, max_step_seconds) && is_plainly_from_to(command.effort, 0, 1) &&
           is_plainly_from_to(command.pace, 0, max_pace) && is_within(command.time, max_time);
}

WATERMOVE_RARE inline Command repaired(Command command, Faults& faults) {
    repair_input(command, faults);
    const bool timely = is_within(command.time, max_time);
    faults.bad_command |= !timely || !is_within(command.steer, max_input) || !is_within(command.facing, max_input) ||
                          !is_up_to(command.effort, 1) || !is_up_to(command.pace, max_pace);
    repair_axes(command.steer.x, command.steer.y, command.steer.z);
    repair_axes(command.facing.x, command.facing.y, command.facing.z);
    command.time = timely ? command.time : 0;
    command.dt = settled(repaired_duration(command.dt, max_step_seconds, faults), shortest_dt);
    command.effort = is_nan(command.effort) ? 0 : clamped(command.effort, 0.0F, 1.0F);
    if (!is_up_to(command.pace, max_pace)) command.pace = 1; // so that nonsense buys no speed
    return command;
}

inline bool is_teleported(const Swimmer::Memory& memory, const Body& body) {
    return !is_within(body.moved - memory.last_displacement, teleport_distance);
}

/// A climb and a ride on the surface move the body without giving it speed. But some hosts measure how fast the body
/// went, and write that into the velocity. This takes the climb or the ride out of it again.
inline glm::vec3 own_velocity(const Swimmer& swimmer, const Body& body) {
    const Swimmer::Memory& memory = swimmer.memory;
    if ((swimmer.mode != Mode::climbing && memory.last_ride == 0) || memory.last_dt <= 0) return body.velocity;
    const float slack = 0.3F * memory.last_dt;
    const glm::vec3 travel = body.velocity * memory.last_dt;
    if (!is_within(travel - body.moved, slack) && !is_within(travel - memory.last_displacement, slack))
        return body.velocity;
    if (swimmer.mode == Mode::climbing) return memory.route.velocity;
    return raised(body.velocity,
                  -between_zero_and(memory.last_ride / memory.last_dt, body.velocity.z - memory.last_vertical_speed));
}

/// Adds up the command's view, keys and `steer`, and caps the sum at length 1.
template <class Units>
Steering read_steering(const Command& command, bool head_under, const CheckedSettings& settings) {
    glm::vec3 aim = Units::direction_in(command.steer);
    if (command.forward != 0 || command.side != 0) {
        const auto [pitch, yaw] = view_angles(Units::pitch(command.pitch), Units::yaw(command.yaw));
        const float ahead = command.forward * pitch.cos;
        aim += {ahead * yaw.cos + command.side * yaw.sin, ahead * yaw.sin - command.side * yaw.cos,
                -command.forward * pitch.sin};
    }
    if (!head_under && aim.z < 0 && -aim.z < length(aim) * settings.dive_sine())
        aim = with_length(flat(aim), length(aim));
    glm::vec3 input = raised(aim, command.up);
    const float size = length(input);
    if (size > 1) input /= size;
    const float amount = settled(at_most(size, 1.0F), 1e-6F);
    if (input.z <= 0) return {input, amount, input};
    const glm::vec3 level = aim.z > 0 ? capped(flat(aim) * 2.0F, length(aim)) : flat(aim); // 2 makes up for 60°
    return {input, amount, raised(capped(level, 1), input.z)};
}

/// A water policy as a step sees it: in Z-up metres, and with every sample validated.
template <class Units, Water W> struct GuardedWater {
    static constexpr bool is_still = StillWater<W>;

    const W& water;
    Faults& faults;

    /// Returns whether there is water, and then writes `result`. `depth` is how far the head is under the surface.
    bool sample(const glm::vec3& feet, double time, float depth, Sample& result) const {
        const auto found = run_query<W>([&] {
            if constexpr (FadingWater<W>) return water.sample(Units::out(feet), time, Units::out(depth));
            else return water.sample(Units::out(feet), time);
        });
        if constexpr (std::convertible_to<decltype(found), Sample>) return accept(found, result);
        else return found && accept(*found, result);
    }

private:
    /// An invalid sample is reported, and counts as no water.
    bool accept(const Sample& given, Sample& result) const {
        static_assert(field_count<Sample>() == 7, "a new field of Sample must be checked and converted here");
        const glm::vec3 flow = Units::in(given.flow);
        const float rise = Units::in(given.rise);
        if (is_nan(given.surface) || is_nan(given.bottom) || !is_within(raised(flow, rise), max_input) ||
            !is_plainly_from_to(given.density, 0.001F, 1000) || !is_plainly_from_to(given.thickness, 0.001F, 1000))
            [[unlikely]] {
            faults.bad_world = true;
            return false;
        }
        const float surface = clamped(Units::in(given.surface), -max_magnitude / 2, max_magnitude / 2);
        result = {surface, rise, flow, given.liquid, given.density, given.thickness, Units::in(given.bottom)};
        return true;
    }
};

} // namespace watermove::immersion::detail
WATERMOVE_HOT_END
