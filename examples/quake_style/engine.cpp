// The stand-in engine. Your engine has all this; here the collision is borrowed from the library's brush world.
#include "engine.hpp"

#include <watermove/player_move.hpp>
#include <watermove/worlds/brush_world.hpp>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cstdio>

namespace {

const watermove::BrushWorld& level() {
    static const watermove::BrushWorld world(
        {{.box = {{-1000, -500, -300}, {0, 500, -200}}},
         {.box = {{0, -500, -300}, {1000, 500, 24}}},
         {.contents = watermove::Contents::water, .box = {{-1000, -500, -200}, {0, 500, 0}}}});
    return world;
}

watermove::Hull hull_of(int hull) {
    return hull == HULL_POINT ? watermove::Hull{} : watermove::counter_strike.hull(hull == HULL_DUCKED);
}

EngineTrace trace(const float* start, const float* end, int hull) {
    const auto [fraction, normal, start_solid, all_solid] =
        level().trace(glm::make_vec3(start), glm::make_vec3(end), hull_of(hull));
    return {all_solid, start_solid, fraction, {normal.x, normal.y, normal.z}};
}

int point_contents(const float* point) {
    const watermove::Contents contents = level().contents(glm::make_vec3(point));
    if (contents == watermove::Contents::water) return CONTENTS_WATER;
    return contents == watermove::Contents::solid ? CONTENTS_SOLID : CONTENTS_EMPTY;
}

} // namespace

EngineMove engine_spawn(float x, float y, float z) {
    EngineMove move{};
    std::ranges::copy(std::array{x, y, z}, move.origin);
    move.max_speed = 250;
    move.view_height = 17;
    move.trace = trace;
    move.point_contents = point_contents;
    move.play_sound = [](const char* name) { std::printf("sound: %s\n", name); };
    return move;
}

void engine_land_move(EngineMove* move, float msec) {
    watermove::Player player{.origin = glm::make_vec3(move->origin), .velocity = glm::make_vec3(move->velocity)};
    watermove::player_move(player, {.ms = msec, .yaw = move->angles[1], .forward = move->forward_move}, level());
    std::copy_n(glm::value_ptr(player.origin), 3, move->origin);
    std::copy_n(glm::value_ptr(player.velocity), 3, move->velocity);
    move->on_ground = player.on_ground;
}
