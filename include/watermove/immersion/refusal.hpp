// Why a climb did not start.
#pragma once

#include <cstdint>
#include <string_view>

namespace watermove::immersion {

/// In the order checked. With several walls in reach, the refusal is that of the wall which passed the most checks.
enum class ClimbRefusal : std::uint8_t {
    none,
    no_world,
    too_shallow,
    too_deep,
    not_pushing,
    diving,
    no_bank,
    not_facing,
    too_high,
    too_steep,
    no_room,
    only_a_step,
    thrown,
    // With these two a bank is in reach.
    no_strength,
    not_allowed,
    // Out of order, so that the numbers above stay the same.
    invalid_input,
    not_climbable
};

constexpr std::string_view describe(ClimbRefusal refusal) {
    using enum ClimbRefusal;
    switch (refusal) {
    case none: break;
    case no_world: return "the step was given no world to trace";
    case too_shallow: return "the body is not swimming, and less than a quarter of it is in the water";
    case too_deep: return "the head is more than an arm's reach under the surface";
    case not_pushing: return "the horizontal input is under 0.1, and the command has no facing";
    case diving: return "the input points more than 45° down";
    case no_bank: return "nothing too steep to walk up is within an arm's reach";
    case not_facing: return "the input points more than 50° away from the bank";
    case too_high: return "the bank is higher than max_bank";
    case too_steep: return "the top of the bank is too steep to stand on";
    case no_room: return "the body cannot get onto the bank, or does not fit there";
    case only_a_step: return "it is a step of 0.3 m or less, which your own controller should walk up";
    case thrown: return "a blast or a teleport has just moved the body";
    case no_strength: return "the swimmer has no energy, or the command's effort or pace is 0";
    case not_allowed: return "may_climb is false";
    case not_climbable: return "what is in the way is marked no_climb";
    case invalid_input:
        return "the step did nothing, because its settings, state or callbacks are invalid; see its faults";
    }
    return "nothing prevents a climb";
}

} // namespace watermove::immersion
