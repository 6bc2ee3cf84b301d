// What tools want from a world besides its shape.
#pragma once

#include <watermove/world.hpp>
#include <watermove/worlds/box.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace watermove {

struct MapEntity {
    std::string class_name{};
    Id id = no_id; ///< its number in the entity text, as a trace gives it
    Box bounds{};  ///< as it spawns
};

struct Teleport {
    Box bounds{};
    glm::vec3 arrival{0};
};

/// What a trigger does to a player who touches it.
enum class Hazard : std::uint8_t { none, hurts, ends_level };

struct Landmarks {
    Box bounds{};
    std::vector<glm::vec3> spawn_points{}; ///< origins, in file order
    std::vector<Box> liquids{};            ///< boxes that together hold all liquid, and may hold more
    std::vector<Box> ladders{};
    std::vector<MapEntity> left_out{}; ///< they block or affect the player in the games, and are absent here
    std::vector<MapEntity> movers{};   ///< doors, lifts and the like, which move, break or switch in the games
    std::vector<Teleport> teleports{}; ///< one that is locked is among the movers too
    std::vector<MapEntity> hazards{};  ///< triggers that hurt the player or end the level
};

} // namespace watermove
