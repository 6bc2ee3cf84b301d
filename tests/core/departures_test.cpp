// The five places where this library departs from the games.
#include <testing.hpp>

TEST_CASE("departure: a long swim step is swept on every axis") {
    const Command long_tick{.ms = 50};
    CHECK(Scene(lake({solid({0, -99, -400}, {4, 99, 0})}), {-17, 0, -200}, {1000, 0, 0}).hold(long_tick, 1).origin.x ==
          Near{at_wall});
    CHECK(Scene(lake({solid({-99, -4, -400}, {99, 0, 0})}), {0, 17, -200}, {0, -1000, 0}).hold(long_tick, 1).origin.y ==
          Near{-at_wall});

    const Brush slab = solid({-99, -99, -201}, {99, 99, -200});
    CHECK(Scene(lake({slab}), {0, 0, -160}, {0, 0, -3000}).hold(long_tick, 1).origin.z == Near{-200 + on_floor});
    // 60 up is less than the hull's height; it is the step's 19 that would carry it through.
    CHECK(Scene(lake({slab}), {0, 0, -238}, {0, 0, 1500}).hold(long_tick, 1).origin.z == Near{-201 - on_floor});
}

TEST_CASE("departure: a step as long as the hull is swept even where its centre passes by") {
    const Hull hull = counter_strike.hull(false);
    const BrushWorld post(lake({solid({16.5F, 16.5F, -400}, {99, 99, 0})}));
    const auto end_of = [&](glm::vec3 origin, glm::vec3 step) {
        Player player{.origin = origin, .velocity = step, .hull = hull};
        swim_step(player, 1, post, counter_strike);
        return player.origin;
    };
    // Each would clear the post's corner at both ends, and clip it on the way.
    CHECK(end_of({20, 0, -200}, {-31, 20, 0}) == glm::vec3{-11, 20, -200});
    CHECK(end_of({20, 0, -200}, {-32, 20, 0}).y < 1);
    CHECK(end_of({0, 20, -200}, {20, -31, 0}) == glm::vec3{20, -11, -200});
    CHECK(end_of({0, 20, -200}, {20, -32, 0}).x < 1);

    // The narrower side counts.
    const BrushWorld shoulder(lake({solid({-0.5F, -0.5F, -180}, {0.5F, 0.5F, -170})}));
    Player narrow{.origin = {-5, 0, -200}, .velocity = {10, 0, 0}, .hull = {{4, 16, 36}}};
    swim_step(narrow, 1, shoulder, counter_strike);
    CHECK(narrow.origin.x < -4);
}

TEST_CASE("departure: a capsule does not cross a thin wall on the diagonal") {
    /// All water, but for a sheet along x + y = 0, which a hull meets as an upright capsule would.
    struct Sheet {
        glm::vec3 normal = detail::normalised({-1, -1, 0});

        [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
            const float start = detail::dot(from, normal);
            const float end = detail::dot(to, normal);
            const float radius = hull.half_extents.x;
            if (std::abs(start) < radius) return trace_in_solid;
            return start < 0 || end > radius ? Trace{}
                                             : stop_short((start - radius) / (start - end), normal, to - from, 0.03F);
        }
        [[nodiscard]] static Contents contents(glm::vec3 /*point*/) { return Contents::water; }
    };
    for (int speed = 100; speed <= 1200; speed += 10) {
        Player player{.origin = {-11.5F, -11.5F, 0}, .velocity = {speed, speed, 0}};
        water_move(player, {.ms = 50}, Sheet{});
        CAPTURE(speed);
        CHECK(player.origin.x == Near{-11.335, 0.01});
    }
}

TEST_CASE("departure: a step shorter than the hull is not swept and cuts corners as in the games") {
    Scene scene(lake({solid({0, 0, -400}, {99, 99, 0})}), {-17, -14, -200}, {400, -400, 0});
    const Player& player = scene.hold(idle, 1);
    CHECK(player.velocity.x == Near{384});
    CHECK(player.origin.x == Near{-13.16});
}

TEST_CASE("departure: a swimmer whose head touches one brush and is inside the next does not step into it") {
    Scene scene(lake({bank(floor_z + 19), solid({0, -99, floor_z}, {99, 99, 0})}), {at_wall, 0, floor_z + on_floor});
    CHECK(scene.hold(forward, 20).origin.x == Near{at_wall});
    CHECK(scene.events.nudged == 0);
}

TEST_CASE("departure: a swimmer with a drifting stick coasts") {
    Scene scene(lake(), {0, 0, -200}, {100, 0, 0});
    const Player& player = scene.hold({.forward = 0.01F}, 1);
    CHECK(player.velocity.x == Near{96});
    CHECK(player.origin.x == Near{0.96});
}

TEST_CASE("departure: a current carries at a third of its flow for each level and stays out of the velocity") {
    for (const auto& [depth, speed] : {std::pair{20.0F, 50.0}, {40.0F, 100.0}, {200.0F, 150.0}}) {
        Scene scene(land({flood(depth, {0, 150, 0})}), {0, 0, on_floor});
        CHECK(scene.hold(idle, 100).origin.y == Near{speed, 0.01});
        CHECK(scene.hold(idle, 100).origin.y == Near{2 * speed, 0.01});
        CHECK(scene.player.velocity.y == 0);
    }
}

TEST_CASE("departure: a current adds to swimming and stops at walls and is limited") {
    Scene upstream(land({flood(200, {-150, 0, 0})}), {0, 0, 100}, {200, 0, 0});
    CHECK(upstream.hold(forward, 100).origin.x == Near{50, 0.01});

    Scene pressed(land({flood(200, {1e5F, 0, 0}), solid({0, -99, 0}, {1, 99, 300})}), {-100, 0, 100});
    CHECK(pressed.hold(idle, 1).origin.x == Near{-80});
    CHECK(pressed.hold(idle, 10).origin.x == Near{at_wall});
}

TEST_CASE("departure: a current is asked at the feet and carries a waterjump too") {
    Scene layered(land({flood(10, {150, 0, 0}), flood(200, {0, 150, 0})}), {0, 0, on_floor});
    CHECK(detail::flat(layered.hold(idle, 1).origin) == glm::vec3{1.5F, 0, 0});

    Scene leaving(land({flood(100, {0, 150, 0}), bank(116)}), {at_wall, 0, 90});
    REQUIRE(leaving.tick(idle).waterjump_began == 1);
    CHECK(leaving.hold(idle, 1).origin.y == Near{2});
}

TEST_CASE("departure: a player slightly in solid is nudged out by the shortest way") {
    Scene in_floor(land(), {0, 0, 35.5F});
    CHECK(in_floor.tick(idle).nudged == 1);
    CHECK(in_floor.player.origin == glm::vec3{0, 0, on_floor});
    CHECK(in_floor.player.on_ground);

    Scene in_wall(lake({bank(100)}), {-12.5F, 0, -100});
    CHECK(in_wall.tick({.side = 1e-6F}).nudged == 1);
    CHECK(distance(in_wall.player.origin, {-16.5F, 0, -100}) < 0.001F);

    Scene in_corner(land({bank(100), solid({-99, 0, 0}, {99, 99, 99})}), {-15.9F, -15.9F, 35.9F});
    CHECK(in_corner.tick(idle).nudged == 1);
    CHECK(in_corner.events.stuck == 0);
}

TEST_CASE("departure: a player deep in solid stays put and is reported") {
    Scene scene(lake({bank(100)}), {-11.5F, 0, -100}, {100, 0, 0});
    const Player& player = scene.hold({.forward = -250, .jump = true}, 3);
    CHECK(player.origin == glm::vec3{-11.5F, 0, -100});
    CHECK(player.velocity == glm::vec3{0});
    CHECK(scene.events.stuck == 3);
    CHECK(scene.events.nudged == 0);
}

TEST_CASE("departure: a long command is split evenly and loses no time") {
    const auto after = [](std::initializer_list<float> durations) {
        Scene scene(lake(), {0, 0, -400});
        for (const float ms : durations) scene.tick({.ms = ms, .forward = 250, .jump = true});
        return scene.player;
    };
    CHECK(after({100}) == after({50, 50}));
    CHECK(after({51}) == after({26, 25}));
    CHECK(after({101}) == after({34, 34, 33}));
    CHECK(after({50.5F}) == after({26, 24.5F}));
    CHECK(after({50}) != after({25, 25}));
    CHECK(after({10, 999}).stroke_ms == 1);
}

TEST_CASE("departure: a command over 1000 ms is cut and reported") {
    Scene cut(lake(), {0, 0, -300});
    Scene whole = cut;
    CHECK(cut.tick({.ms = 1001, .forward = 250}).faults == Faults{.command_cut = true});
    CHECK_FALSE(whole.tick({.ms = 1000, .forward = 250}).faults.any());
    CHECK(cut.player == whole.player);
}

TEST_CASE("departure: a command of 0 ms moves nothing and keeps the key press") {
    for (Scene scene : {Scene(lake(), {0, 0, -100}, {50, 0, 0}), Scene(land(), {0, 0, 37})}) {
        const Player before = scene.player;
        const Command busy{.ms = 0, .forward = 250, .jump = true, .duck = true};
        CHECK(scene.tick(busy) == Events{});
        CHECK(water_move(scene.player, busy, scene.world).handled == before.swimming());
        CHECK(scene.player == before);
        CHECK(scene.hold(jump, 1).velocity.z > 90);
    }
}
