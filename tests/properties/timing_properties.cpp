// The layer under hostile timing: steps from 1e-6 to 0.25 s, hitches, dropped input, surfaces that jump, and hosts that
// write their speed back.
#include <sea_host.hpp>
#include <testing.hpp>
#include <walker.hpp>

#include <watermove/worlds/waters.hpp>

namespace {

using immersion::Mode;

constexpr unsigned timing_runs = 300;

float hostile_dt(chance::SeededDice& dice) {
    switch (dice(0, 19)) {
    case 0: return 0.25F;
    case 1: return chance::real(dice, 0, 1) / 4 + 1e-6F;
    case 2: return 1e-6F;
    default: return dice(0, 1) == 0 ? 1.0F / 60 : 1e-6F * std::pow(10.0F, chance::real(dice, 0, 4));
    }
}

/// The top speed of a body that is let go this far from where it floats, in short steps or in the longest.
float release_speed(float offset) {
    float fastest = 0;
    for (const float dt : {0.004F, 0.25F}) {
        for (const float surface : {offset, -offset}) {
            SeaHost host{.swimmer = {.mode = Mode::swimming, .memory = {.head_under = true}}};
            while (host.time < 3) host.step({.dt = dt}, immersion::FlatWater{surface});
            fastest = std::max(fastest, host.fastest);
        }
    }
    return fastest;
}

} // namespace

TEST_CASE("property: with hostile timing a surface that jumps gives a floating body no speed or height of its own") {
    for (unsigned seed = 0; seed < timing_runs; ++seed) {
        CAPTURE(seed);
        chance::SeededDice dice{std::mt19937(seed)};
        const float range = 0.05F + 0.95F * chance::real(dice, 0, 1);
        const int steps_between_jumps = std::array{1, 30, 400}.at(seed / 3 % 3);
        SeaHost host{.habit = write_back_habits.at(seed % 3)};
        immersion::FlatWater water;
        bool stayed_wet = true;
        while (host.time < 30) {
            stayed_wet &= host.step({.dt = hostile_dt(dice)}, water).mode != Mode::dry;
            if (dice(1, steps_between_jumps) == 1) water.surface = range * chance::real(dice, 0, 1);
        }
        REQUIRE(stayed_wet);
        REQUIRE(host.fastest < 1.5F * release_speed(range));
        REQUIRE(host.highest < -1.53F + range + 0.433F / 4); // buoyancy gives 0.433 m/s, which glides on
    }
}

TEST_CASE("property: with hostile timing and dropped input a swimmer keeps swimming at no more than the swim speed") {
    for (unsigned seed = 0; seed < timing_runs; ++seed) {
        CAPTURE(seed);
        chance::SeededDice dice{std::mt19937(seed)};
        SeaHost host{.habit = write_back_habits.at(seed % 3)};
        immersion::Command held;
        while (host.time < 20) {
            if (dice(0, 60) == 0) held = chance::for_the_layer(chance::command(dice), 0);
            immersion::Command command = dice(0, 4) == 0 ? immersion::Command{} : held;
            command.dt = hostile_dt(dice);
            const immersion::FlatWater water{0.2F * static_cast<float>(std::sin(host.time))};
            // Metres from the origin, a move of microns is mostly rounding. A host that measured it would add speed
            // itself.
            host.habit = std::min(write_back_habits.at(seed % 3),
                                  command.dt < 1e-3F ? WriteBack::displacement : WriteBack::actual_move);
            const immersion::Step step = host.step(command, water);
            const float speed = detail::length(detail::flat(step.displacement)) / command.dt;
            if (step.mode != Mode::swimming || speed > 2.6F)
                FAIL(name_of(step.mode), " at ", speed, " m/s after ", host.time);
        }
        REQUIRE(host.fastest < 2.6F);
        REQUIRE(host.highest < -1.53F + 0.2F + 0.35F); // the stroke lifts the body no higher than the wade threshold
    }
}

TEST_CASE("property: with hostile timing and dropped input a climb arrives and no mode comes back") {
    constexpr float scale = Walker<BrushWorld>::metre;
    for (unsigned seed = 0; seed < timing_runs; ++seed) {
        CAPTURE(seed);
        chance::SeededDice dice{std::mt19937(seed)};
        const float top = 0.05F + 0.5F * chance::real(dice, 0, 1);
        Walker<BrushWorld> walker{
            BrushWorld({bank(top * scale)}),
            {.origin = glm::vec3{-1.5F, 0, -0.63F} * scale, .hull = {glm::vec3{0.3F, 0.3F, 0.9F} * scale}}};
        const float yaw = chance::real(dice, -40, 40);
        std::vector modes{Mode::swimming};
        float highest = -9;
        for (float time = 0; time < 5;) {
            const bool dropped = dice(0, 3) == 0 || modes.size() > 2;
            const immersion::Command command{.dt = hostile_dt(dice), .yaw = yaw, .forward = dropped ? 0.0F : 1.0F};
            const glm::vec3 start = walker.body.origin;
            const immersion::Step step = walker.step(command, immersion::FlatWater{});
            write_back(write_back_habits.at(seed % 3), walker.swimmer, step, walker.body.origin - start, command.dt);
            if (step.mode != modes.back()) modes.push_back(step.mode);
            highest = std::max(highest, walker.feet().z);
            time += command.dt;
        }
        REQUIRE(modes == std::vector{Mode::swimming, Mode::climbing, Mode::dry});
        REQUIRE(walker.feet().z == Near{top, 0.002});
        REQUIRE(highest < top + 0.13F);
    }
}
