// Tries the port on a level like a real one, and fails if a figure is off.
#include "level.hpp"

#include <watermove/check_world.hpp>
#include <watermove/fixed_step.hpp>
#include <watermove/player_move.hpp>

#include <cmath>
#include <cstdio>
#include <future>
#include <random>
#include <vector>

namespace {

bool shows(const char* what, double figure, double expected, double tolerance = 0) {
    const bool right = std::abs(figure - expected) <= tolerance;
    std::printf("  %-48s %8.3f", what, figure);
    if (!right) std::printf("  should be %.3f", expected);
    std::puts("");
    return right;
}

/// Under water, with room for a player.
std::vector<glm::vec3> places_in_the_lake() {
    std::mt19937 random(1); // the same places in every run
    const auto from_to = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    std::vector<glm::vec3> places(200);
    for (glm::vec3& place : places) place = {from_to(-11, 16), from_to(-2, -0.1F), from_to(-19, 19)};
    return places;
}

bool keeps_the_contract(const BulletWorld& world) {
    int breaches = 0;
    for (const glm::vec3& place : places_in_the_lake())
        for (const watermove::Breach& breach : watermove::check_world(world, place)) {
            std::printf("%s at %g %g %g: %s\n", breach.clause, breach.from.x, breach.from.y, breach.from.z,
                        breach.advice);
            ++breaches;
        }
    return shows("breaches of the contract from 200 places", breaches, 0);
}

bool threads_agree(const BulletWorld& world) {
    const auto ask = [&] {
        std::vector<std::pair<watermove::Trace, watermove::Contents>> answers;
        const std::vector<glm::vec3> places = places_in_the_lake();
        for (const glm::vec3& from : places)
            for (std::size_t i = 0; i < 40; ++i) {
                const glm::vec3 to = places[i] * 2.5F + glm::vec3(0, 1, 0);
                answers.emplace_back(world.trace(from, to, {glm::vec3(i % 2 ? 0.4F : 0)}), world.contents(to));
            }
        return answers;
    };
    const auto alone = ask();
    std::vector<std::future<bool>> threads(4);
    for (auto& thread : threads) thread = std::async(std::launch::async, [&] { return ask() == alone; });
    int differing = 0;
    for (auto& thread : threads) differing += !thread.get();
    return shows("threads of 4 whose answers differ from one's", differing, 0);
}

/// The lowest dry millimetre.
float surface_at(const BulletWorld& world, float x) {
    glm::vec3 point{x, -1, 1};
    while (point.y < 1 && world.contents(point) == watermove::Contents::water) point.y += 0.001F;
    return point.y;
}

bool finds_the_water(const BulletWorld& world) {
    bool right = shows("surface of a box that only characters meet, m", surface_at(world, 0), 0, 0.002);
    right &= shows("surface of a convex hull, m", surface_at(world, Level::hull_pond_x + 7), 0, 0.002);
    right &= shows("surface of a cylinder in a compound, m", surface_at(world, Level::round_pond_x), 0, 0.002);
    watermove::Player in_trigger{.origin = {Level::trigger_x, 0, 0}};
    watermove::player_move(in_trigger, {}, world);
    right &= shows("swims in a trigger that is not water", in_trigger.swimming(), 0);
    return right;
}

bool tells_where_a_ray_starts(const BulletWorld& world) {
    int wrong = 0;
    for (const glm::vec3 inside : {glm::vec3{30, -1, 0}, {0, -1, 25}}) { // the dam and the rock
        const watermove::Trace leaving = world.trace(inside, inside + glm::vec3(0, 5, 0), {});
        const watermove::Trace staying = world.trace(inside, inside + glm::vec3(0, 1, 0), {});
        wrong += !leaving.start_solid || leaving.all_solid;
        wrong += !staying.start_solid || !staying.all_solid;
    }
    return shows("rays of 4 from inside a solid that are wrong", wrong, 0);
}

/// Holds forward at 144 frames a second, from the middle of the lake.
bool gets_out(const BulletWorld& world, const char* name, const btCollisionObject& shore, float yaw, int waterjumps) {
    watermove::Player player{.origin = {0, -0.1F, 0}};
    watermove::FixedStep clock;
    watermove::Events events;
    float launch = 0;
    const auto tick = [&](auto& moved, const auto& command) { return watermove::player_move(moved, command, world); };
    const auto hold_forward = [&](int seconds) {
        watermove::Command input{.ms = 1000.0F / 144, .forward = watermove::counter_strike.max_speed};
        input.yaw = yaw;
        for (int frame = 0; frame < 144 * seconds; ++frame) {
            events += clock.advance(player, input, tick).events;
            if (player.waterjumping()) launch = player.velocity.y / watermove::metres_per_game_unit;
        }
        return std::hypot(player.velocity.x, player.velocity.z) / watermove::metres_per_game_unit;
    };
    std::printf("Out over %s\n", name);
    bool right = shows("swims at, u/s", hold_forward(2), 200, 0.05);
    right &= shows("walks on at, u/s", hold_forward(4), 250, 0.05);
    right &= shows("waterjumps", events.waterjump_began, waterjumps);
    if (waterjumps > 0) right &= shows("waterjumps at, u/s", launch, 216, 0.05);
    right &= shows("feet, m", player.origin.y - player.hull.half_extents.y, Level::bank_height, 0.01);
    right &= shows("times nudged or stuck", events.nudged + events.stuck, 0);
    const watermove::Trace ground = world.trace(player.origin, player.origin - glm::vec3(0, 1, 0), player.hull);
    return shows("the ground's id is that shore's", ground.id == BulletWorld::id_of(shore), 1) && right;
}

} // namespace

int main() {
    Level level;
    const BulletWorld world{&level.physics};
    std::puts("The policy");
    bool right = keeps_the_contract(world);
    right &= finds_the_water(world);
    right &= tells_where_a_ray_starts(world);
    right &= threads_agree(world);
    right &= gets_out(world, "a mesh", *level.quay, 0, 1);
    right &= gets_out(world, "a height field", *level.beach, 90, 0);
    right &= gets_out(world, "a convex hull", *level.rock, 180, 1);
    right &= gets_out(world, "a box 400 m long", *level.dam, 270, 1);
    return right ? 0 : 1;
}
