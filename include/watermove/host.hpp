// The way from a host's state and policy to the rules, and back.
#pragma once

#include <watermove/detail/guard.hpp>
#include <watermove/rules.hpp>

#include <concepts>
#include <type_traits>

namespace watermove {

/// A host's policy in GoldSrc's space.
template <World W>
using InGameSpace = std::conditional_t<detail::is_trusted<W>, W, detail::GuardedWorld<W, GameUnits<W>>>;

/// The command's angles as GoldSrc counts them.
template <World W> constexpr Command in_game_space(Command command) {
    command.pitch = GameUnits<W>::pitch(command.pitch);
    command.yaw = GameUnits<W>::yaw(command.yaw);
    return command;
}

/// Calls `rule(player, world)` with both in GoldSrc's space, and brings the player back.
/// A hull left at zero first becomes the rules', and an eye height the rules' in proportion to the hull.
template <World W, std::invocable<Player&, const InGameSpace<W>&> Rule>
void in_game_space(Player& player, const W& world, const Rules& rules, Faults& faults, Rule&& rule) {
    using Units = GameUnits<W>;
    if (player.hull.half_extents.z <= 0) [[unlikely]]
        player.hull = Units::out(rules.hull(player.ducked));
    if (detail::same_bits(player.eye_height, 0) && !player.ducking) [[unlikely]] {
        const float scale = Units::in(player.hull).half_extents.z / rules.hull(player.ducked).half_extents.z;
        player.eye_height = Units::out(scale * (player.ducked ? rules.ducked_eye : rules.standing_eye));
    }
    if constexpr (detail::is_trusted<W>) {
        rule(player, world);
    } else if constexpr (GameWorld<W>) {
        rule(player, InGameSpace<W>(world, faults));
    } else {
        const auto for_each_length = [](const auto& visit) {
            visit(&Player::origin);
            visit(&Player::velocity);
            visit(&Player::hull);
            visit(&Player::eye_height);
            visit(&Player::waterjump_push);
        };
        const Player host = player;
        for_each_length([&](auto field) { player.*field = Units::in(host.*field); });
        rule(player, InGameSpace<W>(world, faults));
        // What the rule left alone keeps its bits: a round trip would wear them down tick by tick.
        for_each_length([&](auto field) {
            player.*field = player.*field == Units::in(host.*field) ? host.*field : Units::out(player.*field);
        });
    }
}

} // namespace watermove
