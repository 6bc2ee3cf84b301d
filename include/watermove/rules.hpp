// Every number of GoldSrc's movement. Lengths are game units (u), whatever the host's space is.
#pragma once

#include <watermove/world.hpp>

#include <cstdint>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// For the few places where the games differ by more than a number.
enum class Game : std::uint8_t { counter_strike, half_life };

/// The defaults are Counter-Strike's, holding the USP. The games' console variables are in brackets.
struct Rules {
    // The body
    float half_width = 16;           ///< u
    float standing_half_height = 36; ///< u
    float ducked_half_height = 18;   ///< u
    float standing_eye = 17;         ///< u above the origin
    float ducked_eye = 12;           ///< u above the origin

    // In water and on land
    float max_speed = 250;        ///< u/s; the weapon sets it [sv_maxspeed]
    float accelerate = 5;         ///< wish speeds gained a second [sv_accelerate]
    float friction = 4;           ///< share of the speed lost a second [sv_friction]
    float step_size = 18;         ///< u [sv_stepsize]
    float speed_limit = 2000;     ///< u/s on each axis, out of water and for currents [sv_maxvelocity]
    float ground_probe = 2;       ///< u below the hull within which there is ground
    float ground_normal_z = 0.7F; ///< a plane with less is too steep to stand on
    float airborne_speed = 180;   ///< u/s upward, above which there is no ground
    float clip_threshold = 0.1F;  ///< u/s; a smaller component is zeroed on a hit
    float walk_key_scale = 0.52F; ///< for the host: what the walk key leaves of max_speed

    // Swimming
    float feet_probe = 1;      ///< u above the hull's bottom, where water level 1 is tested
    float swim_scale = 0.8F;   ///< share of the wish that a swimmer reaches
    float sink_wish = 60;      ///< u/s downward with no input
    float swim_step_extra = 1; ///< u that a swimmer steps higher than step_size
    float water_ascent = 100;  ///< u/s with jump held
    float slime_ascent = 80;   ///< u/s
    float lava_ascent = 50;    ///< u/s
    float stroke_ms = 1000;    ///< between two stroke events

    // The waterjump
    float waterjump_fall_limit = 180; ///< u/s downward, above which it is refused
    float waterjump_reach = 24;       ///< u from the origin to the wall
    float waterjump_probe = 8;        ///< u above the origin, where the test for a wall is
    float waterjump_normal_z = 0.1F;  ///< a wall with this much or more leans too far
    float waterjump_ms = 2000;        ///< the longest that it lasts
    float waterjump_speed = 225;      ///< u/s upward, before one tick of friction
    float waterjump_push = 50;        ///< u/s into the wall

    // On land and in the air: only player_move reads these
    float gravity = 800;             ///< u/s² [sv_gravity]
    float air_accelerate = 10;       ///< wish speeds gained a second [sv_airaccelerate]
    float air_wish_limit = 30;       ///< u/s along the wish that air control reaches
    float stop_speed = 75;           ///< u/s; friction treats a lower speed as this [sv_stopspeed]
    float edge_friction = 2;         ///< multiplies friction before a drop [edgefriction]
    float edge_ahead = 16;           ///< u ahead, where the test for a drop is
    float edge_drop = 34;            ///< u down from there
    float min_friction_speed = 0.1F; ///< u/s
    float min_walk_speed = 1;        ///< u/s; a slower walker stops
    float jump_speed = 268.328157F;  ///< u/s: sqrt(2 * 800 * 45), whatever the gravity
    float jump_cap_scale = 1.2F;     ///< times max_speed: a faster jumper is slowed...
    float jump_cap_share = 0.8F;     ///< ...to this share of that cap
    float stamina_ms = 1315.789429F; ///< how long a jump tires; 0 for no stamina
    float stamina_slowdown = 19;     ///< percent of the speed lost for each second of it left
    float duck_scale = 0.333F;       ///< what ducking leaves of the input
    float duck_timer_ms = 1000;      ///< where the duck timer starts
    float duck_ms = 400;             ///< how long ducking takes on the ground
    float duck_rise = 36;            ///< u, at most, that a hull which ducks into solid is raised
    float ladder_speed = 200;        ///< u/s for each key, at most max_speed; also of the step off at its foot
    float ladder_jump_speed = 270;   ///< u/s away from the ladder

    // What some servers and mods change
    float roll_angle = 0;     ///< degrees; the view rolls by up to 4 times this, which tilts the strafe [sv_rollangle]
    float roll_speed = 200;   ///< u/s sideways for the full roll [sv_rollspeed]
    float friction_scale = 1; ///< the player's own factor on friction and acceleration; below 1, walls also bounce

    Game game = Game::counter_strike; ///< ducking slows from the key press on or, in Half-Life, only once ducked
    Game rounding = game;             ///< which game's order of rounding to use; it changes only the last bits

    [[nodiscard]] GLM_CONSTEXPR Hull hull(bool ducked) const {
        return {{half_width, half_width, ducked ? ducked_half_height : standing_half_height}};
    }

    [[nodiscard]] constexpr float eye(bool ducked) const { return ducked ? ducked_eye : standing_eye; }

    bool operator==(const Rules&) const = default;
};

inline constexpr Rules counter_strike{};

inline constexpr Rules half_life{.standing_eye = 28,
                                 .max_speed = 320,
                                 .accelerate = 10,
                                 .walk_key_scale = 120.0F / 320,
                                 .stop_speed = 100,
                                 .jump_cap_scale = 1.7F,
                                 .jump_cap_share = 0.65F,
                                 .stamina_ms = 0,
                                 .game = Game::half_life};

} // namespace watermove
WATERMOVE_EXACT_END
