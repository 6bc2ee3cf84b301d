// Every row of the table of entities, as they spawn.
#include <map_writer.hpp>
#include <testing.hpp>

namespace {

/// Longest along x, and not around its own origin.
const Brush plank = solid({0, 0, 0}, {80, 40, 20});
constexpr glm::vec3 in_plank{40, 20, 10};

BspWorld with(const std::string& entity, const std::string& another = "classname light") {
    return empty_map().add_entity("classname " + entity, {{plank}}).add_entity(another).load();
}

bool blocks(const BspWorld& world, glm::vec3 point = in_plank) {
    return is_blocked(point, Hull{}, world);
}

/// That the plank fills this box, by traces at it from all six sides.
void check_fills(const BspWorld& world, const Box& box) {
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            glm::vec3 from = box.centre();
            from[axis] += side * 150;
            const Trace trace = world.trace(from, box.centre(), {});
            CHECK(trace.end(from, box.centre())[axis] == Near{(side < 0 ? box.low : box.high)[axis] + side / 32});
            CHECK((trace.normal[axis] == Near{side} && trace.id == 1));
        }
    }
}

glm::vec3 surface_velocity(const std::string& entity) {
    return with(entity).trace({40, 20, 99}, in_plank, map_hulls[1]).velocity;
}

} // namespace

TEST_CASE("entities: which are solid") {
    for (const char* solid_one : {"func_wall",
                                  "func_button",
                                  "func_wall_toggle spawnflags 2",
                                  "func_door spawnflags 6",
                                  "func_water",
                                  "momentary_door skin -3 spawnflags 8",
                                  "func_conveyor spawnflags 1",
                                  "func_breakable",
                                  "func_plat targetname a",
                                  "func_platrot targetname a",
                                  "func_door_rotating skin -1",
                                  "func_rot_button",
                                  "momentary_rot_button spawnflags 1",
                                  "func_rotating",
                                  "func_pendulum",
                                  "func_train",
                                  "button_target",
                                  "func_healthcharger",
                                  "func_recharge",
                                  "func_tank",
                                  "func_tanklaser",
                                  "func_tankrocket",
                                  "func_tankmortar",
                                  "func_wall skin -3"}) {
        CHECK_MESSAGE(blocks(with(solid_one)), solid_one);
        CHECK(with(solid_one).contents(in_plank) == Contents::empty);
    }
    for (const char* passable :
         {"func_wall_toggle spawnflags 1", "func_illusionary", "func_door spawnflags 8", "func_door skin -1",
          "func_water spawnflags 8", "func_conveyor spawnflags 2", "func_door_rotating spawnflags 8",
          "func_rot_button spawnflags 1", "momentary_rot_button", "func_rotating spawnflags 64",
          "func_pendulum spawnflags 8", "func_train spawnflags 8", "func_ladder", "trigger_push", "trigger_hurt",
          "func_pushable"})
        CHECK_FALSE_MESSAGE(blocks(with(passable)), passable);
}

TEST_CASE("entities: what is not solid is a liquid or a ladder by its skin and is not turned") {
    for (const std::string passable :
         {"func_illusionary", "func_water", "func_door", "func_wall_toggle spawnflags 1",
          "func_door_rotating spawnflags 8", "func_rot_button spawnflags 1", "momentary_rot_button",
          "func_pendulum spawnflags 8", "func_train spawnflags 8"}) {
        CAPTURE(passable);
        for (const auto& [skin, contents] : {std::pair{-2, Contents::empty},
                                             {-3, Contents::water},
                                             {-4, Contents::slime},
                                             {-5, Contents::lava},
                                             {-9, Contents::lava},
                                             {-14, Contents::lava},
                                             {-15, Contents::empty}}) {
            const BspWorld world = with(passable + " angle 180 skin " + std::to_string(skin));
            CHECK((world.contents(in_plank) == contents && world.flow(in_plank) == glm::vec3{0}));
        }
        CHECK(with(passable + " angle 180 skin -16").ladder_at(in_plank, map_hulls[1]) != no_id);
    }
    for (const std::string nothing :
         {"func_conveyor spawnflags 2", "func_rotating spawnflags 64", "trigger_hurt", "func_ladder"})
        CHECK(with(nothing + " skin -3").contents(in_plank) == Contents::empty);
}

TEST_CASE("entities: angles turn most solids and not those that take them for a direction") {
    const Box yawed{{-40, 0, 0}, {0, 80, 20}};
    const Box pitched{{0, 0, -80}, {20, 40, 0}};
    const Box rolled{{0, -20, 0}, {80, 0, 40}};
    for (const std::string turned :
         {"func_tank", "func_rotating", "func_pendulum", "func_rot_button", "func_train", "func_recharge"}) {
        check_fills(with(turned + R"( angles "0 90 0")"), yawed);
        check_fills(with(turned + R"( angles "90 0 0")"), pitched);
        check_fills(with(turned + R"( angles "0 0 90")"), rolled);
    }
    check_fills(with(R"(func_tank angles "90 90 90")"), {{0, 0, -80}, {20, 40, 0}});
    check_fills(with("func_tank angle 90"), yawed);
    check_fills(with("func_tank angle -2"), pitched);
    check_fills(with("func_tank angle -1"), {{-20, 0, 0}, {0, 40, 80}});
    check_fills(with(R"(func_breakable angles "0 45 90")"), rolled);
    for (const std::string fixed :
         {"func_wall", "func_button", "func_wall_toggle", "func_door", "momentary_door", "func_conveyor"})
        check_fills(with(fixed + R"( angles "10 90 30" origin "5 0 0")"), {{5, 0, 0}, {85, 40, 20}});
}

TEST_CASE("entities: doors and lifts and trains start where the games put them") {
    const auto moved = [](glm::vec3 by) { return Box{plank.box.low + by, plank.box.high + by}; };
    check_fills(with("func_door spawnflags 1"), moved({80, 0, 0}));
    check_fills(with("func_door spawnflags 1 angle 270 lip 4"), moved({0, -36, 0}));
    check_fills(with(R"(momentary_door spawnflags 1 angles "0 -1 0")"), moved({0, 0, 20}));
    check_fills(with(R"(func_door spawnflags 1 angles "0 -2 0" lip -5)"), moved({0, 0, -25}));
    CHECK(with("func_water skin -3 spawnflags 1 angle -1").contents(in_plank + glm::vec3{0, 0, 20}) == Contents::water);

    check_fills(with("func_plat"), moved({0, 0, -14}));
    check_fills(with("func_platrot height 50 rotation 90"), moved({0, 0, -50}));
    check_fills(with("func_plat height 50 targetname lift rotation 90"), plank.box);
    check_fills(with("func_platrot targetname lift rotation 90"), {{-40, 0, 0}, {0, 80, 20}});
    check_fills(with(R"(func_plat angles "10 90 30")"), moved({0, 0, -14}));
    check_fills(with("func_platrot targetname lift rotation 90 angle 180"), {{-40, 0, 0}, {0, 80, 20}});

    check_fills(with("func_door_rotating distance 90"), plank.box);
    check_fills(with("func_door_rotating spawnflags 1 distance 90"), {{-40, 0, 0}, {0, 80, 20}});
    check_fills(with("func_door_rotating spawnflags 3 distance 90"), {{0, -80, 0}, {40, 0, 20}});
    check_fills(with("func_door_rotating spawnflags 193 distance 90"), {{0, -20, 0}, {80, 0, 40}});
    check_fills(with("func_door_rotating spawnflags 129 distance 90"), {{0, 0, -80}, {20, 40, 0}});

    const std::string corner = R"(classname path_corner targetname first origin "100 0 0")";
    check_fills(with("func_train target first", corner), moved({60, -20, -10}));
    check_fills(with("func_train target missing", corner), plank.box);
}

TEST_CASE("entities: conveyors and pushes go along their direction at their speed") {
    CHECK(surface_velocity("func_conveyor") == glm::vec3{100, 0, 0});
    CHECK(distance(surface_velocity("func_conveyor speed -30 angle 90"), {0, -30, 0}) < 1e-5F);
    CHECK(surface_velocity("func_conveyor spawnflags 1") == glm::vec3{0});

    const auto push = [](const std::string& keys) {
        return with("trigger_push " + keys).push_at(in_plank, map_hulls[2]);
    };
    CHECK(push("speed 0") == glm::vec3{100, 0, 0});
    CHECK(push(R"(speed 900 angles "0 -1 0")") == glm::vec3{0, 0, 900});
    CHECK((!push("spawnflags 1") && !push("spawnflags 2")));

    const BspWorld belt = with("func_conveyor");
    Player rider{.origin = {20, 20, 20 + on_floor}};
    for (int tick = 0; tick < 11; ++tick) player_move(rider, idle, belt);
    CHECK(rider.origin.x == Near{30});
}

TEST_CASE("entities: each hull overlaps a ladder by its own size and the first of two wins") {
    const BspWorld world = empty_map()
                               .add_entity("classname func_ladder", {{solid({0, -16, 0}, {4, 16, 99})}})
                               .add_entity("classname func_ladder", {{solid({-30, 10, 0}, {2, 14, 99})}})
                               .load();
    const Id first = world.ladder_at({-15, 0, 50}, map_hulls[1]);
    CHECK(world.ladder_normal(first, {-15, 0, 50}) == glm::vec3{-1, 0, 0});
    CHECK(world.ladder_normal(world.ladder_at({-17, 0, 50}, map_hulls[1]), {-17, 0, 50}) == glm::vec3{0, -1, 0});
    CHECK(world.ladder_at({-15, 0, 130}, map_hulls[1]) == first);
    CHECK(world.ladder_at({-15, 0, 130}, map_hulls[2]) == no_id);
    CHECK(world.ladder_normal(first, {3, 0, 50}) == glm::vec3{1, 0, 0}); // from inside it
}

TEST_CASE("entities: a map lists what it left out and what moves and where a teleport leads") {
    for (const char* name : {"func_pushable", "func_tracktrain", "func_vehicle", "func_trackchange",
                             "func_trackautochange", "func_guntarget", "trigger_gravity", "func_friction"}) {
        const Landmarks landmarks = with(name + std::string(R"( origin "1 0 0")")).landmarks();
        REQUIRE(landmarks.left_out.size() == 1);
        const auto& [class_name, id, bounds] = landmarks.left_out[0];
        CHECK((class_name == name && id == 1 && bounds == Box{{1, 0, 0}, {81, 40, 20}}));
    }
    CHECK(with("func_door").landmarks().movers.size() == 1);
    CHECK((with("func_wall").landmarks().movers.empty() && with("func_wall").landmarks().left_out.empty()));

    const std::string arrival = R"(classname info_target targetname far origin "7 8 9")";
    CHECK(with("trigger_teleport target far", arrival).teleport_at(in_plank, map_hulls[1]) == glm::vec3{7, 8, 9});
    CHECK_FALSE(with("trigger_teleport target far spawnflags 2", arrival).teleport_at(in_plank, map_hulls[1]));
    CHECK_FALSE(with("trigger_teleport target near", arrival).teleport_at(in_plank, map_hulls[1]));
}

TEST_CASE("entities: a teleport with a master is a mover and leads nowhere yet") {
    const auto with_master = [](const std::string& master) {
        return empty_map()
            .add_entity("classname trigger_teleport target far master " + master, {{plank}})
            .add_entity("classname info_target targetname far")
            .add_entity("classname multisource targetname lock")
            .load();
    };
    const BspWorld locked = with_master("lock");
    CHECK_FALSE(locked.teleport_at(in_plank, map_hulls[1]));
    CHECK((locked.landmarks().movers.size() == 1 && locked.landmarks().teleports.size() == 1));
    CHECK(with_master("missing").teleport_at(in_plank, map_hulls[1]));
}

TEST_CASE("entities: loose text is read as the engine reads it") {
    const Box moved{{5, 0, 0}, {85, 40, 20}};
    for (const std::string origin :
         {R"("5, 0, 0")", "5", R"("5units 0 north")", R"("+.5e1 -0 1e")", R"("9 9 9" origin "5 0 0")"}) {
        CAPTURE(origin);
        const Trace trace = with("func_wall origin " + origin).trace({-95, 20, 10}, {5.03125F, 20, 10}, {});
        CHECK(trace.end({-95, 20, 10}, {5.03125F, 20, 10}).x == Near{moved.low.x - 0.03125});
    }
}
