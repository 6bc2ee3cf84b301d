// Faults that players have reported in shipped games, and that only the layer can have.
#include <layer.hpp>

using immersion::ClimbRefusal, immersion::Feet, immersion::FlatWater, immersion::Swimmer;

// Boarding a floating box is in properties/shore_properties.cpp and jolt/shores_test.cpp. The down key, the energy of
// a slow swimmer and lava are among the figures.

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
                                    &sound.memory.refused.seconds};
        for (glm::vec3* v : {&sound.velocity, &sound.climb_target, &sound.memory.last_feet, &route.normal,
                             &route.velocity, &sound.memory.refused.push})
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
