/* The calls of Bench.cs, from C. Each figure is the best of 100 rounds. */
#include <watermove/watermove.h>

#include <math.h>
#include <stdio.h>
#include <time.h>

static void trace(void* user, const float* from, const float* to, const float* half_extents, watermove_trace* result) {
    (void)user, (void)from, (void)to, (void)half_extents, (void)result;
}

static int32_t contents(void* user, const float* point) {
    (void)user, (void)point;
    return WATERMOVE_WATER;
}

static int32_t sample(void* user, const float* feet, double time, float depth, watermove_sample* result) {
    (void)user, (void)feet, (void)time, (void)depth, (void)result;
    return 1;
}

enum { ROUNDS = 100, CALLS = 10000 };

#define TIME(name, call)                                                                                               \
    do {                                                                                                               \
        double best = INFINITY;                                                                                        \
        for (int round = 0; round < ROUNDS; ++round) {                                                                 \
            const clock_t start = clock();                                                                             \
            for (int i = 0; i < CALLS; ++i) (call);                                                                    \
            best = fmin(best, (double)(clock() - start) / CLOCKS_PER_SEC);                                             \
        }                                                                                                              \
        printf("%-20s%6.0f ns\n", name, best * 1e9 / (double)CALLS);                                                   \
    } while (0)

int main(void) {
    watermove_world world = {.space = WATERMOVE_Z_UP_METRES, .trace = trace, .contents = contents};
    const watermove_water water = {.space = WATERMOVE_Z_UP_METRES, .sample = sample, .is_still = 1};
    const float feet[3] = {0, 0, -1.53F};
    watermove_swimmer swimmer = {0};
    watermove_swim_command swim;
    watermove_step step;
    watermove_swim_command_default(&swim);
    swim.dt = 0.016F;
    swim.yaw = 30;
    swim.forward = 1;
    TIME("step", watermove_step_from_feet(&swimmer, feet, &swim, &water, NULL, NULL, &step));
    TIME("step with a world", watermove_step_from_feet(&swimmer, feet, &swim, &water, &world, NULL, &step));

    world.space = WATERMOVE_GOLDSRC_UNITS;
    watermove_player player = {0};
    const watermove_command move = {.ms = 10, .yaw = 30, .forward = 250};
    watermove_result result;
    TIME("water_move", watermove_water_move(&player, &move, &world, NULL, &result));
    TIME("player_move", watermove_player_move(&player, &move, &world, NULL, &result.events));
    return 0;
}
