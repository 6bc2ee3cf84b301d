// The way from a host's state and policy to the rules, and back.
#pragma once

#include <watermove/detail/guard.hpp>
#include <watermove/rules.hpp>

#include <concepts>

namespace watermove {

/// A host's policy in GoldSrc's space.
template <World W> using InGameSpace = detail::GuardedWorld<W, game_conversion<W>>;

/// The command's angles as GoldSrc counts them.
template <World W> constexpr Command in_game_space(Command command) {
    command.pitch = game_conversion<W>.pitch(command.pitch);
    command.yaw = game_conversion<W>.yaw(command.yaw);
    return command;
}

/// Calls `rule(player, world)` with both in GoldSrc's space, and brings the player back.
/// A player without a hull first gets the rules' hull and eye height.
template <World W, std::invocable<Player&, const InGameSpace<W>&> Rule>
void in_game_space(Player& player, const W& world, const Rules& rules, Faults& faults, Rule&& rule) {
    constexpr const Conversion& convert = game_conversion<W>;
    if (player.hull.half_extents.z <= 0) {
        player.hull = convert.out(rules.hull(player.ducked));
        if (player.eye_height == 0)
            player.eye_height = convert.out(player.ducked ? rules.ducked_eye : rules.standing_eye);
    }
    const InGameSpace<W> game_world(world, faults);
    if constexpr (GameWorld<W>) {
        rule(player, game_world);
    } else {
        const auto for_each_length = [](const auto& visit) {
            visit(&Player::origin);
            visit(&Player::velocity);
            visit(&Player::hull);
            visit(&Player::eye_height);
            visit(&Player::waterjump_push);
        };
        const Player host = player;
        for_each_length([&](auto field) { player.*field = convert.in(host.*field); });
        rule(player, game_world);
        // What the rule left alone keeps its bits: a round trip would wear them down tick by tick.
        for_each_length([&](auto field) {
            player.*field = player.*field == convert.in(host.*field) ? host.*field : convert.out(player.*field);
        });
    }
}

} // namespace watermove
