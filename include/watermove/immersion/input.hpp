// The command and the water as a step uses them: checked, and in Z-up metres.
#pragma once

#include <watermove/detail/trigonometry.hpp>
#include <watermove/guard.hpp>
#include <watermove/immersion/swimmer.hpp>
#include <watermove/immersion/water.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

inline constexpr double max_time = 1e12; ///< seconds

inline bool is_ordinary(const immersion::Command& command) {
    return has_ordinary_input(command) && is_plainly_from_to(command.dt, 0, immersion::max_step_seconds) &&
           is_plainly_from_to(command.effort, 0, 1) && is_within(command.time, max_time);
}

WATERMOVE_RARE inline immersion::Command repaired(immersion::Command command, Faults& faults) {
    repair_input(command, faults);
    const bool timely = is_within(command.time, max_time);
    faults.bad_command |= !timely || !is_up_to(command.effort, 1);
    command.time = timely ? command.time : 0;
    command.dt = repaired_duration(command.dt, immersion::max_step_seconds, faults);
    command.effort = is_nan(command.effort) ? 0 : clamped(command.effort, 0.0F, 1.0F);
    return command;
}

struct Steer {
    glm::vec3 way; ///< the input turned from the view's frame into the world's, at most 1 long
    float effort;  ///< the command's, times that length
};

template <class Units> Steer steer_of(const immersion::Command& command) {
    glm::vec3 input{command.forward, command.side, command.up};
    const float size = length(input);
    if (size > 1) input /= size;
    const SinCos<float> pitch = quick_sin_cos(Units::pitch(command.pitch));
    const SinCos<float> yaw = quick_sin_cos(Units::yaw(command.yaw));
    const float ahead = input.x * pitch.cos + input.z * pitch.sin;
    return {{ahead * yaw.cos + input.y * yaw.sin, ahead * yaw.sin - input.y * yaw.cos,
             input.z * pitch.cos - input.x * pitch.sin},
            at_most(size, 1.0F) * command.effort};
}

struct Sampled {
    float surface = -max_magnitude;
    glm::vec3 velocity{0};
    bool found = false;
};

/// `otherwise` stands in where there is no water.
template <class Units, immersion::Water W>
Sampled sample(const W& water, const glm::vec3& feet, double time, const Sampled& otherwise = {}) {
    const auto converted = [](const immersion::Sample& found) {
        return Sampled{Units::in(found.surface), raised(Units::in(found.flow), Units::in(found.rise)), true};
    };
    const auto found = water.sample(Units::out(feet), time);
    if constexpr (std::convertible_to<decltype(found), immersion::Sample>) return converted(found);
    else return found ? converted(*found) : otherwise;
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
