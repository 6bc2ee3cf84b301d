// The C interface gives the bits of the C++ calls. Each side keeps its own state, and they are compared field by field.
#include <c_host.hpp>
#include <random.hpp>
#include <recordings.hpp>

namespace {

using c::copied, c_host::Host;

using GoldSrc = Host<goldsrc_units, WATERMOVE_GOLDSRC_UNITS>;
using ZUp = Host<z_up_metres, WATERMOVE_Z_UP_METRES>;
using YUp = Host<y_up_metres, WATERMOVE_Y_UP_METRES>;
using YUpLeftHanded = Host<y_up_left_handed_metres, WATERMOVE_Y_UP_LEFT_HANDED_METRES>;
using Centimetres = Host<z_up_left_handed_centimetres, WATERMOVE_Z_UP_LEFT_HANDED_CENTIMETRES>;

watermove_rules by_name(const Rules& rules) {
    watermove_rules named;
    REQUIRE(
        watermove_rules_preset(&named, rules.game == Game::half_life ? WATERMOVE_HALF_LIFE : WATERMOVE_COUNTER_STRIKE));
    for (const RuleField& field : rule_fields)
        REQUIRE(watermove_rules_set(&named, std::string(field.name).c_str(), rules.*field.value));
    return named;
}

Events from_c(const watermove_events& e) {
    Events events{e.entered_liquid,
                  e.left_liquid,
                  e.head_under,
                  e.head_out,
                  e.stroke,
                  e.waterjump_began,
                  e.waterjump_ended,
                  e.jumped,
                  e.landed,
                  e.nudged,
                  e.stuck,
                  static_cast<Contents>(e.liquid),
                  static_cast<WaterLevel>(e.landing_level),
                  e.impact_speed,
                  e.landing_speed,
                  glm::make_vec3(e.push),
                  copied<Faults>(e.faults),
                  e.got_on_ladder,
                  e.got_off_ladder};
    for (int i = 0; i < e.touch_count; ++i) events.touches.add(copied<Touch>(e.touches[i]));
    return events;
}

template <class H> void check_the_core(H& host, chance::SeededDice& dice) {
    const watermove_world world = host.c_world();
    const watermove_rules rules = by_name(half_life);
    Player player{.origin = H::Units::out(glm::vec3{0, 0, 260})};
    auto c_player = copied<watermove_player>(player);
    Command command;
    for (int i = 0; i < 3000; ++i) {
        if (i % 25 == 0) command = chance::command(dice);
        const auto c_command = copied<watermove_command>(command);
        watermove_result result;
        if (i % 5 == 0) {
            const WaterMove expected = water_move(player, command, host, half_life);
            watermove_water_move(&c_player, &c_command, &world, &rules, &result);
            REQUIRE((result.handled == expected.handled && result.land_ms == expected.land_ms &&
                     glm::make_vec3(result.current) == expected.current && from_c(result.events) == expected.events));
        } else {
            watermove_player_move(&c_player, &c_command, &world, &rules, &result.events);
            REQUIRE(from_c(result.events) == player_move(player, command, host, half_life));
        }
        REQUIRE(copied<Player>(c_player) == player);
    }
}

template <class H> void check_the_layer(H& host, chance::SeededDice& dice) {
    const watermove_world world = host.c_world();
    const watermove_water water = host.c_water();
    watermove_settings settings;
    watermove_settings_default(&settings);
    watermove_settings_set(&settings, "max_bank", 2);
    immersion::Swimmer swimmer;
    watermove_swimmer c_swimmer{};
    Player body{.origin = {0, 0, 260}, .hull = {{12, 12, 36}}};
    immersion::Command command;
    int climbs = 0;
    for (int i = 0; i < 6000; ++i) {
        if (i % 50 == 0) command = chance::for_the_layer(chance::command(dice), i);
        if (i % 500 == 0) body.origin = chance::within(dice, 200) * glm::vec3{1, 1, 0} - glm::vec3{0, 0, 20};
        if (i % 50 == 0) command.facing = chance::within(dice, 1);
        if (const glm::vec3 offset{0.01F, 0, 0}; i % 70 == 0) {
            shift(swimmer, offset);
            watermove_shift(&c_swimmer, &offset.x);
        }
        const glm::vec3 centre = H::Units::out(body.origin);
        const auto expected = immersion::step(swimmer, immersion::Centre{centre}, command, host, host,
                                              immersion::Settings{.max_bank = 2});
        const auto c_command = copied<watermove_swim_command>(command);
        watermove_step c_step;
        watermove_step_from_centre(&c_swimmer, &centre.x, &c_command, &water, &world, &settings, &c_step);
        const auto step = copied<immersion::Step>(c_step);
        REQUIRE(copied<immersion::Swimmer>(c_swimmer) == swimmer);
        REQUIRE((step.mode == expected.mode && step.displacement == expected.displacement &&
                 step.events == expected.events && step.refusal == expected.refusal &&
                 step.bank.target == expected.bank.target && step.bank.id == expected.bank.id &&
                 step.head_under == expected.head_under && step.liquid == Contents::slime));
        climbs += step.events.began_climbing ? 1 : 0;
        body.velocity = H::Units::in(step.displacement);
        slide(body, 1, host.world, counter_strike);
    }
    CHECK(climbs > 0);
}

} // namespace

TYPE_TO_STRING(GoldSrc);
TYPE_TO_STRING(ZUp);
TYPE_TO_STRING(YUp);
TYPE_TO_STRING(YUpLeftHanded);
TYPE_TO_STRING(Centimetres);

TEST_CASE_TEMPLATE("c: both models give the bits of the C++ calls in ", H, GoldSrc, ZUp, YUp, YUpLeftHanded,
                   Centimetres) {
    chance::SeededDice dice;
    std::vector<Brush> brushes = chance::lagoon(dice, 20);
    for (Id id = 0; Brush & brush : brushes) brush.id = ++id;
    H host{BrushWorld(brushes)};
    check_the_core(host, dice);
    check_the_layer(host, dice);
}

TEST_CASE("c: still water is sampled once a step and gives the bits of still water in C++") {
    struct Pond : immersion::FlatWater {
        int samples = 0;
    } pond{{.surface = 0.3F, .flow = {0.4F, 0, 0.2F}}};
    const watermove_water water{&pond, WATERMOVE_Z_UP_METRES,
                                [](void* user, const float* feet, double time, float, watermove_sample* result) {
                                    ++static_cast<Pond*>(user)->samples;
                                    c::copy(static_cast<Pond*>(user)->sample(glm::make_vec3(feet), time), *result);
                                    return 1;
                                },
                                1};
    chance::SeededDice dice;
    immersion::Swimmer swimmer;
    watermove_swimmer c_swimmer{};
    immersion::Command command;
    glm::vec3 feet{0};
    constexpr int steps = 2000;
    for (int i = 0; i < steps; ++i) {
        if (i % 20 == 0) command = chance::for_the_layer(chance::command(dice), i);
        if (i % 100 == 0) feet.z = -1.4F;
        const auto expected = immersion::step(swimmer, immersion::Feet{feet}, command, pond);
        const auto c_command = copied<watermove_swim_command>(command);
        watermove_step step;
        watermove_step_from_feet(&c_swimmer, &feet.x, &c_command, &water, nullptr, nullptr, &step);
        REQUIRE(glm::make_vec3(step.displacement) == expected.displacement);
        REQUIRE(copied<immersion::Swimmer>(c_swimmer) == swimmer);
        feet += expected.displacement;
    }
    CHECK(pond.samples == steps);
}

TEST_CASE("c: the header and the library have the project's version") {
    CHECK(WATERMOVE_VERSION == PROJECT_VERSION_NUMBER);
    CHECK(watermove_version() == PROJECT_VERSION_NUMBER);
}

TEST_CASE("c: each refusal has a name with the number that it has in C++") {
    using enum immersion::ClimbRefusal;
    const std::vector<std::pair<int, immersion::ClimbRefusal>> names{{WATERMOVE_REFUSAL_NONE, none},
                                                                     {WATERMOVE_REFUSAL_NO_WORLD, no_world},
                                                                     {WATERMOVE_REFUSAL_TOO_SHALLOW, too_shallow},
                                                                     {WATERMOVE_REFUSAL_TOO_DEEP, too_deep},
                                                                     {WATERMOVE_REFUSAL_NOT_PUSHING, not_pushing},
                                                                     {WATERMOVE_REFUSAL_DIVING, diving},
                                                                     {WATERMOVE_REFUSAL_NO_BANK, no_bank},
                                                                     {WATERMOVE_REFUSAL_NOT_FACING, not_facing},
                                                                     {WATERMOVE_REFUSAL_TOO_HIGH, too_high},
                                                                     {WATERMOVE_REFUSAL_TOO_STEEP, too_steep},
                                                                     {WATERMOVE_REFUSAL_NO_ROOM, no_room},
                                                                     {WATERMOVE_REFUSAL_ONLY_A_STEP, only_a_step},
                                                                     {WATERMOVE_REFUSAL_THROWN, thrown},
                                                                     {WATERMOVE_REFUSAL_NO_STRENGTH, no_strength},
                                                                     {WATERMOVE_REFUSAL_NOT_ALLOWED, not_allowed},
                                                                     {WATERMOVE_REFUSAL_INVALID_INPUT, invalid_input},
                                                                     {WATERMOVE_REFUSAL_NOT_CLIMBABLE, not_climbable}};
    for (const auto& [number, refusal] : names) CHECK(number == static_cast<int>(refusal));
    CHECK(watermove_describe_refusal(static_cast<int>(names.size())) == describe(none)); // so none is missing
}

TEST_CASE("c: stop_short leaves a gap and keeps the other fields of the trace") {
    const glm::vec3 normal{0, 0, 1};
    const glm::vec3 motion{3, 0, -4};
    auto trace = copied<watermove_trace>(Trace{.id = 7});
    watermove_stop_short(0.75F, &normal.x, &motion.x, 1, &trace);
    CHECK(copied<Trace>(trace) == Trace{.fraction = 0.5F, .normal = normal, .id = 7});
}

TEST_CASE("c: a world is checked for the models that are asked for") {
    GoldSrc host{BrushWorld(lake({bank(16)}))};
    watermove_world world = host.c_world();
    const glm::vec3 place{-99, 0, -99};
    const glm::vec3 hull{16, 16, 36};
    watermove_breach breach{};
    const auto check = [&](int models) {
        return watermove_check_models(&world, &place.x, &hull.x, models, &breach, 1);
    };
    CHECK(check(WATERMOVE_MODELS_BOTH) == 0);
    CHECK((check(0) == 1 && breach.clause == std::string("models")));

    world.contents = nullptr;
    CHECK((check(WATERMOVE_MODELS_BOTH) == 1 && breach.clause == std::string("contents") &&
           breach.affects == WATERMOVE_MODELS_CORE));
    CHECK(glm::make_vec3(breach.from) == place);
    CHECK(glm::make_vec3(breach.half_extents) == hull);

    // Only the core casts rays.
    world.trace = [](void* user, const float* from, const float* to, const float* half, watermove_trace* result) {
        if (half[2] > 0) static_cast<GoldSrc*>(user)->c_world().trace(user, from, to, half, result);
    };
    CHECK(check(WATERMOVE_MODELS_SWIM_CONTROLLER) == 0);
    CHECK(watermove_check_world(&world, &place.x, &hull.x, nullptr, 0) == 0);
    world.contents = host.c_world().contents;
    CHECK((check(WATERMOVE_MODELS_BOTH) == 1 && breach.clause == std::string("point") &&
           breach.affects == WATERMOVE_MODELS_CORE));
}

TEST_CASE("c: the recordings replay") {
    const auto replay_in_c = [](const Recording& recording, const auto& file) {
        GoldSrc host{load_world(file)};
        const watermove_world world = host.c_world();
        const watermove_rules rules = by_name(recording.rules);
        auto player = copied<watermove_player>(recording.rows[0].player);
        Recording run = recording;
        for (Row& row : std::span(run.rows).subspan(1)) {
            const auto command = copied<watermove_command>(row.command);
            watermove_events events;
            watermove_player_move(&player, &command, &world, &rules, &events);
            row.player = copied<Player>(player);
        }
        check_matches(recording, run, ReplayMode::free);
    };
    CHECK(for_each_recording(recordings / "scripted", replay_in_c) == 70);
    CHECK(for_each_recording(recordings / "ladders_and_pushes", replay_in_c) == 38);
}

TEST_CASE("c: a flag that is neither 0 nor 1 counts as set") {
    GoldSrc host{BrushWorld(lake())};
    const watermove_world world = host.c_world();
    auto player = copied<watermove_player>(Player{.origin = {0, 0, -99}});
    auto command = copied<watermove_command>(Command{});
    command.jump = 2;
    watermove_events events;
    watermove_player_move(&player, &command, &world, nullptr, &events);
    CHECK((player.jump_held == 1 && player.velocity[2] == Near{96}));
}

TEST_CASE("c: rules and settings are listed and read and set and checked by name") {
    watermove_rules rules;
    float value = 0;
    watermove_problem problem{};
    CHECK_FALSE(watermove_rules_preset(&rules, 2));
    watermove_rules_preset(&rules, WATERMOVE_HALF_LIFE);
    CHECK((watermove_rules_get(&rules, "max_speed", &value) && value == 320));
    CHECK((watermove_rules_get(nullptr, "max_speed", &value) && value == 250));
    CHECK((!watermove_rules_set(&rules, "speed", 1) && !watermove_rules_get(&rules, nullptr, &value)));
    CHECK_FALSE(watermove_check_rules(&rules, &problem));
    watermove_rules_set(&rules, "friction", -1);
    REQUIRE(watermove_check_rules(&rules, &problem));
    CHECK((problem.name == std::string("friction") &&
           problem.cause == std::string("must be a number from 0 to 1000000")));
    CHECK((watermove_rules_name(0) == std::string("half_width") && !watermove_rules_name(rule_fields.size()) &&
           !watermove_rules_name(-1)));

    watermove_settings settings;
    watermove_settings_default(&settings);
    int count = 0;
    for (; const char* name = watermove_settings_name(count); ++count)
        CHECK((watermove_settings_set(&settings, name, 1) && watermove_settings_get(&settings, name, &value) &&
               value == 1));
    CHECK(count == immersion::setting_fields.size() + immersion::setting_flags.size());
    watermove_settings_set(&settings, "drag", 0);
    CHECK((watermove_check_settings(&settings, &problem) && problem.name == std::string("drag")));
    CHECK(watermove_describe_refusal(static_cast<int>(immersion::ClimbRefusal::not_allowed)) ==
          std::string("may_climb is false"));
}

TEST_CASE("c: every fault comes through and a world that cannot be asked is one") {
    GoldSrc host{BrushWorld(lake({bank(16)}))};
    const watermove_world sound = host.c_world();
    const auto faults = [](const watermove_world* world, watermove_player player, watermove_command command,
                           const watermove_rules* rules = nullptr) {
        watermove_result result;
        watermove_water_move(&player, &command, world, rules, &result);
        CHECK((result.handled || result.land_ms > 0));
        return copied<Faults>(result.events.faults);
    };
    const auto tick = copied<watermove_command>(forward);
    const watermove_rules zeroed{};
    CHECK(faults(&sound, {}, tick, &zeroed) == Faults{.bad_rules = true});
    CHECK(faults(&sound, copied<watermove_player>(Player{.stroke_ms = not_a_number}), tick) ==
          Faults{.bad_player = true});
    CHECK(faults(&sound, {}, copied<watermove_command>(Command{.ms = 2000, .yaw = infinity})) ==
          Faults{.bad_command = true, .command_cut = true});

    std::array broken{sound, sound, sound, sound};
    broken[0].space = 5;
    broken[1].trace = nullptr;
    broken[2].contents = nullptr;
    broken[3].contents = [](void*, const float*) { return 257; };
    for (const watermove_world& world : broken) CHECK(faults(&world, {}, tick) == Faults{.bad_world = true});
    CHECK(faults(nullptr, {}, tick) == Faults{.bad_world = true});

    const glm::vec3 place{-99, 0, -99};
    const glm::vec3 hull{16, 16, 36};
    const watermove_player new_player{};
    watermove_problem breach{};
    CHECK(watermove_check_world(&sound, &place.x, &hull.x, &breach, 1) == 0);
    CHECK(watermove_check_world(&sound, &place.x, new_player.hull, &breach, 1) == 0);
    CHECK((watermove_check_world(&broken[3], &place.x, &hull.x, &breach, 1) == 2 &&
           breach.name == std::string("contents")));
    CHECK(watermove_check_world(broken.data(), &place.x, &hull.x, nullptr, 0) == 1);

    watermove_water water = host.c_water();
    water.space = WATERMOVE_Y_UP_METRES;
    watermove_swimmer swimmer{};
    watermove_swim_command command;
    watermove_swim_command_default(&command);
    watermove_step step;
    watermove_step_from_feet(&swimmer, &place.x, &command, &water, &sound, nullptr, &step);
    CHECK(copied<Faults>(step.faults) == Faults{.bad_world = true});
    const watermove_settings unfilled{};
    watermove_step_from_feet(&swimmer, &place.x, &command, &water, nullptr, &unfilled, &step);
    CHECK(copied<Faults>(step.faults) == Faults{.bad_rules = true});
}
