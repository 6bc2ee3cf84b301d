// The state, the command and the water as a step uses them: validated, and in Z-up metres.
#pragma once

#include <watermove/detail/guard.hpp>
#include <watermove/immersion/settings.hpp>
#include <watermove/immersion/swimmer.hpp>
#include <watermove/immersion/water.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

inline constexpr double max_time = 1e12;    ///< seconds
inline constexpr float shortest_dt = 1e-9F; ///< a shorter step counts as none, so that its products stay normal

/// The body at the start of a step.
struct Body {
    glm::vec3 feet;
    glm::vec3 velocity;
    glm::vec3 moved;      ///< since the start of the last step
    glm::vec3 move_input; ///< at most 1 long
    float input_length;
};

/// The water at the body, at the start of a step.
struct Wetness {
    Sample water{.surface = -max_magnitude};
    Thresholds thresholds{}; ///< for this body in this liquid
};

/// No step could have planned a longer climb, with any settings that the body may have had.
template <class Units> WATERMOVE_OUT_OF_LINE bool is_plausible_climb(const Swimmer& swimmer, const Settings& settings) {
    const Swimmer::Memory& memory = swimmer.memory;
    const float longest = 50 + 10 * (settings.height + settings.radius + settings.max_bank) +
                          length(memory.route.velocity) * memory.last_dt;
    bool in_reach = is_within(Units::in(swimmer.climb_target) - memory.last_feet, longest);
    for (const glm::vec3& corner : memory.route.corners) in_reach &= is_within(corner, longest);
    return in_reach && memory.corners_passed <= memory.route.corners.size() + 1;
}

/// Only the layer writes the memory, so it is enough to validate the sum of its numbers.
inline bool is_sane_memory(const Swimmer::Memory& memory) {
    const auto& [last_feet, last_dt, expected_surface, route, corners_passed, refused] = memory;
    const auto& [corners, normal, velocity, route_length] = route;
    const auto& [cause, seconds, push] = refused;
    const glm::vec3 sum = (corners[0] + corners[1]) + (corners[2] + normal) + (velocity + push);
    return is_sane(last_feet) &&
           is_sane(sum.x + sum.y + sum.z + (last_dt + expected_surface) + (route_length + seconds));
}

/// The energy may be infinite. A new field of the state stops the build here.
template <class Units> bool is_sane_swimmer(const Swimmer& swimmer, const CheckedSettings& settings) {
    const auto& [velocity, energy, immersion, mode, last_fall_speed, climb_target, climb_seconds, memory] = swimmer;
    return is_sane(velocity) && !is_nan(energy) && is_sane(immersion) && mode <= Mode::climbing &&
           is_sane(last_fall_speed) && is_sane(climb_target) && is_sane(climb_seconds) && is_sane_memory(memory) &&
           (mode != Mode::climbing || !settings.can_work() || is_plausible_climb<Units>(swimmer, *settings));
}

inline bool is_ordinary(const Command& command) {
    return has_ordinary_input(command) && is_within(command.steer, max_input) &&
           is_plainly_from_to(command.dt, shortest_dt, max_step_seconds) && is_plainly_from_to(command.effort, 0, 1) &&
           is_plainly_from_to(command.pace, 0, max_pace) && is_within(command.time, max_time);
}

WATERMOVE_RARE inline Command repaired(Command command, Faults& faults) {
    repair_input(command, faults);
    const bool timely = is_within(command.time, max_time);
    faults.bad_command |= !timely || !is_within(command.steer, max_input) || !is_up_to(command.effort, 1) ||
                          !is_up_to(command.pace, max_pace);
    repair_axes(command.steer.x, command.steer.y, command.steer.z);
    command.time = timely ? command.time : 0;
    command.dt = settled(repaired_duration(command.dt, max_step_seconds, faults), shortest_dt);
    command.effort = is_nan(command.effort) ? 0 : clamped(command.effort, 0.0F, 1.0F);
    if (!is_up_to(command.pace, max_pace)) command.pace = 1; // so that nonsense buys no speed
    return command;
}

/// Adds up the command's view, keys and `steer`, and caps the sum at length 1.
template <class Units>
void read_input(Body& body, const Command& command, bool head_out, const CheckedSettings& settings) {
    glm::vec3 aim = Units::direction_in(command.steer);
    if (command.forward != 0 || command.side != 0) {
        const auto [pitch, yaw] = view_angles(Units::pitch(command.pitch), Units::yaw(command.yaw));
        const float ahead = command.forward * pitch.cos;
        aim += {ahead * yaw.cos + command.side * yaw.sin, ahead * yaw.sin - command.side * yaw.cos,
                -command.forward * pitch.sin};
    }
    if (head_out && aim.z < 0 && -aim.z < length(aim) * settings.dive_sine()) aim = with_length(flat(aim), length(aim));
    body.move_input = raised(aim, command.up);
    const float size = length(body.move_input);
    if (size > 1) body.move_input /= size;
    body.input_length = settled(at_most(size, 1.0F), 1e-6F);
}

/// Converts a sample to Z-up metres. An invalid one is reported, and counts as no water.
template <class Units> bool accept(const Sample& given, Sample& accepted, Faults& faults) {
    static_assert(field_count<Sample>() == 6, "a new field of Sample must be checked and converted here");
    const glm::vec3 flow = Units::in(given.flow);
    const float rise = Units::in(given.rise);
    if (is_nan(given.surface) || !is_within(raised(flow, rise), max_input) ||
        !is_plainly_from_to(given.density, 0.001F, 1000) || !is_plainly_from_to(given.thickness, 0.001F, 1000))
        [[unlikely]] {
        faults.bad_world = true;
        return false;
    }
    const float surface = clamped(Units::in(given.surface), -max_magnitude / 2, max_magnitude / 2);
    accepted = {surface, rise, flow, given.liquid, given.density, given.thickness};
    return true;
}

/// Returns whether there is water. `depth` is how far the head is under the surface.
template <class Units, Water W>
bool sample(const W& water, const glm::vec3& feet, double time, float depth, Sample& accepted, Faults& faults) {
    const auto found = [&] {
        if constexpr (FadingWater<W>) return water.sample(Units::out(feet), time, Units::out(depth));
        else return water.sample(Units::out(feet), time);
    }();
    if constexpr (std::convertible_to<decltype(found), Sample>) return accept<Units>(found, accepted, faults);
    else return found && accept<Units>(*found, accepted, faults);
}

} // namespace watermove::immersion::detail
WATERMOVE_EXACT_END
