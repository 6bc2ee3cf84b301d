// The sandbox's level, in game units. Every surface of liquid is at z = 0.
#pragma once

#include <watermove/worlds/brush_world.hpp>

#include <array>
#include <string>
#include <vector>

namespace sandbox {

struct Paint {
    glm::vec3 colour;
    bool tiled = true;
};

struct Sign {
    glm::vec3 position;
    std::string text;
};

struct Viewpoint {
    const char* name;
    glm::vec3 origin;
    float pitch;
    float yaw;
};

inline constexpr std::array<Viewpoint, 9> viewpoints{{{"deck", {-470, 260, 53}, 10, 0},
                                                      {"banks", {200, 128, -2}, 0, 0},
                                                      {"steps", {-250, 200, -2}, 15, 90},
                                                      {"beach", {0, -1150, 53}, 8, 90},
                                                      {"slime and lava", {180, 640, 53}, 22, 90},
                                                      {"tower", {-440, -330, 213}, 24, 18},
                                                      {"shores and the ladder", {-60, -90, -26}, 0, 180},
                                                      {"raft", {0, -120, -26}, 0, 70},
                                                      {"river", {-670, -260, 53}, 15, 90}}};

struct Pool {
    std::vector<watermove::Brush> brushes;
    std::vector<Paint> paints; ///< one for each brush
    std::vector<Sign> signs;
};

Pool build_pool();

} // namespace sandbox
