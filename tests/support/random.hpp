// Random worlds and input, from any source of whole numbers: `dice(low, high)`, both included.
#pragma once

#include <watermove/immersion/swimmer.hpp>
#include <watermove/player.hpp>
#include <watermove/worlds/brush.hpp>

#include <random>
#include <vector>

WATERMOVE_EXACT_BEGIN // the pinned hash draws from here under any flags
namespace chance {

using namespace watermove;
using namespace watermove::detail; // for its vector operators, which no flag reorders

/// The standard fixes this engine's numbers, but not a distribution's.
struct SeededDice {
    std::mt19937 engine;

    int operator()(int low, int high) {
        return low + static_cast<int>(engine() % static_cast<unsigned>(high - low + 1));
    }
};

// Draws stand in braces or statements of their own, because the order of a call's arguments is up to the compiler.

template <class Dice> float whole(Dice& dice, int low, int high) {
    return static_cast<float>(dice(low, high));
}

template <class Dice> float real(Dice& dice, int low, int high) {
    return whole(dice, low * 997, high * 997) / 997;
}

template <class Dice> glm::vec3 within(Dice& dice, int reach) {
    return {real(dice, -reach, reach), real(dice, -reach, reach), real(dice, -reach, reach)};
}

/// A block, a thin wall or a slab, perhaps with corners cut off.
template <class Dice> Brush obstacle(Dice& dice, int reach) {
    const glm::vec3 low{whole(dice, -reach, reach), whole(dice, -reach, reach), whole(dice, -200, 20)};
    glm::vec3 size{whole(dice, 16, 200), whole(dice, 16, 200), whole(dice, 16, 200)};
    if (const int thin = dice(0, 5); thin < 3) size[thin] = whole(dice, 1, 4);
    Brush brush{.box = {low, low + size}};
    for (int cuts = dice(-2, 3); cuts > 0; --cuts) {
        const glm::vec3 normal =
            detail::normalised(glm::vec3{whole(dice, -4, 4), whole(dice, -4, 4), whole(dice, -4, 4)});
        if (!detail::is_zero(normal))
            brush.cuts.push_back({normal, detail::dot(normal, low + size / 2.0F) + real(dice, 0, 30)});
    }
    return brush;
}

WATERMOVE_CONSTEXPR const Box room{{-300, -300, -200}, {300, 300, 300}};

/// A closed room, flooded up to z = 0, with obstacles, conveyors, ladders, pushes and some other liquid.
template <class Dice> std::vector<Brush> lagoon(Dice& dice, int obstacles) {
    std::vector<Brush> brushes;
    for (int axis = 0; axis < 3; ++axis) {
        Box below = room.grown(glm::vec3{1});
        Box above = below;
        below.high[axis] = room.low[axis];
        above.low[axis] = room.high[axis];
        brushes.push_back({.box = below});
        brushes.push_back({.box = above});
    }
    for (int i = 0; i < obstacles; ++i) brushes.push_back(obstacle(dice, 250));
    for (std::size_t conveyor = brushes.size() - 1; conveyor > 5 && conveyor + 3 > brushes.size(); --conveyor)
        brushes[conveyor].velocity = detail::flat(within(dice, 150));
    for (int i = 0; i < 6; ++i) {
        Brush volume = obstacle(dice, 250);
        volume.contents = Contents::empty;
        volume.volume = i % 2 == 0 ? Volume::ladder : Volume::push;
        if (volume.volume == Volume::push) volume.velocity = within(dice, 400);
        brushes.push_back(volume);
    }
    Brush other = obstacle(dice, 250);
    other.contents = static_cast<Contents>(dice(1, 3));
    other.flow = within(dice, 200);
    brushes.push_back(other);
    brushes.push_back({.contents = Contents::water, .box = {room.low, {room.high.x, room.high.y, 0}}});
    return brushes;
}

template <class Dice> Command command(Dice& dice) {
    constexpr std::array<float, 8> durations{10, 10, 8, 1, 1000.0F / 60, 50, 120, 0};
    return {.ms = durations.at(static_cast<std::size_t>(dice(0, 7))),
            .pitch = dice(0, 1) == 0 ? 0 : real(dice, -90, 90),
            .yaw = dice(0, 3) == 0 ? 45 * whole(dice, -4, 4) : real(dice, -180, 180),
            .forward = dice(0, 2) == 0 ? 250 * whole(dice, -1, 0) : 400,
            .side = dice(0, 2) == 0 ? real(dice, -300, 300) : 0,
            .up = dice(0, 5) == 0 ? real(dice, -300, 300) : 0,
            .jump = dice(0, 1) == 0,
            .duck = dice(0, 4) == 0};
}

inline immersion::Command for_the_layer(const Command& command, double time) {
    return {.time = time,
            .dt = command.ms / 1000,
            .pitch = command.pitch,
            .yaw = command.yaw,
            .forward = command.forward / 250,
            .side = command.side / 250,
            .up = command.jump ? 1 : command.up / 250};
}

} // namespace chance
WATERMOVE_EXACT_END
