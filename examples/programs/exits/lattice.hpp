// Points a hull's width apart, so that every passage which a player fits has some, each moved to where the
// hull has room.
#pragma once

#include "level.hpp"

#include <array>
#include <cstdint>
#include <optional>

namespace cli {

class Lattice {
public:
    static constexpr float spacing = 32;

    Lattice(const Level& level, const watermove::Hull& hull) : level_(&level), hull_(hull) {}

    static glm::ivec3 nearest(const glm::vec3& place);
    /// The point itself and its six neighbours.
    static std::array<glm::ivec3, 7> around(const glm::ivec3& point);
    static std::uint64_t key_of(const glm::ivec3& point);
    static glm::vec3 place_of(const glm::ivec3& point);

    /// The place itself, or else as near as the walls around it leave room.
    [[nodiscard]] std::optional<glm::vec3> fit(const glm::vec3& place) const;
    [[nodiscard]] bool is_clear(const glm::vec3& from, const glm::vec3& to) const;
    /// A place in the opening of a thin wall between two points.
    [[nodiscard]] std::optional<glm::vec3> opening(const glm::vec3& from, const glm::vec3& to) const;

private:
    [[nodiscard]] std::optional<glm::vec3> between_walls(glm::vec3 place) const;

    const Level* level_;
    watermove::Hull hull_;
};

} // namespace cli
