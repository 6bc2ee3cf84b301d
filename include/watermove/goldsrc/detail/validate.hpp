// Validates the state and the rules, and repairs a command.
#pragma once

#include <watermove/check_rules.hpp>
#include <watermove/detail/guard.hpp>
#include <watermove/player.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove::detail {

/// A shorter command counts as 0 ms, so that its products stay clear of the denormals.
inline constexpr float shortest_ms = 1e-6F;

/// True for nearly every command: it is one tick, and needs no repair.
inline bool is_ordinary(const Command& command) {
    return is_plainly_from_to(command.ms, shortest_ms, max_tick_ms) && has_ordinary_input(command);
}

inline Command repaired(Command command, Faults& faults) {
    repair_input(command, faults);
    command.ms = settled(repaired_duration(command.ms, max_command_ms, faults), shortest_ms);
    return command;
}

inline bool is_sane(const Player& player) {
    return has_sane_numbers(player, PlayerLengths{}) && has_sane_numbers(player, PlayerNumbers{}) &&
           player.water_level <= WaterLevel::eyes && player.liquid <= Contents::solid;
}

/// No tick runs if the result is `refused()`.
WATERMOVE_INLINE_ALL inline Faults validate(const Player& player, const Rules& rules) {
    return {.bad_player = !is_sane(player), .bad_rules = static_cast<bool>(check_rules(rules))};
}

WATERMOVE_INLINE_ALL inline Faults validate(const Player& player, const CheckedRules& rules) {
    return {.bad_player = !is_sane(player), .bad_rules = !rules.can_work()};
}

} // namespace watermove::detail
WATERMOVE_HOT_END
