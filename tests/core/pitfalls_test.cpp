// Faults that players have reported in shipped games, each for every model that it can apply to.
#include <layer.hpp>

#include <watermove/explain.hpp>
#include <watermove/fixed_step.hpp>
#include <watermove/simulator.hpp>

using immersion::Feet, immersion::FlatWater;

namespace {

/// Holds a command for some seconds at a frame rate, through the fixed-step helper.
Player held_at(int hz, int seconds, Scene scene, Command input) {
    FixedStep clock;
    input.ms = 1000 / static_cast<float>(hz);
    for (int frame = 0; frame < hz * seconds; ++frame)
        clock.advance(scene.player, input, [&](Player&, const Command& command) { return scene.tick(command); });
    return scene.player;
}

float& component(float& number, int /*axis*/) {
    return number;
}
float& component(glm::vec3& v, int axis) {
    return v[axis];
}
float& component(Hull& hull, int axis) {
    return hull.half_extents[axis];
}

} // namespace

TEST_CASE("pitfall: swim speed does not depend on the frame rate") {
    const Scene start(lake(), {-2000, 0, -200});
    for (const int hz : {30, 60, 144, 1000}) {
        CHECK(held_at(hz, 5, start, forward) == Scene(start).hold(forward, 500));
        CHECK(simulate({.hz = static_cast<double>(hz), .command = {.forward = 1}}).back().feet.x ==
              within_one_percent(12.10));
    }
}

TEST_CASE("pitfall: skimming the surface does not depend on the frame rate") {
    const Scene start(lake(), {-2000, 0, 5}, {250, 0, 0});
    CHECK(Scene(start).hold({.ms = 1, .jump = true}, 3000).velocity.x >
          10 * Scene(start).hold({.ms = 50, .jump = true}, 60).velocity.x);
    for (const int hz : {20, 30, 60, 144, 1000}) {
        CHECK(held_at(hz, 3, start, jump) == Scene(start).hold(jump, 300));
        const OpenWaterRun skimming{
            .seconds = 3, .hz = static_cast<double>(hz), .feet = -1.53F, .velocity = {6, 0, 0}, .command = {.up = 1}};
        OpenWaterRun finely = skimming;
        finely.hz = 10'000;
        CHECK(simulate(skimming).back().feet.x == within_one_percent(simulate(finely).back().feet.x));
    }
}

TEST_CASE("pitfall: a key tapped for one 1 ms frame is not lost") {
    Scene scene(land(), {0, 0, on_floor});
    FixedStep clock;
    for (int frame = 0; frame < 20; ++frame)
        clock.advance(scene.player, {.ms = 1, .jump = frame == 13},
                      [&](Player&, const Command& command) { return scene.tick(command); });
    CHECK(scene.events.jumped == 1);
}

// The layer's half is "bank exit: out at the first try at every phase of a 30 cm swell".
TEST_CASE("pitfall: at each phase of the bob the core starts a waterjump or the explainer names the reason") {
    Scene bobbing(lake({bank(16)}), {-500, 0, 3});
    int refused = 0;
    for (int phase = 0; phase < 52; ++phase) {
        Scene scene = bobbing;
        scene.player.origin.x = at_wall;
        const Explanation why = explain_waterjump(scene.player, jump, scene.world);
        CHECK(why.refusal == (scene.tick(jump).waterjump_began ? Refusal::none : Refusal::not_at_level_2));
        refused += why.fix_works ? 1 : 0;
        bobbing.tick(jump);
    }
    CHECK(refused == 50);
}

TEST_CASE("pitfall: jump held through an exit does not launch the player") {
    const auto apex = [](const Command& command) {
        Scene scene(lake({bank(35)}), {at_wall, 0, -0.5F});
        scene.hold(command, 500);
        return std::ranges::max(scene.history, {}, [](const Row& row) { return row.player.origin.z; }).player.origin.z -
               36;
    };
    CHECK(apex({.forward = 250, .jump = true}) == Near{31.4, 1.08});

    Bather<> swimmer = bather({bank(16)});
    float highest = 0;
    while (swimmer.time < 4) {
        swimmer.step({.forward = 1, .up = 1}, FlatWater{});
        highest = std::max(highest, swimmer.feet().z);
    }
    CHECK(highest == Near{16 + 0.12 * units_per_metre, 0.1}); // a climb leaves room for a skin
}

TEST_CASE("pitfall: a swimmer is not glued to the floor") {
    for (const Command& rising : {jump, Command{.up = 250}, Command{.pitch = -30, .forward = 250}}) {
        Scene scene(land({flood(200)}), {0, 0, on_floor});
        REQUIRE(scene.hold(idle, 1).on_ground);
        scene.player.velocity = {};
        CHECK(scene.hold(rising, 1).origin.z > on_floor);
    }
    for (const bool walk_on_bottom : {false, true}) {
        immersion::Swimmer swimmer;
        const immersion::Settings heavy{.density = 1.2F, .walk_on_bottom = walk_on_bottom};
        CHECK(
            immersion::step(swimmer, Feet{{0, 0, -9}}, {.up = 1, .grounded = true}, FlatWater{}, heavy).displacement.z >
            0);
    }
}

TEST_CASE("pitfall: ducking in shallow water gives one change down and one up") {
    for (int depth = 20; depth <= 40; ++depth) {
        CAPTURE(depth);
        Scene scene(land({flood(static_cast<float>(depth))}), {0, 0, on_floor});
        scene.hold({.duck = true}, 150);
        scene.hold(idle, 150);
        int changes = 0;
        for (std::size_t i = 1; i < scene.history.size(); ++i)
            changes += scene.history[i].player.water_level != scene.history[i - 1].player.water_level ? 1 : 0;
        CHECK(changes == 2);
        CHECK(scene.events.head_under == (depth > 30 ? 1 : 0));
        CHECK(scene.events.head_out == scene.events.head_under);
        CHECK(scene.events.entered_liquid + scene.events.left_liquid == 0);
    }
}

TEST_CASE("pitfall: a 5 degree beach in a swell begins and ends swimming once") {
    for (const float waves : {0.3F, 0.8F}) {
        const immersion::Swell swell{.waves = {{.height = waves, .period = 1.7F}}};
        immersion::Settings settings;
        settings.set_thresholds(immersion::thresholds_for_waves(waves, settings.height));
        immersion::Swimmer swimmer;
        int began = 0;
        int stopped = 0;
        for (int i = 0; i < 6000; ++i) {
            const float out = 0.01F * static_cast<float>(std::min(i, 6000 - i)) - 6;
            const auto events =
                immersion::step(swimmer, Feet{{out, 0, -0.0875F * out}}, {.time = i / 60.0}, swell, settings).events;
            began += events.began_swimming ? 1 : 0;
            stopped += events.stopped_swimming ? 1 : 0;
        }
        CHECK(began == 1);
        CHECK(stopped == 1);
    }
}

TEST_CASE("pitfall: a fast swimmer never crosses a thin wall") {
    for (const float thickness : {1.0F, 4.0F}) {
        for (int start = 17; start < 120; ++start) {
            Scene scene(lake({solid({0, -999, floor_z}, {thickness, 999, 99})}), {-start, 0, -200}, {2000, 0, 0});
            CHECK(scene.hold({.ms = 50, .forward = 250}, 5).origin.x < 0);
        }
    }
}

TEST_CASE("pitfall: a current lets go of someone who has jumped clear") {
    Scene scene(land({flood(10, {150, 0, 0})}), {0, 0, on_floor});
    REQUIRE(scene.hold_until(jump, &Events::left_liquid));
    const float carried = scene.player.origin.x;
    CHECK(carried > 0);
    CHECK(scene.hold(idle, 20).origin.x == carried);

    immersion::Swimmer swimmer{.mode = Mode::swimming};
    CHECK(immersion::step(swimmer, Feet{{0, 0, 0.1F}}, {}, FlatWater{.flow = {3, 0, 0}}).displacement == glm::vec3{0});
    CHECK(swimmer.velocity == glm::vec3{0});
}

TEST_CASE("pitfall: no water state is stale after a teleport or a rollback") {
    Scene scene(lake({bank(16)}), {99, 0, 16 + on_floor});
    scene.tick(idle);
    scene.player.origin = {-200, 0, -200};
    CHECK(scene.tick(idle) == Events{.entered_liquid = 1, .head_under = 1, .liquid = Contents::water});
    CHECK(scene.player.velocity.z == Near{-2.4});

    scene.player.origin = {at_wall, 0, -4};
    REQUIRE(scene.tick(forward).waterjump_began == 1);
    const Player saved = scene.player;
    const Player later = scene.hold(forward, 80);
    scene.player = saved;
    CHECK(scene.hold(forward, 80) == later);

    scene.player = saved;
    scene.player.origin = {99, 0, 300};
    const Events events = scene.tick(idle);
    CHECK((events.left_liquid == 1 && events.waterjump_ended == 1 && !scene.player.waterjumping()));

    immersion::Swimmer swimmer;
    for (const auto& [feet, mode] : {std::pair{5.0F, Mode::dry}, {-5.0F, Mode::swimming}, {5.0F, Mode::dry}})
        CHECK(immersion::step(swimmer, Feet{{0, 0, feet}}, {}, FlatWater{}).mode == mode);
}

TEST_CASE("pitfall: a puddle and deep water can be told apart at the landing") {
    Scene puddle(land({flood(2)}), {0, 0, 40}, {0, 0, -600});
    REQUIRE(puddle.hold_until(idle, &Events::landed));
    CHECK(puddle.events.impact_speed == 600);
    CHECK(puddle.events.landing_speed == 600);
    CHECK(puddle.events.landing_level == WaterLevel::feet);

    Scene deep(land({flood(200)}), {0, 0, 240}, {0, 0, -600});
    REQUIRE(deep.hold_until(idle, &Events::landed));
    CHECK(deep.events.impact_speed == 600);
    CHECK(deep.events.landing_speed == Near{48});
    CHECK(deep.events.landing_level == WaterLevel::eyes);
}

TEST_CASE("pitfall: a puddle's impact speed survives a host that lands in the same move") {
    const BrushWorld puddle(land({flood(2)}));
    for (int height = 1; height <= 24; ++height) {
        Player player{.origin = {0, 0, 38 + height}, .velocity = {0, 0, -600}};
        Events events;
        for (int tick = 0; tick < 10; ++tick) {
            events += water_move(player, idle, puddle).events;
            slide(player, 0.01F, puddle, counter_strike);
        }
        CHECK(events.impact_speed == 600);
        CHECK(player.water_level == WaterLevel::feet);

        Bather<> faller{
            puddle, {.origin = {0, 0, 38 + height}, .hull = player.hull}, {.gravity = 0}, {.velocity = {0, 0, -600}}};
        immersion::Step step;
        while (!step.events.got_wet) step = faller.step({}, FlatWater{2});
        CHECK(step.events.impact_speed == Near{600});
        CHECK(step.mode == Mode::wading);
    }
}

TEST_CASE("pitfall: densities around 1 rise and hover and sink") {
    const auto height_after = [](float density) {
        return simulate({.feet = -10, .settings = {.density = density}}).back().feet.z;
    };
    CHECK(height_after(0.9F) == Near{-8.706, 0.01});
    CHECK(height_after(1) == -10);
    CHECK(height_after(1.1F) == Near{-11.059, 0.01});
}

// The core's half is "rules alone: friction never reverses a swimmer".
TEST_CASE("pitfall: high drag does not reverse the velocity") {
    float last = 6;
    for (const Moment& moment :
         simulate({.seconds = 0.5, .hz = 30, .velocity = {5, 0, 0}, .settings = {.drag = 100}})) {
        CHECK(moment.velocity.x >= 0);
        CHECK(moment.velocity.x <= std::exchange(last, moment.velocity.x) * 0.9F);
    }
}

TEST_CASE("pitfall: bad settings do not freeze a player on dry land") {
    const BrushWorld world(land());
    Player player{.origin = {0, 0, on_floor}, .stroke_ms = 500};
    const Player before = player;
    const WaterMove result = water_move(player, {.ms = 16, .forward = 250}, world, {.friction = -1});
    CHECK(result.events.faults == Faults{.bad_rules = true});
    CHECK((result.land_ms == 16 && !result.handled && player == before));
    CHECK(water_move(player, {.ms = not_a_number}, world, {.friction = -1}).land_ms == 0);
    CHECK(water_move(player, {.ms = 5000}, world, {.friction = -1}).land_ms == 1000);

    immersion::Swimmer swimmer;
    const auto step = immersion::step(swimmer, Feet{{0, 0, 1}}, {}, FlatWater{}, immersion::Settings{.drag = 0});
    CHECK((step.faults == Faults{.bad_rules = true} && !step.handled() && step.speed_scale == 1));
}

TEST_CASE("pitfall: a corrupt player is reported and left alone") {
    const BrushWorld world(lake());
    const auto check_refused = [&](Player player) {
        CHECK(player_move(player, forward, world) == Events{.faults = {.bad_player = true}});
        CHECK(water_move(player, forward, world).events == Events{.faults = {.bad_player = true}});
        CHECK(Simulator(player, world).tick(forward) == Events{.faults = {.bad_player = true}});
        CHECK(player.hull.half_extents.z != 36);
    };
    const auto check_field = [&](auto field) {
        for (const float value : {not_a_number, -infinity, 2e9F}) {
            for (int axis = 0; axis < 3; ++axis) {
                Player player;
                component(player.*field, axis) = value;
                check_refused(player);
            }
        }
    };
    detail::PlayerLengths::for_each(check_field);
    detail::PlayerNumbers::for_each(check_field);
    check_refused({.water_level = std::bit_cast<WaterLevel>(std::uint8_t{4})});
    check_refused({.liquid = std::bit_cast<Contents>(std::uint8_t{5})});
}
