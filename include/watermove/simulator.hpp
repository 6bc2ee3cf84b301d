// Many ticks in a row in a world that does not change: route search, bots, re-simulation for rollback.
#pragma once

#include <watermove/player_move.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Gives the same bits as calling `player_move` for each command, for less work. It owns its player and its rules,
/// so it validates them once, and each tick reuses the water level and the ground that the last tick measured.
/// The world must outlive it and not change. A copy branches the run.
template <World W> class Simulator {
public:
    Simulator(const Player& player, const W& world, const Rules& rules = counter_strike)
        : player_(player), world_(&world), rules_(rules), faults_(detail::validate(player, rules)) {}
    Simulator(const Player&, const W&&, const Rules& = counter_strike) = delete;

    Events tick(const Command& command) {
        Events events;
        events.faults = faults_;
        detail::run_command(player_, command, *world_, rules_, cache_, events, detail::whole_tick);
        return events;
    }

    [[nodiscard]] const Player& player() const { return player_; }

private:
    Player player_;
    const W* world_;
    Rules rules_;
    Faults faults_;
    detail::LastingCache cache_;
};

} // namespace watermove
WATERMOVE_EXACT_END
