// The rules by name, for files and sliders, and the check that refuses those that cannot work.
#pragma once

#include <watermove/problem.hpp>
#include <watermove/rules.hpp>

#include <array>
#include <concepts>

WATERMOVE_EXACT_BEGIN
namespace watermove {

using RuleField = Field<Rules>;

inline constexpr auto rule_fields = std::to_array<RuleField>({
    {"half_width", &Rules::half_width, "Half the width of the hull", "u", 1, 64},
    {"standing_half_height", &Rules::standing_half_height, "Half the height of the standing hull", "u", 2, 144},
    {"ducked_half_height", &Rules::ducked_half_height, "Half the height of the ducked hull", "u", 2, 144},
    {"standing_eye", &Rules::standing_eye, "Eye height above the centre, standing", "u", 0, 144},
    {"ducked_eye", &Rules::ducked_eye, "Eye height above the centre, ducked", "u", 0, 144},
    {"max_speed", &Rules::max_speed, "Speed that a held key asks for", "u/s", 0, 1000},
    {"accelerate", &Rules::accelerate, "Acceleration, in wish speeds", "1/s", 0, 40},
    {"friction", &Rules::friction, "Share of the speed that is lost", "1/s", 0, 16},
    {"step_size", &Rules::step_size, "Highest step that is walked up", "u", 0, 72},
    {"speed_limit", &Rules::speed_limit, "Top speed on each axis, out of water", "u/s", 0, 8000},
    {"ground_probe", &Rules::ground_probe, "How far below the hull ground counts", "u", 0, 8},
    {"ground_normal_z", &Rules::ground_normal_z, "Least upward part of a ground's normal", "", 0.01F, 1},
    {"airborne_speed", &Rules::airborne_speed, "Upward speed that leaves the ground", "u/s", 0, 720},
    {"clip_threshold", &Rules::clip_threshold, "Speed on an axis that a hit zeroes", "u/s", 0, 1},
    {"walk_key_scale", &Rules::walk_key_scale, "What the walk key leaves of max_speed", "", 0, 1},
    {"feet_probe", &Rules::feet_probe, "Height above the feet of water level 1", "u", 0, 4},
    {"swim_scale", &Rules::swim_scale, "Share of the wish that a swimmer reaches", "", 0, 1.5F},
    {"sink_wish", &Rules::sink_wish, "Downward wish with no input", "u/s", 0, 240},
    {"swim_step_extra", &Rules::swim_step_extra, "A swimmer's step, beyond step_size", "u", 0, 4},
    {"water_ascent", &Rules::water_ascent, "Upward speed in water with jump held", "u/s", 0, 400},
    {"slime_ascent", &Rules::slime_ascent, "Upward speed in slime with jump held", "u/s", 0, 400},
    {"lava_ascent", &Rules::lava_ascent, "Upward speed in lava with jump held", "u/s", 0, 400},
    {"stroke_ms", &Rules::stroke_ms, "Time between two stroke events", "ms", 0, 4000},
    {"waterjump_fall_limit", &Rules::waterjump_fall_limit, "Fastest fall for a waterjump", "u/s", 0, 720},
    {"waterjump_reach", &Rules::waterjump_reach, "Furthest wall for a waterjump", "u", 0, 96},
    {"waterjump_probe", &Rules::waterjump_probe, "Height of the test for a wall", "u", 0, 32},
    {"waterjump_normal_z", &Rules::waterjump_normal_z, "Limit of the wall's normal.z", "", 0, 1},
    {"waterjump_ms", &Rules::waterjump_ms, "Longest time that a waterjump lasts", "ms", 0, 8000},
    {"waterjump_speed", &Rules::waterjump_speed, "Upward speed of a waterjump", "u/s", 0, 900},
    {"waterjump_push", &Rules::waterjump_push, "A waterjump's speed into the wall", "u/s", 0, 200},
    {"gravity", &Rules::gravity, "Downward acceleration out of water", "u/s²", 0, 3200},
    {"air_accelerate", &Rules::air_accelerate, "Air acceleration, in wish speeds", "1/s", 0, 100},
    {"air_wish_limit", &Rules::air_wish_limit, "Speed that air control reaches", "u/s", 0, 120},
    {"stop_speed", &Rules::stop_speed, "Friction treats lower speeds as this", "u/s", 0, 400},
    {"edge_friction", &Rules::edge_friction, "Multiplies friction before a drop", "", 0, 8},
    {"edge_ahead", &Rules::edge_ahead, "How far ahead a drop is looked for", "u", 0, 64},
    {"edge_drop", &Rules::edge_drop, "Depth that counts as a drop", "u", 0, 136},
    {"min_friction_speed", &Rules::min_friction_speed, "Least speed that has friction", "u/s", 0, 1},
    {"min_walk_speed", &Rules::min_walk_speed, "A slower walker stops", "u/s", 0, 4},
    {"jump_speed", &Rules::jump_speed, "Upward speed of a jump", "u/s", 0, 1000},
    {"jump_cap_scale", &Rules::jump_cap_scale, "Speed cap of a jump, over max_speed", "", 0, 5},
    {"jump_cap_share", &Rules::jump_cap_share, "Share of the cap left to a faster jump", "", 0, 1},
    {"stamina_ms", &Rules::stamina_ms, "How long a jump tires; 0 for never", "ms", 0, 5000},
    {"stamina_slowdown", &Rules::stamina_slowdown, "Speed lost per second of stamina left", "%", 0, 75},
    {"duck_scale", &Rules::duck_scale, "What ducking leaves of the input", "", 0, 1},
    {"duck_timer_ms", &Rules::duck_timer_ms, "Where the duck timer starts", "ms", 0, 4000},
    {"duck_ms", &Rules::duck_ms, "How long ducking takes on the ground", "ms", 0, 1600},
    {"duck_rise", &Rules::duck_rise, "Most that a duck into solid is raised", "u", 0, 144},
    {"ladder_speed", &Rules::ladder_speed, "Speed on a ladder, for each key", "u/s", 0, 800},
    {"ladder_jump_speed", &Rules::ladder_jump_speed, "Speed of a jump off a ladder", "u/s", 0, 1000},
    {"roll_angle", &Rules::roll_angle, "A quarter of the full view roll", "degrees", 0, 8},
    {"roll_speed", &Rules::roll_speed, "Sideways speed for the full roll", "u/s", 0, 800},
    {"friction_scale", &Rules::friction_scale, "Multiplies friction and acceleration", "", 0, 2},
});

/// The rules that are not numbers.
inline constexpr auto rule_games = std::to_array<Field<Rules, Game>>({
    {"game", &Rules::game, "Whose ducking: Counter-Strike slows from the key press, Half-Life once ducked"},
    {"rounding", &Rules::rounding, "Whose order of rounding; it changes only the last bits"},
});

/// The first rule that cannot work. A tick with such rules moves nothing and reports `bad_rules`.
inline Problem check_rules(const Rules& rules) {
    if (const Problem problem = detail::check_ranges(rules, rule_fields)) return problem;
    if (rules.half_width <= 0) return {"half_width", "must be above 0"};
    if (rules.feet_probe >= rules.ducked_half_height) return {"ducked_half_height", "must be above feet_probe"};
    if (rules.ducked_half_height > rules.standing_half_height)
        return {"ducked_half_height", "must not be above standing_half_height"};
    if (rules.ground_normal_z <= 0 || rules.ground_normal_z > 1)
        return {"ground_normal_z", "must be above 0 and at most 1"};
    if (rules.duck_rise > 1000) return {"duck_rise", "must be at most 1000: each unit costs a trace"};
    return {};
}

/// Rules that were validated once. Pass them wherever `Rules` go, and a tick does not validate them again.
class CheckedRules {
public:
    explicit CheckedRules(const Rules& rules) : rules_(rules), can_work_(!check_rules(rules)) {}

    operator const Rules&() const { return rules_; }
    const Rules& operator*() const { return rules_; }
    const Rules* operator->() const { return &rules_; }
    [[nodiscard]] bool can_work() const { return can_work_; }
    [[nodiscard]] Problem problem() const { return check_rules(rules_); }

private:
    Rules rules_;
    bool can_work_;
};

/// `Rules` or `CheckedRules`.
template <class R>
concept AnyRules = std::convertible_to<const R&, const Rules&>;

} // namespace watermove
WATERMOVE_EXACT_END
