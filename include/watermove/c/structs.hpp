// Copies between the C structs and the C++ ones. One list of fields serves both directions.
#pragma once

#include <watermove/check_world.hpp>
#include <watermove/immersion.hpp>
#include <watermove/water_move.hpp>
#include <watermove/watermove.h> // NOLINT(misc-header-include-cycle): its guard is closed by then

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

WATERMOVE_EXACT_BEGIN
namespace watermove::c {

// NOLINTBEGIN(*-avoid-c-arrays): C's vectors
template <class From, class To>
    requires std::is_scalar_v<From> && std::is_scalar_v<To>
void copy(const From& from, To& to) {
    to = static_cast<To>(from);
}

inline void copy(const float (&from)[3], glm::vec3& to) {
    to = {from[0], from[1], from[2]};
}
inline void copy(const glm::vec3& from, float (&to)[3]) {
    for (int axis = 0; axis < 3; ++axis) to[axis] = from[axis];
}
inline void copy(const float (&from)[3], Hull& to) {
    copy(from, to.half_extents);
}
inline void copy(const Hull& from, float (&to)[3]) {
    copy(from.half_extents, to);
}
template <class From, class To>
    requires(std::rank_v<From> == 2 || std::rank_v<To> == 2) // a route's corners
void copy(const From& from, To& to) {
    for (std::size_t i = 0; i < std::size(from); ++i) copy(from[i], to[i]);
}
// NOLINTEND(*-avoid-c-arrays)

template <class From, class To, class C, class Cpp>
concept Mirrors = (std::same_as<From, C> && std::same_as<To, Cpp>) || (std::same_as<From, Cpp> && std::same_as<To, C>);

// A field that the C++ struct gains stops the build here, until its mirror and the count have it too.
#define WATERMOVE_MIRROR(C, Cpp, count)                                                                                \
    static_assert(detail::field_count<Cpp>() == (count), "add the new field to " #C " and to its list");               \
    template <class From, class To>                                                                                    \
        requires Mirrors<From, To, C, Cpp>                                                                             \
    void copy(const From& from, To& to)
#define WATERMOVE_COPY(field) copy(from.field, to.field)

// clang-format off
WATERMOVE_MIRROR(watermove_trace, Trace, 8) {
    WATERMOVE_COPY(fraction); WATERMOVE_COPY(normal); WATERMOVE_COPY(start_solid); WATERMOVE_COPY(all_solid);
    WATERMOVE_COPY(id); WATERMOVE_COPY(velocity); WATERMOVE_COPY(no_climb); WATERMOVE_COPY(conveyor);
}

WATERMOVE_MIRROR(watermove_faults, Faults, 5) {
    WATERMOVE_COPY(bad_command); WATERMOVE_COPY(command_cut); WATERMOVE_COPY(bad_world); WATERMOVE_COPY(bad_player);
    WATERMOVE_COPY(bad_rules);
}

WATERMOVE_MIRROR(watermove_breach, Breach, 6) {
    WATERMOVE_COPY(clause); WATERMOVE_COPY(advice); WATERMOVE_COPY(from); WATERMOVE_COPY(to); WATERMOVE_COPY(affects);
    copy(from.hull, to.half_extents); // breaches only ever go out
}

WATERMOVE_MIRROR(watermove_player, Player, 22) {
    WATERMOVE_COPY(origin); WATERMOVE_COPY(velocity); WATERMOVE_COPY(hull); WATERMOVE_COPY(eye_height);
    WATERMOVE_COPY(waterjump_push); WATERMOVE_COPY(waterjump_ms); WATERMOVE_COPY(stroke_ms); WATERMOVE_COPY(duck_ms);
    WATERMOVE_COPY(stamina_ms); WATERMOVE_COPY(last_fall_speed); WATERMOVE_COPY(water_level); WATERMOVE_COPY(liquid);
    WATERMOVE_COPY(on_ground); WATERMOVE_COPY(ducked); WATERMOVE_COPY(ducking); WATERMOVE_COPY(jump_held);
    WATERMOVE_COPY(duck_held); WATERMOVE_COPY(ground_id); WATERMOVE_COPY(ground_velocity);
    WATERMOVE_COPY(base_velocity); WATERMOVE_COPY(pushed); WATERMOVE_COPY(on_ladder);
}

WATERMOVE_MIRROR(watermove_command, Command, 8) {
    WATERMOVE_COPY(ms); WATERMOVE_COPY(pitch); WATERMOVE_COPY(yaw); WATERMOVE_COPY(forward); WATERMOVE_COPY(side);
    WATERMOVE_COPY(up); WATERMOVE_COPY(jump); WATERMOVE_COPY(duck);
}

WATERMOVE_MIRROR(watermove_touch, Touch, 3) {
    WATERMOVE_COPY(id); WATERMOVE_COPY(normal); WATERMOVE_COPY(velocity);
}

WATERMOVE_MIRROR(watermove_events, Events, 20) {
    WATERMOVE_COPY(entered_liquid); WATERMOVE_COPY(left_liquid); WATERMOVE_COPY(head_under); WATERMOVE_COPY(head_out);
    WATERMOVE_COPY(stroke); WATERMOVE_COPY(waterjump_began); WATERMOVE_COPY(waterjump_ended); WATERMOVE_COPY(jumped);
    WATERMOVE_COPY(landed); WATERMOVE_COPY(nudged); WATERMOVE_COPY(stuck); WATERMOVE_COPY(liquid);
    WATERMOVE_COPY(landing_level); WATERMOVE_COPY(impact_speed); WATERMOVE_COPY(landing_speed); WATERMOVE_COPY(push);
    WATERMOVE_COPY(faults); WATERMOVE_COPY(got_on_ladder); WATERMOVE_COPY(got_off_ladder);
    static_assert(Touches::capacity == WATERMOVE_MAX_TOUCHES);
    to.touch_count = 0; // events only ever go out
    for (const Touch& touch : from.touches) copy(touch, to.touches[to.touch_count++]);
}

WATERMOVE_MIRROR(watermove_result, WaterMove, 4) {
    WATERMOVE_COPY(handled); WATERMOVE_COPY(land_ms); WATERMOVE_COPY(current); WATERMOVE_COPY(events);
}

WATERMOVE_MIRROR(watermove_sample, immersion::Sample, 7) {
    WATERMOVE_COPY(surface); WATERMOVE_COPY(rise); WATERMOVE_COPY(flow); WATERMOVE_COPY(liquid);
    WATERMOVE_COPY(density); WATERMOVE_COPY(thickness); WATERMOVE_COPY(bottom);
}

WATERMOVE_MIRROR(watermove_route, immersion::Route, 5) {
    WATERMOVE_COPY(corners); WATERMOVE_COPY(normal);
    WATERMOVE_COPY(velocity); WATERMOVE_COPY(length); WATERMOVE_COPY(id);
}

WATERMOVE_MIRROR(watermove_refused, immersion::Refused, 3) {
    WATERMOVE_COPY(cause); WATERMOVE_COPY(seconds); WATERMOVE_COPY(push);
}

WATERMOVE_MIRROR(watermove_swimmer, immersion::Swimmer::Memory, 11) { // C has these in the swimmer itself
    WATERMOVE_COPY(last_feet); WATERMOVE_COPY(last_dt); WATERMOVE_COPY(expected_surface); WATERMOVE_COPY(route);
    WATERMOVE_COPY(corners_passed); WATERMOVE_COPY(refused); WATERMOVE_COPY(last_displacement);
    WATERMOVE_COPY(last_vertical_speed); WATERMOVE_COPY(last_ride); WATERMOVE_COPY(ride_left);
    WATERMOVE_COPY(head_under);
}

WATERMOVE_MIRROR(watermove_swimmer, immersion::Swimmer, 8) {
    WATERMOVE_COPY(velocity); WATERMOVE_COPY(energy); WATERMOVE_COPY(immersion); WATERMOVE_COPY(mode);
    WATERMOVE_COPY(last_fall_speed); WATERMOVE_COPY(climb_target); WATERMOVE_COPY(climb_seconds);
    if constexpr (std::same_as<To, watermove_swimmer>) copy(from.memory, to);
    else copy(from, to.memory);
}

WATERMOVE_MIRROR(watermove_swim_command, immersion::Command, 13) {
    WATERMOVE_COPY(time); WATERMOVE_COPY(dt); WATERMOVE_COPY(pitch); WATERMOVE_COPY(yaw); WATERMOVE_COPY(forward);
    WATERMOVE_COPY(side); WATERMOVE_COPY(up); WATERMOVE_COPY(effort); WATERMOVE_COPY(grounded); WATERMOVE_COPY(steer);
    WATERMOVE_COPY(pace); WATERMOVE_COPY(may_climb); WATERMOVE_COPY(facing);
}

WATERMOVE_MIRROR(watermove_swim_events, immersion::Events, 9) {
    WATERMOVE_COPY(got_wet); WATERMOVE_COPY(dry_again); WATERMOVE_COPY(began_swimming);
    WATERMOVE_COPY(stopped_swimming); WATERMOVE_COPY(began_climbing); WATERMOVE_COPY(stopped_climbing);
    WATERMOVE_COPY(head_under); WATERMOVE_COPY(head_out); WATERMOVE_COPY(impact_speed);
}

WATERMOVE_MIRROR(watermove_bank, immersion::Bank, 4) {
    WATERMOVE_COPY(target); WATERMOVE_COPY(normal); WATERMOVE_COPY(progress); WATERMOVE_COPY(id);
}

WATERMOVE_MIRROR(watermove_step, immersion::Step, 15) {
    WATERMOVE_COPY(mode); WATERMOVE_COPY(found_water); WATERMOVE_COPY(immersion); WATERMOVE_COPY(speed_scale);
    WATERMOVE_COPY(displacement); WATERMOVE_COPY(events); WATERMOVE_COPY(faults); WATERMOVE_COPY(liquid);
    WATERMOVE_COPY(surface); WATERMOVE_COPY(current); WATERMOVE_COPY(fall_scale); WATERMOVE_COPY(bank_in_reach);
    WATERMOVE_COPY(refusal); WATERMOVE_COPY(bank); WATERMOVE_COPY(head_under);
}
// clang-format on

#undef WATERMOVE_COPY
#undef WATERMOVE_MIRROR

template <class To, class From> To copied(const From& from) {
    To to;
    copy(from, to);
    return to;
}

} // namespace watermove::c
WATERMOVE_EXACT_END
