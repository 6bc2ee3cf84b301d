/* watermove for C99 and for other languages: both models, with the same bits as the C++ calls.
 *
 * One C++20 file of your project defines WATERMOVE_IMPLEMENTATION and then includes this header; the CMake target
 * watermove::c is that file. It needs no C++ runtime. docs/c.md shows it in use.
 *
 * Each struct mirrors the C++ one of the same name, whose header documents the fields. A vector is three floats, a
 * flag is 0 or 1, and a struct of all zeros is a valid start unless it says otherwise. */
#ifndef WATERMOVE_H
#define WATERMOVE_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): this is C */
#include <stdint.h>

#ifndef WATERMOVE_API
#define WATERMOVE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The world ---- */

/* Axes and units: see docs/conventions.md. */
enum {
    WATERMOVE_GOLDSRC_UNITS,
    WATERMOVE_Z_UP_METRES,
    WATERMOVE_Y_UP_METRES,
    WATERMOVE_Y_UP_LEFT_HANDED_METRES,
    WATERMOVE_Z_UP_LEFT_HANDED_CENTIMETRES
};

/* Contents. */
enum { WATERMOVE_EMPTY, WATERMOVE_WATER, WATERMOVE_SLIME, WATERMOVE_LAVA, WATERMOVE_SOLID };

typedef struct watermove_trace {
    float fraction;
    float normal[3];
    uint8_t start_solid, all_solid;
    int64_t id; /* 0 is none */
    float velocity[3];
    uint8_t no_climb, conveyor;
} watermove_trace;

/* The questions of docs/policy.md. Each gets `user` first. A result arrives set to "nothing there". */
typedef struct watermove_world {
    void* user;
    int32_t space;
    void (*trace)(void* user, const float from[3], const float to[3], const float half_extents[3],
                  watermove_trace* result);
    int32_t (*contents)(void* user, const float point[3]); /* the layer does not ask it */

    /* These may be null; the two about ladders go together. `push_at` returns whether there is any push. */
    void (*flow)(void* user, const float point[3], float velocity[3]);
    int64_t (*ladder_at)(void* user, const float origin[3], const float half_extents[3]);
    void (*ladder_normal)(void* user, int64_t ladder, const float origin[3], float normal[3]);
    int32_t (*push_at)(void* user, const float origin[3], const float half_extents[3], float velocity[3]);
} watermove_world;

/* A world with an unknown space, or without a function that is needed, is a `bad_world`, and nothing is done. */
typedef struct watermove_faults {
    uint8_t bad_command, command_cut, bad_world, bad_player, bad_rules;
} watermove_faults;

/* The strings of this interface are UTF-8, and live as long as the program. */
typedef struct watermove_problem {
    const char* name;
    const char* cause;
} watermove_problem;

/* Tries the contract from a place in liquid. Writes up to `capacity` breaches, and returns how many there are.
 * Half extents of zero mean the standing hull, as in a new player. */
WATERMOVE_API int32_t watermove_check_world(const watermove_world* world, const float origin[3],
                                            const float half_extents[3], watermove_problem* breaches, int32_t capacity);

/* ---- The core: GoldSrc's movement ---- */

enum { WATERMOVE_COUNTER_STRIKE, WATERMOVE_HALF_LIFE };

/* Fill it from a preset first. It may be copied. Where a function takes one, null means Counter-Strike's. */
typedef struct watermove_rules {
    float opaque[80];
} watermove_rules;

/* These three return 0, and change nothing, for an unknown game or name. The names are the fields of rules.hpp. */
WATERMOVE_API int32_t watermove_rules_preset(watermove_rules* rules, int32_t game);
WATERMOVE_API int32_t watermove_rules_set(watermove_rules* rules, const char* name, float value);
WATERMOVE_API int32_t watermove_rules_get(const watermove_rules* rules, const char* name, float* value);
/* The names from index 0 on, and then null. */
WATERMOVE_API const char* watermove_rules_name(int32_t index);
/* Returns 1, and says why, if the rules cannot work. */
WATERMOVE_API int32_t watermove_check_rules(const watermove_rules* rules, watermove_problem* problem);

typedef struct watermove_player {
    float origin[3], velocity[3];
    float hull[3]; /* half extents */
    float eye_height;
    float waterjump_push[3];
    float waterjump_ms, stroke_ms, duck_ms, stamina_ms, last_fall_speed;
    uint8_t water_level, liquid;
    uint8_t on_ground, ducked, ducking, jump_held, duck_held;
    int64_t ground_id;
    float ground_velocity[3], base_velocity[3];
    uint8_t pushed, on_ladder;
} watermove_player;

/* Milliseconds and degrees. A held key asks for the rules' max_speed, such as 250. */
typedef struct watermove_command {
    float ms, pitch, yaw, forward, side, up;
    uint8_t jump, duck;
} watermove_command;

typedef struct watermove_touch {
    int64_t id;
    float normal[3], velocity[3];
} watermove_touch;

enum { WATERMOVE_MAX_TOUCHES = 12 };

typedef struct watermove_events {
    uint16_t entered_liquid, left_liquid, head_under, head_out, stroke, waterjump_began, waterjump_ended;
    uint16_t jumped, landed, nudged, stuck;
    uint8_t liquid, landing_level;
    float impact_speed, landing_speed, push[3];
    watermove_faults faults;
    uint16_t got_on_ladder, got_off_ladder;
    int32_t touch_count;
    watermove_touch touches[WATERMOVE_MAX_TOUCHES];
} watermove_events;

typedef struct watermove_result {
    uint8_t handled;
    float land_ms, current[3];
    watermove_events events;
} watermove_result;

/* The water, for a game with its own movement on land. */
WATERMOVE_API void watermove_water_move(watermove_player* player, const watermove_command* command,
                                        const watermove_world* world, const watermove_rules* rules,
                                        watermove_result* result);
/* Only swimming and the waterjump, for a mod that has already run its timers, categorised and ducked. */
WATERMOVE_API void watermove_move_in_water(watermove_player* player, const watermove_command* command,
                                           const watermove_world* world, const watermove_rules* rules,
                                           watermove_result* result);
/* The whole tick. */
WATERMOVE_API void watermove_player_move(watermove_player* player, const watermove_command* command,
                                         const watermove_world* world, const watermove_rules* rules,
                                         watermove_events* events);

/* ---- The immersion layer ---- */

/* Fill it with the defaults first. It may be copied. Where a function takes one, null means the defaults. */
typedef struct watermove_settings {
    float opaque[32];
} watermove_settings;

/* As for the rules. The names are the fields of immersion/settings.hpp; walk_on_bottom is 0 or 1. */
WATERMOVE_API void watermove_settings_default(watermove_settings* settings);
WATERMOVE_API int32_t watermove_settings_set(watermove_settings* settings, const char* name, float value);
WATERMOVE_API int32_t watermove_settings_get(const watermove_settings* settings, const char* name, float* value);
WATERMOVE_API const char* watermove_settings_name(int32_t index);
WATERMOVE_API int32_t watermove_check_settings(const watermove_settings* settings, watermove_problem* problem);

typedef struct watermove_sample {
    float surface, rise, flow[3];
    uint8_t liquid;
    float density, thickness, bottom;
} watermove_sample;

/* `sample` returns whether there is water. Its result arrives as still water at height 0. `depth` is how far the head
 * is under the surface, for waves that fade. A world that is given with it must name the same space. */
typedef struct watermove_water {
    void* user;
    int32_t space;
    int32_t (*sample)(void* user, const float feet[3], double time, float depth, watermove_sample* result);
} watermove_water;

enum { WATERMOVE_DRY, WATERMOVE_WADING, WATERMOVE_SWIMMING, WATERMOVE_CLIMBING };

typedef struct watermove_route {
    float corners[3][3], normal[3], velocity[3], length;
    int64_t id;
} watermove_route;

typedef struct watermove_refused {
    uint8_t cause;
    float seconds, push[3];
} watermove_refused;

/* The host keeps `velocity` up to date, and refills `energy`. The rest is the layer's. */
typedef struct watermove_swimmer {
    float velocity[3], energy, immersion;
    uint8_t mode;
    float last_fall_speed, climb_target[3], climb_seconds, last_feet[3], last_dt, expected_surface;
    watermove_route route;
    uint8_t corners_passed;
    watermove_refused refused;
    float last_displacement[3], last_vertical_speed, last_ride, ride_left;
    uint8_t head_under;
} watermove_swimmer;

/* Call this when your game adds `offset` to every position. */
WATERMOVE_API void watermove_shift(watermove_swimmer* swimmer, const float offset[3]);

/* Seconds and degrees, and inputs from -1 to 1. Start from the defaults: all zeros has no effort and no pace. */
typedef struct watermove_swim_command {
    double time;
    float dt, pitch, yaw, forward, side, up, effort;
    uint8_t grounded;
    float steer[3], pace;
    uint8_t may_climb;
    float facing[3];
} watermove_swim_command;

WATERMOVE_API void watermove_swim_command_default(watermove_swim_command* command);

typedef struct watermove_swim_events {
    uint8_t got_wet, dry_again, began_swimming, stopped_swimming, began_climbing, stopped_climbing, head_under,
        head_out;
    float impact_speed;
} watermove_swim_events;

typedef struct watermove_bank {
    float target[3], normal[3], progress;
    int64_t id;
} watermove_bank;

/* From WATERMOVE_SWIMMING on, the host moves the body by the displacement, and leaves out its walking and gravity. */
typedef struct watermove_step {
    uint8_t mode, found_water;
    float immersion, speed_scale, displacement[3];
    watermove_swim_events events;
    watermove_faults faults;
    uint8_t liquid;
    float surface, current[3], fall_scale;
    uint8_t bank_in_reach, refusal; /* 0 is no refusal */
    watermove_bank bank;
    uint8_t head_under;
} watermove_step;

/* With a null `world` there is no climbing out. */
WATERMOVE_API void watermove_step_from_feet(watermove_swimmer* swimmer, const float feet[3],
                                            const watermove_swim_command* command, const watermove_water* water,
                                            const watermove_world* world, const watermove_settings* settings,
                                            watermove_step* result);
WATERMOVE_API void watermove_step_from_centre(watermove_swimmer* swimmer, const float centre[3],
                                              const watermove_swim_command* command, const watermove_water* water,
                                              const watermove_world* world, const watermove_settings* settings,
                                              watermove_step* result);
WATERMOVE_API const char* watermove_describe_refusal(int32_t refusal);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size) */

#endif

#ifdef WATERMOVE_IMPLEMENTATION
#include <watermove/c/functions.hpp> /* NOLINT(misc-header-include-cycle) */
#endif
