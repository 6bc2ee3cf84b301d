/* Plays the stand-in mod, and fails if a figure is off. */
#include "engine.h"

#include <math.h>
#include <stdio.h>

static int faults;

static void show(const char* what, float value, float expected) {
    const int right = fabsf(value - expected) < 0.01F;
    printf("%-52s%8.2f%s\n", what, (double)value, right ? "" : "  WRONG");
    faults += !right;
}

/* The client sends its input again with each command. */
static void hold(float forward, int buttons, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        pmove->cmd.forwardmove = forward;
        pmove->cmd.buttons = buttons;
        engine_run_command();
    }
}

static void swim_until_waterjump(void) {
    for (int tick = 0; tick < 300 && !(pmove->flags & FL_WATERJUMP); ++tick) hold(400, 0, 1);
}

static void swim_and_climb_out(void) {
    engine_spawn(-600, 0, -4);
    faults += !mod_check_callbacks();
    hold(400, 0, 200);
    show("swims at", pmove->velocity[0], 200);
    swim_until_waterjump();
    show("waterjumps, with the flag set, at", pmove->velocity[2], 216);
    hold(400, 0, 100);
    show("stands on the bank, with the feet at", pmove->origin[2] - 36, 24.03F);
    show("and the flag is", (float)(pmove->flags & FL_WATERJUMP), 0);
}

static void keep_the_mods_own_rules(void) {
    engine_spawn(-900, 0, -100);
    hold(400, BUTTON_DUCK, 200);
    show("ducked, swims at", pmove->velocity[0], 66.6F);

    engine_spawn(-17, -200, -150);
    hold(400, 0, 10);
    show("climbs a ladder under water at", pmove->velocity[2], 200);

    engine_spawn(-900, 0, -60);
    pmove->dead = 1;
    hold(0, IN_JUMP, 100);
    show("a corpse that holds jump sinks at", -pmove->velocity[2], 48);

    engine_spawn(-15.5F, 0, -100);
    hold(0, 0, 1);
    show("stuck in a wall, is left for the mod to free at", pmove->origin[0], -15.5F);

    /* At full speed the view is rolled by 8 degrees, so a strafe also points down. */
    engine_spawn(-900, 300, -60);
    pmove->movevars->rollangle = 2;
    pmove->movevars->rollspeed = 100;
    pmove->velocity[1] = -200;
    pmove->cmd.sidemove = 250;
    hold(0, 0, 1);
    show("with sv_rollangle 2, a tick of strafing sinks at", -pmove->velocity[2], 1.11F);
}

static void make_sounds(void) {
    engine_spawn(-900, 0, -160);
    for (int second = 0; second < 10; ++second) {
        pmove->origin[2] = -160;
        hold(0, IN_JUMP, 100);
    }
    show("strokes in 10 s", (float)engine.strokes, 10);
    show("all four samples played", (float)(engine.stroke_samples == 15), 1);

    engine_spawn(-900, 0, -1);
    pmove->cmd.msec = 50;
    pmove->velocity[2] = 1000;
    hold(0, 0, 1);
    show("splashes when thrown out of the water", (float)engine.splashes, 1);

    engine_spawn(-100, 0, -4);
    swim_until_waterjump();
    hold(400, 0, 30);
    show("splashes in a waterjump", (float)engine.splashes, 0);
}

static void swim_in_other_contents(void) {
    int rises_as_in_lava = 0;
    for (int code = CONTENTS_LAVA; code > FIRST_CURRENT_CODE; --code) {
        engine_spawn(-900, 0, -100);
        level_liquid = code;
        hold(0, IN_JUMP, 1);
        rises_as_in_lava +=
            fabsf(pmove->velocity[2] - 48) < 0.01F && pmove->waterlevel == 3 && pmove->watertype == code;
    }
    show("contents from -5 to -8 that rise as lava does", (float)rises_as_in_lava, 4);

    engine_spawn(-900, 0, -100);
    level_liquid = LAST_CURRENT_CODE + 2; /* toward -y */
    hold(0, IN_JUMP, 1);
    show("in a current, rises at", pmove->velocity[2], 48);
    show("a tick adds the current of 150 twice", -pmove->basevelocity[1], 300);

    engine_spawn(-100, 0, -4);
    swim_until_waterjump();
    hold(400, 0, 3);
    level_liquid = LAST_CURRENT_CODE;
    hold(400, 0, 1);
    show("and a waterjump's tick, at level 1, adds 50 twice", -pmove->basevelocity[2], 100);
}

static void get_pushed(void) {
    engine_spawn(-2000, -400, -100);
    hold(0, 0, 500);
    show("idle in a push of 400, is carried", pmove->origin[0] + 2000, 96);

    engine_spawn(-2000, -400, -100);
    pmove->friction = 2;
    hold(0, 0, 500);
    show("and with twice the friction", pmove->origin[0] + 2000, 46);

    engine_spawn(-16.5F, 0, -100);
    pmove->friction = 0.5F;
    pmove->velocity[0] = 200;
    hold(250, 0, 1);
    show("with half the friction, bounces off a wall at", -pmove->velocity[0], 100);
}

static void touch_things(void) {
    engine_spawn(-900, 0, -140);
    hold(0, 0, 100);
    show("sinks onto the world's floor, with touches", pmove->onground == WORLD_ENTITY ? (float)engine.touch_count : -1,
         0);

    engine_spawn(-600, 350, -140);
    hold(0, 0, 100);
    show("sinks onto the entity", (float)pmove->onground, PLATE_ENTITY);
    show("and touches the entity", (float)engine.touches[0].trace.ent, PLATE_ENTITY);

    engine_spawn(-300, 200, -100);
    for (int tick = 0; tick < 300 && engine.touch_count == 0; ++tick) hold(400, 0, 1);
    show("swims into the entity", (float)engine.touches[0].trace.ent, BUTTON_ENTITY);
    show("at the speed", engine.touches[0].velocity[0], 200);
    show("with the engine's own trace, which ends at", engine.touches[0].trace.endpos[0], -20.03F);
}

int main(void) {
    swim_and_climb_out();
    keep_the_mods_own_rules();
    make_sounds();
    swim_in_other_contents();
    get_pushed();
    touch_things();
    return faults != 0;
}
