/* The file to copy into a GoldSrc mod. It swims and waterjumps with watermove, and keeps all state in `pmove`. */
#include <watermove/watermove.h>

#include <stdio.h>
#include <string.h>

/* The SDK's headers need this order. */
/* clang-format off */
#include "mathlib.h"
#include "const.h"
#include "usercmd.h"
#include "pm_defs.h"
#include "pm_movevars.h"
/* clang-format on */

#ifndef IN_JUMP
#define IN_JUMP 2
#endif
#ifndef FL_WATERJUMP
#define FL_WATERJUMP 2048
#endif

/* The mod defines these in pm_shared.c, and no header declares them. */
/* NOLINTBEGIN(readability-identifier-naming) */
extern playermove_t* pmove;
qboolean PM_AddToTouched(pmtrace_t trace, vec3_t velocity);
qboolean PM_CheckWater(void);
void PM_CatagorizePosition(void);
void PM_PlayWaterSounds(void);
/* NOLINTEND(readability-identifier-naming) */

enum { DUCKED_HULL_NUMBER = 1, POINT_HULL_NUMBER = 2, LAST_LIQUID_CODE = -14 };

/* PM_AddToTouched needs the engine's whole trace, so a tick keeps its hits. A hit's id is its index plus one. */
typedef struct Hits {
    pmtrace_t traces[WATERMOVE_MAX_TOUCHES];
    int count;
} Hits;

static int32_t from_code(int code) {
    switch (code) {
    case CONTENTS_SOLID: return WATERMOVE_SOLID;
    case CONTENTS_WATER: return WATERMOVE_WATER;
    case CONTENTS_SLIME: return WATERMOVE_SLIME;
    default: /* in all other liquids, currents included, a player rises as in lava */
        return code <= CONTENTS_LAVA && code >= LAST_LIQUID_CODE ? WATERMOVE_LAVA : WATERMOVE_EMPTY;
    }
}

static int32_t WATERMOVE_CALL query_contents(void* user, const float* point) {
    vec3_t copy = {point[0], point[1], point[2]};
    (void)user;
    return from_code(pmove->PM_PointContents(copy, NULL));
}

/* The water rules trace only a point or the player's own hull. */
static void WATERMOVE_CALL query_trace(void* user, const float* from, const float* to, const float* half_extents,
                                       watermove_trace* result) {
    Hits* hits = user;
    vec3_t start = {from[0], from[1], from[2]};
    vec3_t end = {to[0], to[1], to[2]};
    const int own_hull = pmove->usehull;
    if (half_extents[2] == 0) pmove->usehull = POINT_HULL_NUMBER;
    const pmtrace_t hit = pmove->PM_PlayerTrace(start, end, PM_NORMAL, -1);
    pmove->usehull = own_hull;

    result->fraction = hit.fraction;
    memcpy(result->normal, hit.plane.normal, sizeof result->normal);
    result->start_solid = hit.startsolid != 0;
    result->all_solid = hit.allsolid != 0;
    if (hit.fraction < 1 && hits->count < WATERMOVE_MAX_TOUCHES) {
        hits->traces[hits->count++] = hit;
        result->id = hits->count;
    }
}

/* The mod finds the ground and frees a stuck player itself, and the library must not do either first. So the rules
 * have a ground probe of length zero, and here a trace of length zero hits nothing. */
static void WATERMOVE_CALL query_moving_trace(void* user, const float* from, const float* to, const float* half_extents,
                                              watermove_trace* result) {
    if (from[0] != to[0] || from[1] != to[1] || from[2] != to[2]) query_trace(user, from, to, half_extents, result);
}

static void read_rules(watermove_rules* rules) {
    watermove_rules_preset(rules, WATERMOVE_HALF_LIFE); /* here WATERMOVE_COUNTER_STRIKE changes only the rounding */
    watermove_rules_set(rules, "ground_probe", 0);
    watermove_rules_set(rules, "max_speed", pmove->maxspeed);
    watermove_rules_set(rules, "friction_scale", pmove->friction);
    watermove_rules_set(rules, "accelerate", pmove->movevars->accelerate);
    watermove_rules_set(rules, "friction", pmove->movevars->friction);
    watermove_rules_set(rules, "step_size", pmove->movevars->stepsize);
    watermove_rules_set(rules, "roll_angle", pmove->movevars->rollangle);
    watermove_rules_set(rules, "roll_speed", pmove->movevars->rollspeed);
}

/* The mod has already capped the input, and scaled it for a duck. */
static watermove_command read_command(void) {
    const watermove_command command = {.ms = (float)pmove->cmd.msec,
                                       .pitch = pmove->angles[0],
                                       .yaw = pmove->angles[1],
                                       .forward = pmove->cmd.forwardmove,
                                       .side = pmove->cmd.sidemove,
                                       .up = pmove->cmd.upmove,
                                       .jump = (pmove->cmd.buttons & IN_JUMP) && !pmove->dead};
    return command;
}

static watermove_player read_player(void) {
    watermove_player player = {.hull = {16, 16, pmove->usehull == DUCKED_HULL_NUMBER ? 18 : 36},
                               .eye_height = pmove->view_ofs[2],
                               .waterjump_ms = pmove->waterjumptime,
                               .stroke_ms = pmove->flSwimTime,
                               .water_level = (uint8_t)pmove->waterlevel,
                               .liquid = (uint8_t)from_code(pmove->watertype),
                               .on_ground = pmove->onground != -1,
                               .ducked = pmove->usehull == DUCKED_HULL_NUMBER};
    memcpy(player.origin, pmove->origin, sizeof player.origin);
    memcpy(player.velocity, pmove->velocity, sizeof player.velocity);
    memcpy(player.base_velocity, pmove->basevelocity, sizeof player.base_velocity);
    memcpy(player.waterjump_push, pmove->movedir, sizeof player.waterjump_push);
    return player;
}

/* The water level and the ground are not written back, because the mod measures them next. */
static void write_player(const watermove_player* player) {
    memcpy(pmove->origin, player->origin, sizeof player->origin);
    memcpy(pmove->velocity, player->velocity, sizeof player->velocity);
    memcpy(pmove->movedir, player->waterjump_push, sizeof player->waterjump_push);
    pmove->waterjumptime = player->waterjump_ms;
    pmove->flSwimTime = player->stroke_ms;
}

static void play_stroke(void) {
    static char samples[4][20] = {"player/pl_wade1.wav", "player/pl_wade2.wav", "player/pl_wade3.wav",
                                  "player/pl_wade4.wav"};
    pmove->PM_PlaySound(CHAN_BODY, samples[pmove->RandomLong(0, 3)], 1, (float)ATTN_NORM, 0, PITCH_NORM);
}

static void update_waterjump_flag(void) {
    if (pmove->waterjumptime > 0) pmove->flags |= FL_WATERJUMP;
    else pmove->flags &= ~FL_WATERJUMP;
}

/* Returns 1 if the player swam or waterjumped. The tick is then done. */
int mod_water_move(void) {
    const int was_waterjumping = pmove->waterjumptime > 0;
    update_waterjump_flag(); /* the mod ends a waterjump when it finds ground */
    if (!was_waterjumping && pmove->waterlevel < 2) return 0;

    /* The world has no `flow`: the mod's water check has already added any current to the base velocity. */
    Hits hits = {.count = 0};
    const watermove_world world = {
        .user = &hits, .space = WATERMOVE_GOLDSRC_UNITS, .trace = query_moving_trace, .contents = query_contents};
    const watermove_command command = read_command();
    watermove_player player = read_player();
    watermove_rules rules;
    watermove_result result;
    read_rules(&rules);
    watermove_move_in_water(&player, &command, &world, &rules, &result);
    if (!result.handled) return 0; /* a command of 0 ms, or see result.events.faults */

    write_player(&player);
    if (result.events.stroke) play_stroke();
    for (int i = 0; i < result.events.touch_count; ++i)
        PM_AddToTouched(hits.traces[result.events.touches[i].id - 1], result.events.touches[i].velocity);

    /* The water check must run exactly once here, because it adds the current. Categorising includes it. */
    if (was_waterjumping) {
        PM_CheckWater();
    } else {
        PM_CatagorizePosition();
        PM_PlayWaterSounds();
    }
    update_waterjump_flag();
    return 1;
}

/* For debugging, while the player swims. Prints what is wrong with the engine's answers, and returns 1 if nothing is.
 */
int mod_check_callbacks(void) {
    enum { MAX_BREACHES = 24 };
    Hits hits = {.count = 0};
    const watermove_world world = {
        .user = &hits, .space = WATERMOVE_GOLDSRC_UNITS, .trace = query_trace, .contents = query_contents};
    const watermove_player player = read_player();
    watermove_breach breaches[MAX_BREACHES];
    const int count =
        watermove_check_models(&world, player.origin, player.hull, WATERMOVE_MODELS_CORE, breaches, MAX_BREACHES);
    for (int i = 0; i < count && i < MAX_BREACHES; ++i) printf("%s: %s\n", breaches[i].clause, breaches[i].advice);
    return count == 0;
}
