// The smallest host for the swim controller: open water, no solids, and a body that falls when not swimming.
#pragma once

#include <watermove/immersion.hpp>
#include <watermove/worlds/waters.hpp>

#include <cmath>
#include <vector>

namespace scenes {

using namespace watermove;

struct OpenWaterRun {
    double seconds = 5;
    double hz = 60;
    float feet = -3;
    glm::vec3 velocity{0};
    float energy = 1;
    float swell = 0;
    float period = 4;
    float wave_length = 0;
    glm::vec3 flow{0};
    immersion::Liquid liquid{};
    immersion::Command command{};
    immersion::Settings settings{};
};

/// All as measured at one time.
struct Moment {
    double time;
    glm::vec3 feet;
    glm::vec3 velocity;
    float surface;
    float immersion;
    float energy;
    immersion::Step step;
};

/// From time 0 to the end, both included.
inline std::vector<Moment> simulate(const OpenWaterRun& run) {
    const immersion::Swell water{.waves = {{.height = run.swell, .period = run.period, .length = run.wave_length}},
                                 .flow = run.flow,
                                 .liquid = run.liquid};
    const immersion::CheckedSettings settings = run.settings;
    immersion::Swimmer swimmer{.velocity = run.velocity, .energy = run.energy};
    immersion::Command command = run.command;
    command.dt = static_cast<float>(1 / run.hz);
    glm::dvec3 feet{0, 0, run.feet}; // a float would swallow the short steps of a long run

    std::vector<Moment> moments;
    for (long i = 0; i <= std::lround(run.seconds * run.hz); ++i) {
        command.time = static_cast<double>(i) / run.hz;
        const immersion::Swimmer before = swimmer;
        const immersion::Step step = immersion::step(swimmer, immersion::Feet{feet}, command, water, settings);
        moments.push_back({command.time, feet, before.velocity, water.sample(feet, command.time).surface,
                           step.immersion, before.energy, step});
        if (!step.handled()) swimmer.velocity.z -= run.settings.gravity * command.dt;
        feet += step.handled() ? step.displacement : (before.velocity + swimmer.velocity) * (command.dt / 2);
    }
    return moments;
}

} // namespace scenes
