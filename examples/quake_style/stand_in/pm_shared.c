/* Stands in for a mod's movement code. It is our own, and much simpler than the SDK's: it has no swimming at all.
 * The two lines marked "watermove" are all that a mod adds. */
#include "engine.h"

#include <math.h>
#include <string.h>

int mod_water_move(void); /* watermove */

playermove_t* pmove;

static pmtrace_t trace_to(float* end) {
    return pmove->PM_PlayerTrace(pmove->origin, end, PM_NORMAL, -1);
}

static int liquid_above_origin(float height) {
    vec3_t point = {pmove->origin[0], pmove->origin[1], pmove->origin[2] + height};
    const int contents = pmove->PM_PointContents(point, NULL);
    return contents <= CONTENTS_WATER && contents >= LAST_CURRENT_CODE ? contents : CONTENTS_EMPTY;
}

/* NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): as the SDK declares them */
qboolean PM_AddToTouched(pmtrace_t trace, vec3_t velocity) {
    for (int i = 0; i < engine.touch_count; ++i)
        if (engine.touches[i].trace.ent == trace.ent) return 0;
    if (engine.touch_count == MAX_TOUCHES) return 0;
    engine.touches[engine.touch_count++] = (Touched){trace, {velocity[0], velocity[1], velocity[2]}};
    return 1;
}

/* Each call adds the current to the base velocity: 50 u/s for each water level. */
qboolean PM_CheckWater(void) {
    static const vec3_t currents[] = {{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    const float heights[3] = {pmove->usehull == HULL_DUCKED ? -17 : -35, 0, pmove->view_ofs[2]};
    pmove->watertype = liquid_above_origin(heights[0]);
    pmove->waterlevel = 0;
    while (pmove->waterlevel < 3 && liquid_above_origin(heights[pmove->waterlevel]) != CONTENTS_EMPTY)
        ++pmove->waterlevel;
    for (int i = 0; i < 3 && pmove->watertype <= FIRST_CURRENT_CODE; ++i)
        pmove->basevelocity[i] += currents[FIRST_CURRENT_CODE - pmove->watertype][i] * 50 * (float)pmove->waterlevel;
    return pmove->waterlevel >= 2;
}

void PM_CatagorizePosition(void) {
    const qboolean swims = PM_CheckWater();
    vec3_t below = {pmove->origin[0], pmove->origin[1], pmove->origin[2] - 2};
    const pmtrace_t ground = trace_to(below);
    pmove->onground = ground.plane.normal[2] >= 0.7F && pmove->velocity[2] <= 180 ? ground.ent : NO_ENTITY;
    if (pmove->onground == NO_ENTITY) return;
    pmove->waterjumptime = 0;
    if (!swims) memcpy(pmove->origin, ground.endpos, sizeof pmove->origin);
    if (ground.ent > 0) PM_AddToTouched(ground, pmove->velocity);
}

void PM_PlayWaterSounds(void) {
    engine.splashes += (engine.level_before_tick == 0) != (pmove->waterlevel == 0);
}
/* NOLINTEND(readability-identifier-naming,readability-non-const-parameter) */

static void scale_input(float scale) {
    pmove->cmd.forwardmove *= scale;
    pmove->cmd.sidemove *= scale;
    pmove->cmd.upmove *= scale;
}

static void duck(void) {
    pmove->usehull = HULL_STANDING;
    if (pmove->cmd.buttons & BUTTON_DUCK || trace_to(pmove->origin).startsolid) pmove->usehull = HULL_DUCKED;
    pmove->view_ofs[2] = pmove->usehull == HULL_DUCKED ? 12 : 17;
    if (pmove->usehull == HULL_DUCKED) scale_input(0.333F);
}

/* Moves along one axis at a time. */
static void fly(void) {
    for (int axis = 2; axis >= 0; --axis) {
        vec3_t end = {pmove->origin[0], pmove->origin[1], pmove->origin[2]};
        end[axis] += (pmove->velocity[axis] + pmove->basevelocity[axis]) * (float)pmove->cmd.msec / 1000;
        const pmtrace_t trace = trace_to(end);
        pmove->origin[axis] = trace.endpos[axis];
        if (trace.fraction < 1) pmove->velocity[axis] = 0;
    }
}

static void climb(void) {
    pmove->velocity[0] = pmove->velocity[1] = 0;
    pmove->velocity[2] = pmove->cmd.forwardmove > 0 ? 200 : 0;
    fly();
}

static void walk(void) {
    const float yaw = pmove->angles[1] * 0.017453292F;
    const float speed = pmove->onground == NO_ENTITY ? fminf(pmove->cmd.forwardmove, 30) : pmove->cmd.forwardmove;
    pmove->velocity[0] = cosf(yaw) * speed;
    pmove->velocity[1] = sinf(yaw) * speed;
    pmove->velocity[2] -= 0.8F * (float)pmove->cmd.msec;
    fly();
    PM_CatagorizePosition();
    PM_PlayWaterSounds();
}

void PM_PlayerMove(void) {
    const float input = hypotf(hypotf(pmove->cmd.forwardmove, pmove->cmd.sidemove), pmove->cmd.upmove);
    if (input > pmove->maxspeed) scale_input(pmove->maxspeed / input);
    pmove->flSwimTime = fmaxf(pmove->flSwimTime - (float)pmove->cmd.msec, 0);
    PM_CatagorizePosition();
    engine.level_before_tick = pmove->waterlevel;
    const int on_ladder = level_has_ladder(pmove->origin, pmove->usehull);
    duck();
    if (on_ladder) {
        climb();
        return;
    }

    if (mod_water_move()) return; /* watermove */
    walk();
}
