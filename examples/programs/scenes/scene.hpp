// A player in a brush world, for experiments of a few lines.
#pragma once

#include <watermove/io/recording.hpp>
#include <watermove/player_move.hpp>
#include <watermove/worlds/brush_world.hpp>

#include <utility>
#include <vector>

namespace scenes {

using namespace watermove;

inline constexpr float floor_z = -500;
/// A standing hull rests 1/32 from a wall or a floor.
inline constexpr float at_wall = -16.03125F;
inline constexpr float on_floor = 36.03125F;

inline Brush solid(glm::vec3 low, glm::vec3 high) {
    return {.box = {low, high}};
}

/// Wide and deep, with its surface at z = 0, and whatever else is given.
inline std::vector<Brush> lake(std::vector<Brush> others = {}, Contents liquid = Contents::water) {
    others.push_back(solid({-4000, -4000, floor_z - 64}, {4000, 4000, floor_z}));
    others.push_back({.contents = liquid, .box = {{-4000, -4000, floor_z}, {4000, 4000, 0}}});
    return others;
}

/// Fills the lake east of x = 0, up to this height above the water.
inline Brush bank(float height) {
    return solid({0, -4000, floor_z}, {4000, 4000, height});
}

/// A bank whose face passes through x = 0 at the surface, and leans back from the vertical.
inline Brush leaning_bank(float height, float degrees) {
    const auto [sin, cos] = detail::view_angles(degrees, 0).pitch;
    return {.box = {{-2000, -4000, floor_z}, {4000, 4000, height}}, .cuts = {{{-cos, 0, sin}, 0}}};
}

inline constexpr Command idle{};
inline constexpr Command forward{.forward = 250};
inline constexpr Command jump{.jump = true};

struct Scene {
    BrushWorld world;
    Player player;
    Rules rules;
    Events events{}; ///< of all ticks so far
    std::vector<Row> history{};

    Scene(std::vector<Brush> brushes, glm::vec3 origin, glm::vec3 velocity = glm::vec3{0},
          const Rules& with = counter_strike)
        : world(std::move(brushes)), player{.origin = origin, .velocity = velocity}, rules(with) {
        const Command measure_only{.ms = 0};
        player_move(player, measure_only, world, rules);
        history.push_back({measure_only, player});
    }

    Events tick(const Command& command) {
        const Events latest = player_move(player, command, world, rules);
        events += latest;
        history.push_back({command, player});
        return latest;
    }

    Player& hold(const Command& command, int ticks) {
        for (int i = 0; i < ticks; ++i) tick(command);
        return player;
    }

    /// False if the event has not come after 500 ticks.
    bool hold_until(const Command& command, std::uint16_t Events::* event) {
        for (int i = 0; i < 500; ++i)
            if (tick(command).*event) return true;
        return false;
    }

    [[nodiscard]] float feet() const { return player.origin.z - player.hull.half_extents.z; }
};

} // namespace scenes
