/* The stand-in engine's server. It gives the mod its functions, and sets the base velocity around each command. */
#include "engine.h"

#include <stdio.h>
#include <string.h>

Engine engine;

/* NOLINTBEGIN(readability-non-const-parameter): the engine's points are not const */
static pmtrace_t player_trace(float* start, float* end, int mode, int ignored_entity) {
    (void)mode, (void)ignored_entity;
    return level_trace(start, end, pmove->usehull);
}

static int point_contents(float* point, int* true_contents) {
    const int contents = level_contents(point);
    if (true_contents) *true_contents = contents;
    return contents;
}
/* NOLINTEND(readability-non-const-parameter) */

/* Takes each value in turn, so that every run is the same. */
static int random_long(int low, int high) {
    return low + engine.strokes % (high - low + 1);
}

/* Counts the sounds that are a proper stroke. */
static void play_sound(int channel, const char* sample, float volume, float attenuation, int flags, int pitch) {
    if (channel != CHAN_BODY || volume != 1 || attenuation != (float)ATTN_NORM || flags != 0 || pitch != PITCH_NORM)
        return;
    for (int number = 1; number <= 4; ++number) {
        char name[32];
        snprintf(name, sizeof name, "player/pl_wade%d.wav", number);
        if (strcmp(sample, name) != 0) continue;
        ++engine.strokes;
        engine.stroke_samples |= 1U << (number - 1);
    }
}

void engine_spawn(float x, float y, float z) {
    static struct StandInVariables variables;
    static playermove_t move;
    variables = (struct StandInVariables){.accelerate = 5, .friction = 4, .stepsize = 18, .rollspeed = 200};
    move = (playermove_t){.cmd = {.msec = 10},
                          .movevars = &variables,
                          .maxspeed = 250,
                          .friction = 1,
                          .origin = {x, y, z},
                          .view_ofs = {0, 0, 17},
                          .watertype = CONTENTS_EMPTY,
                          .onground = NO_ENTITY,
                          .PM_PlayerTrace = player_trace,
                          .PM_PointContents = point_contents,
                          .RandomLong = random_long,
                          .PM_PlaySound = play_sound};
    pmove = &move;
    engine = (Engine){0};
    level_liquid = CONTENTS_WATER;
}

void engine_run_command(void) {
    for (int i = 0; i < 3 && !engine.is_pushed; ++i) {
        pmove->velocity[i] += (1 + (float)pmove->cmd.msec / 2000) * pmove->basevelocity[i];
        pmove->basevelocity[i] = 0;
    }
    engine.touch_count = 0;
    PM_PlayerMove();
    engine.is_pushed = level_push(pmove->origin, pmove->usehull, pmove->basevelocity);
}
