// Swims across a pool and climbs out, and fails if a figure is off.
#include "game.hpp"

#include <watermove/worlds/brush_world.hpp>

#include <algorithm>
#include <cstdio>
#include <exception>

int main() try {
    // Stands in for the game's own collision. The bank at x = 0 is 29 above the water.
    const watermove::BrushWorld level(
        {{.box = {{-1000, -500, -300}, {0, 500, -200}}},
         {.box = {{0, -500, -300}, {1000, 500, 29}}},
         {.contents = watermove::Contents::water, .box = {{-1000, -500, -200}, {0, 500, 0}}}});
    Game game(level, {-600, 0, -4});
    const watermove::Player& player = game.player;
    const watermove::Command forward{.forward = 250};

    for (int tick = 0; tick < 200; ++tick) game.tick(forward);
    const float speed = player.velocity.x;

    float last_height_in_waterjump = 0;
    for (int tick = 0; tick < 300; ++tick) {
        last_height_in_waterjump = player.origin.z;
        if (game.tick(forward).waterjump_ended) break;
    }

    // From here on no key is held: the push alone carries the player over the edge.
    float apex = 0;
    for (int tick = 0; tick < 100; ++tick) {
        game.tick({});
        apex = std::max(apex, player.origin.z);
    }
    const float rise = apex - last_height_in_waterjump;
    const bool on_bank = player.on_ground && player.origin.z > 29 + 36;

    std::printf("swims at %.1f u/s\nthe waterjump rises %.2f units\n%s\n", speed, rise,
                on_bank ? "stands on the bank" : "FELL BACK");
    return std::abs(speed - 200) < 0.001F && std::abs(rise - 30.24F) < 0.001F && on_bank ? 0 : 1;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
