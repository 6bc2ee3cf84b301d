// What goes into a step of the layer, and what comes out. Vectors and speeds are in the host's space.
#pragma once

#include <watermove/detail/operators.hpp>
#include <watermove/faults.hpp>
#include <watermove/immersion/mode.hpp>

#include <concepts>
#include <cstddef>
#include <tuple>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

/// The whole state but the position, which stays the host's. Copy it to roll back.
struct Swimmer {
    glm::vec3 velocity{0}; ///< in the world; the host keeps it up to date, so that a dive carries on under water
    float energy = 0;      ///< strokes drain it; refilling is the game's business
    float immersion = 0;
    Mode mode = Mode::dry;
    float last_fall_speed = 0; ///< m/s in the last dry step: landing in a puddle may hide it
    glm::vec3 climb_target{0}; ///< the feet's, while climbing
    float climb_seconds = 0;   ///< left before a blocked climb is given up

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

struct Command {
    double time = 0; ///< seconds at the start of the step, on the water's clock
    float dt = 1.0F / 60;
    float pitch = 0; ///< degrees
    float yaw = 0;

    // From -1 to 1, in the view's frame.
    float forward = 0;
    float side = 0; ///< to the right
    float up = 0;

    float effort = 1;      ///< scales the stroke's force
    bool grounded = false; ///< only `walk_on_bottom` reads it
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

struct Step {
    Mode mode = Mode::dry;
    bool found_water = false;
    float immersion = 0;       ///< at the position and time given
    float speed_scale = 1;     ///< for the host's walking
    glm::vec3 displacement{0}; ///< if `handled`: the host moves the body by this, with its own collision
    Events events{};
    Faults faults{};

    /// Swimming or climbing: the host leaves out its own walking and gravity.
    [[nodiscard]] constexpr bool handled() const { return mode >= Mode::swimming; }
};

/// How many characters of a range are swimming. The projection, a member or a function, gives each one's `Swimmer`.
template <class Characters, class Projection>
std::size_t count_swimmers(Characters&& characters, Projection projection) {
    std::size_t count = 0;
    for (auto&& character : characters) // std::invoke would bring in <functional>, which outweighs the whole layer
        if (std::apply(projection, std::tie(character)).mode == Mode::swimming) ++count;
    return count;
}

template <class Swimmers> std::size_t count_swimmers(Swimmers&& swimmers) {
    return count_swimmers(swimmers, [](const Swimmer& swimmer) -> const Swimmer& { return swimmer; });
}

} // namespace watermove::immersion
WATERMOVE_EXACT_END
