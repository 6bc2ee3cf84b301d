/* Stands in for a mod's own movement code, much simplified. The one line marked "water" is all that it adds. */
#include "engine.h"

#include <math.h>
#include <string.h>

void mod_add_touch(EngineMove* move, int entity, const float* normal, const float* velocity) {
    for (int i = 0; i < move->touch_count; ++i)
        if (move->touches[i].entity == entity) return;
    if (move->touch_count == MAX_TOUCHES) return;
    EngineTouch* touch = &move->touches[move->touch_count++];
    touch->entity = entity;
    memcpy(touch->normal, normal, sizeof touch->normal);
    memcpy(touch->velocity, velocity, sizeof touch->velocity);
}

static void scale_input(EngineMove* move, float scale) {
    move->forward_move *= scale;
    move->side_move *= scale;
    move->up_move *= scale;
}

static int contents_above(const EngineMove* move, float height) {
    const float point[3] = {move->origin[0], move->origin[1], move->origin[2] + height};
    const int contents = move->point_contents(point);
    return contents <= CONTENTS_WATER ? contents : CONTENTS_EMPTY;
}

static void categorise(EngineMove* move) {
    const float heights[3] = {move->hull == HULL_DUCKED ? -17 : -35, 0, move->view_height};
    move->water_type = contents_above(move, heights[0]);
    move->water_level = 0;
    while (move->water_level < 3 && contents_above(move, heights[move->water_level]) != CONTENTS_EMPTY)
        ++move->water_level;

    const float below[3] = {move->origin[0], move->origin[1], move->origin[2] - 2};
    const EngineTrace ground = move->trace(move->origin, below, move->hull);
    move->ground_entity = ground.normal[2] >= 0.7F && move->velocity[2] <= 180 ? ground.entity : NO_ENTITY;
    if (move->ground_entity == NO_ENTITY) return;
    move->waterjump_time = 0;
    mod_add_touch(move, ground.entity, ground.normal, move->velocity);
}

static void duck(EngineMove* move) {
    const int has_room = !move->trace(move->origin, move->origin, HULL_STANDING).start_solid;
    move->hull = move->buttons & BUTTON_DUCK || !has_room ? HULL_DUCKED : HULL_STANDING;
    move->view_height = move->hull == HULL_DUCKED ? 12 : 17;
    if (move->hull == HULL_DUCKED) scale_input(move, 0.333F);
}

/* One axis at a time. */
static void fly(EngineMove* move) {
    for (int axis = 2; axis >= 0; --axis) {
        float end[3] = {move->origin[0], move->origin[1], move->origin[2]};
        end[axis] += (move->velocity[axis] + move->base_velocity[axis]) * (float)move->msec / 1000;
        const EngineTrace trace = move->trace(move->origin, end, move->hull);
        move->origin[axis] += (end[axis] - move->origin[axis]) * trace.fraction;
        if (trace.fraction < 1) move->velocity[axis] = 0;
    }
}

static void climb(EngineMove* move) {
    move->velocity[0] = move->velocity[1] = 0;
    move->velocity[2] = move->forward_move > 0 ? 200 : 0;
    fly(move);
}

static void walk(EngineMove* move) {
    const float yaw = move->angles[1] * 0.017453292F;
    const float speed = move->ground_entity == NO_ENTITY ? fminf(move->forward_move, 30) : move->forward_move;
    move->velocity[0] = cosf(yaw) * speed;
    move->velocity[1] = sinf(yaw) * speed;
    move->velocity[2] -= 0.8F * (float)move->msec;
    fly(move);
    categorise(move);
}

void mod_player_move(EngineMove* move) {
    const float input = hypotf(hypotf(move->forward_move, move->side_move), move->up_move);
    if (input > move->max_speed) scale_input(move, move->max_speed / input);
    move->swim_time = fmaxf(move->swim_time - (float)move->msec, 0);
    categorise(move);
    const int on_ladder = level_has_ladder(move->origin, move->hull);
    duck(move);

    if (on_ladder) climb(move);
    else if (!mod_water_move(move)) walk(move); /* water: where the walking move type would start to swim */
}
