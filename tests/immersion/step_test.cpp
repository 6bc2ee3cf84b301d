#include <layer.hpp>

#include <glm/mat3x3.hpp>

using immersion::Centre, immersion::Feet, immersion::FlatWater, immersion::Settings, immersion::Swimmer;

TEST_CASE("layer: feet and centre give the same immersion") {
    CHECK(immersion::fraction_from_feet(-0.9F, 1.8F, 0) == 0.5F);
    CHECK(immersion::fraction_from_centre(0, 1.8F, 0) == 0.5F);
    CHECK(immersion::fraction_from_feet(1, 1.8F, 0) == 0);
    CHECK(immersion::fraction_from_feet(-9, 1.8F, 0) == 1);
    Swimmer swimmer;
    CHECK(immersion::step(swimmer, Centre{{0, 0, 2}}, {}, FlatWater{2}).immersion == Near{0.5});
    CHECK(immersion::step(swimmer, Feet{{0, 0, 2}}, {}, FlatWater{2}).immersion == 0);
}

TEST_CASE("layer: swimming begins at 0.8 and ends below 0.6") {
    CHECK(immersion::next_mode(Mode::wading, 0) == Mode::dry);
    CHECK(immersion::next_mode(Mode::dry, 0.799F) == Mode::wading);
    CHECK(immersion::next_mode(Mode::dry, 0.8F) == Mode::swimming);
    CHECK(immersion::next_mode(Mode::swimming, 0.6F) == Mode::swimming);
    CHECK(immersion::next_mode(Mode::swimming, 0.599F) == Mode::wading);
}

TEST_CASE("layer: the thresholds' gap covers the waves") {
    CHECK(immersion::thresholds_for_waves(0, 1.8F).wade == 0.6F);
    for (const float waves : {0.0F, 0.3F, 0.9F, 1.5F}) {
        Settings settings;
        settings.set_thresholds(immersion::thresholds_for_waves(waves, settings.height));
        CHECK((settings.swim_threshold - settings.wade_threshold) * settings.height > waves);
        CHECK_FALSE(immersion::check_settings(settings));
    }
}

TEST_CASE("layer: wading slows linearly to 0.45 and leaves the move to the host") {
    for (const auto& [depth, scale] : {std::pair{0.0F, 1.0}, {0.72F, 0.725}, {1.439F, 0.45}}) {
        Swimmer swimmer{.velocity = {1, 2, 3}};
        const auto step = immersion::step(swimmer, Feet{{0, 0, -depth}}, {.forward = 1}, FlatWater{});
        CHECK(step.speed_scale == Near{scale});
        CHECK_FALSE(step.handled());
        CHECK(step.displacement == glm::vec3{0});
        CHECK(swimmer.velocity == glm::vec3{1, 2, 3});
    }
}

TEST_CASE("layer: each change is reported once") {
    Swimmer swimmer{.velocity = {0, 0, -6}};
    const auto at = [&](float feet) {
        return immersion::step(swimmer, Feet{{0, 0, feet}}, {}, FlatWater{.flow = {0, 0, 1}}).events;
    };
    using immersion::Events;
    CHECK(at(1) == Events{});
    CHECK(at(-0.1F) == Events{.got_wet = true, .impact_speed = 7});
    CHECK(at(-1.5F) == Events{.began_swimming = true});
    CHECK(at(-2) == Events{.head_under = true});
    CHECK(at(-3) == Events{});
    CHECK(at(-1.2F) == Events{.head_out = true});
    CHECK(at(1) == Events{.dry_again = true, .stopped_swimming = true});
}

TEST_CASE("layer: swimmers are counted in one call") {
    struct Character {
        Swimmer swimmer;
    };
    const std::vector<Swimmer> swimmers{{.mode = Mode::swimming}, {.mode = Mode::wading}, {.mode = Mode::swimming}};
    const std::vector<Character> characters{{swimmers[0]}, {swimmers[1]}};
    CHECK(immersion::count_swimmers(swimmers) == 2);
    CHECK(immersion::count_swimmers(characters, &Character::swimmer) == 1);
}

TEST_CASE("layer: forward and side are the view's and up is the world's and the sum is capped at length 1") {
    const auto heading = [](const immersion::Command& command) {
        return simulate({.seconds = 2, .feet = -20, .command = command, .settings = {.density = 1}}).back().velocity /
               2.5F;
    };
    CHECK(distance(heading({.pitch = 30, .yaw = 90, .forward = 1}), {0, 0.866F, -0.5F}) < 0.001F);
    CHECK(distance(heading({.pitch = 30, .up = 1}), {0, 0, 1}) < 0.001F);
    CHECK(distance(heading({.forward = 3, .side = 4}), {0.6F, -0.8F, 0}) < 0.001F);
    CHECK(distance(heading({.yaw = 77, .steer = {0, 0.6F, -0.8F}}), {0, 0.6F, -0.8F}) < 0.001F);
    CHECK(distance(heading({.forward = 3, .steer = {0, 4, 0}}), {0.6F, 0.8F, 0}) < 0.001F);
    CHECK(distance(heading({.forward = 0.5F}), {0.5F, 0, 0}) < 0.001F);
}

TEST_CASE("layer: a drifting stick neither cancels buoyancy nor brakes a glide") {
    const auto moments = simulate({.feet = -10, .velocity = {2.5F, 0, 0}, .command = {.side = 0.001F}});
    CHECK(moments.back().feet.x == within_one_percent(0.625));
    CHECK(moments.back().velocity.z == within_one_percent(0.433));
}

TEST_CASE("layer: effort scales the force") {
    const auto top_speed = [](float effort) {
        return simulate({.feet = -20, .command = {.forward = 1, .effort = effort}, .settings = {.density = 1}})
            .back()
            .velocity.x;
    };
    CHECK(top_speed(0.5F) == Near{1.5});
    CHECK(top_speed(0) == 0);
}

TEST_CASE("layer: a stroke needs energy and drains it and without it the body drifts") {
    at_every_rate([](double hz) {
        OpenWaterRun run{.hz = hz,
                         .feet = -20,
                         .energy = 5.02F,
                         .command = {.forward = 1},
                         .settings = {.min_energy = 1, .energy_drain = 2}};
        const Moment spent = simulate(run).back();
        CHECK(spent.energy == 1);
        CHECK(spent.velocity.z == within_one_percent(0.433));
        CHECK(spent.feet.x == within_one_percent(2.5 * 2.01 - 0.4 + 0.625));

        run.energy = 0.5F;
        CHECK(simulate(run).back().feet.x == 0);
        CHECK(simulate(run).back().energy == 0.5F);
    });
    CHECK(simulate({.energy = 3, .settings = {.energy_drain = 2}}).back().energy == 3);
    CHECK(simulate({.energy = 0, .command = {.forward = 1}, .settings = {.energy_drain = 2}}).back().feet.x == 0);
    CHECK(simulate({.energy = 0, .command = {.forward = 1}}).back().feet.x > 10);
}

TEST_CASE("layer: water wins over ground unless walk_on_bottom is set and the character does not steer up") {
    const auto on_bottom = [](const immersion::Command& command, bool walk) {
        Swimmer swimmer;
        return immersion::step(swimmer, Feet{{0, 0, -10}}, command, FlatWater{}, Settings{.walk_on_bottom = walk});
    };
    CHECK(on_bottom({.grounded = true}, false).mode == Mode::swimming);
    CHECK(on_bottom({.pitch = -10, .forward = 1, .grounded = true}, true).mode == Mode::wading);
    CHECK(on_bottom({.grounded = true}, true).speed_scale == Near{0.45});
    CHECK(on_bottom({.up = 1, .grounded = true}, true).displacement.z > 0);
    CHECK(on_bottom({.pitch = -45, .forward = 1, .grounded = true}, true).mode == Mode::swimming);
    CHECK(on_bottom({.grounded = false}, true).mode == Mode::swimming);
}

TEST_CASE("layer: each setting that cannot work is refused by name and nothing moves") {
    const auto refused = [](const Settings& settings) {
        Swimmer swimmer{.velocity = {1, 0, 0}};
        const auto step = immersion::step(swimmer, Feet{{0, 0, -10}}, {.forward = 1}, FlatWater{}, settings);
        CHECK(step.faults.bad_rules == static_cast<bool>(check_settings(settings)));
        CHECK((step.refusal == immersion::ClimbRefusal::invalid_input) == step.faults.bad_rules);
        CHECK((swimmer == Swimmer{.velocity = {1, 0, 0}}) == step.faults.bad_rules);
        return std::string(immersion::CheckedSettings(settings).problem().name);
    };
    for (const auto& [name, value, description, unit, low, high] : immersion::setting_fields) {
        for (const float bad : {not_a_number, infinity, -1.0F}) {
            Settings settings;
            settings.*value = bad;
            CHECK(refused(settings) == std::string(name));
        }
    }
    CHECK(refused({.height = 0}) == "height");
    CHECK(refused({.radius = 0}) == "radius");
    CHECK(refused({.mass = 0}) == "mass");
    CHECK(refused({.drag = 0}) == "drag");
    CHECK(refused({.climb_speed = 0}) == "climb_speed");
    CHECK(refused({.swim_threshold = 0.5F}) == "wade_threshold");
    CHECK(refused({.wade_threshold = 0}) == "wade_threshold");
    CHECK(refused({.swim_threshold = 1.1F}) == "swim_threshold");
    CHECK(refused({.wade_scale = 1.1F}) == "wade_scale");
    CHECK(refused({.density = 0}) == "density");
    CHECK(refused({.dive_angle = 91}) == "dive_angle");
    CHECK(refused({.density = 0.1F, .gravity = 0, .swim_threshold = 1}).empty());
}

TEST_CASE("layer: drag's closed form agrees with exp") {
    for (const float drag : {0.001F, 4.0F, 100.0F}) {
        for (const float t : {0.001F, 0.06F, 0.5F}) {
            const detail::Decay decay = detail::decay_over(t, drag);
            const double x = static_cast<double>(drag) * t;
            CHECK(decay.kept == Near{std::exp(-x), 1e-6});
            CHECK(decay.glide / t == Near{-std::expm1(-x) / x, 1e-6});
            CHECK(decay.reach / t / t == Near{(x + std::expm1(-x)) / x / x, 1e-6});
        }
    }
}

TEST_CASE("layer: swimming wholly in the view's frame is one line through steer") {
    const glm::mat3 view{{0.866F, 0, -0.5F}, {0, -1, 0}, {0.5F, 0, 0.866F}}; // forward, right, up: 30 degrees down
    const glm::vec3 input{0, 0, 1};
    const auto moments = simulate({.seconds = 2, .feet = -20, .command = {.steer = view * input}});
    CHECK(distance(moments.back().velocity / 2.5F, {0.5F, 0, 0.866F}) < 0.001F);
}

TEST_CASE("layer: with the head out a look or a steer down by less than dive_angle swims level") {
    const auto end = [](const immersion::Command& command, float feet = -1.53F) {
        return simulate({.feet = feet, .command = command, .settings = {.dive_angle = 30}}).back();
    };
    for (const immersion::Command& level :
         {immersion::Command{.pitch = 29, .forward = 1}, {.steer = {0.88F, 0, -0.475F}}}) {
        CHECK(end(level).immersion == Near{0.85});
        CHECK(end(level).velocity.x == Near{2.5});
    }
    CHECK(end({.pitch = 31, .forward = 1}).feet.z < -6);
    CHECK(end({.forward = 1, .up = -0.3F}).feet.z < -4);
    CHECK(end({.pitch = 20, .forward = 1}, -3).feet.z < -6);
}

TEST_CASE("layer: a wader's fall is braked by the drag times the immersion") {
    Swimmer swimmer{.velocity = {1, 0, -10}};
    const auto step = immersion::step(swimmer, Feet{{0, 0, -0.9F}}, {.dt = 0.1F}, FlatWater{});
    CHECK(step.fall_scale == Near{std::exp(-0.2), 1e-6});
    CHECK(swimmer.velocity == glm::vec3{1, 0, -10 * step.fall_scale});
    CHECK(immersion::step(swimmer, Feet{{0, 0, 1}}, {}, FlatWater{}).fall_scale == 1);
}

TEST_CASE("layer: the step gives the surface and the liquid") {
    Swimmer swimmer;
    const auto step =
        immersion::step(swimmer, Feet{{0, 0, 9}}, {}, FlatWater{.surface = 7, .liquid = immersion::usual_slime});
    CHECK((step.found_water && step.surface == 7 && step.liquid == Contents::slime));
}

TEST_CASE("layer: a teleport from one lake to a higher one is no flood") {
    Swimmer swimmer;
    immersion::step(swimmer, Feet{{0, 0, -1.53F}}, {}, FlatWater{});
    immersion::step(swimmer, Feet{{50, 0, -1.23F}}, {}, FlatWater{0.3F});
    CHECK(swimmer.velocity == glm::vec3{0});
}
