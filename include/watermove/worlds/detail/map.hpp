// The collision data of a GoldSrc map, as io/bsp_file.hpp reads and checks it.
#pragma once

#include <watermove/worlds/detail/hull_tree.hpp>
#include <watermove/worlds/detail/placement.hpp>
#include <watermove/worlds/landmarks.hpp>

#include <array>
#include <cstdint>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// The only hulls that a map is compiled for: a point, standing and ducked.
WATERMOVE_CONSTEXPR const std::array<Hull, 3> map_hulls{{{}, {{16, 16, 36}}, {{16, 16, 18}}}};

namespace detail {

// GoldSrc's other contents codes.
inline constexpr NodeRef water_leaf = -3;
inline constexpr NodeRef lava_leaf = -5;
inline constexpr NodeRef first_current_leaf = -9; ///< then down to -14: +x, +y, -x, -y, +z, -z
inline constexpr NodeRef last_current_leaf = -14;

constexpr bool is_current_leaf(NodeRef leaf) {
    return leaf <= first_current_leaf && leaf >= last_current_leaf;
}

constexpr bool is_liquid_leaf(NodeRef leaf) {
    return (leaf <= water_leaf && leaf >= lava_leaf) || is_current_leaf(leaf);
}

struct Node {
    glm::vec3 normal{0};
    float distance = 0;
    std::array<NodeRef, 2> children{}; ///< in front, behind

    /// Boxes around the parts of a box in front of the plane and behind it. Only an axial plane makes them smaller.
    [[nodiscard]] std::array<Box, 2> split(const Box& box) const {
        std::array<Box, 2> sides{box, box};
        for (int axis = 0; axis < 3; ++axis) {
            if (normal[axis] != 1 || normal[(axis + 1) % 3] != 0 || normal[(axis + 2) % 3] != 0) continue;
            sides[0].low[axis] = sides[1].high[axis] = clamped(distance, box.low[axis], box.high[axis]);
        }
        return sides;
    }

    bool operator==(const Node&) const = default;
};

/// A `HullTree` on an array of nodes.
struct NodeTree {
    const Node* nodes;

    [[nodiscard]] float height(NodeRef index, const glm::vec3& point) const { return dot(nodes[index].normal, point); }
    [[nodiscard]] float level(NodeRef index) const { return nodes[index].distance; }
    [[nodiscard]] const glm::vec3& normal(NodeRef index) const { return nodes[index].normal; }
    [[nodiscard]] NodeRef child(NodeRef index, bool behind) const {
        // The hint only makes clang branch, as g++ does. Waiting for the comparison instead costs 6% of a tick.
        if (behind) [[unlikely]]
            return nodes[index].children[1];
        return nodes[index].children[0];
    }
};

enum class Role : std::uint8_t {
    nothing,
    solid,
    liquid,
    ladder,
    push,
    teleport,
    hurt,
    level_end,
    locked_teleport,
    left_out
};

/// Whether queries test the hull for overlap with it.
constexpr bool is_volume(Role role) {
    return role >= Role::ladder && role <= Role::level_end;
}

/// The world, or what an entity has made of a model.
struct PlacedModel {
    std::array<NodeRef, map_hulls.size()> roots{empty_leaf, empty_leaf, empty_leaf};
    Role role = Role::solid;
    Placement placement{};
    glm::vec3 vector{0};       ///< a conveyor's or a push's velocity, or where a teleport leads
    NodeRef skin = empty_leaf; ///< a liquid's contents
    Id entity = no_id;         ///< its number in the entity text; the world's is 0
    Box bounds{};              ///< the model's own
};

struct Map {
    std::vector<Node> nodes;
    std::vector<PlacedModel> models; ///< the world first, and then in file order
    Landmarks landmarks;
};

} // namespace detail
} // namespace watermove
WATERMOVE_EXACT_END
