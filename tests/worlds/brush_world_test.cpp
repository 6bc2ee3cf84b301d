#include <testing.hpp>

namespace {
constexpr Hull no_hull{};
constexpr Hull standing = counter_strike.hull(false);
} // namespace

TEST_CASE("brushes: a trace stops 1/32 short of the grown brush") {
    const BrushWorld world({bank(0)});
    CHECK(world.trace({-48, 0, -99}, {16, 0, -99}, standing) == Trace{(32 - 0.03125F) / 64, {-1, 0, 0}});
    CHECK(world.trace({9, 0, 4}, {9, 0, -4}, no_hull) == Trace{(4 - 0.03125F) / 8, {0, 0, 1}});
    CHECK(world.trace({-0.01F, 0, -9}, {9, 0, -9}, no_hull) == Trace{0, {-1, 0, 0}});
    CHECK(world.trace({-9, 0, -9}, {-0.01F, 0, -9}, no_hull) == Trace{});
}

TEST_CASE("brushes: a trace from inside started in solid and is all solid only if it never comes out") {
    const BrushWorld world({bank(0), solid({-60, -9, -99}, {-50, 9, 0})});
    CHECK(world.trace({9, 0, -9}, {20, 0, -9}, no_hull) == trace_in_solid);
    CHECK(world.trace({9, 0, -9}, {-99, 0, -9}, no_hull) == Trace{.fraction = 0, .start_solid = true});
}

TEST_CASE("brushes: on a tie the earlier brush wins") {
    const Brush east = solid({0, -99, -99}, {99, 99, 99});
    const Brush north = solid({-99, 0, -99}, {99, 99, 99});
    for (const float reach : {1.0F, 500.0F}) {
        CHECK(BrushWorld({east, north}).trace({-reach / 8, -reach / 8, 0}, {reach, reach, 0}, no_hull).normal ==
              glm::vec3{-1, 0, 0});
        CHECK(BrushWorld({north, east}).trace({-reach / 8, -reach / 8, 0}, {reach, reach, 0}, no_hull).normal ==
              glm::vec3{0, -1, 0});
    }
}

TEST_CASE("brushes: the low faces are inside and solid beats liquid and the first liquid wins") {
    const Box box{{0, 0, 0}, {10, 10, 10}};
    const BrushWorld world({{.contents = Contents::slime, .box = box, .cuts = {{{1, 0, 0}, 5}}, .flow = {1, 2, 3}},
                            {.contents = Contents::lava, .box = box},
                            solid({0, 0, 8}, {10, 10, 9})});
    CHECK(world.contents({0, 0, 0}) == Contents::slime);
    CHECK(world.contents({5, 0, 0}) == Contents::lava);
    CHECK(world.contents({1, 1, 8}) == Contents::solid);
    for (const glm::vec3 outside : {glm::vec3{10, 1, 1}, {1, 10, 1}, {1, 1, 10}})
        CHECK(world.contents(outside) == Contents::empty);
    CHECK(world.flow({1, 1, 1}) == glm::vec3{1, 2, 3});
    CHECK(world.flow({6, 1, 1}) == glm::vec3{0});
}

TEST_CASE("brushes: a world may be empty and a bad brush is refused by number") {
    CHECK(BrushWorld({}).trace({0, 0, 0}, {999, 0, 0}, standing) == Trace{});
    CHECK(BrushWorld({}).contents({0, 0, 0}) == Contents::empty);
    check_refused([] { return BrushWorld({bank(0), solid({0, 0, 0}, {1, 0, 1})}); }, {"brush 1", "empty"});
    check_refused([] { return BrushWorld({solid({0, 0, not_a_number}, {1, 1, 1})}); }, {"brush 0", "coordinate"});
}

TEST_CASE("brushes: 10000 overlapping pushes are summed in their order for any hull") {
    std::vector<Brush> pushes;
    glm::vec3 sum{0};
    for (int i = 0; i < 10'000; ++i) {
        const auto n = static_cast<float>(i);
        pushes.push_back(push_brush({{-99 - n / 9, -99, -99}, {99, 99 + n / 7, 99}}, {0.1F, n / 3, 1}));
        sum += pushes.back().velocity;
    }
    const BrushWorld world(pushes);
    for (const Hull& hull : {counter_strike.hull(false), Hull{glm::vec3{300}}})
        CHECK((world.push_at({0, 0, 0}, hull) == sum));
}
