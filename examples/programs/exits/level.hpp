// A world of either kind as one policy, and the measurements that the tools make in it.
#pragma once

#include <watermove/io/any_world.hpp>

#include <optional>

namespace cli {

struct Level {
    const watermove::AnyWorld* world;

    [[nodiscard]] watermove::Trace trace(glm::vec3 from, glm::vec3 to, watermove::Hull hull) const;
    [[nodiscard]] watermove::Contents contents(glm::vec3 point) const;
    [[nodiscard]] glm::vec3 flow(glm::vec3 point) const;
    [[nodiscard]] watermove::Id ladder_at(glm::vec3 origin, watermove::Hull hull) const;
    [[nodiscard]] glm::vec3 ladder_normal(watermove::Id ladder, glm::vec3 origin) const;
    [[nodiscard]] std::optional<glm::vec3> push_at(glm::vec3 origin, watermove::Hull hull) const;
    /// Where the teleport that the hull overlaps leads. Only maps have any.
    [[nodiscard]] std::optional<glm::vec3> teleport_at(glm::vec3 origin, watermove::Hull hull) const;
    [[nodiscard]] watermove::Hazard hazard_at(glm::vec3 origin, watermove::Hull hull) const;

    /// Where the liquid that holds this point ends, going up.
    [[nodiscard]] float surface_above(glm::vec3 point) const;

    /// How far above the surface is the top of what stands before a swimmer at `origin`, up to `max_bank`.
    /// Nothing if there is nothing within `reach`.
    [[nodiscard]] std::optional<float> bank_height(glm::vec3 origin, glm::vec3 reach, float surface,
                                                   const watermove::Rules& rules, watermove::Hull probe = {}) const;

    static constexpr float max_bank = 256;
};

/// Whether something that a map leaves out changes how the player moves, instead of being a solid.
inline bool changes_movement(const watermove::MapEntity& entity) {
    return entity.class_name == "trigger_gravity" || entity.class_name == "func_friction";
}

} // namespace cli
