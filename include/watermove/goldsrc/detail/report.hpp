// Events that follow from the state before and after a tick, so that they always pair up.
#pragma once

#include <watermove/events.hpp>

WATERMOVE_HOT_BEGIN
namespace watermove::detail {

inline void report_changes(const Player& before, const Player& after, Events& events) {
    const auto fall_speed = [&] { return at_least(at_least(-before.velocity.z, before.last_fall_speed), 0.0F); };
    if (before.water_level != after.water_level) {
        events.entered_liquid = before.water_level == WaterLevel::dry;
        events.left_liquid = after.water_level == WaterLevel::dry;
        events.head_under = after.water_level == WaterLevel::eyes;
        events.head_out = before.water_level == WaterLevel::eyes;
        if (events.left_liquid) events.liquid = before.liquid;
        if (events.entered_liquid) {
            events.liquid = after.liquid;
            events.impact_speed = fall_speed();
        }
    }
    if (const bool ran = before.waterjumping(); ran || events.waterjump_began) {
        events.waterjump_ended = static_cast<std::uint16_t>(ran + events.waterjump_began - after.waterjumping());
        if (events.waterjump_ended) events.push = after.waterjump_push;
    }
    if (before.on_ladder != after.on_ladder) (after.on_ladder ? events.got_on_ladder : events.got_off_ladder) = 1;
    if (!before.on_ground && (after.on_ground || events.jumped)) {
        events.landed = 1;
        events.landing_speed = fall_speed();
        events.landing_level = after.water_level;
    }
}

} // namespace watermove::detail
WATERMOVE_HOT_END
