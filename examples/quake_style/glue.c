/* The file to copy: watermove behind an engine's callbacks, with all state kept in the engine's own fields. */
#include "engine.h"

#include <watermove/watermove.h>

#include <stdio.h>
#include <string.h>

/* The library's id 0 is "none", and the engine's entity 0 is the world. */
static int64_t to_id(int entity) {
    return entity + 1;
}

static int to_entity(int64_t id) {
    return (int)id - 1;
}

static int32_t from_code(int code) {
    switch (code) {
    case CONTENTS_SOLID: return WATERMOVE_SOLID;
    case CONTENTS_WATER: return WATERMOVE_WATER;
    case CONTENTS_SLIME: return WATERMOVE_SLIME;
    case CONTENTS_LAVA: return WATERMOVE_LAVA;
    default: return WATERMOVE_EMPTY;
    }
}

/* The water rules trace only a point or the player's own hull. */
static void trace(void* user, const float* from, const float* to, const float* half_extents, watermove_trace* result) {
    const EngineMove* move = user;
    const EngineTrace hit = move->trace(from, to, half_extents[2] == 0 ? HULL_POINT : move->hull);
    result->fraction = hit.fraction;
    memcpy(result->normal, hit.normal, sizeof hit.normal);
    result->start_solid = hit.start_solid != 0;
    result->all_solid = hit.all_solid != 0;
    result->id = to_id(hit.entity);
}

static int32_t contents(void* user, const float* point) {
    return from_code(((const EngineMove*)user)->point_contents(point));
}

/* There is no `flow`: the mod's own categorising has already put any current into the base velocity. */
static watermove_world world_of(EngineMove* move) {
    const watermove_world world = {
        .user = move, .space = WATERMOVE_GOLDSRC_UNITS, .trace = trace, .contents = contents};
    return world;
}

static void read_rules(const EngineMove* move, watermove_rules* rules) {
    watermove_rules_preset(rules, WATERMOVE_COUNTER_STRIKE); /* or WATERMOVE_HALF_LIFE */
    watermove_rules_set(rules, "max_speed", move->max_speed);
    watermove_rules_set(rules, "step_size", move->step_size);
    watermove_rules_set(rules, "accelerate", move->accelerate * move->friction_scale);
    watermove_rules_set(rules, "friction", move->friction * move->friction_scale);
}

static watermove_player read_player(const EngineMove* move) {
    watermove_player player = {.hull = {16, 16, move->hull == HULL_DUCKED ? 18 : 36},
                               .eye_height = move->view_height,
                               .waterjump_ms = move->waterjump_time,
                               .stroke_ms = move->swim_time,
                               .water_level = (uint8_t)move->water_level,
                               .liquid = (uint8_t)from_code(move->water_type),
                               .on_ground = move->ground_entity != NO_ENTITY,
                               .ducked = move->hull == HULL_DUCKED,
                               .ground_id = to_id(move->ground_entity)};
    memcpy(player.origin, move->origin, sizeof player.origin);
    memcpy(player.velocity, move->velocity, sizeof player.velocity);
    memcpy(player.base_velocity, move->base_velocity, sizeof player.base_velocity);
    memcpy(player.waterjump_push, move->waterjump_push, sizeof player.waterjump_push);
    return player;
}

static void write_player(const watermove_player* player, EngineMove* move) {
    static const int codes[] = {CONTENTS_EMPTY, CONTENTS_WATER, CONTENTS_SLIME, CONTENTS_LAVA, CONTENTS_SOLID};
    memcpy(move->origin, player->origin, sizeof move->origin);
    memcpy(move->velocity, player->velocity, sizeof move->velocity);
    memcpy(move->waterjump_push, player->waterjump_push, sizeof move->waterjump_push);
    move->waterjump_time = player->waterjump_ms;
    move->swim_time = player->stroke_ms;
    move->water_level = player->water_level;
    move->water_type = codes[player->liquid];
    move->ground_entity = to_entity(player->ground_id);
}

int mod_water_move(EngineMove* move) {
    if (move->waterjump_time <= 0) move->flags &= ~FLAG_WATERJUMP; /* the mod's categorising may have ended one */
    if (move->waterjump_time <= 0 && move->water_level < 2) return 0;

    /* The mod has already capped the input, and scaled it for a duck. */
    const watermove_command command = {.ms = (float)move->msec,
                                       .pitch = move->angles[0],
                                       .yaw = move->angles[1],
                                       .forward = move->forward_move,
                                       .side = move->side_move,
                                       .up = move->up_move,
                                       .jump = (move->buttons & BUTTON_JUMP) != 0};
    const watermove_world world = world_of(move);
    watermove_player player = read_player(move);
    watermove_rules rules;
    watermove_result result;
    read_rules(move, &rules);
    watermove_move_in_water(&player, &command, &world, &rules, &result);
    if (!result.handled) return 0; /* result.events.faults says why */

    write_player(&player, move);
    move->flags = player.waterjump_ms > 0 ? move->flags | FLAG_WATERJUMP : move->flags & ~FLAG_WATERJUMP;
    for (int i = 0; i < result.events.touch_count; ++i) {
        const watermove_touch* touch = &result.events.touches[i];
        mod_add_touch(move, to_entity(touch->id), touch->normal, touch->velocity);
    }
    if (result.events.stroke) move->play_sound("stroke");
    return 1;
}

int mod_check_callbacks(EngineMove* move) {
    enum { MOST = 24 };
    const watermove_world world = world_of(move);
    const watermove_player player = read_player(move);
    watermove_problem breaches[MOST];
    const int count = watermove_check_world(&world, player.origin, player.hull, breaches, MOST);
    for (int i = 0; i < count && i < MOST; ++i) printf("%s: %s\n", breaches[i].name, breaches[i].cause);
    return count == 0;
}
