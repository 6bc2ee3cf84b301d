// Where floats run out: at rest, and far from the origin.
#include <layer.hpp>

#include <glm/geometric.hpp>

namespace {

/// A host that keeps its positions in doubles. It answers in floats, counted from an anchor near the player.
struct Distant {
    static constexpr Space space = goldsrc_units;
    BrushWorld pool{lake({bank(16)})};
    glm::dvec3 place; ///< of the pool
    glm::dvec3 anchor{0};

    [[nodiscard]] glm::vec3 in_pool(glm::vec3 point) const { return anchor + glm::dvec3(point) - place; }
    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        return pool.trace(in_pool(from), in_pool(to), hull);
    }
    [[nodiscard]] Contents contents(glm::vec3 point) const { return pool.contents(in_pool(point)); }
};

constexpr double hundred_km = 1e5 / 0.0254;

/// Swims at a heading of 1 degree in 1 ms steps, and climbs out. `move(origin, world, offset)` is one step, after
/// `offset` was added to every position.
template <class Move> glm::dvec3 end_in_pool(double distance, Move move) {
    Distant world{.place = {distance, distance, 0}};
    glm::dvec3 position = world.place + glm::dvec3{-300, 0, -10};
    world.anchor = position;
    for (int i = 0; i < 5000; ++i) {
        const glm::dvec3 last_anchor = world.anchor;
        if (glm::distance(position, world.anchor) > 10) world.anchor = position;
        glm::vec3 origin = position - world.anchor;
        move(origin, world, glm::vec3(last_anchor - world.anchor));
        position = world.anchor + glm::dvec3(origin);
    }
    return position - world.place;
}

template <class Move> void check_alike_near_and_far(const Move& move) {
    const glm::dvec3 near = end_in_pool(0, move);
    CHECK(near.z == Near{16 + 35.7, 0.4});
    CHECK(near.y > 4);
    CHECK(glm::distance(end_in_pool(hundred_km, move), near) < 0.01);
}

} // namespace

TEST_CASE("floats: a host with double positions swims as well at 100 km as at 0") {
    check_alike_near_and_far(
        [player = Player{}](glm::vec3& origin, const Distant& world, glm::vec3 /*offset*/) mutable {
            player.origin = origin;
            player_move(player, {.ms = 1, .yaw = 1, .forward = 250}, world);
            origin = player.origin;
        });
    check_alike_near_and_far([swimmer = immersion::Swimmer{.mode = Mode::swimming}](
                                 glm::vec3& origin, const Distant& world, glm::vec3 offset) mutable {
        shift(swimmer, offset);
        const immersion::Command command{.dt = 0.001F, .yaw = 1, .forward = 1};
        const auto step =
            immersion::step(swimmer, immersion::Centre{origin}, command, immersion::ContentsWater(world), world);
        origin += step.displacement;
    });
}

TEST_CASE("floats: no velocity of the core turns denormal and a glide ends at exactly zero") {
    for (const float ms : {1.0F, 10.0F, 50.0F}) {
        Scene swimmer(lake(), {0, 0, -20}, {100, 30, 0}, {.sink_wish = 0});
        Scene walker(land(), {-3000, 0, on_floor}, {0, 30, 0});
        for (int time = 0; time < 30'000; time += static_cast<int>(ms)) {
            player_move(swimmer.player, {.ms = ms}, swimmer.world, swimmer.rules);
            player_move(walker.player, {.ms = ms, .forward = 150}, walker.world);
            for (const float speed : {swimmer.player.velocity.x, swimmer.player.velocity.y, walker.player.velocity.y})
                if (std::fpclassify(speed) == FP_SUBNORMAL) FAIL("a denormal at ", time);
        }
        CHECK(swimmer.player.velocity == glm::vec3{0});
        CHECK(walker.player.velocity.y == 0);
    }
}

TEST_CASE("floats: an input or a time that has decayed to almost nothing counts as none") {
    const auto after = [](const Command& command) { return Scene(lake(), {0, 0, -200}).hold(command, 9); };
    CHECK(after({.forward = 1e-40F}) == after(idle));
    CHECK(after({.ms = 1e-40F, .jump = true}) == after({.ms = 0}));
}
