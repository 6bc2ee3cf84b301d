// Many ticks in a row in a world that stands still: route search, bots, re-simulation for rollback.
#pragma once

#include <watermove/player_move.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Gives the same bits as calling `player_move` for each command, for less work. Nobody else can touch its player,
/// so it checks the rules and the state once, and does not ask again at a tick's start what it asked at the last end.
/// The world must outlive it and not change. A copy branches the run.
template <GameWorld W> class Simulator {
public:
    Simulator(const Player& player, const W& world, const Rules& rules = counter_strike)
        : player_(player), world_(&world), rules_(rules), refusal_(detail::refusal_of(player, rules)) {}
    Simulator(const Player&, const W&&, const Rules& = counter_strike) = delete;

    Events tick(const Command& command) {
        Events events;
        if (refusal_.refused()) events.faults = refusal_;
        else
            detail::for_each_tick(command, events,
                                  [this](const Command& piece, Events& latest) { return run(piece, latest); });
        return events;
    }

    [[nodiscard]] const Player& player() const { return player_; }

private:
    WATERMOVE_OUT_OF_LINE bool run(const Command& command, Events& events) {
        return detail::run_and_report(player_, command, *world_, rules_, sensed_, events, detail::WholeTick{});
    }

    Player player_;
    const W* world_;
    Rules rules_;
    Faults refusal_;
    detail::Sensed sensed_;
};

} // namespace watermove
WATERMOVE_EXACT_END
