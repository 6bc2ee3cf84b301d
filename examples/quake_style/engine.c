/* The stand-in engine's server, which sets the base velocity around each command. */
#include "engine.h"

static void play_no_sound(const char* name) {
    (void)name;
}

EngineMove engine_spawn(float x, float y, float z) {
    const EngineMove move = {.msec = 10,
                             .origin = {x, y, z},
                             .view_height = 17,
                             .friction_scale = 1,
                             .ground_entity = NO_ENTITY,
                             .water_type = CONTENTS_EMPTY,
                             .max_speed = 250,
                             .accelerate = 5,
                             .friction = 4,
                             .step_size = 18,
                             .trace = level_trace,
                             .point_contents = level_contents,
                             .play_sound = play_no_sound};
    return move;
}

void engine_run_command(EngineMove* move) {
    for (int i = 0; i < 3 && !(move->flags & FLAG_PUSHED); ++i) {
        move->velocity[i] += (1 + (float)move->msec / 2000) * move->base_velocity[i];
        move->base_velocity[i] = 0;
    }
    move->touch_count = 0;
    mod_player_move(move);
    move->flags &= ~FLAG_PUSHED;
    if (level_push(move->origin, move->hull, move->base_velocity)) move->flags |= FLAG_PUSHED;
}
