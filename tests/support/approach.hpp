// Swims at random shores in a closed loop, through any host, and judges the outcome. Z is up, in metres.
#pragma once

#include "shores.hpp"

#include <watermove/immersion.hpp>
#include <watermove/worlds/brush_world.hpp>
#include <watermove/worlds/waters.hpp>

#include <cstdio>
#include <cstdlib>
#include <string>

namespace shores {

/// Made from the shore's brushes and the place of the feet. It collides, walks, steps and falls as a game would.
template <class H>
concept Host = requires(H host, immersion::Command command, immersion::Wave wave) {
    H(std::vector<Brush>{}, glm::vec3{});
    { host.step(command, wave) } -> std::same_as<immersion::Step>;
    { host.feet() } -> std::same_as<glm::vec3>;
    { host.grounded() } -> std::same_as<bool>;
};

inline constexpr std::array<float, 7> step_rates{20, 30, 60, 60, 144, 240, 1000};

struct Tally {
    int climbs = 0;
    int given_up = 0;
    int changes_of_mode = 0;
    bool faulted = false;
    immersion::Step last;

    void add(const immersion::Step& step) {
        climbs += step.events.began_climbing ? 1 : 0;
        given_up += step.events.stopped_climbing && last.bank.progress < 1 ? 1 : 0;
        changes_of_mode += last.handled() && step.mode != last.mode ? 1 : 0;
        faulted |= step.faults.any();
        last = step;
    }
};

/// Holds the input until the body stands out of the water, then lets go. What went wrong, or nothing.
template <class Step, class IsOut>
std::string judge_getting_out(const Step& step, const IsOut& is_out, float dt, float seconds, int most_climbs) {
    Tally tally;
    for (float time = 0; time < seconds && (tally.last.handled() || !is_out()); time += dt) tally.add(step(true));
    const bool got_out = is_out();
    const std::string refusal(describe(tally.last.refusal));
    for (int rested = 0; static_cast<float>(rested) * dt < 0.5F; ++rested) tally.add(step(false));
    if (tally.faulted) return "a fault";
    if (tally.given_up > 0) return "a climb was given up";
    if (!got_out || tally.last.immersion > 0.35F)
        return "not out after " + std::to_string(tally.climbs) + " climbs: " + refusal;
    return tally.climbs > most_climbs ? std::to_string(tally.climbs) + " climbs" : "";
}

/// From afloat, from a run-up or on surfacing; calm or on a swell; at 20 to 1000 Hz. What went wrong, or nothing.
template <Host H> std::string approach(const Kind& kind, unsigned seed) {
    chance::SeededDice dice{std::mt19937(seed)};
    const float dt = 1 / step_rates.at(seed % step_rates.size());
    const float swell = dice(0, 1) == 0 ? 0 : 0.3F * chance::real(dice, 0, 1);
    const immersion::Wave wave{
        swell, chance::real(dice, 2, 5), chance::real(dice, 8, 20), {1, 0, 0}, chance::real(dice, 0, 1)};
    const Shore shore = make(kind, dice, swell);

    const int start = dice(0, 2);
    const bool surfacing = start == 2 && shore.depth > 3;
    const float z = std::max(surfacing ? -3.2F : -1.53F, 0.03F - shore.depth);
    // As near as there is room for, or further off for a run-up.
    const BrushWorld solids(shore.brushes);
    const auto is_free = [&](float x) {
        const glm::vec3 centre = shore.turned({x, 0, z + 0.9F}) / metres_per_game_unit;
        const glm::vec3 above = centre + glm::vec3{0, 0, surfacing ? 1.6F : 0} / metres_per_game_unit;
        return !solids.trace(centre, above, {glm::vec3{0.33F, 0.33F, 0.91F} / metres_per_game_unit}).hit();
    };
    float x = -2.5F;
    while (!is_free(x)) x -= 0.5F;
    while (x < -0.35F && is_free(x + 0.02F)) x += 0.02F;
    H host(shore.brushes, shore.turned({start == 1 ? x - 2 : x, 0, z}));

    immersion::Command command{.dt = dt, .yaw = shore.heading + shore.aim};
    const auto step = [&](bool pushing) {
        const bool rising = surfacing && pushing && host.feet().z < -1.9F;
        command.forward = pushing && host.feet().z > -2.2F ? shore.input : 0;
        command.up = rising ? 1 : 0;
        const immersion::Step taken = host.step(command, wave);
        command.time += dt;
        return taken;
    };
    if (shore.has_way_out) {
        const auto is_out = [&] { return host.grounded() && host.feet().z > -0.28F; };
        return judge_getting_out(step, is_out, dt, 10 / shore.input + 5, shore.most_climbs);
    }
    Tally tally;
    float highest = z;
    for (; command.time < 5; highest = std::max(highest, host.feet().z)) tally.add(step(true));
    if (tally.climbs > 0 || tally.changes_of_mode > 0) return "the mode changed";
    return highest > -1.3F + swell ? "hopped to " + std::to_string(highest) : "";
}

/// Prints what goes wrong. True if 99.5% go right, and 98% of each kind. WATERMOVE_SHORES asks for more of each.
template <Host H> bool all_kinds_go_right(unsigned each) {
    if (const char* asked = std::getenv("WATERMOVE_SHORES")) each = static_cast<unsigned>(std::stoul(asked));
    unsigned seed = 0;
    unsigned all_wrong = 0;
    bool each_kind = true;
    for (const Kind& kind : kinds) {
        unsigned wrong = 0;
        for (unsigned i = 0; i < each; ++i) {
            const std::string fault = approach<H>(kind, ++seed);
            if (!fault.empty() && ++wrong <= 3)
                std::printf("%s, seed %u: %s\n", std::string(kind.name).c_str(), seed, fault.c_str());
        }
        if (wrong > 0) std::printf("%s: %u of %u wrong\n", std::string(kind.name).c_str(), wrong, each);
        each_kind &= wrong * 50 <= each;
        all_wrong += wrong;
    }
    std::printf("%u of %u shores wrong\n", all_wrong, seed);
    return each_kind && all_wrong * 200 <= seed;
}

} // namespace shores
