// Stands in for the headers of an engine in the Quake family: plain arrays, callbacks and integer contents.
#pragma once

// NOLINTBEGIN(*-avoid-c-arrays,*-enum-size): such an engine is written in C

enum { CONTENTS_EMPTY = -1, CONTENTS_SOLID = -2, CONTENTS_WATER = -3, CONTENTS_SLIME = -4, CONTENTS_LAVA = -5 };
enum { CONTENTS_CURRENT_FIRST = -9, CONTENTS_CURRENT_LAST = -14 };
enum { HULL_STANDING, HULL_DUCKED, HULL_POINT };
enum { BUTTON_JUMP = 2, BUTTON_DUCK = 4 };

struct EngineTrace {
    int all_solid, start_solid;
    float fraction;
    float normal[3];
};

/// What the engine hands to the game's movement code for one command.
struct EngineMove {
    int msec, buttons;
    float angles[3]; // pitch, yaw, roll
    float forward_move, side_move, up_move;

    float origin[3], velocity[3];
    float max_speed, view_height;
    int hull, on_ground, water_level, water_type;
    float waterjump_time, waterjump_push[3], swim_time, fall_velocity;

    EngineTrace (*trace)(const float* start, const float* end, int hull);
    int (*point_contents)(const float* point);
    void (*play_sound)(const char* name);
};

// NOLINTEND(*-avoid-c-arrays,*-enum-size)

/// A player in a pool whose bank, at x = 0, is 24 above the water.
EngineMove engine_spawn(float x, float y, float z);
/// The mod's own movement out of the water, which stays as it is.
void engine_land_move(EngineMove* move, float msec);

/// In glue.cpp: the mod's entry point, with the water done by watermove.
void mod_player_move(EngineMove* move);
/// In glue.cpp: prints what the callbacks do wrong, seen from where the player swims. True if nothing.
bool mod_check_callbacks(const EngineMove* move);
