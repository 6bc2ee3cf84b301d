/* Plays the stand-in mod, and fails if a figure is off. */
#include "engine.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static int faults;
static int strokes;

static void show(const char* what, float value, float expected) {
    const int right = fabsf(value - expected) < 0.01F;
    printf("%-44s%8.2f%s\n", what, (double)value, right ? "" : "  WRONG");
    faults += !right;
}

static void count_strokes(const char* name) {
    strokes += strcmp(name, "stroke") == 0;
}

/* The client sends its input anew with each command. */
static void hold(EngineMove* move, float forward, int buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        move->forward_move = forward;
        move->buttons = buttons;
        engine_run_command(move);
    }
}

static void swim_and_climb_out(void) {
    EngineMove move = engine_spawn(-600, 0, -4);
    faults += !mod_check_callbacks(&move);
    hold(&move, 400, 0, 200);
    show("swims at", move.velocity[0], 200);
    for (int tick = 0; tick < 200 && !(move.flags & FLAG_WATERJUMP); ++tick) hold(&move, 400, 0, 1);
    show("waterjumps, with the flag set, at", move.velocity[2], 216);
    hold(&move, 400, 0, 100);
    show("stands on the bank, with the feet at", move.origin[2] - 36, 24.03F);
    show("and the flag is", (float)(move.flags & FLAG_WATERJUMP), 0);
}

static void keep_the_mods_own_rules(void) {
    EngineMove move = engine_spawn(-900, 0, -100);
    hold(&move, 400, BUTTON_DUCK, 200);
    show("ducked, swims at", move.velocity[0], 66.6F);

    move = engine_spawn(-17, -200, -150);
    hold(&move, 400, 0, 10);
    show("climbs a ladder under water at", move.velocity[2], 200);

    move = engine_spawn(-900, 0, -160);
    move.play_sound = count_strokes;
    for (int second = 0; second < 10; ++second) {
        move.origin[2] = -160;
        hold(&move, 0, BUTTON_JUMP, 100);
    }
    show("strokes in 10 s", (float)strokes, 10);
}

static void meet_the_engines_things(void) {
    EngineMove move = engine_spawn(-2000, -400, -100);
    hold(&move, 0, 0, 500);
    show("idle in a push of 400, is carried", move.origin[0] + 2000, 96);

    move = engine_spawn(-2000, -400, -100);
    move.friction_scale = 2;
    hold(&move, 0, 0, 500);
    show("and with twice the friction", move.origin[0] + 2000, 46);

    move = engine_spawn(-600, 350, -140);
    hold(&move, 0, 0, 100);
    show("sinks onto the entity", (float)move.ground_entity, PLATE_ENTITY);

    move = engine_spawn(-300, 200, -100);
    for (int tick = 0; tick < 300 && move.touch_count == 0; ++tick) hold(&move, 400, 0, 1);
    show("swims into the entity", (float)move.touches[0].entity, BUTTON_ENTITY);
    show("at", move.touches[0].velocity[0], 200);
}

int main(void) {
    swim_and_climb_out();
    keep_the_mods_own_rules();
    meet_the_engines_things();
    return faults != 0;
}
