/* What the stand-in's files share. The glue does not include this, so it can use only the SDK's names. */
#ifndef ENGINE_H
#define ENGINE_H

/* NOLINTBEGIN(modernize-*,performance-enum-size,readability-identifier-naming): this is C, also in a C++ test */
#ifdef __cplusplus
extern "C" {
#endif

/* clang-format off */
#include "mathlib.h"
#include "const.h"
#include "usercmd.h"
#include "pm_defs.h"
#include "pm_movevars.h"
/* clang-format on */

enum { HULL_STANDING, HULL_DUCKED, HULL_POINT };
enum { BUTTON_DUCK = 4 };
enum { NO_ENTITY = -1, WORLD_ENTITY = 0, MAX_TOUCHES = 16 };
enum { FIRST_CURRENT_CODE = -9, LAST_CURRENT_CODE = -14 }; /* toward +x, +y, -x, -y, up and down */

typedef struct Touched {
    pmtrace_t trace;
    vec3_t velocity;
} Touched;

/* The state that the glue has no need to see. */
typedef struct Engine {
    int is_pushed, level_before_tick;
    int touch_count; /* in this tick */
    Touched touches[MAX_TOUCHES];
    int splashes, strokes;
    unsigned stroke_samples; /* one bit for each of the four that has played */
} Engine;

/* engine.c: the server. A spawn resets everything. */
extern Engine engine;
void engine_spawn(float x, float y, float z);
void engine_run_command(void);

/* level.c: a pool whose bank, at x = 0, is 24 above the water. */
enum { PLATE_ENTITY = 1, BUTTON_ENTITY = 2 };
extern int level_liquid;
pmtrace_t level_trace(const float* start, const float* end, int hull);
int level_contents(const float* point);
int level_has_ladder(const float* origin, int hull);
int level_push(const float* origin, int hull, float* velocity);

/* pm_shared.c: the mod's own movement code. */
extern playermove_t* pmove;
void PM_PlayerMove(void);

/* ../glue.c */
int mod_check_callbacks(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,performance-enum-size,readability-identifier-naming) */

#endif
