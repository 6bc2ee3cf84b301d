#pragma once

#include "testing.hpp"

#include <open_water.hpp>

#include <algorithm>
#include <initializer_list>

using immersion::Mode;

/// Runs the test at each step rate that the figures must hold at.
template <class Test> void at_every_rate(const Test& test) {
    for (const double hz : {30, 60, 240, 1000}) {
        CAPTURE(hz);
        test(hz);
    }
}

inline Near within_one_percent(double value) {
    return {value, std::abs(value) / 100};
}

inline int changes_of_mode(const std::vector<Moment>& moments) {
    int changes = 0;
    for (std::size_t i = 1; i < moments.size(); ++i)
        changes += moments[i].step.mode != moments[i - 1].step.mode ? 1 : 0;
    return changes;
}

inline constexpr float units_per_metre = 1 / metres_per_game_unit;

/// A host with collision, in a brush world's units. It slides the body with the core's own `slide`.
template <class W = BrushWorld> struct Bather {
    W world;
    Player body;
    immersion::Settings settings{};
    immersion::Swimmer swimmer{};
    double time = 0;

    template <class Water> immersion::Step step(immersion::Command command, const Water& water) {
        command.time = time;
        time += command.dt;
        const immersion::Step step = immersion::step(swimmer, immersion::Feet{feet()}, command, water, world, settings);
        if (!step.handled()) swimmer.velocity.z -= settings.gravity * units_per_metre * command.dt;
        body.velocity = step.handled() ? step.displacement / command.dt : swimmer.velocity;
        slide(body, command.dt, world, {.clip_threshold = 0});
        if (!step.handled()) swimmer.velocity = body.velocity;
        return step;
    }

    [[nodiscard]] glm::vec3 feet() const { return detail::raised(body.origin, -body.hull.half_extents.z); }
};

/// The default body, afloat in metres from a bank at x = 0.
inline Bather<> bather(std::vector<Brush> brushes, float metres_away = 1) {
    return {BrushWorld(std::move(brushes)),
            {.origin = glm::vec3{-metres_away, 0, -0.63F} * units_per_metre,
             .hull = {glm::vec3{0.3F, 0.3F, 0.9F} * units_per_metre}}};
}
