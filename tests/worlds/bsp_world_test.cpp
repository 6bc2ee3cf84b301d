#include <layer.hpp>
#include <map_writer.hpp>
#include <recordings.hpp>

namespace {

const Brush cube = solid({0, 0, 0}, {64, 64, 64});
constexpr glm::vec3 in_cube{32, 32, 32};

} // namespace

TEST_CASE("map: a recording made among brushes matches on the same shapes as a map") {
    const Recording recording = load_recording(recordings / "scripted/run_jump_dive_cs.csv");
    const BrushWorld brushes = load_world(recordings / "scripted" / recording.world);
    check_both_replays(recording,
                       MapWriter(MapWriter::shapes_of({brushes.brushes().begin(), brushes.brushes().end()})).load());
}

TEST_CASE("map: the recordings on real maps match" * doctest::skip(!exists(more_recordings))) {
    CHECK(for_each_recording(more_recordings / "on_maps", [](const Recording& recording, const auto& map) {
              check_both_replays(recording, load_bsp(map));
          }) > 0);
    CHECK(for_each_recording(more_recordings / "ladders_and_pushes", [](const Recording& recording, const auto& file) {
              std::visit([&](const auto& world) { check_both_replays(recording, world); }, load_any_world(file));
          }) > 0);
}

TEST_CASE("map: the world's leaves give liquids and currents and sky is dry and open") {
    const auto world_of = [](int code) { return MapWriter({{cube, code}}).load(); };
    CHECK(world_of(-2).contents(in_cube) == Contents::solid);
    CHECK(world_of(-3).contents(in_cube) == Contents::water);
    CHECK(world_of(-4).contents(in_cube) == Contents::slime);
    CHECK(world_of(-5).contents(in_cube) == Contents::lava);
    CHECK(world_of(-6).contents(in_cube) == Contents::empty);
    CHECK_FALSE(world_of(-6).trace({-99, 32, 32}, in_cube, {}).hit());
    CHECK(world_of(-3).flow(in_cube) == glm::vec3{0});

    int code = -9;
    for (const glm::vec3 flow :
         {glm::vec3{150, 0, 0}, {0, 150, 0}, {-150, 0, 0}, {0, -150, 0}, {0, 0, 150}, {0, 0, -150}}) {
        const BspWorld world = world_of(code--);
        CHECK(world.contents(in_cube) == Contents::water);
        CHECK(world.flow(in_cube) == flow);
        CHECK(world.flow(-in_cube) == glm::vec3{0});
    }
}

TEST_CASE("map: the first liquid entity wins over later ones and the world's liquid but not its solid") {
    const BspWorld world =
        MapWriter({{solid({0, 0, 0}, {64, 64, 8})}, {cube, -9}})
            .add_entity(R"("classname" "func_water" "skin" "-4")", {{solid({0, 0, 0}, {20, 64, 64})}})
            .add_entity(R"("classname" "func_water" "skin" "-5")", {{solid({0, 0, 0}, {40, 64, 64})}})
            .load();
    CHECK(world.contents({10, 9, 4}) == Contents::solid);
    CHECK(world.contents({10, 9, 9}) == Contents::slime);
    CHECK(world.contents({30, 9, 9}) == Contents::lava);
    CHECK(world.contents({50, 9, 9}) == Contents::water);
    CHECK(world.flow({10, 9, 9}) == glm::vec3{0});
}

TEST_CASE("map: on a tie the world wins and then the earlier entity") {
    const MapWriter::Shape east{solid({0, -99, -99}, {99, 99, 99})};
    const MapWriter::Shape north{solid({-99, 0, -99}, {99, 99, 99})};
    const auto normal = [](const MapWriter& writer) { return writer.load().trace({-4, -4, 0}, {4, 4, 0}, {}).normal; };
    const std::string wall = R"("classname" "func_wall")";
    CHECK(normal(MapWriter({east}).add_entity(wall, {north})) == glm::vec3{-1, 0, 0});
    CHECK(normal(empty_map().add_entity(wall, {north}).add_entity(wall, {east})) == glm::vec3{0, -1, 0});
}

TEST_CASE("map: gives its spawn points and ladders") {
    const Landmarks landmarks =
        empty_map()
            .add_entity(R"("classname" "info_player_start" "origin" "1 2 3.5")")
            .add_entity("// a comment\n"
                        R"("origin" "-4 5 6" "message" "{ }" "classname" "info_player_deathmatch")")
            .add_entity(R"("classname" "func_ladder")", {{cube}})
            .load()
            .landmarks();
    CHECK(landmarks.spawn_points == std::vector<glm::vec3>{{1, 2, 3.5F}, {-4, 5, 6}});
    CHECK(landmarks.ladders == std::vector{cube.box});
}

TEST_CASE("map: refuses hulls that it was not compiled for") {
    check_refused([] { return empty_map().load({.half_width = 20}); }, {"test.bsp", "half_width 16", "have 20"});
    check_refused([] { return empty_map().load({.ducked_half_height = 25}); }, {"ducked_half_height"});
    check_refused([] { return empty_map().load().trace({}, {}, {{16, 16, 30}}); }, {"compiled only for"});
}

TEST_CASE("map: the immersion layer floats and climbs out on it with the default body") {
    const BspWorld map = MapWriter(MapWriter::shapes_of(lake({bank(16)}))).load();
    Bather<BspWorld> swimmer{map, {.origin = {-100, 0, -60}, .hull = map_hulls[1]}};
    const immersion::ContentsWater water(map);
    while (swimmer.time < 8) swimmer.step({}, water);
    CHECK(swimmer.swimmer.immersion == Near{0.85});
    while (swimmer.time < 11) swimmer.step({.forward = 1}, water);
    CHECK(swimmer.swimmer.mode == Mode::dry);
    CHECK(swimmer.feet().z == Near{16.03125});
}

TEST_CASE("map: the six recordings with view roll and a friction scale match" *
          doctest::skip(!exists(more_recordings))) {
    CHECK(for_each_recording(more_recordings / "roll_and_friction", [](const Recording& recording, const auto& map) {
              check_both_replays(recording, load_bsp(map));
          }) == 6);
}
