// The file to copy: watermove behind an engine's callbacks, with all state kept in the engine's own fields.
#include "engine.hpp"

#include <watermove/check_world.hpp>
#include <watermove/water_move.hpp>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>
#include <cstdio>

namespace {

using watermove::Contents;

bool is_current(int code) {
    return code <= CONTENTS_CURRENT_FIRST && code >= CONTENTS_CURRENT_LAST;
}

Contents from_code(int code) {
    switch (code) {
    case CONTENTS_SOLID: return Contents::solid;
    case CONTENTS_WATER: return Contents::water;
    case CONTENTS_SLIME: return Contents::slime;
    case CONTENTS_LAVA: return Contents::lava;
    default: return is_current(code) ? Contents::water : Contents::empty;
    }
}

int to_code(Contents liquid) {
    return std::array{CONTENTS_EMPTY, CONTENTS_WATER, CONTENTS_SLIME, CONTENTS_LAVA}.at(
        static_cast<std::size_t>(liquid));
}

struct EngineWorld {
    const EngineMove* move;

    // The water rules trace only a point or the player's own hull.
    [[nodiscard]] watermove::Trace trace(glm::vec3 from, glm::vec3 to, watermove::Hull hull) const {
        const EngineTrace trace =
            move->trace(glm::value_ptr(from), glm::value_ptr(to), hull == watermove::Hull{} ? HULL_POINT : move->hull);
        return {trace.fraction, glm::make_vec3(trace.normal), trace.start_solid != 0, trace.all_solid != 0};
    }

    [[nodiscard]] Contents contents(glm::vec3 point) const {
        return from_code(move->point_contents(glm::value_ptr(point)));
    }

    // Optional. The six codes are currents along +x, +y, -x, -y, +z and -z.
    [[nodiscard]] glm::vec3 flow(glm::vec3 point) const {
        constexpr std::array<glm::vec3, 6> ways{{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
        const int code = move->point_contents(glm::value_ptr(point));
        return is_current(code) ? ways.at(static_cast<std::size_t>(CONTENTS_CURRENT_FIRST - code)) * 150.0F
                                : glm::vec3{0};
    }
};

watermove::Player read_player(const EngineMove& move, const watermove::Rules& rules) {
    return {.origin = glm::make_vec3(move.origin),
            .velocity = glm::make_vec3(move.velocity),
            .hull = rules.hull(move.hull == HULL_DUCKED),
            .eye_height = move.view_height,
            .waterjump_push = glm::make_vec3(move.waterjump_push),
            .waterjump_ms = move.waterjump_time,
            .stroke_ms = move.swim_time,
            .last_fall_speed = move.fall_velocity,
            .water_level = static_cast<watermove::WaterLevel>(move.water_level),
            .liquid = from_code(move.water_type),
            .on_ground = move.on_ground != 0};
}

void write_player(const watermove::Player& player, EngineMove& move) {
    std::copy_n(glm::value_ptr(player.origin), 3, move.origin);
    std::copy_n(glm::value_ptr(player.velocity), 3, move.velocity);
    std::copy_n(glm::value_ptr(player.waterjump_push), 3, move.waterjump_push);
    move.waterjump_time = player.waterjump_ms;
    move.swim_time = player.stroke_ms;
    move.fall_velocity = player.last_fall_speed;
    move.water_level = static_cast<int>(player.water_level);
    move.water_type = to_code(player.liquid);
    move.on_ground = player.on_ground;
}

} // namespace

void mod_player_move(EngineMove* move) {
    watermove::Rules rules = watermove::counter_strike; // or half_life; copy your console variables here
    rules.max_speed = move->max_speed;

    // If the mod has a crouch, run it first: it sets the hull and the view height, and scales these inputs.
    const watermove::Command command{.ms = static_cast<float>(move->msec),
                                     .pitch = move->angles[0],
                                     .yaw = move->angles[1],
                                     .forward = move->forward_move,
                                     .side = move->side_move,
                                     .up = move->up_move,
                                     .jump = (move->buttons & BUTTON_JUMP) != 0};

    watermove::Player player = read_player(*move, rules);
    const watermove::WaterMove result = watermove::water_move(player, command, EngineWorld{move}, rules);
    write_player(player, *move);

    if (result.events.entered_liquid || result.events.left_liquid) move->play_sound("splash");
    if (result.events.stroke) move->play_sound("stroke");
    // `result.current` is what carries a wader, if the land movement does not see to that.
    if (result.land_ms > 0) engine_land_move(move, result.land_ms);
}

bool mod_check_callbacks(const EngineMove* move) {
    const auto breaches = watermove::check_world(EngineWorld{move}, glm::make_vec3(move->origin));
    for (const watermove::Breach& breach : breaches) std::printf("%s: %s\n", breach.clause, breach.advice);
    return breaches.empty();
}
