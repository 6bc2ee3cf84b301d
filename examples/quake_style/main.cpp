// Swims across a pool and climbs out, and fails if a figure is off.
#include "engine.hpp"

#include <cmath>
#include <cstdio>

int main() {
    EngineMove move = engine_spawn(-600, 0, -4);
    if (!mod_check_callbacks(&move)) return 1;
    move.msec = 10;
    move.forward_move = 400;

    for (int tick = 0; tick < 200; ++tick) mod_player_move(&move);
    const float speed = move.velocity[0];

    float launch = 0;
    for (int tick = 0; tick < 200; ++tick) {
        mod_player_move(&move);
        if (move.waterjump_time > 0) launch = move.velocity[2];
    }
    const bool on_bank = move.on_ground != 0 && move.water_level == 0;

    std::printf("swims at %.1f u/s\nwaterjumps at %.1f u/s\n%s\n", speed, launch,
                on_bank ? "stands on the bank" : "FELL BACK");
    return std::abs(speed - 200) < 0.001F && std::abs(launch - 216) < 0.001F && on_bank ? 0 : 1;
}
