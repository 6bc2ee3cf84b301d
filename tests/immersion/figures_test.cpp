// The immersion layer's figures, each within 1% at 30, 60, 240 and 1000 Hz.
#include <layer.hpp>

#include <tuple>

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

TEST_CASE("layer figure: a force of 960 N and 160 kg tops out at 1.5 m/s") {
    at_every_rate([](double hz) {
        const auto moments = simulate(
            {.hz = hz, .feet = -10, .command = {.forward = 1}, .settings = {.mass = 160, .density = 1, .force = 960}});
        CHECK(moments.back().velocity.x == within_one_percent(1.5));
    });
}

TEST_CASE("layer figure: any mass from 5 to 4000 kg and any drag from 0.5 to 20 tops out at 2.5 m/s") {
    at_every_rate([](double hz) {
        for (const auto& [mass, drag] : {std::pair{5.0F, 4.0F}, {400, 4}, {4000, 4}, {80, 0.5F}, {80, 8}, {4000, 20}}) {
            const auto moments = simulate({.seconds = 2,
                                           .hz = hz,
                                           .feet = -10,
                                           .command = {.forward = 1},
                                           .settings = {.mass = mass, .density = 1, .drag = drag}});
            CHECK(moments.back().velocity.x == within_one_percent(2.5));
        }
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
        for (const immersion::Command& up : {immersion::Command{.up = 1}, {.pitch = -90, .forward = 1}}) {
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

TEST_CASE("layer: no sea that can stand leaves a swimmer wading") {
    at_every_rate([](double hz) {
        for (const float period : {2.0F, 3.0F, 4.0F, 6.0F, 10.0F}) {
            const float length = 1.56F * period * period; // in deep water; a wave breaks at a seventh of that
            for (const float push : {-1.0F, 0.0F, 1.0F}) {
                const float height = length / 7;
                const OpenWaterRun run{.seconds = 3.0 * period,
                                       .hz = hz,
                                       .feet = -1.53F,
                                       .velocity = {0, 0, 3.14F * height / period},
                                       .swell = height,
                                       .period = period,
                                       .wave_length = length,
                                       .command = {.forward = push}};
                CHECK_MESSAGE(changes_of_mode(simulate(run)) == 0, period, " s, forward ", push);
            }
        }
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

TEST_CASE("layer figure: swim speed 4 and pace 1.6 each top out at 4 m/s") {
    at_every_rate([](double hz) {
        OpenWaterRun run{.hz = hz, .feet = -10, .command = {.forward = 1}, .settings = {.density = 1, .swim_speed = 4}};
        CHECK(simulate(run).back().velocity.x == within_one_percent(4));
        run.settings.force = 960;
        CHECK(simulate(run).back().velocity.x == within_one_percent(3));
        run.settings = {.density = 1};
        run.command.pace = 1.6F;
        CHECK(simulate(run).back().velocity.x == within_one_percent(4));
    });
}

TEST_CASE("layer figure: a glide and a bob come to exactly zero within a minute") {
    at_every_rate([](double hz) {
        for (const float density : {1.0F, 0.85F, 0.3F}) {
            const auto moments =
                simulate({.seconds = 60, .hz = hz, .velocity = {2.5F, 0, 0}, .settings = {.density = density}});
            CHECK(moments.back().velocity == glm::vec3{0});
        }
    });
}

TEST_CASE("layer figure: a life jacket floats at 0.5 and lava at 0.34 and both swim") {
    at_every_rate([](double hz) {
        for (const auto& [density, liquid, rest] :
             {std::tuple{0.5F, immersion::Liquid{}, 0.5}, {0.85F, immersion::usual_lava, 0.34}}) {
            const auto moments =
                simulate({.seconds = 15, .hz = hz, .liquid = liquid, .settings = {.density = density}});
            CHECK(moments.back().immersion == within_one_percent(rest));
            CHECK((moments.back().step.mode == Mode::swimming && changes_of_mode(moments) == 0));
        }
        CHECK(simulate({.hz = hz, .feet = -0.612F, .liquid = immersion::usual_lava, .command = {.forward = 1}})
                  .back()
                  .velocity.x == within_one_percent(1));
    });
}

TEST_CASE("layer figure: deep and level for 10 s at full or half stick the depth changes by under 5 cm") {
    at_every_rate([](double hz) {
        for (const float stick : {1.0F, 0.5F})
            for (const immersion::Command& level : {immersion::Command{.forward = stick}, {.steer = {0, stick, 0}}})
                CHECK(simulate({.seconds = 10, .hz = hz, .feet = -10, .command = level}).back().feet.z ==
                      Near{-10, 0.05});
    });
}

TEST_CASE("layer figure: the down key goes straight down at any pitch") {
    at_every_rate([](double hz) {
        for (const float pitch : {-90.0F, -30.0F, 0.0F, 80.0F}) {
            const Moment end = simulate({.hz = hz, .feet = -1.53F, .command = {.pitch = pitch, .up = -1}}).back();
            CHECK((end.feet.x == 0 && end.feet.y == 0));
            CHECK(end.velocity.z == within_one_percent(-2.5));
        }
    });
}

TEST_CASE("layer figure: wading 0.72 deep in a current of 1 m/s is pushed at 0.25 m/s") {
    at_every_rate([](double hz) {
        CHECK(simulate({.seconds = 0, .hz = hz, .feet = -0.72F, .flow = {0, 1, 0}}).back().step.current.y ==
              within_one_percent(0.25));
    });
}

TEST_CASE("layer figure: a fifth and half of the stick and a sprint cost energy in proportion") {
    at_every_rate([](double hz) {
        for (const auto& [stick, pace] : {std::pair{0.2F, 1.0F}, {0.5F, 1.0F}, {1.0F, 1.0F}, {1.0F, 1.6F}}) {
            const auto moments = simulate({.seconds = 10,
                                           .hz = hz,
                                           .energy = 20,
                                           .command = {.forward = stick, .pace = pace},
                                           .settings = {.energy_drain = 1}});
            CHECK(20 - moments.back().energy == within_one_percent(10 * stick * pace));
        }
    });
}

TEST_CASE("layer figure: 30 m under a swell 3 m high and 60 m long a diver moves under 0.2 m") {
    at_every_rate([](double hz) {
        const auto moments = simulate({.seconds = 30,
                                       .hz = hz,
                                       .feet = -30,
                                       .swell = 3,
                                       .period = 6,
                                       .wave_length = 60,
                                       .settings = {.density = 1}});
        const auto [lowest, highest] = std::ranges::minmax(moments, {}, [](const Moment& m) { return m.feet.z; });
        CHECK(highest.feet.z - lowest.feet.z == Near{0.15, 0.03});
    });
}
