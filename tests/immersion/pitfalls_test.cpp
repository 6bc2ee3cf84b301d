// Faults that players have reported in shipped games, and that only the layer can have.
#include <layer.hpp>

using immersion::ClimbRefusal, immersion::Feet, immersion::FlatWater, immersion::Swimmer;

// Boarding a floating box is in properties/shore_properties.cpp and jolt/shores_test.cpp. The down key, the energy of
// a slow swimmer and lava are among the figures. A sudden change of level is in surface_test.cpp, and hammering jump in
// recipes_test.cpp.

TEST_CASE("pitfall: a swimmer who holds forward at a steep shore comes to rest and does not hop") {
    at_every_rate([](double hz) {
        for (const float slope : {46.0F, 50.0F, 55.0F, 60.0F}) {
            Bather<> swimmer = bather({leaning_bank(400, 90 - slope)}, 5);
            const immersion::Command push{.dt = static_cast<float>(1 / hz), .forward = 1};
            while (swimmer.time < 5) REQUIRE(swimmer.step(push, FlatWater{}).mode == Mode::swimming);
            CHECK(swimmer.step(push, FlatWater{}).refusal == ClimbRefusal::too_steep);
            CHECK(detail::length(swimmer.step(push, FlatWater{}).displacement) * hz < 0.01);
            CHECK(swimmer.swimmer.immersion == Near{0.85, 0.01});
        }
    });
}

TEST_CASE("pitfall: a blast throws someone who is climbing out as it throws a swimmer") {
    at_every_rate([](double hz) {
        const immersion::Command push{.dt = static_cast<float>(1 / hz), .forward = 1};
        const auto thrown = [&](const std::vector<Brush>& shore, glm::vec3 blast) {
            Bather<> swimmer = bather(shore, 0.4F);
            while (swimmer.time < 0.09) swimmer.step(push, FlatWater{});
            CHECK(swimmer.swimmer.mode == (shore.empty() ? Mode::swimming : Mode::climbing));
            const glm::vec3 start = swimmer.feet();
            swimmer.swimmer.velocity = blast * units_per_metre;
            while (swimmer.time < 0.4) REQUIRE(swimmer.step(push, FlatWater{}).mode != Mode::climbing);
            return detail::dot(swimmer.feet() - start, detail::normalised(blast)) / units_per_metre;
        };
        for (const glm::vec3& blast : {glm::vec3{-12, 0, 0}, {0, 12, 0}, {0, 0, -12}})
            CHECK(thrown({bank(16)}, blast) == Near{thrown({}, blast), 0.1});
        CHECK(thrown({bank(16)}, {0, 0, 12}) > 2);
    });
}

TEST_CASE("pitfall: a river pushes a deep wader nearly as it does a swimmer") {
    const auto at_depth = [](float depth) { return simulate({.feet = -depth, .flow = {5, 0, 0}}); };
    const immersion::Step wader = at_depth(1.4F).front().step;
    CHECK(wader.mode == Mode::wading);
    CHECK(wader.current.x == Near{at_depth(1.5F).back().velocity.x, 0.3});
}

TEST_CASE("pitfall: a flooded crawlway is swimming with the head under") {
    const BrushWorld tunnel(land({solid({-999, -999, units_per_metre}, {999, 999, 999}), flood(units_per_metre)}));
    Swimmer swimmer;
    const auto step = immersion::step(swimmer, Feet{{0, 0, 0.1F}}, {}, immersion::ContentsWater(tunnel));
    CHECK((step.mode == Mode::swimming && step.events.head_under));
}

TEST_CASE("pitfall: a corrupt swimmer is reported and left alone") {
    Bather<> climbing = bather({bank(16)}, 0.4F);
    climbing.step({.forward = 1}, FlatWater{});
    REQUIRE(climbing.swimmer.mode == Mode::climbing);
    const auto is_refused = [&](Swimmer swimmer) {
        const auto step = immersion::step(swimmer, Feet{climbing.feet()}, {.forward = 1}, FlatWater{}, climbing.world);
        return step.faults == Faults{.bad_player = true} && !step.handled() &&
               swimmer.memory.last_dt == climbing.swimmer.memory.last_dt;
    };
    CHECK_FALSE(is_refused(climbing.swimmer));

    for (Swimmer sound : {climbing.swimmer, Swimmer{.memory = {.last_dt = climbing.swimmer.memory.last_dt}}}) {
        immersion::Route& route = sound.memory.route;
        std::vector<float*> numbers{&sound.energy,
                                    &sound.immersion,
                                    &sound.last_fall_speed,
                                    &sound.climb_seconds,
                                    &sound.memory.expected_surface,
                                    &route.length,
                                    &sound.memory.refused.seconds,
                                    &sound.memory.last_vertical_speed,
                                    &sound.memory.last_ride,
                                    &sound.memory.ride_left};
        for (glm::vec3* v : {&sound.velocity, &sound.climb_target, &sound.memory.last_feet, &route.normal,
                             &route.velocity, &sound.memory.refused.push, &sound.memory.last_displacement})
            numbers.insert(numbers.end(), {&v->x, &v->y, &v->z});
        for (glm::vec3& corner : route.corners) numbers.insert(numbers.end(), {&corner.x, &corner.y, &corner.z});
        for (float* number : numbers) {
            const float kept = std::exchange(*number, not_a_number);
            CHECK(is_refused(sound));
            *number = kept;
        }
    }
    Swimmer timeless{.memory = {.last_dt = not_a_number}};
    CHECK(immersion::step(timeless, Feet{}, {}, FlatWater{}).faults == Faults{.bad_player = true});
    Swimmer corrupt = climbing.swimmer;
    corrupt.mode = std::bit_cast<Mode>(std::uint8_t{4});
    CHECK(is_refused(corrupt));
    corrupt = climbing.swimmer;
    corrupt.climb_target.x += 500 * units_per_metre;
    CHECK(is_refused(corrupt));
}

TEST_CASE("pitfall: swimming along the drift is never slower than drifting") {
    at_every_rate([](double hz) {
        const auto speed = [&](float density, float up) {
            return simulate(
                       {.seconds = 3, .hz = hz, .feet = -30, .command = {.up = up}, .settings = {.density = density}})
                .back()
                .velocity.z;
        };
        for (const float stick : {0.1F, 0.3F, 0.5F, 0.6F}) {
            CHECK(speed(0.6F, stick) >= 1.63F);
            CHECK(speed(4, -stick) <= -1.83F);
        }
        CHECK(speed(0.6F, 1) == within_one_percent(2.5));
    });
}

TEST_CASE("pitfall: a point-contents world gives the true surface down to 10 km") {
    const BrushWorld ocean({{Contents::water, {{-99, -99, -500'000}, {99, 99, 0}}}});
    const auto surface_from = [&](float metres) {
        Swimmer swimmer;
        return immersion::step(swimmer, Feet{{0, 0, -metres * units_per_metre}}, {}, immersion::ContentsWater(ocean))
            .surface;
    };
    for (const float metres : {27.0F, 100.0F, 3000.0F, 10'000.0F}) CHECK(surface_from(metres) == Near{0, 0.004});
    CHECK(surface_from(10'100) == Near{immersion::no_surface, 10});
}

TEST_CASE("pitfall: water with air beneath it is noticed") {
    const BrushWorld hanging({{Contents::water, {{-99, -99, 0}, {99, 99, 999}}}});
    const auto step_at = [&](float metres) {
        Swimmer swimmer;
        return immersion::step(swimmer, Feet{{0, 0, metres * units_per_metre}}, {}, immersion::ContentsWater(hanging));
    };
    CHECK(step_at(-0.5F).immersion == Near{0.722});
    CHECK((step_at(-0.5F).head_under && step_at(-0.5F).events.head_under));
    CHECK((step_at(-1.9F).mode == Mode::dry && !step_at(-1.9F).head_under));
}

TEST_CASE("pitfall: the mode does not flicker in water over lava") {
    for (const float metres : {0.1F, 0.4F, 0.8F, 1.2F}) {
        const float depth = metres * units_per_metre;
        Bather<> swimmer = bather({{Contents::water, {{-99, -99, -depth}, {99, 99, 0}}},
                                   {Contents::lava, {{-99, -99, -999}, {99, 99, -depth}}}});
        while (swimmer.time < 8)
            REQUIRE(swimmer.step({}, immersion::ContentsWater(swimmer.world)).mode == Mode::swimming);
        CHECK(swimmer.swimmer.immersion * 1.8F == Near{metres + (1.53 - metres) / 2.5, 0.005}); // as Archimedes says
    }
}
