/* The stand-in engine's collision: a level of boxes. */
#include "engine.h"

#include <math.h>

typedef struct Box {
    float low[3], high[3];
    int entity;
} Box;

static const Box solids[] = {{{-3000, -500, -300}, {0, 500, -200}, WORLD_ENTITY},
                             {{0, -500, -300}, {1000, 500, 24}, WORLD_ENTITY},
                             {{-700, 300, -200}, {-500, 400, -196}, PLATE_ENTITY},
                             {{-4, 150, -150}, {0, 250, -50}, BUTTON_ENTITY}};
static const Box water = {{-3000, -500, -200}, {0, 500, 0}, NO_ENTITY};
static const Box ladder = {{-4, -216, -200}, {0, -184, 30}, NO_ENTITY};
static const Box river = {{-3000, -450, -200}, {-500, -350, 0}, NO_ENTITY};
static const float half_extents[3][3] = {{16, 16, 36}, {16, 16, 18}, {0, 0, 0}};

int level_liquid = CONTENTS_WATER;

static int overlaps(const Box* box, const float* origin, int hull) {
    int inside = 1;
    for (int i = 0; i < 3; ++i)
        inside &= origin[i] >= box->low[i] - half_extents[hull][i] && origin[i] < box->high[i] + half_extents[hull][i];
    return inside;
}

/* Keeps the hit on this box if it is the nearest so far. It stops 1/32 short. */
static void sweep(const Box* box, const float* start, const float* end, int hull, pmtrace_t* nearest) {
    pmtrace_t hit = {.ent = box->entity};
    float enter = -1;
    float leave = 1;
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const float sign = face % 2 ? 1 : -1;
        const float plane = sign * (face % 2 ? box->high[axis] : box->low[axis]) + half_extents[hull][axis];
        const float before = sign * start[axis] - plane;
        const float after = sign * end[axis] - plane;
        if (before >= 0 && after >= 0) return;
        if (after >= 0) leave = fminf(leave, before / (before - after));
        if (before < 0 || before / (before - after) <= enter) continue;
        enter = before / (before - after);
        hit = (pmtrace_t){.fraction = fmaxf((before - 0.03125F) / (before - after), 0), .ent = box->entity};
        hit.plane.normal[axis] = sign;
    }
    hit.startsolid = enter < 0;
    hit.allsolid = hit.startsolid && overlaps(box, end, hull);
    if (enter < leave && (hit.fraction < nearest->fraction || hit.startsolid)) *nearest = hit;
}

pmtrace_t level_trace(const float* start, const float* end, int hull) {
    pmtrace_t nearest = {.fraction = 1, .ent = NO_ENTITY};
    for (unsigned i = 0; i < sizeof solids / sizeof *solids; ++i) sweep(&solids[i], start, end, hull, &nearest);
    for (int i = 0; i < 3; ++i) nearest.endpos[i] = start[i] + (end[i] - start[i]) * nearest.fraction;
    return nearest;
}

int level_contents(const float* point) {
    if (level_trace(point, point, HULL_POINT).startsolid) return CONTENTS_SOLID;
    return overlaps(&water, point, HULL_POINT) ? level_liquid : CONTENTS_EMPTY;
}

int level_has_ladder(const float* origin, int hull) {
    return overlaps(&ladder, origin, hull);
}

int level_push(const float* origin, int hull, float* velocity) {
    if (!overlaps(&river, origin, hull)) return 0;
    velocity[0] = 400;
    velocity[1] = velocity[2] = 0;
    return 1;
}
