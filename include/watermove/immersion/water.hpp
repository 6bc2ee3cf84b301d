// The one query that the swim controller makes of your water. worlds/waters.hpp has ready-made policies.
#pragma once

#include <watermove/world.hpp>

#include <concepts>
#include <optional>

namespace watermove::immersion {

/// The `surface` of liquid that ends at a solid ceiling.
inline constexpr float no_surface = 1e8F;

/// In the host's space.
struct Sample {
    float surface = 0; ///< the surface's height
    float rise = 0;    ///< the water's upward speed, as on a wave
    glm::vec3 flow{0}; ///< the velocity of a current

    Contents liquid = Contents::water; ///< only passed on to the step's result
    float density = 1;                 ///< relative to water
    float thickness = 1;               ///< multiplies the drag
    float bottom = -no_surface;        ///< the height of its underside, for water with air beneath it
};

/// The water at a body's feet at a time in seconds, or nothing where there is none.
template <class W>
concept Water = requires(const W& water, glm::vec3 feet, double time) {
    { water.sample(feet, time) } -> std::convertible_to<std::optional<Sample>>;
};

/// Optional: a third argument is how far the head is under the surface, for waves that fade with depth.
template <class W>
concept FadingWater = requires(const W& water, glm::vec3 feet, double time, float depth) {
    { water.sample(feet, time, depth) } -> std::convertible_to<std::optional<Sample>>;
};

/// Optional: `static constexpr bool is_still = true;` says that time makes no difference, so a step samples only once.
template <class W>
concept StillWater = W::is_still;

} // namespace watermove::immersion
