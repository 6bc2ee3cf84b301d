// Each kind of way out and a near miss of it, and a bot that tries to prove the warnings wrong.
#include <map_writer.hpp>
#include <random.hpp>
#include <recordings.hpp>

#include <run.hpp>
#include <survey.hpp>

#include <cstdlib>

namespace {

using cli::Verdict;

cli::Survey survey_of(const AnyWorld& world) {
    return cli::survey({&world}, counter_strike, [](std::string_view, double) {});
}

Brush water(glm::vec3 low, glm::vec3 high) {
    return {.contents = Contents::water, .box = {low, high}};
}

/// A pool from x = -200 to 0 and y = -100 to 100, 200 deep, with walls 300 high but for the east one, which is missing.
std::vector<Brush> pit(std::vector<Brush> others) {
    others.insert(others.end(),
                  {solid({-264, -164, -264}, {600, 164, -200}), solid({-264, -164, -200}, {-200, 164, 300}),
                   solid({-200, -164, -200}, {600, -100, 300}), solid({-200, 100, -200}, {600, 164, 300}),
                   solid({600, -164, -264}, {664, 164, 300}), water({-200, -100, -200}, {600, 100, 0})});
    return others;
}

Brush east_bank(float height, float x = 0) {
    return solid({x, -100, -200}, {600, 100, height});
}

/// A wall from x = 0, with a hole in it, and a low bank beyond.
std::vector<Brush> tunnel(float length, float y, float z, float width, float height) {
    return pit({solid({0, -100, -200}, {length, y, 300}), solid({0, y + width, -200}, {length, 100, 300}),
                solid({0, y, -200}, {length, y + width, z}), solid({0, y, z + height}, {length, y + width, 300}),
                east_bank(16, 400)});
}

/// The plainest verdict of the first pool. Each of its proofs must replay.
Verdict verdict_in(const AnyWorld& world) {
    const cli::Survey found = survey_of(world);
    REQUIRE_FALSE(found.shores.empty());
    Verdict best = Verdict::no;
    const cli::Level level{&world};
    for (const cli::Place& place : found.shores[0].places) {
        best = std::min(best, place.verdict);
        if (place.verdict == Verdict::no) continue;
        Player player = place.proof.start;
        CHECK((player.swimming() && player.velocity == glm::vec3{0}));
        for (const Command& command : place.proof.commands) player_move(player, command, level);
        CHECK(((player.on_ground && !player.swimming()) || level.teleport_at(player.origin, player.hull)));
    }
    CHECK(found.shores[0].is_trap() == (best == Verdict::no && found.shores[0].unsimulated.empty()));
    return best;
}

Verdict verdict_in(std::vector<Brush> brushes) {
    return verdict_in(AnyWorld(BrushWorld(std::move(brushes))));
}

MapWriter high_pit() {
    return MapWriter::of(pit({east_bank(100)}));
}

/// Plays from many places in the pool, by its own dice and with none of the search's habits.
bool bot_gets_out(const cli::Pool& pool, const cli::Level& level, chance::SeededDice& dice, int runs) {
    for (int i = 0; i < runs; ++i) {
        const glm::vec3 start =
            pool.starts[static_cast<std::size_t>(dice(0, static_cast<int>(pool.starts.size()) - 1))];
        cli::Run run(cli::at_rest(start, level, counter_strike), level, counter_strike);
        for (int stretch = 0; stretch < 40; ++stretch) {
            Command command = chance::command(dice);
            command.ms = 10;
            for (int ticks = dice(3, 120); ticks > 0; --ticks) {
                if (dice(0, 30) == 0) command.duck = !command.duck;
                run.tick(command);
                if (run.is_out()) return true;
            }
        }
    }
    return false;
}

/// A deep pit with walls that are just too high, and things in it that may or may not help.
std::vector<Brush> awkward_pit(chance::SeededDice& dice) {
    using chance::whole;
    std::vector<Brush> brushes{east_bank(whole(dice, 36, 70), 200)};
    for (int things = dice(1, 7); things > 0; --things) {
        Brush thing = chance::obstacle(dice, 90);
        const glm::vec3 shift{whole(dice, -110, 60), 0, whole(dice, -60, 20)};
        thing.box = {thing.box.low + shift, thing.box.high + shift};
        for (Cut& cut : thing.cuts) cut.distance += detail::dot(cut.normal, shift);
        if (const int kind = dice(0, 7); kind == 0) thing = ladder_brush(thing.box);
        else if (kind == 1) thing = push_brush(thing.box, chance::within(dice, 700));
        else if (kind == 2) thing.contents = Contents::water;
        brushes.push_back(thing);
    }
    if (dice(0, 2) == 0) { // a fountain away from the walls
        const glm::vec3 low{whole(dice, -110, 0), whole(dice, -40, 0), -200};
        const glm::vec3 high{low.x + whole(dice, 20, 100), low.y + whole(dice, 20, 40), whole(dice, -20, 120)};
        brushes.push_back(push_brush({low, high}, {0, 0, whole(dice, 500, 1500)}));
    }
    return pit(brushes);
}

} // namespace

TEST_CASE("exits: a ladder, and one that ends too low") {
    CHECK(verdict_in(pit({east_bank(100), ladder_brush({{-4, -16, -40}, {0, 16, 104}})})) == Verdict::ladder);
    CHECK(verdict_in(pit({east_bank(200), ladder_brush({{-4, -16, -40}, {0, 16, 60}})})) == Verdict::no);
}

TEST_CASE("exits: a push, and one that is too weak") {
    const auto fountain = [](float speed) { return push_brush({{-80, -32, -200}, {-16, 32, 120}}, {0, 0, speed}); };
    CHECK(verdict_in(pit({east_bank(100), fountain(1500)})) == Verdict::push);
    CHECK(verdict_in(pit({east_bank(100), fountain(300)})) == Verdict::push); // by steering in the air
    CHECK(verdict_in(pit({east_bank(100), fountain(200)})) == Verdict::no);
}

TEST_CASE("exits: a push in the middle of a wide pool is swum through and one that is too weak is not") {
    const auto fountain_pool = [](float half_width, float speed) {
        const float w = half_width;
        return std::vector{solid({-900, -900, -264}, {900, 900, -200}),
                           solid({-900, -900, -200}, {-w, 900, 100}),
                           solid({w, -900, -200}, {900, 900, 100}),
                           solid({-w, -900, -200}, {w, -w, 100}),
                           solid({-w, w, -200}, {w, 900, 100}),
                           water({-w, -w, -200}, {w, w, 0}),
                           push_brush({{-50, -50, -200}, {50, 50, 90}}, {0, 0, speed})};
    };
    for (const float half_width : {200.0F, 300.0F, 400.0F})
        for (const float speed : {1000.0F, 1400.0F, 2000.0F})
            CHECK_MESSAGE(verdict_in(fountain_pool(half_width, speed)) == Verdict::push, half_width, " ", speed);
    CHECK(verdict_in(fountain_pool(200, 300)) == Verdict::no);
}

TEST_CASE("exits: jump held at a slope that no waterjump starts on, and one that is too high") {
    const auto leaning = [](float top) {
        Brush bank = leaning_bank(top, 16);
        bank.box = {{-200, -100, -200}, {600, 100, top}};
        return bank;
    };
    CHECK(verdict_in(pit({leaning(0)})) == Verdict::jump);
    CHECK(verdict_in(pit({leaning(10)})) == Verdict::no);
}

TEST_CASE("exits: ducking in the water under a low roof, and a roof that is too low") {
    const auto under_roof = [](float gap) {
        return pit({east_bank(-10), solid({-60, -100, gap - 10}, {600, 100, 300})});
    };
    CHECK(verdict_in(under_roof(40)) == Verdict::crouch);
    CHECK(verdict_in(under_roof(35)) == Verdict::no);
}

TEST_CASE("exits: a tunnel or a hole or a channel that a player only just fits, and one that is too small") {
    chance::SeededDice dice;
    for (int i = 0; i < 24; ++i) {
        const float length = std::array{4.0F, 20.0F, 90.0F, 200.0F}.at(static_cast<std::size_t>(i % 4));
        const float y = chance::whole(dice, -99, 60);
        const float z = chance::whole(dice, -199, -80);
        const float height = std::array{37.0F, 73.0F, 400.0F}.at(static_cast<std::size_t>(i % 3));
        CAPTURE(i);
        CHECK(verdict_in(tunnel(length, y, z, 33, std::min(height, 290 - z))) != Verdict::no);
    }
    CHECK(verdict_in(tunnel(90, 0, -150, 33, 80)) == Verdict::dive);
    CHECK(verdict_in(tunnel(90, 0, -150, 31, 80)) == Verdict::no);
    CHECK(verdict_in(tunnel(90, 0, -150, 80, 35)) == Verdict::no);
}

TEST_CASE("exits: water with no surface that a swimmer can drop out of, and the same sealed") {
    std::vector<Brush> tank{solid({-500, -500, -400}, {500, 500, -380}), solid({-120, -120, 0}, {120, 120, 20}),
                            solid({-120, -120, -200}, {-100, 120, 0}),   solid({100, -120, -200}, {120, 120, 0}),
                            solid({-100, -120, -200}, {100, -100, 0}),   solid({-100, 100, -200}, {100, 120, 0}),
                            water({-100, -100, -200}, {100, 100, 0})};
    CHECK(verdict_in(tank) == Verdict::dive);

    tank.push_back(solid({-120, -120, -220}, {120, 120, -200}));
    const cli::Survey sealed = survey_of(BrushWorld(tank));
    CHECK((sealed.shores.empty() && sealed.sealed_spaces == 1));
    const cli::Survey spawned_in =
        survey_of(MapWriter::of(tank).add_entity(R"(classname info_player_start origin "0 0 -99")").load());
    CHECK((spawned_in.shores.size() == 1 && spawned_in.shores[0].is_trap()));
}

TEST_CASE("exits: a pool in a closed cave is one only if a spawn point leads there") {
    const auto cave = [](float doorway) {
        return MapWriter::of(
                   pit({east_bank(100), solid({-200, -100, 280}, {600, 100, 300}),
                        solid({300, -100, 100}, {308, 10, 280}), solid({300, 10 + doorway, 100}, {308, 100, 280})}))
            .add_entity(R"(classname info_player_start origin "500 0 140")")
            .load();
    };
    CHECK(survey_of(cave(36)).shores.size() == 1);
    CHECK(survey_of(cave(20)).sealed_spaces == 1);
}

TEST_CASE("exits: a teleport, and one that is out of reach or not for players") {
    const auto with_teleport = [](const std::string& keys, float z) {
        return high_pit()
            .add_entity("classname trigger_teleport target away " + keys, {{solid({-200, 90, z}, {-190, 100, z + 4})}})
            .add_entity(R"(classname info_target targetname away origin "300 0 140")")
            .load();
    };
    CHECK(verdict_in(with_teleport("", -200)) == Verdict::teleport);
    CHECK(verdict_in(with_teleport("", 90)) == Verdict::no);
    CHECK(verdict_in(with_teleport("spawnflags 2", -200)) == Verdict::no);
}

TEST_CASE("exits: a door or a lift or what is left out is named and one far off is not") {
    for (const std::string name : {"func_door", "func_plat targetname lift", "func_pushable", "trigger_gravity",
                                   "func_friction", "trigger_teleport target lock master lock"}) {
        const auto shore_with_it_at = [&](float x) {
            return survey_of(high_pit()
                                 .add_entity("classname " + name, {{solid({x, -20, -200}, {x + 8, 20, -120})}})
                                 .add_entity("classname multisource targetname lock")
                                 .load())
                .shores.at(0);
        };
        const cli::Shore touched = shore_with_it_at(-8);
        REQUIRE((!touched.is_trap() && touched.unsimulated.size() == 1));
        CHECK(name.starts_with(touched.unsimulated[0].class_name));
        CHECK(shore_with_it_at(200).is_trap());
    }
}

TEST_CASE("exits: a pool that hurts or ends the level is no trap unless the trigger is harmless or out of reach") {
    const auto hazard_with = [](const std::string& keys, const std::vector<MapWriter::Shape>& shapes) {
        const cli::Shore shore = survey_of(high_pit().add_entity("classname " + keys, shapes).load()).shores.at(0);
        CHECK(shore.is_trap() == (shore.hazard == Hazard::none));
        return shore.hazard;
    };
    const Brush in_a_corner = solid({-200, 98, -200}, {-198, 100, -198});
    CHECK(hazard_with("trigger_hurt dmg 10", {{in_a_corner}}) == Hazard::hurts);
    CHECK(hazard_with("trigger_hurt dmg 10", {{solid({-200, -100, 30}, {0, 100, 32})}}) == Hazard::hurts);
    CHECK(hazard_with("trigger_changelevel", {{in_a_corner}}) == Hazard::ends_level);
    for (const char* harmless : {"trigger_hurt dmg -10", "trigger_hurt dmg 10 spawnflags 2",
                                 "trigger_hurt dmg 10 spawnflags 8", "trigger_changelevel spawnflags 2"})
        CHECK_MESSAGE(hazard_with(harmless, {{in_a_corner}}) == Hazard::none, harmless);
    // Inside the walls on both sides, so that its bounds cover the pool.
    CHECK(hazard_with("trigger_hurt dmg 10", {{solid({-220, -100, -200}, {-204, 100, 0})},
                                              {solid({4, -100, -200}, {20, 100, 0})}}) == Hazard::none);
}

TEST_CASE("exits: a bot at random never gets out of a warned pool in generated worlds") {
    const char* asked = std::getenv("WATERMOVE_PITS");
    int traps = 0;
    int opened = 0;
    for (unsigned seed = 0; seed < (asked != nullptr ? std::stoul(asked) : 60); ++seed) {
        chance::SeededDice dice{std::mt19937(seed)};
        const AnyWorld world = BrushWorld(awkward_pit(dice));
        for (const cli::Shore& shore : survey_of(world).shores) {
            CHECK_MESSAGE((shore.has_way_out() || shore.searched), "seed ", seed);
            ++(shore.is_trap() ? traps : opened);
            if (shore.is_trap()) CHECK_FALSE_MESSAGE(bot_gets_out(shore.pool, {&world}, dice, 40), "seed ", seed);
        }
    }
    MESSAGE(traps, " traps, and ", opened, " pools with a way out");
    CHECK((traps * 5 > opened && opened * 5 > traps));
}

TEST_CASE("exits: nor on the real maps" * doctest::skip(!exists(more_recordings))) {
    int pools = 0;
    for (const auto& entry : std::filesystem::directory_iterator(more_recordings / "maps")) {
        if (entry.path().extension() != ".bsp") continue;
        const AnyWorld world = load_bsp(entry.path());
        chance::SeededDice dice;
        for (const cli::Shore& shore : survey_of(world).shores) {
            ++pools;
            if (!shore.has_way_out())
                CHECK_FALSE_MESSAGE(bot_gets_out(shore.pool, {&world}, dice, 1000), entry.path().string());
        }
    }
    CHECK(pools > 20);
}
