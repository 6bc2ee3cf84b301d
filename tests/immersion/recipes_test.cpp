// The recipes of docs/recipes.md, taken from that page and run in a closed loop.
#include <layer.hpp>
#include <sea_host.hpp>

#include <diver.hpp>
#include <fish.hpp>
#include <surface_jump.hpp>

namespace {

/// Slides a box through a brush world. All in metres.
glm::vec3 slide_box(const BrushWorld& world, glm::vec3 centre, glm::vec3 half_extents, glm::vec3 displacement) {
    Player body{.origin = centre * units_per_metre,
                .velocity = displacement * units_per_metre,
                .hull = {half_extents * units_per_metre}};
    slide(body, 1, world, {.clip_threshold = 0});
    return body.origin / units_per_metre;
}

} // namespace

TEST_CASE("recipe: holding or hammering the jump key rises no higher than one press") {
    at_every_rate([](double hz) {
        const auto highest = [&](int steps_between_presses) {
            SeaHost host;
            for (int i = 0; host.time < 10; ++i) {
                const immersion::Step step = host.step({.dt = static_cast<float>(1 / hz)}, immersion::FlatWater{});
                if (i % steps_between_presses == 0) jump_from_surface(host.swimmer, step);
            }
            return host.highest + 1.53F;
        };
        const float once = highest(1'000'000);
        CHECK(once == Near{1.3, 0.05});
        CHECK(highest(static_cast<int>(hz / 10)) <= once + 0.001F);
        CHECK(highest(1) <= once + 0.001F);
    });
}

TEST_CASE("recipe: a diver shrinks to pass a low tunnel and grows again at the surface") {
    at_every_rate([](double hz) {
        const BrushWorld tunnel(
            {solid(glm::vec3{-99, -99, -9} * units_per_metre, glm::vec3{99, 99, -4} * units_per_metre),
             solid(glm::vec3{0, -99, -3.2F} * units_per_metre, glm::vec3{4, 99, 9} * units_per_metre)});
        Diver diver{.centre = {-2, 0, -0.63F}};
        immersion::Swimmer swimmer;
        immersion::Step step;
        int changes = 0;
        for (int i = 0; i < 12 * hz; ++i) {
            const glm::vec3 steer = diver.centre.x < 4.5F ? glm::vec3{0.7F, 0, -0.7F} : glm::vec3{0, 0, 1};
            step = immersion::step(swimmer, immersion::Centre{diver.centre},
                                   {.dt = static_cast<float>(1 / hz), .steer = steer}, immersion::FlatWater{},
                                   diver.settings());
            REQUIRE(step.mode == Mode::swimming);
            diver.centre =
                slide_box(tunnel, diver.centre, {0.3F, 0.3F, diver.settings().height / 2}, step.displacement);
            const bool was_small = diver.small;
            resize(diver, step, [&](glm::vec3 centre) {
                return !is_blocked(centre * units_per_metre, {glm::vec3{0.3F, 0.3F, 0.9F} * units_per_metre}, tunnel);
            });
            changes += diver.small != was_small ? 1 : 0;
        }
        CHECK((diver.centre.x > 4 && !diver.small && !step.head_under && changes == 2));
    });
}

TEST_CASE("recipe: a fish stays under water whether it swims up or at a beach") {
    at_every_rate([](double hz) {
        const BrushWorld beach({leaning_bank(400, 70)});
        const immersion::Settings fish{.height = 0.3F, .radius = 0.15F, .density = 1, .swim_speed = 4};
        for (const glm::vec3 steer : {glm::vec3{1, 0, 0}, {1, 0, 1}, {0, 1, 1}}) {
            glm::vec3 centre{-9, 0, -1};
            immersion::Swimmer swimmer;
            for (int i = 0; i < 5 * hz; ++i) {
                const immersion::Step step =
                    immersion::step(swimmer, immersion::Centre{centre},
                                    {.dt = static_cast<float>(1 / hz), .steer = steer}, immersion::FlatWater{}, fish);
                if (step.immersion < 0.999F) FAIL("out of the water after ", i, " steps");
                centre = move_fish(swimmer, centre, fish.height, step, [&](glm::vec3 from, glm::vec3 by) {
                    return slide_box(beach, from, glm::vec3{0.15F}, by);
                });
            }
            CHECK(distance(centre, {-9, 0, -1}) > 7);
        }
    });
}
