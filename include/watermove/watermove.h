/* watermove for C99 and for other languages. It has both models, and gives the same bits as the C++ calls.
 *
 * Link the CMake target watermove::c. Without CMake, define WATERMOVE_IMPLEMENTATION in one C++20 file and include this
 * header there. The result needs no C++ runtime. docs/c.md shows the interface in use.
 *
 * - Each struct mirrors a C++ struct, whose header documents the fields.
 * - A vector is three floats. A flag is 0 or 1.
 * - Start every struct as all zeros, unless its comment says otherwise.
 * - Every function and callback uses the C calling convention, cdecl.
 * - Strings are UTF-8. A string that the library returns lives as long as the program. */
#ifndef WATERMOVE_H
#define WATERMOVE_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming,performance-enum-size): this is C */
#include <stdint.h>

#ifndef WATERMOVE_API
#define WATERMOVE_API
#endif

/* Put this on your callbacks if your compiler's default is another calling convention. */
#if defined(_M_IX86)
#define WATERMOVE_CALL __cdecl
#elif defined(__i386__)
#define WATERMOVE_CALL __attribute__((cdecl))
#else
#define WATERMOVE_CALL
#endif

/* Binding generators parse this header with clang. This gives their constants the type of the fields that hold them. */
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wpedantic"
#pragma clang diagnostic ignored "-Wc++11-extensions"
#define WATERMOVE_OF_TYPE(type) : type
#else
#define WATERMOVE_OF_TYPE(type)
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* major * 10000 + minor * 100 + patch */
#define WATERMOVE_VERSION 10200

/* The library's WATERMOVE_VERSION. Structs grow between versions, so at start-up check that the two are equal. */
WATERMOVE_API uint32_t WATERMOVE_CALL watermove_version(void);

/* ---- The world ---- */

/* Your game's axes and units. docs/conventions.md has the details. */
enum WATERMOVE_OF_TYPE(int32_t) {
    WATERMOVE_GOLDSRC_UNITS,
    WATERMOVE_Z_UP_METRES,
    WATERMOVE_Y_UP_METRES,                 /* Godot */
    WATERMOVE_Y_UP_LEFT_HANDED_METRES,     /* Unity */
    WATERMOVE_Z_UP_LEFT_HANDED_CENTIMETRES /* Unreal */
};

/* What the `contents` callback returns. The `liquid` fields hold the same numbers in one byte. */
enum WATERMOVE_OF_TYPE(int32_t) { WATERMOVE_EMPTY, WATERMOVE_WATER, WATERMOVE_SLIME, WATERMOVE_LAVA, WATERMOVE_SOLID };

typedef struct watermove_trace {
    float fraction;
    float normal[3];
    uint8_t start_solid, all_solid;
    int64_t id; /* your number for the collider; 0 is none */
    float velocity[3];
    uint8_t no_climb, conveyor;
} watermove_trace;

/* For a `trace` callback on a physics engine, whose sweep along `motion` touched a surface at the fraction `contact`.
 * Sets the result's fraction and normal, so that the body stops `gap` short of the surface. */
WATERMOVE_API void WATERMOVE_CALL watermove_stop_short(float contact, const float normal[3], const float motion[3],
                                                       float gap, watermove_trace* result);

/* Your collision queries, as docs/policy.md describes them. Each callback gets `user` as its first argument.
 * An output argument starts as "nothing there", so write to it only when you find something. */
typedef struct watermove_world {
    void* user;
    int32_t space;
    void(WATERMOVE_CALL* trace)(void* user, const float from[3], const float to[3], const float half_extents[3],
                                watermove_trace* result);
    int32_t(WATERMOVE_CALL* contents)(void* user, const float point[3]); /* may be null for the swim controller */

    /* Optional. Set both ladder callbacks or neither. `push_at` returns 1 if there is any push. */
    void(WATERMOVE_CALL* flow)(void* user, const float point[3], float velocity[3]);
    int64_t(WATERMOVE_CALL* ladder_at)(void* user, const float origin[3], const float half_extents[3]);
    void(WATERMOVE_CALL* ladder_normal)(void* user, int64_t ladder, const float origin[3], float normal[3]);
    int32_t(WATERMOVE_CALL* push_at)(void* user, const float origin[3], const float half_extents[3], float velocity[3]);
} watermove_world;

/* If a world has an unknown space or lacks a required callback, the call does nothing and sets `bad_world`. */
typedef struct watermove_faults {
    uint8_t bad_command, command_cut, bad_world, bad_player, bad_rules;
} watermove_faults;

/* The name of a wrong rule, setting or callback result, and what is wrong with it. */
typedef struct watermove_problem {
    const char* name;
    const char* cause;
} watermove_problem;

/* The values of `models` and `affects`. */
enum WATERMOVE_OF_TYPE(int32_t) { WATERMOVE_MODELS_CORE = 1, WATERMOVE_MODELS_SWIM_CONTROLLER, WATERMOVE_MODELS_BOTH };

/* A clause of docs/policy.md that your callbacks break, and the first query that broke it. */
typedef struct watermove_breach {
    const char* clause;
    const char* advice;
    float from[3], to[3], half_extents[3];
    int32_t affects;
} watermove_breach;

/* Tests your callbacks from a place in liquid, for the models that you use. Returns the number of breaches, and writes
 * up to `capacity` of them. Half extents of zero mean the standing hull, as they do in a new player. */
WATERMOVE_API int32_t WATERMOVE_CALL watermove_check_models(const watermove_world* world, const float origin[3],
                                                            const float half_extents[3], int32_t models,
                                                            watermove_breach* breaches, int32_t capacity);

/* The same test with a shorter result. It is for both models, or for the swim controller if `contents` is null. */
WATERMOVE_API int32_t WATERMOVE_CALL watermove_check_world(const watermove_world* world, const float origin[3],
                                                           const float half_extents[3], watermove_problem* breaches,
                                                           int32_t capacity);

/* ---- The core: GoldSrc's movement ---- */

enum WATERMOVE_OF_TYPE(int32_t) { WATERMOVE_COUNTER_STRIKE, WATERMOVE_HALF_LIFE };

/* Start with watermove_rules_preset. You may copy the struct. A null pointer to rules means Counter-Strike's rules. */
typedef struct watermove_rules {
    float opaque[80];
} watermove_rules;

/* For an unknown game or name, these three change nothing and return 0. The names are the fields in rules.hpp. */
WATERMOVE_API int32_t WATERMOVE_CALL watermove_rules_preset(watermove_rules* rules, int32_t game);
WATERMOVE_API int32_t WATERMOVE_CALL watermove_rules_set(watermove_rules* rules, const char* name, float value);
WATERMOVE_API int32_t WATERMOVE_CALL watermove_rules_get(const watermove_rules* rules, const char* name, float* value);
/* Lists the names: count up from index 0 until the result is null. */
WATERMOVE_API const char* WATERMOVE_CALL watermove_rules_name(int32_t index);
/* If the rules are invalid, returns 1 and fills `problem`. */
WATERMOVE_API int32_t WATERMOVE_CALL watermove_check_rules(const watermove_rules* rules, watermove_problem* problem);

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

/* The angles are in degrees. For a held key, set `forward`, `side` or `up` to the rules' max_speed, such as 250. */
typedef struct watermove_command {
    float ms, pitch, yaw, forward, side, up;
    uint8_t jump, duck;
} watermove_command;

typedef struct watermove_touch {
    int64_t id;
    float normal[3], velocity[3];
} watermove_touch;

enum WATERMOVE_OF_TYPE(int32_t) { WATERMOVE_MAX_TOUCHES = 12 };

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

/* Moves the player in water. If `handled` is 0, run your own land movement. */
WATERMOVE_API void WATERMOVE_CALL watermove_water_move(watermove_player* player, const watermove_command* command,
                                                       const watermove_world* world, const watermove_rules* rules,
                                                       watermove_result* result);
/* Only swims or waterjumps. It is for a GoldSrc mod, which has already run its timers, categorised and ducked. */
WATERMOVE_API void WATERMOVE_CALL watermove_move_in_water(watermove_player* player, const watermove_command* command,
                                                          const watermove_world* world, const watermove_rules* rules,
                                                          watermove_result* result);
/* Runs the whole tick: water, ground, air, ducking and ladders. */
WATERMOVE_API void WATERMOVE_CALL watermove_player_move(watermove_player* player, const watermove_command* command,
                                                        const watermove_world* world, const watermove_rules* rules,
                                                        watermove_events* events);

/* ---- The swim controller (the immersion layer) ---- */

/* Start with watermove_settings_default. You may copy the struct. A null pointer to settings means the defaults. */
typedef struct watermove_settings {
    float opaque[32];
} watermove_settings;

/* These work like the rules' functions. The names are the fields in immersion/settings.hpp. A flag is 0 or 1. */
WATERMOVE_API void WATERMOVE_CALL watermove_settings_default(watermove_settings* settings);
WATERMOVE_API int32_t WATERMOVE_CALL watermove_settings_set(watermove_settings* settings, const char* name,
                                                            float value);
WATERMOVE_API int32_t WATERMOVE_CALL watermove_settings_get(const watermove_settings* settings, const char* name,
                                                            float* value);
WATERMOVE_API const char* WATERMOVE_CALL watermove_settings_name(int32_t index);
WATERMOVE_API int32_t WATERMOVE_CALL watermove_check_settings(const watermove_settings* settings,
                                                              watermove_problem* problem);

typedef struct watermove_sample {
    float surface, rise, flow[3];
    uint8_t liquid;
    float density, thickness, bottom;
} watermove_sample;

/* `sample` returns 1 if there is water. Its result starts as calm water with the surface at height 0.
 * `depth` is how far the head is under the surface, for waves that fade with depth.
 * The water and the world of one step must have the same `space`. */
typedef struct watermove_water {
    void* user;
    int32_t space;
    int32_t(WATERMOVE_CALL* sample)(void* user, const float feet[3], double time, float depth,
                                    watermove_sample* result);
    uint8_t is_still; /* set it if the water does not change with time; a step then samples only once */
} watermove_water;

/* The values of `mode`. */
enum WATERMOVE_OF_TYPE(uint8_t) { WATERMOVE_DRY, WATERMOVE_WADING, WATERMOVE_SWIMMING, WATERMOVE_CLIMBING };

/* The values of `refusal`: why a climb did not start. watermove_describe_refusal explains each one. */
enum WATERMOVE_OF_TYPE(uint8_t) {
    WATERMOVE_REFUSAL_NONE,
    WATERMOVE_REFUSAL_NO_WORLD,
    WATERMOVE_REFUSAL_TOO_SHALLOW,
    WATERMOVE_REFUSAL_TOO_DEEP,
    WATERMOVE_REFUSAL_NOT_PUSHING,
    WATERMOVE_REFUSAL_DIVING,
    WATERMOVE_REFUSAL_NO_BANK,
    WATERMOVE_REFUSAL_NOT_FACING,
    WATERMOVE_REFUSAL_TOO_HIGH,
    WATERMOVE_REFUSAL_TOO_STEEP,
    WATERMOVE_REFUSAL_NO_ROOM,
    WATERMOVE_REFUSAL_ONLY_A_STEP,
    WATERMOVE_REFUSAL_THROWN,
    WATERMOVE_REFUSAL_NO_STRENGTH,
    WATERMOVE_REFUSAL_NOT_ALLOWED,
    WATERMOVE_REFUSAL_INVALID_INPUT,
    WATERMOVE_REFUSAL_NOT_CLIMBABLE
};

typedef struct watermove_route {
    float corners[3][3], normal[3], velocity[3], length;
    int64_t id;
} watermove_route;

typedef struct watermove_refused {
    uint8_t cause;
    float seconds, push[3];
} watermove_refused;

/* Your game keeps `velocity` up to date and refills `energy`. The step sets the other fields. */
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
WATERMOVE_API void WATERMOVE_CALL watermove_shift(watermove_swimmer* swimmer, const float offset[3]);

/* Times are in seconds, angles in degrees, and inputs from -1 to 1.
 * Start with watermove_swim_command_default: a command of all zeros has no effort and no pace. */
typedef struct watermove_swim_command {
    double time;
    float dt, pitch, yaw, forward, side, up, effort;
    uint8_t grounded;
    float steer[3], pace;
    uint8_t may_climb;
    float facing[3];
} watermove_swim_command;

WATERMOVE_API void WATERMOVE_CALL watermove_swim_command_default(watermove_swim_command* command);

typedef struct watermove_swim_events {
    uint8_t got_wet, dry_again, began_swimming, stopped_swimming, began_climbing, stopped_climbing, head_under,
        head_out;
    float impact_speed;
} watermove_swim_events;

typedef struct watermove_bank {
    float target[3], normal[3], progress;
    int64_t id;
} watermove_bank;

/* If `mode` is WATERMOVE_SWIMMING or WATERMOVE_CLIMBING, move the body by `displacement`, and skip your own walking
 * and gravity. */
typedef struct watermove_step {
    uint8_t mode, found_water;
    float immersion, speed_scale, displacement[3];
    watermove_swim_events events;
    watermove_faults faults;
    uint8_t liquid;
    float surface, current[3], fall_scale;
    uint8_t bank_in_reach, refusal;
    watermove_bank bank;
    uint8_t head_under;
} watermove_step;

/* One step of the swim controller. If `world` is null, the swimmer never climbs out. */
WATERMOVE_API void WATERMOVE_CALL watermove_step_from_feet(watermove_swimmer* swimmer, const float feet[3],
                                                           const watermove_swim_command* command,
                                                           const watermove_water* water, const watermove_world* world,
                                                           const watermove_settings* settings, watermove_step* result);
WATERMOVE_API void WATERMOVE_CALL watermove_step_from_centre(watermove_swimmer* swimmer, const float centre[3],
                                                             const watermove_swim_command* command,
                                                             const watermove_water* water, const watermove_world* world,
                                                             const watermove_settings* settings,
                                                             watermove_step* result);
WATERMOVE_API const char* WATERMOVE_CALL watermove_describe_refusal(int32_t refusal);

#ifdef __cplusplus
}
#endif

#undef WATERMOVE_OF_TYPE
#ifdef __clang__
#pragma clang diagnostic pop
#endif
/* NOLINTEND(modernize-*,readability-identifier-naming,performance-enum-size) */

#endif

#ifdef WATERMOVE_IMPLEMENTATION
#include <watermove/c/functions.hpp> /* NOLINT(misc-header-include-cycle) */
#endif
