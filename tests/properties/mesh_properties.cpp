// MeshWorld against the brush tracer, and under a player.
#include <meshes.hpp>
#include <random.hpp>
#include <testing.hpp>

#include <watermove/check_world.hpp>
#include <watermove/simulator.hpp>

namespace {

using Metres = Conversion<y_up_metres, goldsrc_units>;

/// The same level for a Y-up game in metres, flooded to height 0.
MeshWorld<y_up_metres> in_metres(std::vector<Triangle> triangles) {
    for (Triangle& t : triangles)
        t = {Metres::out(t.a), Metres::out(t.b), Metres::out(t.c), t.id, Metres::out(t.velocity)};
    return MeshWorld<y_up_metres>(triangles, {{Contents::water, {{-99, -99, -99}, {99, 0, 99}}}});
}

} // namespace

TEST_CASE("property: a mesh of boxes agrees with the same brushes for sweeps that start outside them") {
    chance::SeededDice dice;
    int hits = 0;
    int at_edges = 0;
    for (int level = 0; level < 40; ++level) {
        std::vector<Brush> boxes;
        for (Id id = 1; id <= 25; ++id) boxes.push_back({.box = chance::obstacle(dice, 250).box, .id = id});
        const auto grown_by = [&](float growth) {
            std::vector<Brush> grown = boxes;
            for (Brush& brush : grown) brush.box = brush.box.grown(glm::vec3{growth});
            return BrushWorld(grown);
        };
        const BrushWorld brushes(boxes);
        const BrushWorld larger = grown_by(0.07F);
        const BrushWorld smaller = grown_by(-0.07F);
        const MeshWorld mesh(meshes::triangles_of(boxes));
        for (int i = 0; i < 1500; ++i) {
            const Hull hull = i % 3 == 0 ? Hull{} : Hull{detail::absolute(chance::within(dice, 30))};
            const glm::vec3 from = chance::within(dice, 300);
            const glm::vec3 to = from + chance::within(dice, i % 2 == 0 ? 30 : 400);
            const Trace expected = brushes.trace(from, to, hull);
            if (expected.start_solid) continue;
            const Trace trace = mesh.trace(from, to, hull);
            hits += trace.hit() ? 1 : 0;
            REQUIRE_FALSE(brushes.trace(trace.end(from, to), trace.end(from, to), hull).start_solid);
            const float apart =
                std::abs(trace.fraction - expected.fraction) * std::abs(detail::dot(to - from, trace.normal));
            if (distance(trace.normal, expected.normal) < 0.001F && apart < 0.002F) continue;
            // The two may differ only where the hull passes within about the gap of an edge.
            REQUIRE(trace.fraction >= larger.trace(from, to, hull).fraction);
            REQUIRE(trace.fraction <= smaller.trace(from, to, hull).fraction);
            ++at_edges;
        }
    }
    std::printf("%d of %d hits differ, at an edge\n", at_edges, hits);
    CHECK((hits > 5000 && at_edges * 200 < hits));
}

TEST_CASE("property: a player on a mesh is never in solid and never falls through") {
    chance::SeededDice dice;
    const auto wander = [&](const auto& world, const glm::vec3& start) {
        using Units = GameUnits<std::remove_cvref_t<decltype(world)>>;
        Player player{.origin = Units::out(start)};
        Command command;
        for (int tick = 0; tick < 3000; ++tick) {
            if (tick % 20 == 0) command = chance::command(dice);
            const Events events = player_move(player, command, world);
            if (detail::length(Units::in(player.origin) - start) > 700) player = {.origin = Units::out(start)};
            if (events.nudged || events.stuck || events.faults.any() || Units::in(player.origin).z < -200)
                FAIL("at ", player.origin);
        }
        CHECK(player.origin != Units::out(start));
    };
    for (int level = 0; level < 4; ++level) {
        for (const auto& triangles : {meshes::triangles_of(chance::lagoon(dice, 20)), meshes::hills(50, 40)}) {
            wander(MeshWorld(triangles, {{Contents::water, {glm::vec3{-999}, {999, 999, 0}}}}), {0, 0, 260});
            wander(in_metres(triangles), {0, 0, 260});
        }
    }
}

TEST_CASE("property: in metres a Simulator gives the bits of player_move") {
    chance::SeededDice dice;
    for (int level = 0; level < 6; ++level) {
        const auto world = in_metres(meshes::triangles_of(chance::lagoon(dice, 20)));
        Player player{.origin = {0, 6.6F, 0}};
        Simulator simulator(player, world);
        Command command;
        for (int tick = 0; tick < 3000; ++tick) {
            if (tick % 20 == 0) command = chance::command(dice);
            if (simulator.tick(command) != player_move(player, command, world) || simulator.player() != player)
                FAIL("at tick ", tick);
        }
        CHECK(player.origin.y < 6);
    }
}

TEST_CASE("property: no ray slips between two triangles") {
    const MeshWorld world(meshes::hills(12, 37.3F));
    chance::SeededDice dice;
    for (const Triangle& triangle : world.triangles().subspan(50, 180)) {
        for (int i = 0; i < 30; ++i) {
            const glm::vec3 on_seam = triangle.a + (triangle.c - triangle.a) * (i == 0 ? 0 : chance::real(dice, 0, 1));
            const glm::vec3 up = detail::raised(chance::within(dice, 9), 50);
            if (std::abs(on_seam.y) < 200) REQUIRE(world.trace(on_seam + up, on_seam - up, {}).normal.z > 0.4F);
        }
    }
}

TEST_CASE("mesh: it passes check_world in any space and swims at 5.08 m/s") {
    chance::SeededDice dice;
    const std::vector<Triangle> room = meshes::triangles_of(chance::lagoon(dice, 0));
    CHECK(check_world(MeshWorld(room, {{Contents::water, chance::room}}), {10, 20, -90}).empty());
    const auto world = in_metres(room);
    CHECK(check_world(world, {0.3F, -2, 0.1F}).empty());
    Player player{.origin = {0, -2, 6}};
    for (int tick = 0; tick < 150; ++tick) player_move(player, forward, world);
    CHECK(player.velocity.z == Near{-5.08});
}

TEST_CASE("mesh: a trace tells what it hit and degenerate triangles are skipped and bad input is refused") {
    const Triangle belt{{-99, -99, 0}, {99, -99, 0}, {0, 99, 0}, 7, {50, 0, 0}};
    const MeshWorld world({{{-9, 0, 50}, {9, 0, 50}, {3, 0, 50}},
                           {{0, 0, 40}, {0, 0, 40}, {0, 0, 40}},
                           {{-0.3F, -0.1F, 30}, {0.9F, 0.3F, 30}, {2.1F, 0.7F, 30}},
                           belt});
    const Trace hit = world.trace({0, 0, 101}, {0, 0, -99}, {glm::vec3{1}});
    CHECK((hit.id == 7 && hit.conveyor && hit.velocity == belt.velocity && hit.normal == glm::vec3{0, 0, 1}));
    CHECK(hit.fraction * 200 == Near{100 - 1.0 / 32});
    CHECK(world.trace({0, 0, 0.5F}, {0, 0, 99}, {glm::vec3{1}}).start_solid);
    CHECK_FALSE(MeshWorld({}).trace({0, 0, 9}, {0, 0, -9}, {}).hit());

    for (const float bad : {not_a_number, infinity, 2e6F})
        check_refused([&] { return MeshWorld({belt, {{0, bad, 0}}}); }, {"triangle 1", "limit of 1000000"});
    check_refused([&] { return MeshWorld({belt}, {flood(9), bank(9)}); }, {"brush 1", "water, slime or lava"});
    check_refused([] { return MeshWorld(std::vector<Triangle>(max_triangles + 1)); }, {"limit of 4000000"});
}
