// Converts a host's state, command and policy to GoldSrc's space, and the results back.
#pragma once

#include <watermove/detail/guard.hpp>
#include <watermove/detail/rollback.hpp>
#include <watermove/events.hpp>
#include <watermove/rules.hpp>
#include <watermove/space.hpp>

#include <concepts>
#include <type_traits>

WATERMOVE_HOT_BEGIN
namespace watermove {

/// A host's policy in GoldSrc's space.
template <World W> using InGameSpace = detail::GuardedWorld<W, GameUnits<W>>;

/// The command's angles as GoldSrc counts them.
template <World W> constexpr Command in_game_space(Command command) {
    command.pitch = GameUnits<W>::pitch(command.pitch);
    command.yaw = GameUnits<W>::yaw(command.yaw);
    return command;
}

namespace detail {

/// A host's player, for the rules to change. Without `commit`, as when a policy throws, the host's player is as it was.
/// In another space the rules get a converted copy. In GoldSrc's they work in place, which is 7% faster.
template <class Units> class GamePlayer {
public:
    /// A hull that is zero becomes the rules' hull. An eye height that is zero becomes the rules', scaled to the hull.
    GamePlayer(Player& host, const Rules& rules) : host_(&host), rollback_(host) {
        if (host.hull.half_extents.z <= 0) [[unlikely]]
            host.hull = Units::out(rules.hull(host.ducked));
        if (host.eye_height == 0 && !host.ducking) [[unlikely]] {
            const float scale = Units::in(host.hull).half_extents.z / rules.hull(host.ducked).half_extents.z;
            host.eye_height = Units::out(scale * rules.eye(host.ducked));
        }
        if constexpr (!Units::is_identity) copy_ = converted(host);
    }

    [[nodiscard]] Player before() const { return converted(rollback_.saved()); }
    Player& now() {
        if constexpr (Units::is_identity) return *host_;
        else return copy_;
    }

    /// A field that has not changed keeps the host's bits, because a round trip would alter it in every tick.
    void commit() {
        if constexpr (!Units::is_identity) {
            PlayerLengths::for_each([&](auto field) {
                copy_.*field = copy_.*field == Units::in(host_->*field) ? host_->*field : Units::out(copy_.*field);
            });
            *host_ = copy_;
        }
        rollback_.commit();
    }

private:
    static Player converted(Player player) {
        PlayerLengths::for_each([&](auto field) { player.*field = Units::in(player.*field); });
        return player;
    }

    Player* host_;
    Rollback<Player> rollback_;
    std::conditional_t<Units::is_identity, std::nullptr_t, Player> copy_{}; // clearing an unused player would cost time
};

template <class Units> void to_host_space(Events& events) {
    EventSpeeds::for_each([&](auto speed) { events.*speed = Units::out(events.*speed); });
    for (Touch& touch : events.touches)
        touch = {touch.id, Units::direction_out(touch.normal), Units::out(touch.velocity)};
}

} // namespace detail

/// Calls `rule(player, world)` with both in GoldSrc's space, and converts the player back.
/// A hull or an eye height that is zero is first filled in from the rules.
template <World W, std::invocable<Player&, const InGameSpace<W>&> Rule>
void in_game_space(Player& player, const W& world, const Rules& rules, Faults& faults, Rule&& rule) {
    detail::GamePlayer<GameUnits<W>> game_player(player, rules);
    rule(game_player.now(), InGameSpace<W>(world, faults));
    game_player.commit();
}

} // namespace watermove
WATERMOVE_HOT_END
