// A host for the layer in open water, in metres, with no solids.
#pragma once

#include "random.hpp"

#include <watermove/immersion.hpp>

#include <algorithm>
#include <array>

/// What a host writes into the swimmer's velocity after a move.
enum class WriteBack : std::uint8_t { nothing, displacement, actual_move };
inline constexpr std::array write_back_habits{WriteBack::nothing, WriteBack::displacement, WriteBack::actual_move};

inline void write_back(WriteBack habit, watermove::immersion::Swimmer& swimmer, const watermove::immersion::Step& step,
                       const glm::vec3& moved, float dt) {
    if (habit != WriteBack::nothing && step.handled())
        swimmer.velocity = (habit == WriteBack::displacement ? step.displacement : moved) / dt;
}

struct SeaHost {
    glm::vec3 feet{0, 0, -1.53F};
    watermove::immersion::Swimmer swimmer{};
    watermove::immersion::CheckedSettings settings{};
    WriteBack habit = WriteBack::nothing;
    double time = 0;
    float highest = feet.z;
    float fastest = 0; ///< up or down, as the steps have left the velocity

    template <class Water> watermove::immersion::Step step(watermove::immersion::Command command, const Water& water) {
        using namespace watermove;
        command.time = time;
        time += command.dt;
        const immersion::Step step = immersion::step(swimmer, immersion::Feet{feet}, command, water, settings);
        const glm::vec3 fall{0, 0, step.handled() ? 0 : -settings->gravity * command.dt};
        const glm::vec3 start = feet;
        feet += step.handled() ? step.displacement : (swimmer.velocity + fall / 2.0F) * command.dt;
        swimmer.velocity += fall;
        highest = std::max(highest, feet.z);
        fastest = std::max(fastest, std::abs(swimmer.velocity.z));
        write_back(habit, swimmer, step, feet - start, command.dt);
        return step;
    }
};
