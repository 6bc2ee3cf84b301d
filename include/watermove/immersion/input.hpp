// The state, the command and the water as a step uses them: checked, and in Z-up metres.
#pragma once

#include <watermove/guard.hpp>
#include <watermove/immersion/settings.hpp>
#include <watermove/immersion/swimmer.hpp>
#include <watermove/immersion/water.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

inline constexpr double max_time = 1e12;    ///< seconds
inline constexpr float shortest_dt = 1e-9F; ///< a shorter step counts as none, so that its products stay normal

using SwimmerNumbers =
    Fields<&Swimmer::velocity, &Swimmer::immersion, &Swimmer::last_fall_speed, &Swimmer::climb_target,
           &Swimmer::climb_seconds, &Swimmer::last_feet, &Swimmer::last_dt, &Swimmer::expected_surface>;
using SwimmerOthers =
    Fields<&Swimmer::energy, &Swimmer::mode, &Swimmer::route, &Swimmer::corners_passed, &Swimmer::refused>;
static_assert(SwimmerNumbers::count + SwimmerOthers::count == field_count<Swimmer>() && field_count<Route>() == 4 &&
                  field_count<Refused>() == 3,
              "a new field of the state must be checked below");

/// No step could have planned a climb that is longer, with any settings that the body may have had.
template <class Units> WATERMOVE_OUT_OF_LINE bool is_plausible_climb(const Swimmer& swimmer, const Settings& settings) {
    const Route& route = swimmer.route;
    const float longest =
        50 + 10 * (settings.height + settings.radius + settings.max_bank) + length(route.velocity) * swimmer.last_dt;
    bool in_reach = is_within(Units::in(swimmer.climb_target) - swimmer.last_feet, longest);
    for (const glm::vec3& corner : route.corners) in_reach &= is_within(corner, longest);
    return in_reach && swimmer.corners_passed <= route.corners.size() + 1;
}

/// The energy may be infinite.
template <class Units> bool is_sane(const Swimmer& swimmer, const CheckedSettings& settings) {
    const Route& route = swimmer.route;
    // Only the layer writes these, so one sum is check enough.
    float sum = route.length + swimmer.refused.seconds;
    const auto& [first, second, third] = route.corners;
    for (const glm::vec3* v : {&first, &second, &third, &route.normal, &route.velocity, &swimmer.refused.push})
        sum = sum + v->x + v->y + v->z;
    return is_within(sum, max_magnitude) && fields_within(swimmer, SwimmerNumbers{}, max_magnitude) &&
           !is_nan(swimmer.energy) &&
           (swimmer.mode < Mode::climbing || (swimmer.mode == Mode::climbing &&
                                              (!settings.can_work() || is_plausible_climb<Units>(swimmer, *settings))));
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

/// All the ways to steer as one vector, which is not yet capped.
template <class Units> glm::vec3 steering(const Command& command, bool head_out, const CheckedSettings& settings) {
    glm::vec3 way = Units::direction_in(command.steer);
    if (command.forward != 0 || command.side != 0) {
        const auto [pitch, yaw] = view_angles(Units::pitch(command.pitch), Units::yaw(command.yaw));
        const float ahead = command.forward * pitch.cos;
        way += {ahead * yaw.cos + command.side * yaw.sin, ahead * yaw.sin - command.side * yaw.cos,
                -command.forward * pitch.sin};
    }
    if (head_out && way.z < 0 && -way.z < length(way) * settings.dive_sine()) way = with_length(flat(way), length(way));
    return raised(way, command.up);
}

/// Writes the answer in Z-up metres, unless there is no water. Nonsense is reported, and counts as none.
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

/// Returns whether there is water. `depth` is the head's.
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
