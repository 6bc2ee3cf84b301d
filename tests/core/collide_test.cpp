// Sliding and ducking where no recording reaches.
#include <testing.hpp>

namespace {

/// Gives its traces in order, and then lets everything through.
struct Scripted {
    std::vector<Trace> traces;
    mutable std::size_t asked = 0;

    Trace trace(glm::vec3, glm::vec3, Hull) const { return asked++ < traces.size() ? traces[asked - 1] : Trace{}; }
    static Contents contents(glm::vec3) { return Contents::empty; }
};

Player slid(glm::vec3 velocity, std::vector<Trace> traces, bool on_ground = false) {
    Player player{.velocity = velocity, .on_ground = on_ground};
    slide(player, 1, Scripted{std::move(traces)}, counter_strike);
    return player;
}

constexpr glm::vec3 west{-1, 0, 0};
constexpr glm::vec3 up{0, 0, 1};

} // namespace

TEST_CASE("slide: a trace that is solid all the way stops the player") {
    const Player player = slid({100, 100, 0}, {{0.5F, west}, trace_in_solid});
    CHECK(player.velocity == glm::vec3{0});
    CHECK(player.origin == glm::vec3{50, 50, 0});
}

TEST_CASE("slide: four traces that never advance stop the player and four that do keep the velocity") {
    const Trace start_solid{.fraction = 0, .start_solid = true};
    CHECK(slid({100, 0, 0}, std::vector(4, start_solid)).velocity == glm::vec3{0});
    CHECK(slid({100, 0, 0}, std::vector(3, start_solid)).origin.x == 100);

    const Player grazing = slid({160, 0, 0}, std::vector(5, Trace{0.5F, up}));
    CHECK(grazing.velocity.x == 160);
    CHECK(grazing.origin.x == 150);
}

TEST_CASE("slide: two planes lead along their crease and three stop the player") {
    const Trace left{0, {-0.6F, 0.8F, 0}};
    const Trace right{0, {-0.6F, -0.8F, 0}};
    const Player creased = slid({100, 0, -100}, {left, right});
    CHECK(distance(creased.velocity, {0, 0, -92.16F}) < 0.001F); // the crease is not normalised
    CHECK(slid({100, 0, -100}, {left, right, {0, up}}).velocity == glm::vec3{0});
}

TEST_CASE("slide: only on the ground does a turn against the first velocity stop the player") {
    const std::vector<Trace> traces{{0.5F, {-0.6F, 0.8F, 0}}, {0.5F, {-0.96F, -0.28F, 0}}};
    CHECK(slid({100, 0, 0}, traces, true).velocity == glm::vec3{0});
    CHECK(slid({100, 0, 0}, traces, false).velocity.x < 0);
}

TEST_CASE("slide: on the ground a turn of exactly 90 degrees stops the player too") {
    CHECK(slid({100, 0, 0}, {{0.5F, {-0.6F, 0.8F, 0}}, {0.5F, west}}, true).velocity == glm::vec3{0});
}

TEST_CASE("slide: a clip zeroes each component under 0.1") {
    CHECK(clip({0.099F, -0.1F, -50}, up, counter_strike) == glm::vec3{0, -0.1F, 0});
}

TEST_CASE("ground: is a plane with normal.z of 0.7 or more under a player rising at 180 or less") {
    const auto grounded = [](float normal_z, float vz) {
        Player player{.velocity = {0, 0, vz}};
        Events events;
        categorise(player, Scripted{{{0.5F, {0, 0, normal_z}}}}, counter_strike, events);
        return player.on_ground;
    };
    CHECK(grounded(0.7F, 180));
    CHECK_FALSE(grounded(0.699F, 0));
    CHECK_FALSE(grounded(1, 180.01F));
}

TEST_CASE("duck: a hull that drops into solid rises in whole units and at most 36") {
    // As on a map whose two hulls disagree about the floor.
    struct RaisedForDucked {
        BrushWorld standing{land()};
        BrushWorld ducked;
        [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
            return (hull == counter_strike.hull(true) ? ducked : standing).trace(from, to, hull);
        }
        static Contents contents(glm::vec3) { return Contents::empty; }
    };
    const auto ducked_height = [](float floor) {
        const RaisedForDucked world{.ducked = BrushWorld({bank(floor)})};
        Player player{.origin = {100, 0, on_floor}};
        for (int tick = 0; tick < 100 && !player.ducked; ++tick) player_move(player, {.duck = true}, world);
        return player.origin.z;
    };
    CHECK(ducked_height(10.5F) == Near{28.53125});
    CHECK(ducked_height(36) == Near{54.03125});
    CHECK(ducked_height(36.5F) == Near{18.03125});
}
