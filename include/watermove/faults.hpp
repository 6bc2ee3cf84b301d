// How both models report input that they could not use.
#pragma once

namespace watermove {

/// None of these harms the state.
struct Faults {
    bool bad_command = false; ///< a NaN, infinite or absurd number, or a negative duration, was replaced
    bool command_cut = false; ///< the command was longer than a second
    bool bad_world = false;   ///< the policy returned an invalid result, which counted as blocked, dry or still
    bool bad_player = false;  ///< the state holds a NaN or an absurd number; nothing was done
    bool bad_rules = false;   ///< nothing was done; `check_rules` or `check_settings` names the cause

    [[nodiscard]] constexpr bool any() const { return *this != Faults{}; }
    /// Whether the call did nothing.
    [[nodiscard]] constexpr bool refused() const { return bad_player || bad_rules; }

    constexpr Faults& operator|=(const Faults& other) {
        const auto [command, cut, world, player, rules] = other;
        return *this = {bad_command || command, command_cut || cut, bad_world || world, bad_player || player,
                        bad_rules || rules};
    }

    bool operator==(const Faults&) const = default;
};

} // namespace watermove
