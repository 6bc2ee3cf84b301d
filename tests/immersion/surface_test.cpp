// At the surface: riding it, leaping through it, and water that changes suddenly.
#include <layer.hpp>
#include <sea_host.hpp>

#include <glm/trigonometric.hpp>

namespace {

/// Its surface is `level + slope * x + speed * time`.
struct Tilted {
    float level = 0;
    float slope = 0;
    float speed = 0;
    float reported_rise = 0;

    [[nodiscard]] immersion::Sample sample(glm::vec3 feet, double time) const {
        return {level + slope * feet.x + speed * static_cast<float>(time), reported_rise};
    }
};

/// `water_at(time)` may be another world in every step.
template <class WaterAt> void check_rides(double hz, float forward, const WaterAt& water_at) {
    immersion::Swimmer swimmer;
    glm::vec3 feet{0, 0, -1.53F};
    for (int i = 0; i < 10 * hz; ++i) {
        const immersion::Command command{.time = i / hz, .dt = static_cast<float>(1 / hz), .forward = forward};
        const immersion::Step step = immersion::step(swimmer, immersion::Feet{feet}, command, water_at(command.time));
        REQUIRE((step.mode == Mode::swimming && step.immersion < 1));
        feet += step.displacement;
    }
    CHECK(swimmer.immersion == Near{0.85, 0.001 + 0.6 / hz}); // the ride is one step behind the surface
}

} // namespace

TEST_CASE("layer figure: on a river that slopes 20 degrees and in a flood of 1 m/s the head stays out") {
    at_every_rate([](double hz) {
        for (const float way : {1.0F, -1.0F}) check_rides(hz, way, [](double) { return Tilted{.slope = 0.364F}; });
        for (const float reported : {0.0F, 1.0F})
            check_rides(hz, 0, [&](double) { return Tilted{.speed = 1, .reported_rise = reported}; });
        check_rides(hz, 0, [](double time) { return immersion::FlatWater{static_cast<float>(time)}; });
    });
}

TEST_CASE("surface: the ride is never stored as speed and is the same for a host that writes its speed back") {
    at_every_rate([](double hz) {
        const auto dt = static_cast<float>(1 / hz);
        for (const WriteBack habit : write_back_habits) {
            SeaHost host{.habit = habit};
            while (host.time < 3) host.step({.dt = dt}, Tilted{.speed = 1});
            CHECK(host.feet.z == Near{host.time - 1.53, 0.002 + 1.1 / hz});
            const immersion::FlatWater stopped{static_cast<float>(host.time)};
            while (host.time < 5) REQUIRE(host.step({.dt = dt}, stopped).immersion > 0.845F);
        }
    });
}

TEST_CASE("surface: the ride is limited to 1.5 m/s at rest and goes only toward the floating depth") {
    SeaHost host;
    host.step({}, immersion::FlatWater{});
    CHECK(host.step({}, immersion::FlatWater{0.2F}).displacement.z * 60 == Near{1.5, 0.02});
    CHECK(host.step({}, immersion::FlatWater{0.2F}).displacement.z * 60 == Near{1.5, 0.04}); // the rest has waited

    SeaHost high{.feet = {0, 0, -1.2F}, .swimmer = {.mode = Mode::swimming}};
    high.step({}, immersion::FlatWater{});
    CHECK(high.step({}, immersion::FlatWater{0.1F}).displacement.z < 0);
}

TEST_CASE("surface: frames of 1/60 s and a remainder in water that moves once a frame throw nobody") {
    for (unsigned seed = 0; seed < 20; ++seed) {
        chance::SeededDice dice{std::mt19937(seed)};
        SeaHost host{.habit = write_back_habits.at(seed % 3)};
        while (host.time < 60) {
            const immersion::FlatWater water{0.3F * static_cast<float>(std::sin(host.time))};
            const float remainder = 1e-6F * std::pow(10.0F, chance::real(dice, 0, 4));
            for (const float dt : {1.0F / 60, remainder}) {
                if (host.step({.dt = dt}, water).mode != Mode::swimming) FAIL("thrown out at ", host.time);
            }
        }
        CHECK(host.highest < -1.53F + 0.31F);
    }
}

TEST_CASE("pitfall: a sudden change of the water level is no faster than a release at that depth plus the ride") {
    at_every_rate([](double hz) {
        for (const auto& [change, liquid] : {std::pair{-0.44F, immersion::Liquid{}}, {1, immersion::usual_lava}}) {
            const immersion::Command idle_step{.dt = static_cast<float>(1 / hz)};
            SeaHost afloat{.feet = {0, 0, -1.53F / liquid.density}, .swimmer = {.mode = Mode::swimming}};
            SeaHost released = afloat;
            released.swimmer.memory.head_under = true; // so that it does not ride
            afloat.step(idle_step, immersion::FlatWater{.liquid = liquid});
            const immersion::FlatWater changed{.surface = change, .liquid = liquid};
            float fastest_move = 0;
            while (released.time < 3) {
                released.step(idle_step, changed);
                fastest_move =
                    std::max(fastest_move, std::abs(afloat.step(idle_step, changed).displacement.z) / idle_step.dt);
            }
            CHECK(afloat.fastest <= released.fastest);
            CHECK(fastest_move <= released.fastest + 1.5F);
        }
    });
}

TEST_CASE("layer figure: nobody swims up a fall of 6 m that flows at 3 m/s") {
    struct Waterfall {
        float angle;

        [[nodiscard]] immersion::Sample sample(glm::vec3 feet, double /*time*/) const {
            const float surface = std::clamp(feet.x * std::tan(angle), 0.0F, 6.0F);
            const float speed = surface > 0 && surface < 6 ? 3 : 0;
            return {.surface = surface, .flow = glm::vec3{-std::cos(angle), 0, -std::sin(angle)} * speed};
        }
    };
    at_every_rate([](double hz) {
        for (const float degrees : {45.0F, 56.0F, 72.0F}) {
            for (const immersion::Command& aim :
                 {immersion::Command{.forward = 1}, {.pitch = -45, .forward = 1}, {.forward = 1, .up = 1}}) {
                immersion::Command command = aim;
                command.dt = static_cast<float>(1 / hz);
                SeaHost host{.feet = {-2, 0, -1.53F}};
                // This water has no rock behind it, so the run ends where the lake above begins.
                while (host.time < 15 && host.feet.x < 6 / std::tan(glm::radians(degrees)))
                    host.step(command, Waterfall{glm::radians(degrees)});
                CHECK_MESSAGE(host.highest < -1, degrees, " degrees, pitch ", aim.pitch, ", up ", aim.up);
            }
        }
    });
}

TEST_CASE("layer figure: a dolphin leaps 1.3 m at every rate and a sprinting person stays in") {
    at_every_rate([](double hz) {
        for (const float depth : {3.0F, 3.07F, 3.13F, 3.2F, 5.0F}) {
            const auto moments = simulate({.seconds = 2,
                                           .hz = hz,
                                           .feet = -depth,
                                           .velocity = {0, 0, 8},
                                           .command = {.up = 1},
                                           .settings = {.height = 0.6F, .swim_speed = 8}});
            CHECK(std::ranges::max(moments, {}, [](const Moment& m) { return m.feet.z; }).feet.z == Near{1.3, 0.06});
        }
        CHECK(changes_of_mode(simulate({.hz = hz, .feet = -8, .command = {.up = 1, .pace = 1.6F}})) == 0);
    });
}

TEST_CASE("surface: aiming up by 60 degrees or less or holding the up key costs no horizontal speed") {
    at_every_rate([](double hz) {
        const auto speed = [&](const immersion::Command& command) {
            return simulate({.seconds = 3, .hz = hz, .feet = -1.53F, .command = command}).back().velocity.x;
        };
        for (const immersion::Command& up : {immersion::Command{.pitch = -45, .forward = 1},
                                             {.pitch = -60, .forward = 1},
                                             {.forward = 1, .up = 1},
                                             {.pitch = -45, .forward = 1, .up = 1},
                                             {.steer = {0.6F, 0, 0.8F}}})
            CHECK(speed(up) == within_one_percent(2.5));
        CHECK(speed({.forward = 0.5F, .up = 1}) == within_one_percent(1.25));
        CHECK(speed({.pitch = -90, .forward = 1}) == Near{0});
    });
}
