// Drops a player into a lake and swims forward. The policy is all that you write.
#include <watermove/player_move.hpp>

#include <cstdio>

// Water below z = 0, on a flat bed.
struct Lake {
    float bed = -200;

    [[nodiscard]] watermove::Trace trace(glm::vec3 from, glm::vec3 to, watermove::Hull hull) const {
        const float lowest = bed + hull.half_extents.z;
        if (from.z < lowest) return {.fraction = 0, .start_solid = true, .all_solid = to.z < lowest};
        if (to.z >= lowest) return {};
        const float gap = 1.0F / 32; // so that the next trace starts in the open
        return watermove::stop_short((from.z - lowest) / (from.z - to.z), {0, 0, 1}, to - from, gap);
    }

    [[nodiscard]] watermove::Contents contents(glm::vec3 point) const {
        if (point.z < bed) return watermove::Contents::solid;
        return point.z < 0 ? watermove::Contents::water : watermove::Contents::empty;
    }
};

int main() {
    const Lake lake;
    const watermove::Rules rules = watermove::counter_strike;
    watermove::Player player{.origin = {0, 0, 100}};

    for (int tick = 0; tick < 400; ++tick) {
        const watermove::Command command{.ms = 10, .forward = rules.max_speed};
        const watermove::Events events = watermove::player_move(player, command, lake, rules);
        if (events.entered_liquid) std::printf("splash at %.0f u/s\n", events.impact_speed);
        if (events.head_under) std::printf("head under\n");
    }
    std::printf("swimming at %.0f u/s\n", player.velocity.x);
}
