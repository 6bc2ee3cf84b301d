// Random input in random worlds. Each case is 1000 commands.
#include "properties.hpp"

#include <layer.hpp>
#include <map_writer.hpp>

#include <watermove/simulator.hpp>

namespace {

/// Stretches of one command, each begun with a shove now and then, as from a blast.
struct Stretch {
    Command command;
    glm::vec3 shove;
};

constexpr int stretch_count = 40;
constexpr int stretch_length = 25;

std::vector<Stretch> random_stretches() {
    std::vector<Stretch> stretches;
    stretches.reserve(stretch_count);
    for (int i = 0; i < stretch_count; ++i)
        stretches.push_back(
            {chance::command(rapid_dice), rapid_dice(0, 7) == 7 ? chance::within(rapid_dice, 3000) : glm::vec3{0}});
    return stretches;
}

template <class W> Player free_start(const W& world, const Hull& hull = counter_strike.hull(false)) {
    const Player player{.origin = chance::within(rapid_dice, 150), .hull = hull};
    RC_PRE(!is_blocked(player.origin, hull, world));
    return player;
}

/// The walls are 1 thick, so to be in the room is never to have crossed one.
template <class W> void check_in_the_open(const Player& player, const W& world) {
    RC_ASSERT(detail::is_sane(player));
    RC_ASSERT(chance::room.contains(player.origin));
    RC_ASSERT_FALSE(is_blocked(player.origin, player.hull, world));
}

template <class W> void check_run(const W& world) {
    const Rules rules = rapid_dice(0, 1) == 0 ? counter_strike : half_life;
    Player player = free_start(world);
    Events all;
    for (const auto& [command, shove] : random_stretches()) {
        player.velocity += shove;
        Player restored = player;
        Simulator simulator(player, world, rules);
        for (int i = 0; i < stretch_length; ++i) {
            const Events events = player_move(player, command, world, rules);
            RC_ASSERT(simulator.tick(command) == events);
            RC_ASSERT(simulator.player() == player);
            check_in_the_open(player, world);

            all += events;
            RC_ASSERT(all.entered_liquid - all.left_liquid == (player.water_level != WaterLevel::dry ? 1 : 0));
            RC_ASSERT(all.head_under - all.head_out == (player.water_level == WaterLevel::eyes ? 1 : 0));
            RC_ASSERT(all.waterjump_began - all.waterjump_ended == (player.waterjumping() ? 1 : 0));
            RC_ASSERT(all.got_on_ladder - all.got_off_ladder == (player.on_ladder ? 1 : 0));
        }
        for (int i = 0; i < stretch_length; ++i) player_move(restored, command, world, rules);
        RC_ASSERT(restored == player);
    }
    RC_ASSERT(all.stuck == 0);
    RC_ASSERT_FALSE(all.faults.any());
}

} // namespace

TEST_CASE("property: among brushes the player stays in the open and finite and events pair up and copies replay") {
    CHECK(rc::check([] { check_run(BrushWorld(chance::lagoon(rapid_dice, rapid_dice(0, 25)))); }));
}

TEST_CASE("property: on a map the player stays in the open and finite and events pair up and copies replay") {
    CHECK(rc::check([] {
        MapWriter writer = MapWriter::of(chance::lagoon(rapid_dice, rapid_dice(0, 6)));
        for (int i = 0; i < 4; ++i)
            writer.add_entity(R"("classname" "func_wall" "origin" "0.7 9 -3")", {{chance::obstacle(rapid_dice, 250)}});
        check_run(writer.load());
    }));
}

TEST_CASE("property: water_move keeps a hull of any size in the open") {
    CHECK(rc::check([] {
        std::vector<Brush> brushes = chance::lagoon(rapid_dice, rapid_dice(0, 25));
        brushes.push_back({.contents = Contents::water, .box = chance::room});
        const BrushWorld world(brushes);
        Player player = free_start(world, {detail::absolute(chance::within(rapid_dice, 30)) + 2.0F});
        for (const auto& [command, shove] : random_stretches()) {
            player.velocity += shove;
            for (int i = 0; i < stretch_length; ++i) {
                RC_ASSERT(water_move(player, command, world).handled);
                check_in_the_open(player, world);
            }
        }
    }));
}

TEST_CASE("property: the layer stays finite and its events pair up and copies replay") {
    CHECK(rc::check([] {
        const BrushWorld world(chance::lagoon(rapid_dice, rapid_dice(0, 25)));
        const immersion::Settings settings{.density = chance::real(rapid_dice, 0, 1) + 0.65F,
                                           .drag = chance::real(rapid_dice, 0, 20) + 0.1F};
        const immersion::Swell swell{
            .waves = {{.height = chance::real(rapid_dice, 0, 40), .period = 2, .length = 300}}};
        Bather<> bather{world, free_start(world), settings};
        std::array<int, 4> open{};
        for (const auto& [input, shove] : random_stretches()) {
            bather.swimmer.velocity += shove;
            const immersion::Command command = chance::for_the_layer(input, 0);
            if (command.dt == 0) continue;
            Bather<> restored = bather;
            for (int i = 0; i < stretch_length; ++i) {
                const immersion::Step step = bather.step(command, swell);
                const immersion::Events& e = step.events;
                open = {open[0] + e.got_wet - e.dry_again, open[1] + e.head_under - e.head_out,
                        open[2] + e.began_swimming - e.stopped_swimming,
                        open[3] + e.began_climbing - e.stopped_climbing};
                const std::array<int, 4> state{step.immersion > 0, step.head_under, step.mode == Mode::swimming,
                                               step.mode == Mode::climbing};
                RC_ASSERT(open == state);
                RC_ASSERT_FALSE(step.faults.any());
                RC_ASSERT(detail::is_within(bather.swimmer.velocity, 1e5F));
            }
            for (int i = 0; i < stretch_length; ++i) restored.step(command, swell);
            RC_ASSERT(restored.swimmer == bather.swimmer);
        }
    }));
}
