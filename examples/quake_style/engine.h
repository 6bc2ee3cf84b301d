/* Stands in for the headers of an engine in the Quake family: plain arrays, callbacks and integer contents. */
#ifndef ENGINE_H
#define ENGINE_H

/* NOLINTBEGIN(modernize-*,performance-enum-size): this is C, also where a C++ test includes it */
#ifdef __cplusplus
extern "C" {
#endif

enum { CONTENTS_EMPTY = -1, CONTENTS_SOLID = -2, CONTENTS_WATER = -3, CONTENTS_SLIME = -4, CONTENTS_LAVA = -5 };
enum { HULL_STANDING, HULL_DUCKED, HULL_POINT };
enum { BUTTON_JUMP = 2, BUTTON_DUCK = 4 };
enum { FLAG_WATERJUMP = 1, FLAG_PUSHED = 2 };
enum { NO_ENTITY = -1, WORLD_ENTITY = 0, MAX_TOUCHES = 16 };

typedef struct EngineTrace {
    int all_solid, start_solid;
    float fraction, normal[3];
    int entity;
} EngineTrace;

typedef struct EngineTouch {
    int entity;
    float normal[3], velocity[3];
} EngineTouch;

/* What the engine hands to the game's movement code for one command. */
typedef struct EngineMove {
    int msec, buttons;
    float angles[3]; /* pitch, yaw, roll */
    float forward_move, side_move, up_move;

    float origin[3], velocity[3], base_velocity[3];
    float view_height, friction_scale;
    int hull, flags, ground_entity, water_level, water_type;
    float waterjump_time, waterjump_push[3], swim_time;

    float max_speed, accelerate, friction, step_size; /* console variables */

    int touch_count;
    EngineTouch touches[MAX_TOUCHES];

    EngineTrace (*trace)(const float* start, const float* end, int hull);
    int (*point_contents)(const float* point);
    void (*play_sound)(const char* name);
} EngineMove;

/* level.c: a pool whose bank, at x = 0, is 24 above the water. */
enum { PLATE_ENTITY = 1, BUTTON_ENTITY = 2 };
EngineTrace level_trace(const float* start, const float* end, int hull);
int level_contents(const float* point);
int level_has_ladder(const float* origin, int hull);
int level_push(const float* origin, int hull, float* velocity);

/* engine.c: the server's side of one command, around the mod's move function. */
EngineMove engine_spawn(float x, float y, float z);
void engine_run_command(EngineMove* move);

/* player_move.c: the mod's own movement code. */
void mod_player_move(EngineMove* move);
void mod_add_touch(EngineMove* move, int entity, const float* normal, const float* velocity);

/* glue.c. The first returns 1 if it has done the rest of the tick. The second prints what the callbacks do wrong, seen
 * from where the player swims, and returns 1 if that is nothing. */
int mod_water_move(EngineMove* move);
int mod_check_callbacks(EngineMove* move);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,performance-enum-size) */

#endif
