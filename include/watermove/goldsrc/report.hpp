// Events that follow from the state before and after a tick, so that they always pair up.
#pragma once

#include <watermove/events.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// The little that the events need of the state before a tick.
struct Before { // g++ would pack neighbouring bytes into one register, and unpack them again
    WaterLevel water_level;
    float vz;
    Contents liquid;
    float last_fall_speed;
    bool on_ground;
    float waterjump_ms;
    bool on_ladder;

    explicit Before(const Player& player)
        : water_level(player.water_level), vz(player.velocity.z), liquid(player.liquid),
          last_fall_speed(player.last_fall_speed), on_ground(player.on_ground), waterjump_ms(player.waterjump_ms),
          on_ladder(player.on_ladder) {}

    [[nodiscard]] float fall_speed() const { return at_least(at_least(-vz, last_fall_speed), 0.0F); }
};

inline void report_changes(const Before& before, const Player& after, Events& events) {
    if (before.water_level != after.water_level) {
        events.entered_liquid = before.water_level == WaterLevel::dry;
        events.left_liquid = after.water_level == WaterLevel::dry;
        events.head_under = after.water_level == WaterLevel::eyes;
        events.head_out = before.water_level == WaterLevel::eyes;
        if (events.left_liquid) events.liquid = before.liquid;
        if (events.entered_liquid) {
            events.liquid = after.liquid;
            events.impact_speed = before.fall_speed();
        }
    }
    if (const bool ran = before.waterjump_ms > 0; ran || events.waterjump_began) {
        events.waterjump_ended = static_cast<std::uint16_t>(ran + events.waterjump_began - after.waterjumping());
        if (events.waterjump_ended) events.push = after.waterjump_push;
    }
    if (before.on_ladder != after.on_ladder) (after.on_ladder ? events.got_on_ladder : events.got_off_ladder) = 1;
    if (!before.on_ground && (after.on_ground || events.jumped)) {
        events.landed = 1;
        events.landing_speed = before.fall_speed();
        events.landing_level = after.water_level;
    }
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
