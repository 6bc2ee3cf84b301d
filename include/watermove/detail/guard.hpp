// Keeps nonsense from the network, the host and its policy away from the rules.
#pragma once

#include <watermove/detail/magnitude.hpp>
#include <watermove/events.hpp>
#include <watermove/space.hpp>

#include <cmath>
#include <cstddef>
#include <initializer_list>

namespace watermove::detail {

/// Beyond any sensible position, speed or timer, and small enough that products stay finite.
inline constexpr float max_magnitude = 1e9F;
/// Beyond this a float holds an angle or an input only coarsely.
inline constexpr float max_input = 1e6F;

/// Both models' commands have these five.
template <class C>
concept Steering = requires(C command) { command.pitch + command.yaw + command.forward + command.side + command.up; };

template <Steering C> bool has_ordinary_input(const C& command) {
    const glm::vec3 input{command.forward, command.side, command.up};
    return dot(input, input) + command.pitch * command.pitch + command.yaw * command.yaw <= max_input * max_input;
}

/// A NaN or an infinity asks for nothing. A huge input keeps its direction, and a huge angle its place on the circle.
template <Steering C> void repair_input(C& command, Faults& faults) {
    if (has_ordinary_input(command)) return;
    faults.bad_command = true;
    for (float* value : {&command.pitch, &command.yaw, &command.forward, &command.side, &command.up})
        if (!std::isfinite(*value)) *value = 0;
    for (float* angle : {&command.pitch, &command.yaw}) *angle = std::fmod(*angle, 360.0F);
    const float excess = at_least(largest(absolute({command.forward, command.side, command.up})) / max_input, 1.0F);
    for (float* value : {&command.forward, &command.side, &command.up}) *value /= excess;
}

inline float repaired_duration(float duration, float limit, Faults& faults) {
    if (duration > limit) faults.command_cut = true;
    else if (!(duration >= 0)) faults.bad_command = true;
    return clamped(duration, 0.0F, limit);
}

inline Command repaired(Command command, Faults& faults) {
    repair_input(command, faults);
    command.ms = repaired_duration(command.ms, max_command_ms, faults);
    return command;
}

inline bool is_sane(const Player& player) {
    return floats_within<offsetof(Player, water_level) / sizeof(float), Signs::either>(player, max_magnitude);
}

/// True for nearly every command: it is one tick, and needs no repair.
inline bool is_ordinary(const Command& command) {
    return is_plainly_up_to(command.ms, max_tick_ms) && has_ordinary_input(command);
}

/// A host's policy as a model sees it: in the model's space, and never answering nonsense.
template <class Host, class Units> class GuardedWorld {
public:
    GuardedWorld(const Host& host, Faults& faults) : host_(&host), faults_(&faults) {}

    [[nodiscard]] Trace trace(const glm::vec3& from, const glm::vec3& to, const Hull& hull) const {
        const Trace trace = host_->trace(Units::out(from), Units::out(to), Units::out(hull));
        if (trace.start_solid || trace.all_solid) return {0, glm::vec3{0}, true, trace.all_solid};
        if (trace.fraction == 1) return {};

        // A longer normal would add speed when the velocity is clipped.
        constexpr float normal_slack = 0.01F;
        if (trace.fraction >= 0 && trace.fraction < 1 && std::abs(dot(trace.normal, trace.normal) - 1) <= normal_slack)
            return {trace.fraction, Units::direction_in(trace.normal)};
        faults_->bad_world = true;
        return trace_in_solid;
    }

    [[nodiscard]] Contents contents(const glm::vec3& point) const {
        const Contents contents = host_->contents(Units::out(point));
        if (contents > Contents::solid) faults_->bad_world = true;
        return contents;
    }

    [[nodiscard]] glm::vec3 flow(const glm::vec3& point) const {
        if constexpr (HasFlow<Host>) {
            const glm::vec3 flow = Units::in(host_->flow(Units::out(point)));
            if (is_within(flow, max_input)) return flow;
            faults_->bad_world = true;
        }
        return glm::vec3{0};
    }

private:
    const Host* host_;
    Faults* faults_;
};

} // namespace watermove::detail
