/* The stand-in engine's collision: a level of boxes. Your engine has its own. */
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

static int overlaps(const Box* box, const float* origin, int hull) {
    int inside = 1;
    for (int i = 0; i < 3; ++i)
        inside &= origin[i] >= box->low[i] - half_extents[hull][i] && origin[i] < box->high[i] + half_extents[hull][i];
    return inside;
}

/* Keeps the hit on this box if it is the nearest so far. It stops 1/32 short. */
static void sweep(const Box* box, const float* start, const float* end, int hull, EngineTrace* nearest) {
    EngineTrace hit = {.entity = box->entity};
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
        hit = (EngineTrace){.fraction = fmaxf((before - 0.03125F) / (before - after), 0), .entity = box->entity};
        hit.normal[axis] = sign;
    }
    hit.start_solid = enter < 0;
    hit.all_solid = hit.start_solid && overlaps(box, end, hull);
    if (enter < leave && (hit.fraction < nearest->fraction || hit.start_solid)) *nearest = hit;
}

EngineTrace level_trace(const float* start, const float* end, int hull) {
    EngineTrace nearest = {.fraction = 1, .entity = NO_ENTITY};
    for (unsigned i = 0; i < sizeof solids / sizeof *solids; ++i) sweep(&solids[i], start, end, hull, &nearest);
    return nearest;
}

int level_contents(const float* point) {
    if (level_trace(point, point, HULL_POINT).start_solid) return CONTENTS_SOLID;
    return overlaps(&water, point, HULL_POINT) ? CONTENTS_WATER : CONTENTS_EMPTY;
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
