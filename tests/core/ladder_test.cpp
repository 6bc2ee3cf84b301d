// Ladders and the base velocity where no recording reaches, and their figures.
#include <testing.hpp>

#include <watermove/check_world.hpp>

namespace {

const Brush wall = solid({0, -999, -999}, {999, 999, 2000});
const Brush tall_ladder = ladder_brush({{-4, -16, 0}, {0, 16, 2000}});

glm::vec3 climbing(const Command& command, const Rules& rules = counter_strike) {
    return Scene(land({wall, tall_ladder}), {at_wall, 0, 500}, {}, rules).hold(command, 3).velocity;
}

/// Open air, with a ladder and a push everywhere.
struct Everywhere {
    glm::vec3 normal{-1, 0, 0};
    glm::vec3 push{0};

    static Trace trace(glm::vec3, glm::vec3, Hull) { return {}; }
    static Contents contents(glm::vec3) { return Contents::water; }
    static Id ladder_at(glm::vec3, Hull) { return 1; }
    [[nodiscard]] glm::vec3 ladder_normal(Id, glm::vec3) const { return normal; }
    [[nodiscard]] std::optional<glm::vec3> push_at(glm::vec3, Hull) const { return push; }
};

} // namespace

TEST_CASE("ladder figure: 200 looking level and 282.8 at 45 degrees and 400 with two keys and 66.6 ducked") {
    CHECK(climbing(forward).z == Near{200});
    CHECK(climbing({.pitch = -45, .forward = 1}).z == Near{282.843});
    CHECK(climbing({.pitch = -90, .yaw = 90, .forward = 250, .side = 250}).z == Near{400});
    CHECK(climbing({.forward = 250, .duck = true}).z == Near{66.6});
    CHECK(climbing(forward, {.max_speed = 150}).z == Near{150});
}

TEST_CASE("push figure: an idle swimmer in a push of 400 is carried 96 units") {
    Scene scene(lake({push_brush({{-999, -999, floor_z}, {999, 999, 0}}, {400, 0, 0})}), {0, 0, -100});
    CHECK(scene.hold(idle, 500).origin.x == Near{96, 0.01});
}

TEST_CASE("ladder: getting on and off are events and a jump leaves at 270") {
    Scene scene(land({wall, tall_ladder}), {-25, 0, on_floor});
    REQUIRE(scene.hold_until(forward, &Events::got_on_ladder));
    CHECK(scene.hold(forward, 50).on_ladder);
    CHECK(scene.tick(jump).got_off_ladder == 1);
    CHECK(scene.player.velocity.x == -270);
    CHECK((scene.events.got_on_ladder == 1 && scene.events.jumped == 0));
}

TEST_CASE("ladder: at its foot the least wish away steps off and no wish stays") {
    struct OverSolid : Everywhere {
        static Contents contents(glm::vec3) { return Contents::solid; }
    };
    const auto velocity = [](const Command& command) {
        return ladder_velocity(Player{}, command, {-1, 0, 0}, OverSolid{}, counter_strike);
    };
    CHECK(velocity(idle) == glm::vec3{0});
    CHECK(velocity({.yaw = 90.1F, .forward = 250}).x == Near{-200, 0.01});
}

TEST_CASE("ladder: of two the first wins and from inside one its nearest upright face counts") {
    const Brush across = ladder_brush({{-60, 10, 0}, {0, 14, 2000}});
    const auto jumps_off = [](std::vector<Brush> ladders, glm::vec3 origin) {
        return detail::flat(Scene(land(std::move(ladders)), origin).hold(jump, 1).velocity);
    };
    CHECK(jumps_off({tall_ladder, across}, {at_wall, 0, 1000}) == glm::vec3{-270, 0, 0});
    CHECK(jumps_off({across, tall_ladder}, {at_wall, 0, 1000}) == glm::vec3{0, -270, 0});
    CHECK(jumps_off({tall_ladder}, {-1, 0, 900}) == glm::vec3{270, 0, 0});
    CHECK(jumps_off({tall_ladder}, {-3, 0, 900}) == glm::vec3{-270, 0, 0});
    CHECK(jumps_off({tall_ladder}, {-2, 15, 900}) == glm::vec3{0, 270, 0});
    CHECK(jumps_off({tall_ladder}, {-2, -15, 900}) == glm::vec3{0, -270, 0});
}

TEST_CASE("ladder: stepping off needs solid within 1 below the hull") {
    const auto backing_off = [](float height) {
        const Player player{.origin = {at_wall, 0, 36 + height}, .hull = counter_strike.hull(false)};
        return ladder_velocity(player, Command{.forward = -1}, {-1, 0, 0}, BrushWorld(land()), counter_strike);
    };
    CHECK(backing_off(0.99F) == glm::vec3{-200, 0, -200});
    CHECK(backing_off(1) == glm::vec3{0, 0, -200});
}

TEST_CASE("base velocity: it is kept while pushed and else becomes the player's own and 0 ms changes neither") {
    Player player{.velocity = {1, 0, 0}, .base_velocity = {100, 0, 0}, .pushed = true};
    release_base_velocity(player, 0.5F);
    CHECK(player.velocity.x == 1);
    const BrushWorld nothing(land());
    player.origin.z = 999;
    player_move(player, {.ms = 0}, nothing);
    CHECK(player.pushed);
    renew_base_velocity(player, nothing);
    CHECK((!player.pushed && player.base_velocity.x == 100));
    player_move(player, {.ms = 0}, nothing);
    release_base_velocity(player, 0.5F);
    CHECK((player.velocity.x == 126 && player.base_velocity.x == 0));

    renew_base_velocity(player, Everywhere{});
    CHECK(player.pushed); // by a push of zero too
}

TEST_CASE("ladders and pushes: a policy's nonsense is reported by the tick and by check_world") {
    for (const auto& [world, clause] :
         {std::pair{Everywhere{.normal = {0, 0, 0}}, "ladder"}, {{.push = {not_a_number, 0, 0}}, "push"}}) {
        Player player;
        CHECK(player_move(player, forward, world).faults == Faults{.bad_world = true});
        CHECK(detail::is_sane(player));

        struct Floored : Everywhere {
            BrushWorld floor{land()};
            [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
                return floor.trace(from, to, hull);
            }
        };
        std::string clauses;
        for (const Breach& breach : check_world(Floored{world}, {0, 0, 99}))
            clauses += breach.clause + std::string(" ");
        CHECK(clauses == clause + std::string(" solid "));
    }
    CHECK(check_world(BrushWorld(land({flood(999), wall, tall_ladder})), {-99, 0, 99}).empty());
}

TEST_CASE("the walk key asks for 130 with the USP and 120 in Half-Life") {
    CHECK(counter_strike.max_speed * counter_strike.walk_key_scale == Near{130});
    CHECK(half_life.max_speed * half_life.walk_key_scale == 120);
}
