// Every entry point of both models on a host's own policy. CI also compiles this without exceptions and RTTI.
#include <watermove/check_world.hpp>
#include <watermove/explain.hpp>
#include <watermove/fixed_step.hpp>
#include <watermove/immersion.hpp>
#include <watermove/simulator.hpp>
#include <watermove/worlds/waters.hpp>

namespace game {

using namespace watermove;

struct Level {
    static constexpr Space space = goldsrc_units;
    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const;
    [[nodiscard]] Contents contents(glm::vec3 point) const;
};

// NOLINTNEXTLINE(misc-use-internal-linkage): exported, so that it is compiled
bool use_everything(Player& player, immersion::Swimmer& swimmer, FixedStep& clock, const Level& level) {
    clock.advance(player, {},
                  [&](Player& moved, const Command& command) { return player_move(moved, command, level); });
    Simulator(player, level).tick({});
    immersion::step(swimmer, immersion::Centre{player.origin}, {}, immersion::ContentsWater(level), level);
    return water_move(player, {}, level).handled && check_world(level, player.origin).empty() &&
           describe(explain_waterjump(player, {}, level)).empty();
}

} // namespace game
