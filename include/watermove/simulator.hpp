// Many ticks in a row in a world that stands still: route search, bots, re-simulation for rollback.
#pragma once

#include <watermove/player_move.hpp>

namespace watermove {

/// Gives the same bits as calling `player_move` for each command, for less work. Nobody else can touch its player,
/// so it checks the rules and the state once, and does not ask again at a tick's start what it asked at the last end.
/// The world must outlive it and not change. A copy branches the run.
template <GameWorld W> class Simulator {
public:
    Simulator(const Player& player, const W& world, const Rules& rules = counter_strike)
        : player_(player), world_(&world), rules_(rules), refusal_(detail::refusal_of(player, rules)),
          refused_(refusal_.any()) {}
    Simulator(const Player&, const W&&, const Rules& = counter_strike) = delete;

    Events tick(const Command& command) {
        Events events;
        if (refused_) events.faults = refusal_;
        else detail::run_accepted(player_, command, *world_, rules_, events, detail::WholeTick{&rules_, &categorised_});
        return events;
    }

    [[nodiscard]] const Player& player() const { return player_; }

private:
    Player player_;
    const W* world_;
    Rules rules_;
    Faults refusal_;
    bool refused_;
    bool categorised_ = false;
};

} // namespace watermove
