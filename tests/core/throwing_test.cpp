// A policy that throws, or that reads the player it is moving.
#include <layer.hpp>

#include <watermove/simulator.hpp>

#include <stdexcept>

namespace {

/// A lake with a bank, in any space. It throws at its `patience`th query.
template <const Space& named> struct Throwing {
    static constexpr Space space = named;
    using Units = Conversion<named, goldsrc_units>;
    BrushWorld world{lake({bank(16)})};
    mutable int patience = 0;
    const Player* watched = nullptr;

    void count() const {
        if (watched) CHECK(watched->origin == Units::out(glm::vec3{-20, 0, -10}));
        if (--patience == 0) throw std::runtime_error("the policy failed");
    }
    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        count();
        Trace hit = world.trace(Units::in(from), Units::in(to), Units::in(hull));
        hit.normal = Units::direction_out(hit.normal);
        return hit;
    }
    [[nodiscard]] Contents contents(glm::vec3 point) const {
        count();
        return world.contents(Units::in(point));
    }
};

/// Makes the call throw at each of its queries in turn.
template <class W, class State, class Call> void check_unchanged(W& world, const State& state, const Call& call) {
    const State before = state;
    int throws = 0;
    for (bool threw = true; threw;) {
        world.patience = throws + 1;
        try {
            call();
            threw = false;
        } catch (const std::runtime_error&) {
            REQUIRE(state == before);
            ++throws;
        }
    }
    world.patience = 0;
    CHECK((throws > 2 && state != before));
}

template <class W> void check_every_call() {
    W world;
    for (const float ms : {10.0F, 130.0F}) {
        const Command command{.ms = ms, .forward = 250, .jump = true};
        const Player start{.origin = W::Units::out(glm::vec3{-20, 0, -10})};
        Player player = start;
        check_unchanged(world, player, [&] { player_move(player, command, world); });
        player = start;
        check_unchanged(world, player, [&] { water_move(player, command, world); });
        Simulator simulator(start, world);
        check_unchanged(world, simulator.player(), [&] { simulator.tick(command); });
        player_move(player = start, command, world);
        CHECK(simulator.player() == player);
    }
    immersion::Swimmer swimmer;
    check_unchanged(world, swimmer, [&] {
        immersion::step(swimmer, immersion::Feet{W::Units::out(glm::vec3{-20, 0, -60})}, {.forward = 1},
                        immersion::ContentsWater(world), world);
    });
}

} // namespace

TEST_CASE("host: a policy that throws leaves the player as it was") {
    check_every_call<Throwing<goldsrc_units>>();
    check_every_call<Throwing<y_up_metres>>();
}

TEST_CASE("host: a policy in another space that reads its own player finds it in that space") {
    Player player{.origin = Throwing<y_up_metres>::Units::out(glm::vec3{-20, 0, -10})};
    player_move(player, forward, Throwing<y_up_metres>{.watched = &player});
    CHECK(player.swimming());
}
