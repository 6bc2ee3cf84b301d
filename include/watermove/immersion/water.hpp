// The one question that the layer asks of the water. worlds/waters.hpp has ready-made answers.
#pragma once

#include <glm/vec3.hpp>

#include <concepts>
#include <optional>

namespace watermove::immersion {

/// In the host's space.
struct Sample {
    float surface = 0; ///< its height along up
    float rise = 0;    ///< the water's speed along up, as on a wave
    glm::vec3 flow{0}; ///< the rest of its velocity: a current
};

/// The water at a body's feet at a time in seconds, or nothing where there is none.
template <class W>
concept Water = requires(const W& water, glm::vec3 feet, double time) {
    { water.sample(feet, time) } -> std::convertible_to<std::optional<Sample>>;
};

/// Optional: `static constexpr bool is_still = true;` says that time makes no difference, so a step asks only once.
template <class W>
concept StillWater = W::is_still;

} // namespace watermove::immersion
