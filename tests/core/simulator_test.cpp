#include <recordings.hpp>

namespace {

/// Counts the questions that reach a policy.
struct Counting {
    BrushWorld world;
    mutable double questions = 0;

    Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        ++questions;
        return world.trace(from, to, hull);
    }
    Contents contents(glm::vec3 point) const {
        ++questions;
        return world.contents(point);
    }
};

} // namespace

TEST_CASE("simulator: gives the bits of player_move and asks fewer questions") {
    for_each_recording(recordings / "wander", [](const Recording& recording, const auto& file) {
        const Counting asked_each_tick{load_world(file)};
        const Counting asked_by_simulator{load_world(file)};
        Player player = recording.rows[0].player;
        Simulator simulator(player, asked_by_simulator, recording.rules);
        for (const Row& row : recording.rows) {
            REQUIRE(simulator.tick(row.command) == player_move(player, row.command, asked_each_tick, recording.rules));
            REQUIRE(simulator.player() == player);
        }
        CHECK(asked_by_simulator.questions < 0.7 * asked_each_tick.questions);
    });
}

TEST_CASE("simulator: a player who stays stuck costs no query after the first tick") {
    const Counting world{BrushWorld(lake({bank(16)}))};
    Player player{.origin = {200, 0, -200}};
    Simulator simulator(player, world);
    CHECK(simulator.tick(forward) == player_move(player, forward, world.world));
    CHECK(std::exchange(world.questions, 0) > 130);
    for (int tick = 0; tick < 9; ++tick) CHECK(simulator.tick(forward) == player_move(player, forward, world.world));
    CHECK((world.questions == 0 && simulator.player() == player && simulator.tick(forward).stuck == 1));
}

TEST_CASE("checked rules: give the bits of plain rules and refuse the same") {
    const BrushWorld world(lake());
    for (const Rules& rules : {half_life, Rules{.friction = -1}}) {
        const CheckedRules checked(rules);
        CHECK(checked.problem().name == check_rules(rules).name);
        Player plain{.origin = {0, 0, -99}};
        Player player = plain;
        CHECK(player_move(player, forward, world, checked) == player_move(plain, forward, world, rules));
        CHECK(water_move(player, jump, world, checked).events == water_move(plain, jump, world, rules).events);
        CHECK(move_in_water(player, idle, world, checked).events.faults.bad_rules == !checked.can_work());
        move_in_water(plain, idle, world, rules);
        CHECK(
            (player == plain && Simulator(player, world, checked).tick(idle).faults.bad_rules == !checked.can_work()));
    }
}

TEST_CASE("simulator: refuses bad rules and a bad state in every tick") {
    const BrushWorld world(lake());
    Simulator bad_rules({}, world, {.friction = -1});
    Simulator bad_player({.origin = {not_a_number, 0, 0}}, world);
    for (int tick = 0; tick < 2; ++tick) {
        CHECK(bad_rules.tick(forward).faults == Faults{.bad_rules = true});
        CHECK(bad_player.tick(forward).faults == Faults{.bad_player = true});
    }
    CHECK(bad_rules.player() == Player{});
}

TEST_CASE("questions: a swimmer's tick asks for six contents and three traces and water_move on dry land for one") {
    const Counting world{BrushWorld(lake())};
    Player swimmer{.origin = {0, 0, -200}};
    player_move(swimmer, forward, world);
    CHECK(world.questions == 9);
    Player flier{.origin = {0, 0, 200}};
    water_move(flier, forward, world);
    CHECK(world.questions == 10);
}
