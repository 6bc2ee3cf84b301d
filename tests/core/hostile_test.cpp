// Commands off the network, policies that answer nonsense, and rules that cannot work.
#include <layer.hpp>

#include <watermove/check_rules.hpp>

using immersion::Feet, immersion::FlatWater;

namespace {

constexpr float largest = std::numeric_limits<float>::max();
constexpr std::array absurd{not_a_number, infinity, -infinity, largest, -largest, 1e20F, -3e6F};

/// A lake, but for what is replaced.
struct Liar {
    static constexpr Space space = goldsrc_units;
    Trace answer{};
    Contents everywhere = Contents::water;
    glm::vec3 current{0};
    mutable int questions = 0;

    Trace trace(glm::vec3, glm::vec3, Hull) const {
        ++questions;
        return answer;
    }
    Contents contents(glm::vec3) const { return everywhere; }
    glm::vec3 flow(glm::vec3) const { return current; }
};

} // namespace

TEST_CASE("hostile: absurd angles and inputs are reported and buy no speed") {
    for (const auto field : {&Command::pitch, &Command::yaw, &Command::forward, &Command::side, &Command::up}) {
        for (const float value : absurd) {
            Command command = forward;
            command.*field = value;
            Scene swimming(lake(), {0, 0, -250});
            Scene walking(land(), {0, 0, on_floor});
            CHECK(detail::length(swimming.hold(command, 100).velocity) <= 200.001F);
            CHECK(detail::length(walking.hold(command, 100).velocity) <= 250.001F);
            CHECK(swimming.events.faults == Faults{.bad_command = true});
            CHECK(water_move(swimming.player, command, swimming.world).events.faults == Faults{.bad_command = true});
            CHECK(detail::is_sane(swimming.player));
        }
    }
}

TEST_CASE("hostile: a huge input keeps its direction and a huge angle its place") {
    const auto heading = [](const Command& command) { return Scene(lake(), {0, 0, -250}).hold(command, 60).velocity; };
    CHECK(distance(heading({.forward = 3e30F, .side = 4e30F}), {120, -160, 0}) < 0.01F);
    CHECK(distance(heading({.yaw = 3'600'090, .forward = 250}), {0, 200, 0}) < 0.01F);
    CHECK(distance(heading({.yaw = not_a_number, .forward = 250, .up = infinity}), {200, 0, 0}) < 0.01F);
}

TEST_CASE("hostile: a negative duration moves nothing and an enormous one costs a second's work") {
    for (const float ms : absurd) {
        const Liar lake;
        Player player{.velocity = {100, 0, 0}};
        const Faults faults = player_move(player, {.ms = ms, .forward = 250}, lake).faults;
        CHECK(faults == (ms > 0 ? Faults{.command_cut = true} : Faults{.bad_command = true}));
        CHECK(player.origin.x == (ms > 0 ? Near{190, 10} : Near{0, 0}));
        CHECK(lake.questions <= 60);
    }
    Player player;
    CHECK_FALSE(player_move(player, {.ms = -0.0F}, Liar{}).faults.any());
}

TEST_CASE("hostile: many tiny commands buy no speed") {
    Scene scene(lake(), {0, 0, -250}, {200, 0, 0});
    CHECK(scene.hold({.ms = 0.01F, .forward = 250}, 10'000).origin.x == Near{20, 0.01});
    CHECK(scene.hold({.ms = 1e-30F, .forward = 250}, 1000).origin.x == Near{20, 0.01});
}

TEST_CASE("hostile: a policy's nonsense is reported and leaves the state sound") {
    for (const Liar& world : {Liar{{not_a_number, {0, 0, 1}}}, Liar{{-1, {0, 0, 1}}}, Liar{{7, {0, 0, 1}}},
                              Liar{{0.5F, {not_a_number, 0, 0}}}, Liar{{0.5F, {0, 0, 0}}}, Liar{{0.5F, {-1.1F, 0, 0}}},
                              Liar{.everywhere = std::bit_cast<Contents>(std::uint8_t{99})},
                              Liar{.current = {infinity, 0, 0}}, Liar{.current = {0, not_a_number, 0}}}) {
        Player player{.velocity = {100, 0, 0}};
        CHECK(player_move(player, forward, world).faults == Faults{.bad_world = true});
        CHECK(water_move(player, forward, world).events.faults == Faults{.bad_world = true});
        CHECK(detail::is_sane(player));
        CHECK(detail::length(player.velocity) < 120);
        CHECK(world.questions < 300);
    }
    Player player;
    CHECK(player_move(player, forward, Liar{{.fraction = 1, .all_solid = true}}) ==
          Events{.entered_liquid = 1, .head_under = 1, .stuck = 1, .liquid = Contents::water});
}

TEST_CASE("hostile: rules that cannot work are refused by name and move nothing") {
    const auto refused = [](const Rules& rules) {
        Player player;
        const bool bad = static_cast<bool>(check_rules(rules));
        CHECK(player_move(player, forward, Liar{}, rules).faults == Faults{.bad_rules = bad});
        CHECK(water_move(player, forward, Liar{}, rules).events.faults == Faults{.bad_rules = bad});
        CHECK((player == Player{}) == bad);
        return std::string(check_rules(rules).name);
    };
    for (const auto& [name, field, description, unit, low, high] : rule_fields) {
        for (const float value : {not_a_number, infinity, -1.0F, 1.1e6F}) {
            Rules rules;
            rules.*field = value;
            CHECK(refused(rules) == std::string(name));
        }
    }
    CHECK(refused({.duck_rise = 1001}) == "duck_rise");
    CHECK(refused({.half_width = 0}) == "half_width");
    CHECK(refused({.ducked_half_height = 1}) == "ducked_half_height");
    CHECK(refused({.ducked_half_height = 37}) == "ducked_half_height");
    CHECK(refused({.ground_normal_z = 0}) == "ground_normal_z");
    CHECK(refused({.ground_normal_z = 1.1F}) == "ground_normal_z");
    CHECK(refused({.ducked_half_height = 36, .friction = -0.0F, .gravity = 1e6F}).empty());
}

TEST_CASE("hostile: any rule that is accepted at its least or its most keeps the state finite") {
    for (const auto& [name, field, description, unit, low, high] : rule_fields) {
        for (const float value : {0.0F, 1e-30F, 1e6F}) {
            Rules rules;
            rules.*field = value;
            if (check_rules(rules)) continue;
            Scene scene(lake({bank(16)}), {-40, 0, -4}, {}, rules);
            for (int i = 0; i < 12; ++i)
                scene.hold(
                    {.ms = 50, .yaw = i < 8 ? 0.0F : 180.0F, .forward = 250, .jump = i % 3 == 1, .duck = i % 4 == 3},
                    8);
            CHECK_MESSAGE(
                std::isfinite(detail::length(scene.player.origin + scene.player.velocity) + scene.player.eye_height),
                name, " ", value);
        }
    }
}

TEST_CASE("hostile: the layer reports an absurd command and it buys no speed") {
    using immersion::Command;
    for (const auto field : {&Command::pitch, &Command::yaw, &Command::forward, &Command::side, &Command::up,
                             &Command::effort, &Command::pace, &Command::dt}) {
        for (const float value : absurd) {
            Command command{.forward = 1};
            command.*field = value;
            immersion::Swimmer swimmer;
            for (int i = 0; i < 30; ++i) {
                const auto step = immersion::step(swimmer, Feet{{0, 0, -99}}, command, FlatWater{},
                                                  immersion::Settings{.density = 1});
                REQUIRE(step.faults.any());
                REQUIRE(detail::length(swimmer.velocity) <= 2.501F);
                REQUIRE(detail::length(step.displacement) <= 2.501F);
            }
        }
    }
    immersion::Swimmer swimmer;
    for (const float value : absurd) {
        CHECK(immersion::step(swimmer, Feet{{0, 0, -9}}, {.steer = {value, 1, 0}}, FlatWater{}).faults ==
              Faults{.bad_command = true});
        CHECK(detail::is_within(swimmer.velocity, 2.5F));
    }
    swimmer = {};
    const immersion::Swell swell{.waves = {{1}}};
    CHECK(immersion::step(swimmer, Feet{{0, 0, -9}}, {.time = not_a_number}, swell).faults ==
          Faults{.bad_command = true});
    CHECK(detail::is_within(swimmer.velocity, 1));
}

TEST_CASE("hostile: the layer reports nonsense from the water and the world and the host") {
    for (const FlatWater water :
         {FlatWater{not_a_number}, FlatWater{0, {not_a_number, 0, 0}}, FlatWater{0, {0, 0, largest}},
          FlatWater{.liquid = {.density = 0}}, FlatWater{.liquid = {.thickness = not_a_number}}}) {
        immersion::Swimmer swimmer;
        const auto step = immersion::step(swimmer, Feet{{0, 0, -9}}, {.forward = 1}, water);
        CHECK(step.faults == Faults{.bad_world = true});
        CHECK((step.displacement == glm::vec3{0} && swimmer.velocity == glm::vec3{0} &&
               std::isfinite(step.events.impact_speed)));
    }
    immersion::Swimmer swimmer;
    const auto at_bank = immersion::step(swimmer, Feet{{0, 0, -60}}, {.forward = 1}, FlatWater{}, Liar{{not_a_number}});
    CHECK((at_bank.faults == Faults{.bad_world = true} && at_bank.mode == Mode::swimming));
    CHECK(immersion::step(swimmer, Feet{{0, infinity, 0}}, {}, FlatWater{}).faults == Faults{.bad_player = true});
    swimmer.energy = not_a_number;
    CHECK(immersion::step(swimmer, Feet{{0, 0, 0}}, {}, FlatWater{}).faults == Faults{.bad_player = true});
}
