#include <testing.hpp>

TEST_CASE("events: a dive and the way back report each change once") {
    Scene scene(lake({}, Contents::slime), {0, 0, 100}, {0, 0, -300});
    REQUIRE(scene.hold_until(idle, &Events::entered_liquid));
    const float speed_before = -scene.history.end()[-2].player.velocity.z;
    CHECK(scene.events == Events{.entered_liquid = 1, .liquid = Contents::slime, .impact_speed = speed_before});

    REQUIRE(scene.hold_until(idle, &Events::head_under));
    CHECK(scene.player.water_level == WaterLevel::eyes);
    REQUIRE(scene.hold_until({.up = 250}, &Events::head_out));
    CHECK(scene.player.water_level == WaterLevel::waist);

    scene.player.velocity.z = 400;
    scene.events = {};
    REQUIRE(scene.hold_until(idle, &Events::left_liquid));
    CHECK(scene.events == Events{.left_liquid = 1, .liquid = Contents::slime});
}

TEST_CASE("events: a stroke sounds once a second") {
    Scene scene(lake(), {0, 0, -400});
    CHECK(scene.tick(jump).stroke == 1);
    scene.hold(jump, 99);
    CHECK(scene.events.stroke == 1);
    CHECK(scene.tick(jump).stroke == 1);
}

TEST_CASE("events: a waterjump begins and ends with its push and the player lands") {
    Scene scene(lake({bank(16)}), {at_wall, 0, -4});
    CHECK(scene.tick({.forward = 250, .jump = true}) == Events{.waterjump_began = 1});
    REQUIRE(scene.hold_until(forward, &Events::waterjump_ended));
    CHECK(scene.events.push == glm::vec3{50, 0, 0});
    REQUIRE(scene.hold_until(forward, &Events::landed));
    CHECK(scene.events.landing_level == WaterLevel::dry);
    CHECK(scene.events.landing_speed == 0); // it catches the edge on the way up
    CHECK(scene.events.waterjump_began == 1);
    CHECK(scene.events.waterjump_ended == 1);
}

TEST_CASE("events: a waterjump under a ceiling ends when its time is up") {
    Scene scene(lake({bank(16), solid({-99, -99, 45}, {99, 99, 99})}), {at_wall, 0, -4});
    scene.tick(idle);
    CHECK(scene.hold(idle, 199).waterjump_ms == 10);
    CHECK(scene.tick({.ms = 15}).waterjump_ended == 1);
    CHECK(scene.player.waterjump_ms == 0);
}

TEST_CASE("events: a landing is reported even if the player jumps again in that tick") {
    Scene scene(land(), {0, 0, 37}, {0, 0, -500});
    const Events events = scene.tick(jump);
    CHECK(events.landed == 1);
    CHECK(events.jumped == 1);
    CHECK(events.landing_speed == 500);
    CHECK(scene.hold(jump, 10).velocity.z > 0);
    CHECK(scene.events.landed == 1);
}

TEST_CASE("events: a long command gathers those of its ticks") {
    const Brush hanging{.contents = Contents::lava, .box = {{-99, -99, 200}, {99, 99, 260}}};
    Scene scene(land({hanging}), {0, 0, 320}, {0, 0, -400});
    const Events events = scene.tick({.ms = 1000});
    CHECK(events.entered_liquid == 1);
    CHECK(events.left_liquid == 1);
    CHECK(events.landed == 1);
    CHECK(events.liquid == Contents::lava);
    CHECK(events.impact_speed == Near{440});
}

TEST_CASE("events: gathering keeps the hardest landing and every fault") {
    Events all{.landed = 1, .landing_level = WaterLevel::feet, .landing_speed = 600, .faults = {.bad_world = true}};
    all += {.landed = 1, .landing_speed = 100, .faults = {.command_cut = true}};
    CHECK(all == Events{.landed = 2,
                        .landing_level = WaterLevel::feet,
                        .landing_speed = 600,
                        .faults = {.command_cut = true, .bad_world = true}});
}

TEST_CASE("events: water that rises and falls between ticks is noticed") {
    Player player{.origin = {0, 0, on_floor}};
    Events events;
    const auto set_depth = [&](int depth) {
        events += player_move(player, idle, BrushWorld(land({flood(static_cast<float>(depth))})));
    };
    for (int depth = 1; depth <= 80; ++depth) set_depth(depth);
    CHECK(player.water_level == WaterLevel::eyes);
    for (int depth = 80; depth >= 1; --depth) set_depth(depth);
    CHECK(events == Events{.entered_liquid = 1,
                           .left_liquid = 1,
                           .head_under = 1,
                           .head_out = 1,
                           .landed = 1,
                           .liquid = Contents::water});
}
