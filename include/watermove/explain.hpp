// Why a waterjump was refused, and the change that would start it. The tick never runs any of this.
#pragma once

#include <watermove/water_move.hpp>

#include <bit>
#include <numbers>
#include <optional>
#include <string>

WATERMOVE_EXACT_BEGIN
namespace watermove {

struct Explanation {
    Refusal refusal = Refusal::none;
    bool running = false; ///< a waterjump is under way, so nothing was checked
    Faults faults{};      ///< with `bad_rules` or `bad_player` nothing was checked either

    // In game units. A wall or a bank's top that is more than 128 away is at infinity.
    //   refusal            measured                          limit
    //   not_at_level_2     the water level                   2
    //   falling            the downward speed                the fastest fall allowed
    //   moving_backwards   the backward speed                0
    //   no_wall            the distance to the wall          the reach
    //   wall_leans         the wall's lean in degrees        the most lean allowed
    //   bank_too_high      by how much the bank is too high  0
    float measured = 0;
    float limit = 0;

    float lean = 0; ///< with `no_wall`: the degrees by which a wall beyond the reach leans, if that is too much

    // The smallest change that removes this refusal, to a hundredth. At most one of the three is not zero.
    float deeper = 0;       ///< game units; negative is higher
    float closer = 0;       ///< game units along the view
    float turn = 0;         ///< degrees to add to the command's yaw
    glm::vec3 move{0};      ///< `deeper` or `closer` in the host's space, to add to the origin
    bool fix_works = false; ///< with that change there is room, and no other refusal
};

namespace detail {

inline constexpr int explanation_range = 128;

/// The least amount up to `most` that passes, in hundredths: by whole steps, and then by halving.
template <class Test> std::optional<float> least_that(int most, const Test& passes) {
    const auto amount = [](int hundredths) { return static_cast<float>(hundredths) / 100; };
    for (int yes = 100; yes <= most * 100; yes += 100) {
        if (!passes(amount(yes))) continue;
        for (int no = yes - 100; yes - no > 1;) {
            const int middle = (yes + no) / 2;
            (passes(amount(middle)) ? yes : no) = middle;
        }
        return amount(yes);
    }
    return std::nullopt;
}

/// Finds each number by repeating the tick's own check from other places.
template <GameWorld W> class Explainer {
public:
    Explainer(const Player& player, const Command& command, const W& world, const Rules& rules)
        : player_(player), command_(command), world_(world), rules_(rules), ahead_(Intent(command).flat_forward()) {}

    [[nodiscard]] Explanation explain() const {
        const Player player = changed({});
        const Ledge ledge = check_waterjump(player, command_, world_, rules_);
        Explanation why;
        switch (ledge.refusal) {
        case Refusal::none: break;
        case Refusal::not_at_level_2: why = wrong_level(player.water_level); break;
        case Refusal::falling: why = {.measured = -player.velocity.z, .limit = rules_.waterjump_fall_limit}; break;
        case Refusal::moving_backwards: why = {.measured = -dot(player.velocity, ahead_)}; break;
        case Refusal::no_wall: why = no_wall(); break;
        case Refusal::wall_leans:
            why = {.measured = lean(ledge.wall.normal.z), .limit = lean(rules_.waterjump_normal_z)};
            break;
        case Refusal::bank_too_high: why = bank_too_high(); break;
        }
        why.refusal = ledge.refusal;
        why.move = move_of(why);
        return why;
    }

private:
    static constexpr float out_of_range =
        std::bit_cast<float>(0x7F80'0000); // infinity, which fast math warns of by name

    static float lean(float normal_z) {
        return asinf(at_most(absolute(normal_z), 1.0F)) * (180 / std::numbers::pi_v<float>);
    }

    [[nodiscard]] glm::vec3 move_of(const Explanation& fix) const { return raised(ahead_ * fix.closer, -fix.deeper); }

    [[nodiscard]] Intent turned(const Explanation& fix) const {
        Command command = command_;
        command.yaw += fix.turn;
        return command;
    }

    [[nodiscard]] Player changed(const Explanation& fix) const {
        Player player = player_;
        player.origin += move_of(fix);
        measure_water(player, world_, rules_);
        return player;
    }

    [[nodiscard]] LedgeProbe probe(const Explanation& fix) const {
        return waterjump_probe(changed(fix), turned(fix), rules_);
    }

    /// The least change of one kind and sign after which `passes(fix)`, or no change.
    template <class Test>
    [[nodiscard]] Explanation search(float Explanation::* kind, float sign, int most, const Test& passes) const {
        Explanation fix;
        const auto amount = least_that(most, [&](float tried) {
            fix.*kind = sign * tried;
            return passes(fix);
        });
        if (!amount) return {};
        fix.*kind = sign * *amount;
        const Player player = changed(fix);
        fix.fix_works = !is_blocked(player.origin, player.hull, world_) &&
                        check_waterjump(player, turned(fix), world_, rules_).refusal == Refusal::none;
        return fix;
    }

    [[nodiscard]] Explanation wrong_level(WaterLevel level) const {
        Explanation why = search(&Explanation::deeper, level == WaterLevel::eyes ? -1.0F : 1.0F, explanation_range,
                                 [&](const Explanation& fix) { return changed(fix).water_level == WaterLevel::waist; });
        why.measured = static_cast<float>(level);
        why.limit = static_cast<float>(WaterLevel::waist);
        return why;
    }

    [[nodiscard]] Explanation no_wall() const {
        const auto finds_wall = [&](const Explanation& fix) {
            return probe_ledge(probe(fix), world_).refusal != Refusal::no_wall;
        };
        // Only a wall above the feet is in the way.
        const int to_the_feet =
            static_cast<int>(at_most(rules_.waterjump_probe + player_.hull.half_extents.z, float{explanation_range}));
        const Explanation deeper = search(&Explanation::deeper, 1, to_the_feet, finds_wall);
        const Explanation closer = search(&Explanation::closer, 1, explanation_range, finds_wall);

        Explanation why = deeper.fix_works || !closer.fix_works ? deeper : closer;
        for (const float side : {1.0F, -1.0F}) {
            if (deeper.fix_works || closer.fix_works) break;
            const Explanation turn = search(&Explanation::turn, side, 90, finds_wall);
            if (turn.fix_works && (!why.fix_works || absolute(turn.turn) < absolute(why.turn))) why = turn;
        }
        why.measured = closer.closer > 0 ? rules_.waterjump_reach + closer.closer : out_of_range;
        why.limit = rules_.waterjump_reach;
        if (const Ledge ahead = probe_ledge(probe(closer), world_);
            !why.fix_works && ahead.refusal == Refusal::wall_leans)
            why.lean = lean(ahead.wall.normal.z);
        return why;
    }

    [[nodiscard]] Explanation bank_too_high() const {
        Explanation why = search(&Explanation::deeper, -1, explanation_range, [&](const Explanation& fix) {
            return probe_ledge(probe(fix), world_).refusal != Refusal::bank_too_high;
        });
        why.measured = why.deeper < 0 ? -why.deeper : out_of_range;
        return why;
    }

    const Player& player_;
    const Command& command_;
    const W& world_;
    const Rules& rules_;
    glm::vec3 ahead_;
};

inline std::string hundredths(float value) {
    const long long count = llroundf(absolute(value) * 100);
    std::string decimals = std::to_string(100 + count % 100);
    decimals[0] = '.';
    return std::to_string(count / 100) + decimals.substr(0, decimals.find_last_not_of(".0") + 1);
}

inline std::string units(float length) {
    return hundredths(length) + " units";
}

inline std::string describe_missing_wall(const Explanation& why) {
    std::string reason = "no wall within " + units(why.limit);
    if (why.lean > 0) return reason + "; the one ahead leans " + hundredths(why.lean) + "°, which is too much";
    if (why.deeper > 0 && why.fix_works) return reason + ", or the origin must be " + units(why.deeper) + " deeper";
    if (why.deeper > 0) return reason + "; the one " + units(why.deeper) + " deeper starts no waterjump";
    if (why.closer > 0) return reason + "; get " + units(why.closer) + " closer";
    if (why.turn != 0) return reason + "; turn " + hundredths(why.turn) + "° toward it";
    return reason;
}

} // namespace detail

/// Why no waterjump starts for this player and view. It may make a thousand queries, so use it for debugging.
template <World W>
Explanation explain_waterjump(Player player, const Command& command, const W& world,
                              const Rules& rules = counter_strike) {
    Faults faults = detail::validate(player, rules);
    Explanation why{.running = player.waterjumping(), .faults = faults};
    if (why.running || faults.any()) return why;
    const Command view = in_game_space<W>(detail::repaired(command, faults));
    in_game_space(player, world, rules, faults, [&](const Player& game_player, const auto& game_world) {
        why = detail::Explainer(game_player, view, game_world, rules).explain();
    });
    why.faults = faults;
    why.move = GameUnits<W>::out(why.move);
    why.turn = GameUnits<W>::yaw(why.turn);
    return why;
}

/// One line of English, in UTF-8. Its lengths are in game units.
inline std::string describe(const Explanation& why) {
    using detail::hundredths, detail::units;
    if (why.faults.bad_rules) return "the rules cannot work; check_rules names the cause";
    if (why.faults.bad_player) return "the player's state holds a NaN or an absurd number";
    if (why.running) return "a waterjump is already under way";
    switch (why.refusal) {
    case Refusal::none: break;
    case Refusal::not_at_level_2:
        if (why.deeper == 0) return "the water level is " + hundredths(why.measured) + ", not 2";
        return "the water level is " + hundredths(why.measured) + ", not 2; the origin must be " + units(why.deeper) +
               (why.deeper > 0 ? " deeper" : " higher");
    case Refusal::falling: return "falling at " + hundredths(why.measured) + " u/s, limit " + hundredths(why.limit);
    case Refusal::moving_backwards: return "moving backwards, at " + hundredths(why.measured) + " u/s";
    case Refusal::no_wall: return detail::describe_missing_wall(why);
    case Refusal::wall_leans:
        return "the wall leans " + hundredths(why.measured) + "°, limit " + hundredths(why.limit) + "°";
    case Refusal::bank_too_high:
        if (!detail::is_finite(why.measured)) return "the bank is more than 128 units too high";
        return "the bank is " + units(why.measured) + " too high from this depth" +
               (why.fix_works ? "" : ", and rising that far starts no waterjump");
    }
    return "a waterjump starts here";
}

} // namespace watermove
WATERMOVE_EXACT_END
