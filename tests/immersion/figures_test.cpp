// The immersion layer's figures, each within 1% at 30, 60, 240 and 1000 Hz.
#include <layer.hpp>

TEST_CASE("layer figure: from rest to 2.5 m/s in 0.448 s and 12.10 m in 5 s") {
    at_every_rate([](double hz) {
        const auto moments = simulate({.hz = hz, .feet = -10, .command = {.forward = 1}, .settings = {.density = 1}});
        const auto at_speed = std::ranges::find_if(moments, [](const Moment& m) { return m.velocity.x > 2.4999F; });
        REQUIRE(at_speed != moments.end());
        CHECK(at_speed->time == Near{0.448, 1 / hz});
        CHECK(moments.back().velocity.x == Near{2.5});
        CHECK(moments.back().feet.x == within_one_percent(12.10));
    });
}

TEST_CASE("layer figure: twice the mass tops out at 1.5 m/s") {
    at_every_rate([](double hz) {
        const auto moments =
            simulate({.hz = hz, .feet = -10, .command = {.forward = 1}, .settings = {.mass = 160, .density = 1}});
        CHECK(moments.back().velocity.x == within_one_percent(1.5));
    });
}

TEST_CASE("layer figure: let go at 2.5 m/s a swimmer glides 0.625 m") {
    at_every_rate([](double hz) {
        CHECK(simulate({.hz = hz, .feet = -10, .velocity = {2.5F, 0, 0}}).back().feet.x == Near{0.625, 1e-4});
    });
}

TEST_CASE("layer figure: deep down the density decides the drift") {
    at_every_rate([](double hz) {
        for (const auto& [density, drift] : {std::pair{0.85F, 0.433}, {0.9F, 0.272}, {1.0F, 0.0}, {1.1F, -0.223}})
            CHECK(simulate({.hz = hz, .feet = -10, .settings = {.density = density}}).back().velocity.z ==
                  within_one_percent(drift));
    });
}

TEST_CASE("layer figure: a body floats with its density's share under water") {
    at_every_rate([](double hz) {
        for (const float density : {0.85F, 0.9F})
            CHECK(simulate({.seconds = 15, .hz = hz, .settings = {.density = density}}).back().immersion ==
                  within_one_percent(density));
    });
}

TEST_CASE("layer figure: a plunge at 8 m/s goes 1.678 m deeper") {
    at_every_rate([](double hz) {
        const auto moments = simulate({.hz = hz, .feet = -1.8F, .velocity = {0, 0, -8}});
        CHECK(-1.8 - std::ranges::min(moments, {}, [](const Moment& m) { return m.feet.z; }).feet.z ==
              within_one_percent(1.678));
    });
}

TEST_CASE("layer figure: swimming straight up settles at immersion 0.809 with no change of mode") {
    at_every_rate([](double hz) {
        for (const immersion::Command up : {immersion::Command{.up = 1}, {.pitch = -90, .forward = 1}}) {
            const auto moments = simulate({.seconds = 8, .hz = hz, .feet = -8, .command = up});
            CHECK(moments.back().immersion == Near{0.809, 0.001});
            CHECK(changes_of_mode(moments) == 0);
        }
    });
}

TEST_CASE("layer figure: a current of 1 m/s carries at 1 m/s") {
    at_every_rate([](double hz) {
        const auto moments = simulate({.hz = hz, .flow = {0, 1, 0}});
        CHECK(moments.back().velocity.y == within_one_percent(1));
        CHECK(moments.back().feet.y == within_one_percent(4.75));
    });
}

TEST_CASE("layer figure: on a swell of 1 m the immersion stays within 0.75 to 0.95 with no change of mode") {
    at_every_rate([](double hz) {
        auto moments = simulate({.seconds = 24, .hz = hz, .feet = -1.53F, .swell = 1, .period = 4});
        CHECK(changes_of_mode(moments) == 0);
        std::erase_if(moments, [](const Moment& m) { return m.time < 8; });
        const auto [least, most] = std::ranges::minmax(moments, {}, &Moment::immersion);
        // A driven, damped oscillator: 0.85 +- 0.0924.
        CHECK(least.immersion == Near{0.7576, 0.001});
        CHECK(most.immersion == Near{0.9424, 0.001});
    });
}

TEST_CASE(
    "layer figure: held at the threshold in a swell the mode changes once or with equal thresholds twice a second") {
    at_every_rate([](double hz) {
        const auto changes = [&](const immersion::Settings& settings) {
            const immersion::Swell swell{.waves = {{.height = 0.3F, .period = 1, .phase = -0.25F}}};
            immersion::Swimmer swimmer;
            int count = 0;
            for (int i = 0; i < 10 * hz; ++i) {
                const immersion::Command command{.time = i / hz, .dt = static_cast<float>(1 / hz)};
                const auto events =
                    immersion::step(swimmer, immersion::Feet{{0, 0, -0.8F * 1.8F}}, command, swell, settings).events;
                count += events.began_swimming || events.stopped_swimming ? 1 : 0;
            }
            return count;
        };
        CHECK(changes({}) == 1);
        CHECK(changes({.wade_threshold = 0.8F}) == 20);
    });
}

TEST_CASE("layer: a turn and a dive and a small body end alike at every rate") {
    for (OpenWaterRun run : {
             OpenWaterRun{.seconds = 1, .feet = -10, .velocity = {0, 2.5F, 0}, .command = {.forward = 1}},
             OpenWaterRun{.seconds = 2, .feet = -1.53F, .swell = 1, .command = {.pitch = 30, .forward = 1}},
             OpenWaterRun{.seconds = 2,
                          .feet = -1,
                          .command = {.forward = 1, .up = 1},
                          .settings = {.height = 0.3F, .swim_speed = 0.5F}},
         }) {
        run.hz = 10000;
        const glm::vec3 fine = simulate(run).back().feet;
        at_every_rate([&](double hz) {
            run.hz = hz;
            CHECK(distance(simulate(run).back().feet, fine) < 0.01F * distance(fine, {0, 0, run.feet}));
        });
    }
}
