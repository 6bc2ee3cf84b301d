// A floating box, approached from every side. Z is up, in metres.
#pragma once

#include "approach.hpp"

#include <numbers>

namespace shores {

struct Raft {
    glm::vec3 half_extents;
    float freeboard; ///< of its top, on average
    float bob;       ///< m up and down from there
    float bob_rate;  ///< radians a second, as is the turn's
    glm::vec3 drift;
    float turn_rate;

    [[nodiscard]] float angle(double time) const { return turn_rate * static_cast<float>(time); }
    [[nodiscard]] glm::vec3 centre(double time) const {
        const auto t = static_cast<float>(time);
        return detail::raised(drift * t, freeboard - half_extents.z + bob * std::sin(bob_rate * t));
    }
    [[nodiscard]] glm::vec3 velocity(double time) const {
        return detail::raised(drift, bob * bob_rate * std::cos(bob_rate * static_cast<float>(time)));
    }
};

/// The host also has `move_raft(raft, time)`, and its step takes the water's flow. What went wrong, or nothing.
template <Host H> std::string board(unsigned seed, float fastest_turn) {
    chance::SeededDice dice{std::mt19937(seed)};
    const auto pick = [&](float low, float high) { return low + (high - low) * chance::real(dice, 0, 1); };
    const auto level = [&](float size) {
        const float angle = pick(0, 2 * std::numbers::pi_v<float>);
        return glm::vec3{std::cos(angle), std::sin(angle), 0} * size;
    };
    const Raft raft{.half_extents = {pick(1, 2.5F), pick(1, 2.5F), pick(0.1F, 0.6F)},
                    .freeboard = pick(0.15F, 0.45F),
                    .bob = pick(0, 0.1F),
                    .bob_rate = pick(1, 4),
                    .drift = level(pick(0, 1.8F)),
                    .turn_rate = pick(-fastest_turn, fastest_turn)};
    const glm::vec3 flow = dice(0, 1) == 0 ? raft.drift : glm::vec3{0};
    H host({}, detail::raised(level(pick(4.2F, 5)), -1.53F));

    immersion::Command command{.dt = 1 / step_rates.at(seed % step_rates.size())};
    const auto step = [&](bool pushing) {
        // As a player would: toward its middle, allowing for its drift, and straight on once climbing.
        const glm::vec3 toward = detail::flat(raft.centre(command.time) - host.feet());
        if (host.feet().z < -1.2F) command.yaw = glm::degrees(std::atan2(toward.y, toward.x));
        command.forward = pushing ? 1 : 0;
        host.move_raft(raft, command.time);
        const immersion::Step taken = host.step(command, {}, flow);
        command.time += command.dt;
        return taken;
    };
    const auto is_aboard = [&] { return host.grounded() && host.feet().z > 0; };
    return judge_getting_out(step, is_aboard, command.dt, 20, 1);
}

/// Prints what goes wrong. True if 99.5% are boarded at the first try.
template <Host H> bool all_rafts_are_boarded(unsigned count, float fastest_turn) {
    unsigned wrong = 0;
    for (unsigned seed = 1; seed <= count; ++seed) {
        const std::string fault = board<H>(seed, fastest_turn);
        if (!fault.empty() && ++wrong <= 9) std::printf("raft, seed %u: %s\n", seed, fault.c_str());
    }
    std::printf("%u of %u rafts wrong\n", wrong, count);
    return wrong * 200 <= count;
}

} // namespace shores
