/* Both models from C, in a lake with no bottom whose surface is at height 0. */
#include <watermove/watermove.h>

#include <math.h>
#include <stdio.h>

/* The result starts as "nothing was hit". */
static void trace(void* user, const float* from, const float* to, const float* half_extents, watermove_trace* result) {
    (void)user, (void)from, (void)to, (void)half_extents, (void)result;
}

static int32_t contents(void* user, const float* point) {
    (void)user;
    return point[2] < 0 ? WATERMOVE_WATER : WATERMOVE_EMPTY;
}

static int32_t sample(void* user, const float* feet, double time, float depth, watermove_sample* result) {
    (void)user, (void)feet, (void)time, (void)depth;
    result->surface = 0;
    return 1;
}

static float swim_as_in_half_life(void) {
    const watermove_world world = {.space = WATERMOVE_GOLDSRC_UNITS, .trace = trace, .contents = contents};
    const watermove_command command = {.ms = 10, .forward = 400};
    watermove_player player = {.origin = {0, 0, -100}};
    watermove_rules rules;
    watermove_result result;
    watermove_rules_preset(&rules, WATERMOVE_HALF_LIFE);
    for (int tick = 0; tick < 100; ++tick) watermove_water_move(&player, &command, &world, &rules, &result);
    return player.velocity[0];
}

static float float_in_a_life_jacket(void) {
    const watermove_water water = {.space = WATERMOVE_Y_UP_METRES, .sample = sample, .is_still = 1};
    watermove_swimmer swimmer = {0};
    float feet[3] = {0, -5, 0};
    watermove_settings settings;
    watermove_swim_command command;
    watermove_step step;
    watermove_settings_default(&settings);
    watermove_settings_set(&settings, "density", 0.5F);
    watermove_swim_command_default(&command);
    for (int frame = 0; frame < 600; ++frame) {
        watermove_step_from_feet(&swimmer, feet, &command, &water, NULL, &settings, &step);
        for (int axis = 0; axis < 3; ++axis) feet[axis] += step.displacement[axis];
    }
    return step.immersion;
}

int main(void) {
    if (watermove_version() != WATERMOVE_VERSION) {
        puts("the library and the header are of different versions");
        return 1;
    }
    const float speed = swim_as_in_half_life();
    const float immersion = float_in_a_life_jacket();
    printf("swims at %.0f u/s\nfloats with %.2f of the body under water\n", (double)speed, (double)immersion);
    return fabsf(speed - 256) > 0.01F || fabsf(immersion - 0.5F) > 0.01F;
}
