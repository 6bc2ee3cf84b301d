// The way from a host's state and policy to the rules, and back.
#pragma once

#include <watermove/events.hpp>
#include <watermove/guard.hpp>
#include <watermove/rules.hpp>
#include <watermove/space.hpp>

#include <concepts>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// A host's policy in GoldSrc's space.
template <World W> using InGameSpace = detail::GuardedWorld<W, GameUnits<W>>;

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
    if (player.eye_height == 0 && !player.ducking) [[unlikely]] {
        const float scale = Units::in(player.hull).half_extents.z / rules.hull(player.ducked).half_extents.z;
        player.eye_height = Units::out(scale * rules.eye(player.ducked));
    }
    if constexpr (GameWorld<W>) {
        rule(player, InGameSpace<W>(world, faults));
    } else {
        const Player host = player;
        detail::PlayerLengths::for_each([&](auto field) { player.*field = Units::in(host.*field); });
        rule(player, InGameSpace<W>(world, faults));
        // What the rule left alone keeps its bits: a round trip would wear them down tick by tick.
        detail::PlayerLengths::for_each([&](auto field) {
            player.*field = player.*field == Units::in(host.*field) ? host.*field : Units::out(player.*field);
        });
    }
}

namespace detail {

template <class Units> void to_host_space(Events& events) {
    EventSpeeds::for_each([&](auto speed) { events.*speed = Units::out(events.*speed); });
    for (Touch& touch : events.touches)
        touch = {touch.id, Units::direction_out(touch.normal), Units::out(touch.velocity)};
}

} // namespace detail
} // namespace watermove
WATERMOVE_EXACT_END
