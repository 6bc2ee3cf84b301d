// What goes into a step of the layer, and what comes out. Vectors and speeds are in the host's space.
#pragma once

#include <watermove/faults.hpp>
#include <watermove/immersion/mode.hpp>
#include <watermove/immersion/refusal.hpp>
#include <watermove/world.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

/// The way onto a bank: clear of it, up, over, and down to the target. In Z-up metres.
struct Route {
    std::array<glm::vec3, 3> corners{glm::vec3{0}, glm::vec3{0}, glm::vec3{0}}; ///< from the target, which may move
    glm::vec3 normal{0};                                                        ///< the wall's, made level
    glm::vec3 velocity{0};                                                      ///< the bank's
    float length = 0;

    bool operator==(const Route&) const = default;
};

/// The last refusal to climb. Traces are most of a step's cost, so it stands for a while without a new look.
struct Refused {
    ClimbRefusal cause = ClimbRefusal::none;
    float seconds = 0; ///< left
    glm::vec3 push{0}; ///< the level way that was looked along

    bool operator==(const Refused&) const = default;
};

/// The whole state but the position, which stays the host's. Copy it to roll back.
struct Swimmer {
    glm::vec3 velocity{0}; ///< in the world; the host keeps it up to date, so that a dive carries on under water
    float energy = 0;      ///< strokes drain it; refilling is the game's business
    float immersion = 0;
    Mode mode = Mode::dry;
    float last_fall_speed = 0; ///< m/s in the last dry step: landing in a puddle may hide it
    glm::vec3 climb_target{0}; ///< the feet's, while climbing
    float climb_seconds = 0;   ///< left before a blocked climb is given up

    // The layer's own, in Z-up metres.
    glm::vec3 last_feet{0};
    float last_dt = 0;
    float expected_surface = 0; ///< where the rise that the water reported would have taken it by now
    Route route{};
    std::uint8_t corners_passed = 0;
    Refused refused{};

    bool operator==(const Swimmer&) const = default;
};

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
    float up = 0;      ///< the world's

    float effort = 1;      ///< from 0 to 1; scales the stroke's force
    bool grounded = false; ///< the host's controller stands on something

    glm::vec3 steer{0};    ///< a direction in the host's space, for a chase camera, a quaternion or an AI
    float pace = 1;        ///< scales the swim speed, the force and the drain of energy; a sprint is 1.6
    bool may_climb = true; ///< for a game that asks for a button; a climb that has begun goes on without it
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
    float impact_speed = 0; ///< downward against the water, with `got_wet`

    bool operator==(const Events&) const = default;
};

/// A bank that is in reach or being climbed.
struct Bank {
    glm::vec3 target{0}; ///< where the feet will stand
    glm::vec3 normal{0}; ///< of the wall: level, and toward the water
    float progress = 0;  ///< the share of the way that is done after this step
};

struct Step {
    Mode mode = Mode::dry;
    bool found_water = false;
    float immersion = 0;       ///< at the position and time given
    float speed_scale = 1;     ///< for the host's walking
    glm::vec3 displacement{0}; ///< if `handled`: the host moves the body by this, with its own collision
    Events events{};
    Faults faults{};

    Contents liquid = Contents::empty; ///< with `found_water`, as is the next
    float surface = 0;                 ///< its height along up
    glm::vec3 current{0};              ///< for the host to add to a wader's velocity as it moves
    float fall_scale = 1;              ///< what this step leaves of a wader's fall; `Swimmer::velocity` has had it

    bool bank_in_reach = false; ///< pushing toward one that could be climbed, or climbing it
    ClimbRefusal refusal = ClimbRefusal::no_world;
    Bank bank{}; ///< with `bank_in_reach`

    /// Swimming or climbing: the host leaves out its own walking and gravity.
    [[nodiscard]] constexpr bool handled() const { return mode >= Mode::swimming; }
};

namespace detail {

/// As std::invoke, whose header would outweigh the whole layer.
template <class Projection, class Character> decltype(auto) project(Projection& projection, Character& character) {
    if constexpr (!std::is_member_pointer_v<Projection>) return projection(character);
    else if constexpr (requires { *character; }) return project(projection, *character);
    else if constexpr (std::is_member_function_pointer_v<Projection>) return (character.*projection)();
    else return (character.*projection);
}

} // namespace detail

/// How many characters of a range are swimming. The projection, a member or a function, gives each one's `Swimmer`.
template <class Characters, class Projection>
std::size_t count_swimmers(Characters&& characters, Projection projection) {
    std::size_t count = 0;
    for (auto&& character : characters)
        if (detail::project(projection, character).mode == Mode::swimming) ++count;
    return count;
}

template <class Swimmers> std::size_t count_swimmers(Swimmers&& swimmers) {
    return count_swimmers(swimmers, [](const Swimmer& swimmer) { return swimmer; });
}

} // namespace watermove::immersion
WATERMOVE_EXACT_END
