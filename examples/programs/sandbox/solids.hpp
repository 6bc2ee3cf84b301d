// What the swim controller collides with: the level without its liquids, and a raft that drifts and bobs.
#pragma once

#include <watermove/worlds/brush_world.hpp>

#include <cmath>
#include <utility>
#include <vector>

namespace sandbox {

class Solids : public watermove::BrushWorld {
public:
    static constexpr watermove::Id raft_id = 1;
    static inline const watermove::Brush raft{.box = {{-56, -56, -8}, {56, 56, 12}}, .id = raft_id};

    double time = 0;

    explicit Solids(std::vector<watermove::Brush> brushes) : BrushWorld(without_liquids(std::move(brushes))) {}

    [[nodiscard]] static glm::vec3 raft_position(double time) {
        return glm::dvec3{80 + 120 * std::cos(time / 5), 130 + 120 * std::sin(time / 5), 3 * std::sin(time * 2)};
    }

    [[nodiscard]] watermove::Trace trace(glm::vec3 from, glm::vec3 to, watermove::Hull hull) const {
        const watermove::Trace level = BrushWorld::trace(from, to, hull);
        const glm::vec3 position = raft_position(time);
        watermove::Trace afloat = raft_.trace(from - position, to - position, hull);
        afloat.velocity = (raft_position(time + 0.01) - raft_position(time - 0.01)) / 0.02F;
        return afloat.fraction < level.fraction ? afloat : level;
    }

private:
    static std::vector<watermove::Brush> without_liquids(std::vector<watermove::Brush> brushes) {
        std::erase_if(brushes, [](const watermove::Brush& brush) { return is_liquid(brush.contents); });
        return brushes;
    }

    watermove::BrushWorld raft_{{raft}};
};

} // namespace sandbox
