// The contract of `water_move`, and the rules called alone.
#include <testing.hpp>

TEST_CASE("water_move: on land only the water level and the timers change") {
    const BrushWorld world(land({flood(20, {90, 0, 0})}));
    Player player{
        .origin = {0, 0, 37}, .velocity = {1, 2, 3}, .hull = {{16, 16, 36}}, .eye_height = 17, .stroke_ms = 100};
    Player expected = player;
    expected.water_level = WaterLevel::feet;
    expected.liquid = Contents::water;
    expected.stroke_ms = 20;

    const WaterMove result = water_move(player, {.ms = 80, .forward = 250, .jump = true}, world);
    CHECK_FALSE(result.handled);
    CHECK(result.land_ms == 80);
    CHECK(result.current == glm::vec3{30, 0, 0});
    CHECK(result.events == Events{.entered_liquid = 1, .liquid = Contents::water});
    CHECK(player == expected);
}

TEST_CASE("water_move: a long command that leaves the water gives the rest to the host") {
    Player player{.origin = {0, 0, -10}};
    const WaterMove result = water_move(player, {.ms = 400, .jump = true}, BrushWorld(lake()));
    CHECK(result.handled);
    CHECK(result.land_ms == 250);
    CHECK(player.origin.z == Near{2});
    CHECK(player.stroke_ms == 650);
}

TEST_CASE("water_move: ground ends a waterjump and leaves the landing to the host") {
    Player player{.origin = {0, 0, 37}, .velocity = {0, 0, 100}, .waterjump_push = {0, 50, 0}, .waterjump_ms = 500};
    const WaterMove result = water_move(player, idle, BrushWorld(land({flood(20)})));
    CHECK_FALSE(result.handled);
    CHECK(result.events.waterjump_ended == 1);
    CHECK(result.events.push == glm::vec3{0, 50, 0});
    CHECK(player.origin.z == 37);
    CHECK_FALSE(player.on_ground);
}

TEST_CASE("water_move: the host's hull and eye decide the level and the rules' fill in for zero") {
    const BrushWorld world(lake());
    Player small{.origin = {0, 0, -6}, .hull = {{4, 4, 8}}, .eye_height = 5};
    water_move(small, idle, world);
    CHECK(small.water_level == WaterLevel::eyes);

    Player only_hull{.origin = {0, 0, -6}, .hull = {{8, 8, 18}}};
    water_move(only_hull, idle, world);
    CHECK(only_hull.eye_height == 8.5F);
    CHECK(only_hull.water_level == WaterLevel::waist);

    Player unset{.origin = {0, 0, -20}};
    water_move(unset, idle, world, half_life);
    CHECK(unset.hull == half_life.hull(false));
    CHECK(unset.water_level == WaterLevel::waist);
}

TEST_CASE("water_move: the input is capped and a stuck swimmer is freed or reported") {
    const BrushWorld world(lake({bank(100)}));
    Player capped{.origin = {-100, 0, -100}};
    Player asked_less = capped;
    water_move(capped, {.pitch = 90, .forward = 1200, .up = 1600}, world);
    water_move(asked_less, {.pitch = 90, .forward = 150, .up = 200}, world);
    CHECK(capped == asked_less);

    Player player{.origin = {-15, 0, -100}};
    CHECK(water_move(player, idle, world).events.nudged == 1);
    player.origin.x = -5;
    Player waterjumping = player;
    waterjumping.waterjump_ms = 500;
    CHECK(water_move(waterjumping, idle, world).events.waterjump_ended == 1);
    CHECK(water_move(player, idle, world).events.stuck == 1);
    CHECK(player.origin.x == -5);
}

TEST_CASE("rules alone: level and ascent and swim and check and waterjump") {
    const BrushWorld world(lake({bank(16)}));
    const Rules rules = counter_strike;
    Player player{
        .origin = {-20, 0, -10}, .hull = rules.hull(false), .eye_height = rules.standing_eye, .on_ground = true};

    measure_water(player, world, rules);
    CHECK(player.water_level == WaterLevel::waist);
    CHECK(ascend(player, jump, rules));
    CHECK_FALSE(player.on_ground);
    swim(player, jump, world, rules);
    CHECK(player.origin.z == Near{-9.04});

    const Ledge ledge = check_waterjump(player, idle, world, rules);
    REQUIRE(ledge.refusal == Refusal::none);
    start_waterjump(player, ledge.wall.normal, rules);
    waterjump(player, idle, world, rules);
    CHECK(distance(player.origin, {-19.5F, 0, -6.79F}) < 0.001F);
    CHECK(player.waterjump_ms == 1990);
}

TEST_CASE("rules alone: flat forward follows the yaw even looking straight up or down") {
    for (const float pitch : {-90.0F, 90.0F, 135.0F})
        CHECK(distance(Intent(Command{.pitch = pitch, .yaw = 90}).flat_forward(), {0, 1, 0}) < 1e-6F);
}

TEST_CASE("rules alone: friction never reverses a swimmer") {
    Rules thick;
    thick.friction = 500;
    CHECK(distance(swim_velocity({100, 0, 0}, Command{.side = 250}, thick), {0, -10, 0}) < 0.001F);
}

TEST_CASE("other hull sizes swim and duck and climb out") {
    const Rules giant{.half_width = 32,
                      .standing_half_height = 72,
                      .ducked_half_height = 30,
                      .standing_eye = 60,
                      .ducked_eye = 20,
                      .waterjump_reach = 48};
    Scene scene(lake({bank(24)}), {-200, 0, -40}, {}, giant);
    CHECK(scene.player.water_level == WaterLevel::waist);
    REQUIRE(scene.hold_until(forward, &Events::landed));
    CHECK(scene.player.origin.z == Near{24 + 72.03125});
    CHECK(scene.hold({.duck = true}, 50).origin.z == Near{24 + 30.03125});
    CHECK(scene.hold(idle, 1).origin.z == Near{24 + 72.03125});

    // Lower than the underwater step, which must not lift it through a slab.
    const Rules mouse{
        .half_width = 2, .standing_half_height = 4, .ducked_half_height = 2, .standing_eye = 3, .ducked_eye = 1};
    Scene tiny(lake({solid({-999, -99, -100}, {999, 99, -99})}), {0, 0, -105}, {}, mouse);
    CHECK(tiny.hold(forward, 150).velocity.x == Near{200});
    CHECK(tiny.player.origin.z == -105);
}

TEST_CASE("move_in_water swims for any time at all and leaves a command of 0 ms alone") {
    const BrushWorld world(lake());
    const Player start{.origin = {0, 0, -99}, .velocity = {100, 0, 0}, .water_level = WaterLevel::eyes};
    Player player = start;
    CHECK_FALSE(move_in_water(player, {.ms = 0, .jump = true}, world).handled);
    CHECK(player.velocity == start.velocity);
    CHECK(move_in_water(player, {.ms = 0.5F}, world).handled);
    CHECK(player.origin.x == Near{0.05});
}

TEST_CASE("a call swims along the command's own view") {
    for (const float pitch : {0.0F, 1.0F}) {
        for (const float yaw : {0.0F, 1.0F}) {
            const Command command{.pitch = pitch, .yaw = yaw, .forward = 250};
            Player player{.origin = {0, 0, -99}};
            water_move(player, command, BrushWorld(lake()));
            CHECK(player.velocity == swim_velocity(glm::vec3{0}, command, counter_strike));
        }
    }
}
