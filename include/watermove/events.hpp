// What happened in a tick, for sounds, effects and damage.
#pragma once

#include <watermove/faults.hpp>
#include <watermove/player.hpp>
#include <watermove/touches.hpp>

#include <cstdint>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// How often each thing happened: 0 or 1 in one tick, maybe more in a long command or a frame.
/// Speeds and the push are in the host's space, and belong to the hardest impact and the last waterjump.
struct Events {
    std::uint16_t entered_liquid = 0;
    std::uint16_t left_liquid = 0;
    std::uint16_t head_under = 0;
    std::uint16_t head_out = 0;
    std::uint16_t stroke = 0;
    std::uint16_t waterjump_began = 0;
    std::uint16_t waterjump_ended = 0;
    std::uint16_t jumped = 0; ///< off the ground, by `player_move`
    std::uint16_t landed = 0;
    std::uint16_t nudged = 0; ///< the player was in solid, and was moved out
    std::uint16_t stuck = 0;  ///< the player is in solid, and could not be moved out

    Contents liquid = Contents::empty;          ///< the liquid that was entered or left
    WaterLevel landing_level = WaterLevel::dry; ///< the water level, with `landed`
    float impact_speed = 0;                     ///< downward, with `entered_liquid`
    float landing_speed = 0;                    ///< downward, with `landed`
    glm::vec3 push{0}; ///< with `waterjump_ended`: without air control, keep this velocity until the apex
    Faults faults{};
    std::uint16_t got_on_ladder = 0;
    std::uint16_t got_off_ladder = 0;
    Touches touches{}; ///< what a slide hit or the player stood on

    /// Adds the events of a later tick.
    Events& operator+=(const Events& later);

    bool operator==(const Events&) const = default;
};

namespace detail {

using EventCounts =
    Fields<&Events::entered_liquid, &Events::left_liquid, &Events::head_under, &Events::head_out, &Events::stroke,
           &Events::waterjump_began, &Events::waterjump_ended, &Events::jumped, &Events::landed, &Events::nudged,
           &Events::stuck, &Events::got_on_ladder, &Events::got_off_ladder>;
/// Converted between spaces.
using EventSpeeds = Fields<&Events::impact_speed, &Events::landing_speed, &Events::push>;
using EventDetails = Fields<&Events::liquid, &Events::landing_level, &Events::faults, &Events::touches>;
static_assert(EventCounts::count + EventSpeeds::count + EventDetails::count == field_count<Events>(),
              "a new field of Events must go into one of these lists, and be gathered below");

} // namespace detail

inline Events& Events::operator+=(const Events& later) {
    if (later.entered_liquid || later.left_liquid) liquid = later.liquid;
    if (later.waterjump_ended) push = later.push;
    impact_speed = detail::at_least(impact_speed, later.impact_speed);
    if (later.landed && later.landing_speed >= landing_speed) {
        landing_speed = later.landing_speed;
        landing_level = later.landing_level;
    }
    detail::EventCounts::for_each(
        [&](auto count) { this->*count = static_cast<std::uint16_t>(this->*count + later.*count); });
    faults |= later.faults;
    for (const Touch& touch : later.touches) touches.add(touch);
    return *this;
}

} // namespace watermove
WATERMOVE_EXACT_END
