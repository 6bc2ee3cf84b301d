// What a trace says of the thing that it hit, and how that reaches the caller.
#include <map_writer.hpp>
#include <testing.hpp>

#include <watermove/simulator.hpp>

namespace {

Brush named(Brush brush, Id id) {
    brush.id = id;
    return brush;
}

std::vector<Id> ids_of(const Touches& touches) {
    std::vector<Id> ids;
    for (const Touch& touch : touches) ids.push_back(touch.id);
    return ids;
}

/// A floor at y = 0 that moves, in a Y-up world in metres.
struct Deck {
    static constexpr Space space = y_up_metres;
    glm::vec3 velocity;

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        if (to.y >= hull.half_extents.y) return {};
        Trace trace = stop_short((from.y - hull.half_extents.y) / (from.y - to.y), {0, 1, 0}, to - from, 0.001F);
        trace.id = 5'000'000'000;
        trace.velocity = velocity;
        return trace;
    }
    static Contents contents(glm::vec3) { return Contents::empty; }
};

} // namespace

TEST_CASE("touches: the ground and a wall are listed once each with the velocity at that moment") {
    Scene scene({named(land()[0], 7), named(bank(99), 3)}, {at_wall - 1, 0, on_floor}, {250, 0, 0});
    const Events events = scene.tick(forward);
    CHECK(scene.player.ground_id == 7);
    REQUIRE(ids_of(events.touches) == std::vector<Id>{7, 3});
    CHECK(events.touches[1] == Touch{3, {-1, 0, 0}, {250, 0, 0}});
    CHECK(ids_of(scene.tick({.ms = 500, .forward = 250}).touches) == std::vector<Id>{7, 3});

    scene.tick(jump);
    CHECK(scene.player.ground_id == no_id);
    CHECK(scene.tick(idle).touches.empty());
}

TEST_CASE("touches: a swimmer touches too and what has no id is left out") {
    const BrushWorld world(lake({named(bank(99), 3)}));
    Player player{.origin = {at_wall, 0, floor_z + on_floor}};
    CHECK(ids_of(water_move(player, forward, world).events.touches) == std::vector<Id>{3});
    CHECK((player.on_ground && player.ground_id == no_id));
}

TEST_CASE("touches: a full list keeps the first") {
    Touches touches;
    for (Id id = 1; id <= 99; ++id) touches.add({id, {0, 0, 1}, {0, 0, 0}});
    CHECK(touches.size() == Touches::capacity);
    CHECK(touches[Touches::capacity - 1].id == Touches::capacity);
}

TEST_CASE("touches: the ground's id and velocity come back in the host's space") {
    Player player{.origin = {0, 0.92F, 0}, .velocity = {0, -1, 0}};
    const Events events = player_move(player, idle, Deck{{1, 0, 2}});
    CHECK(player.ground_id == 5'000'000'000);
    CHECK(distance(player.ground_velocity, {1, 0, 2}) < 1e-6F);
    REQUIRE(events.touches.size() == 1);
    CHECK(events.touches[0].normal == glm::vec3{0, 1, 0});
    CHECK(distance(events.touches[0].velocity, {0, -1, 0}) < 1e-6F);

    CHECK(player_move(player, idle, Deck{{not_a_number, 0, 0}}).faults == Faults{.bad_world = true});
    CHECK((player.on_ground && player.ground_velocity == glm::vec3{0}));
}

TEST_CASE("touches: a map names an entity by its number") {
    MapWriter writer(MapWriter::shapes_of(land()));
    writer.add_entity(R"("classname" "light")");
    writer.add_entity(R"("classname" "func_wall")", {{solid({-300, -300, 0}, {300, 300, 400})}});
    const BspWorld map = writer.load();
    for (const auto& [x, floor, id] : {std::tuple{0.0F, 400.0F, 2}, {999.0F, 0.0F, 0}}) {
        Simulator simulator({.origin = {x, 0, floor + on_floor}}, map);
        simulator.tick(idle);
        CHECK((simulator.player().on_ground && simulator.player().ground_id == id));
    }
}
