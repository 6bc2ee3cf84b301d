// The rules by name, for files and sliders, and the check that refuses those that cannot work.
#pragma once

#include <watermove/problem.hpp>
#include <watermove/rules.hpp>

#include <array>

WATERMOVE_EXACT_BEGIN
namespace watermove {

using RuleField = Field<Rules>;

inline constexpr std::array rule_fields{
    RuleField{"half_width", &Rules::half_width},
    RuleField{"standing_half_height", &Rules::standing_half_height},
    RuleField{"ducked_half_height", &Rules::ducked_half_height},
    RuleField{"standing_eye", &Rules::standing_eye},
    RuleField{"ducked_eye", &Rules::ducked_eye},
    RuleField{"max_speed", &Rules::max_speed},
    RuleField{"accelerate", &Rules::accelerate},
    RuleField{"friction", &Rules::friction},
    RuleField{"step_size", &Rules::step_size},
    RuleField{"speed_limit", &Rules::speed_limit},
    RuleField{"ground_probe", &Rules::ground_probe},
    RuleField{"ground_normal_z", &Rules::ground_normal_z},
    RuleField{"airborne_speed", &Rules::airborne_speed},
    RuleField{"clip_threshold", &Rules::clip_threshold},
    RuleField{"walk_key_scale", &Rules::walk_key_scale},
    RuleField{"feet_probe", &Rules::feet_probe},
    RuleField{"swim_scale", &Rules::swim_scale},
    RuleField{"sink_wish", &Rules::sink_wish},
    RuleField{"swim_step_extra", &Rules::swim_step_extra},
    RuleField{"water_ascent", &Rules::water_ascent},
    RuleField{"slime_ascent", &Rules::slime_ascent},
    RuleField{"lava_ascent", &Rules::lava_ascent},
    RuleField{"stroke_ms", &Rules::stroke_ms},
    RuleField{"waterjump_fall_limit", &Rules::waterjump_fall_limit},
    RuleField{"waterjump_reach", &Rules::waterjump_reach},
    RuleField{"waterjump_probe", &Rules::waterjump_probe},
    RuleField{"waterjump_normal_z", &Rules::waterjump_normal_z},
    RuleField{"waterjump_ms", &Rules::waterjump_ms},
    RuleField{"waterjump_speed", &Rules::waterjump_speed},
    RuleField{"waterjump_push", &Rules::waterjump_push},
    RuleField{"gravity", &Rules::gravity},
    RuleField{"air_accelerate", &Rules::air_accelerate},
    RuleField{"air_wish_limit", &Rules::air_wish_limit},
    RuleField{"stop_speed", &Rules::stop_speed},
    RuleField{"edge_friction", &Rules::edge_friction},
    RuleField{"edge_ahead", &Rules::edge_ahead},
    RuleField{"edge_drop", &Rules::edge_drop},
    RuleField{"min_friction_speed", &Rules::min_friction_speed},
    RuleField{"min_walk_speed", &Rules::min_walk_speed},
    RuleField{"jump_speed", &Rules::jump_speed},
    RuleField{"jump_cap_scale", &Rules::jump_cap_scale},
    RuleField{"jump_cap_share", &Rules::jump_cap_share},
    RuleField{"stamina_ms", &Rules::stamina_ms},
    RuleField{"stamina_slowdown", &Rules::stamina_slowdown},
    RuleField{"duck_scale", &Rules::duck_scale},
    RuleField{"duck_timer_ms", &Rules::duck_timer_ms},
    RuleField{"duck_ms", &Rules::duck_ms},
    RuleField{"duck_rise", &Rules::duck_rise},
    RuleField{"ladder_speed", &Rules::ladder_speed},
    RuleField{"ladder_jump_speed", &Rules::ladder_jump_speed},
};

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

} // namespace watermove
WATERMOVE_EXACT_END
