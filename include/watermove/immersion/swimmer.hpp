// The swim controller's state, command and result. Vectors and speeds are in your own space.
#pragma once

#include <watermove/faults.hpp>
#include <watermove/immersion/mode.hpp>
#include <watermove/immersion/refusal.hpp>
#include <watermove/world.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

/// The path of a climb, in Z-up metres: away from the wall, up, across, and down to the target.
struct Route {
    std::array<glm::vec3, 3> corners{glm::vec3{0}, glm::vec3{0},
                                     glm::vec3{0}}; ///< relative to the target, which may move
    glm::vec3 normal{0};                            ///< of the wall, made horizontal
    glm::vec3 velocity{0};                          ///< of the bank
    float length = 0;
    Id id = no_id; ///< of the bank

    bool operator==(const Route&) const = default;
};

/// The cached result of a failed search for a bank. Traces are most of a step's cost.
struct Refused {
    ClimbRefusal cause = ClimbRefusal::none;
    float seconds = 0; ///< until the next search
    glm::vec3 push{0}; ///< the horizontal direction that was searched

    bool operator==(const Refused&) const = default;
};

/// The whole state except the position, which your game keeps. Copy all of it to roll back.
struct Swimmer {
    // Your game sets these.
    glm::vec3 velocity{0}; ///< in the world; keep it up to date on land too, so that a dive carries on under water
    float energy = 0;      ///< strokes drain it, and your game refills it

    // The step sets these, and your game may read them.
    float immersion = 0;
    Mode mode = Mode::dry;
    float last_fall_speed = 0; ///< m/s in the last dry step, because landing in a puddle may hide it
    glm::vec3 climb_target{0}; ///< where the feet will stand, while climbing
    float climb_seconds = 0;   ///< left before a blocked climb is given up

    /// What one step leaves for the next, in Z-up metres unless it says otherwise. Save and send it, but do not change
    /// it.
    struct Memory {
        glm::vec3 last_feet{0}; ///< in the host's space
        float last_dt = 0;
        float expected_surface = 0; ///< above `last_feet`, if the water has risen only as fast as it reported
        Route route{};
        std::uint8_t corners_passed = 0;
        Refused refused{};
        glm::vec3 last_displacement{0};
        float last_vertical_speed = 0; ///< as the step left it in `velocity`
        float last_ride = 0;           ///< how far the surface carried the body up in the last step
        float ride_left = 0;           ///< how far it has yet to carry it
        bool head_under = false;

        bool operator==(const Memory&) const = default;
    } memory{};

    bool operator==(const Swimmer&) const = default;
};

/// Call this when your game adds `offset` to every position, or for a snapshot that was taken from another origin.
inline void shift(Swimmer& swimmer, const glm::vec3& offset) {
    using namespace watermove::detail;
    swimmer.climb_target += offset;
    swimmer.memory.last_feet += offset;
}

/// Where the body is. It has two names, so that nobody mistakes one for the other by half a height.
struct Feet {
    glm::vec3 position;
};
struct Centre {
    glm::vec3 position;
};

template <class P>
concept Place = std::same_as<P, Feet> || std::same_as<P, Centre>;

inline constexpr float max_step_seconds = 1; ///< a longer step is cut
inline constexpr float max_pace = 100;

struct Command {
    double time = 0; ///< seconds at the start of the step, on the water's clock
    float dt = 1.0F / 60;
    float pitch = 0; ///< degrees
    float yaw = 0;

    // From -1 to 1. These three and `steer` are added up, and the sum is capped at length 1.
    float forward = 0; ///< along the view, pitch included
    float side = 0;    ///< to the right
    float up = 0;      ///< the world's up, not the view's

    float effort = 1;      ///< from 0 to 1; scales the stroke's force
    bool grounded = false; ///< your controller stands on something

    glm::vec3 steer{0};    ///< a direction in your space, for a chase camera, a quaternion or an AI
    float pace = 1;        ///< scales the swim speed, the force and the drain of energy; a sprint is 1.6
    bool may_climb = true; ///< set it from a climb button, if you have one; a climb that has begun goes on
    glm::vec3 facing{0};   ///< where to search for a bank while the stick is neutral; zero for no search
};

struct Events {
    bool got_wet = false;
    bool dry_again = false;
    bool began_swimming = false;
    bool stopped_swimming = false;
    bool began_climbing = false;
    bool stopped_climbing = false;
    bool head_under = false;
    bool head_out = false;
    float impact_speed = 0; ///< downward, relative to the water; with `got_wet`

    bool operator==(const Events&) const = default;
};

/// A bank that is in reach or being climbed.
struct Bank {
    glm::vec3 target{0}; ///< where the feet will stand
    glm::vec3 normal{0}; ///< of the wall: horizontal, and toward the water
    float progress = 0;  ///< the share of the climb that is done after this step
    Id id = no_id;       ///< of what the feet will stand on
};

struct Step {
    Mode mode = Mode::dry;
    bool found_water = false;
    float immersion = 0;       ///< at the position and time given
    float speed_scale = 1;     ///< multiply your walking speed by this
    glm::vec3 displacement{0}; ///< if `handled`: move the body by this, with your own collision
    Events events{};
    Faults faults{};

    Contents liquid = Contents::empty; ///< valid if `found_water`
    float surface = 0;                 ///< the surface's height; valid if `found_water`
    glm::vec3 current{0};              ///< add this to your walking velocity
    float fall_scale = 1;              ///< slows a wader's fall; already applied to `Swimmer::velocity`

    bool bank_in_reach = false; ///< pushing toward one that could be climbed, or climbing it
    ClimbRefusal refusal = ClimbRefusal::no_world;
    Bank bank{}; ///< with `bank_in_reach`

    bool head_under = false; ///< the top of the body is in the water

    /// Swimming or climbing: skip your own walking and gravity.
    [[nodiscard]] constexpr bool handled() const { return mode >= Mode::swimming; }
};

/// How many characters of a range are swimming. The projection, a member or a function, gives each one's `Swimmer`.
template <class Characters, class Projection = std::identity>
std::size_t count_swimmers(Characters&& characters, Projection projection = {}) {
    std::size_t count = 0;
    for (auto&& character : characters)
        if (std::invoke(projection, character).mode == Mode::swimming) ++count;
    return count;
}

} // namespace watermove::immersion
WATERMOVE_EXACT_END
