#include <layer.hpp>

namespace {

Brush bank_of(float metres) {
    return bank(metres * units_per_metre);
}

struct Outcome {
    int climbs = 0;
    bool arrived = false;
};

/// Holds the command until a climb has ended and the body has come to rest, or for four seconds.
template <class Water = immersion::FlatWater>
Outcome push(Bather<>& swimmer, immersion::Command command = {.forward = 1}, const Water& water = {}) {
    Outcome outcome;
    for (const double end = swimmer.time + 4; swimmer.time < end;) {
        const immersion::Step step = swimmer.step(command, water);
        outcome.climbs += step.events.began_climbing ? 1 : 0;
        if (step.events.stopped_climbing) command.forward = 0;
    }
    outcome.arrived = swimmer.feet().x > 0 && swimmer.swimmer.mode <= Mode::wading;
    return outcome;
}

bool gets_out(std::vector<Brush> brushes, const immersion::Command& command = {.forward = 1}) {
    Bather<> swimmer = bather(std::move(brushes), 2);
    const Outcome outcome = push(swimmer, command);
    CHECK(outcome.climbs == (outcome.arrived ? 1 : 0));
    return outcome.arrived;
}

} // namespace

TEST_CASE("bank exit: out at the first try at every phase of a 30 cm swell") {
    at_every_rate([](double hz) {
        const auto dt = static_cast<float>(1 / hz);
        for (const float period : {1.0F, 4.0F}) {
            for (int phase = 0; phase < 24; ++phase) {
                const immersion::Swell swell{
                    .waves = {
                        {.height = 0.3F * units_per_metre, .period = period, .phase = static_cast<float>(phase) / 24}}};
                Bather<> swimmer = bather({bank_of(0.4F)}, 0.31F);
                while (swimmer.time < 4) swimmer.step({.dt = dt}, swell);
                CHECK(swimmer.step({.dt = dt, .forward = 1}, swell).events.began_climbing);
                const Outcome outcome = push(swimmer, {.dt = dt, .forward = 1}, swell);
                CHECK((outcome.arrived && outcome.climbs == 0));
                CHECK(swimmer.feet().z / units_per_metre == Near{0.4, 0.002});
            }
        }
    });
}

TEST_CASE("bank exit: from a sunken ledge up to max_bank and no higher") {
    for (const float height : {-0.9F, -0.05F, 0.0F, 0.3F, 0.6F}) CHECK(gets_out({bank_of(height)}));
    CHECK_FALSE(gets_out({bank_of(0.61F)}));
}

TEST_CASE("bank exit: a pier or a sunken slab of any height at every phase") {
    for (const auto& [underside, top] : {std::pair{0.05F, 0.25F}, {0.2F, 0.4F}, {0.38F, 0.43F}, {-0.6F, -0.3F}}) {
        for (int phase = 0; phase < 12; ++phase) {
            CAPTURE(top);
            const immersion::Swell swell{
                .waves = {{.height = 0.3F * units_per_metre, .phase = static_cast<float>(phase) / 12}}};
            Bather<> swimmer =
                bather({solid({0, -999, underside * units_per_metre}, {999, 999, top * units_per_metre})}, 0.31F);
            while (swimmer.time < 4) swimmer.step({}, swell);
            CHECK(swimmer.step({.forward = 1}, swell).events.began_climbing);
            CHECK(push(swimmer, {.forward = 1}, swell).arrived);
        }
    }
}

TEST_CASE("bank exit: a leaning wall and an approach at an angle") {
    for (const float lean : {5.0F, 20.0F, 40.0F}) CHECK(gets_out({leaning_bank(16, lean)}));
    CHECK(gets_out({bank_of(0.4F)}, {.yaw = 49, .forward = 1}));
    CHECK_FALSE(gets_out({bank_of(0.4F)}, {.yaw = 51, .forward = 1}));
    CHECK(gets_out({bank_of(0.4F)}, {.pitch = -40, .forward = 1}));
}

TEST_CASE("bank exit: needs room to stand") {
    const auto roof = [](float metres) { return solid({-999, -999, metres * units_per_metre}, {999, 999, 999}); };
    CHECK(gets_out({bank_of(0.4F), roof(2.22F)}));
    CHECK_FALSE(gets_out({bank_of(0.4F), roof(2.18F)}));
    CHECK_FALSE(gets_out({bank_of(0.4F), solid({4, -999, 0}, {999, 999, 999})}));
}

TEST_CASE("bank exit: not when diving or idle or facing away or spent") {
    for (const immersion::Command& command : {immersion::Command{.pitch = 60, .forward = 1},
                                              {.forward = 0.05F},
                                              {.forward = -1},
                                              {.forward = 1, .effort = 0}}) {
        Bather<> swimmer = bather({bank_of(0.4F)}, 0.31F);
        CHECK(push(swimmer, command).climbs == 0);
    }
}

TEST_CASE("bank exit: goes on without input and ends when the player steers away or is blocked or teleported") {
    Bather<> climbing = bather({bank_of(0.4F)}, 0.31F);
    const immersion::FlatWater water;
    while (climbing.time < 0.3) climbing.step({.forward = 1}, water);
    REQUIRE(climbing.swimmer.mode == Mode::climbing);

    Bather<> released = climbing;
    CHECK(push(released, {}).arrived);

    CHECK(Bather<>(climbing).step({.yaw = 119, .forward = 1}, water).mode == Mode::climbing);
    Bather<> turned = climbing;
    CHECK(turned.step({.yaw = 121, .forward = 1}, water).events.stopped_climbing);
    CHECK_FALSE(push(turned, {}).arrived);
    CHECK(turned.swimmer.mode == Mode::swimming);

    for (const float metres : {0.45F, 0.55F, 3.0F, 500.0F}) {
        Bather<> teleported = climbing;
        teleported.body.origin.x -= metres * units_per_metre;
        CHECK(teleported.step({.forward = 1}, water).events.stopped_climbing == (metres > 0.5F));
        CHECK_FALSE(teleported.step({.forward = 1}, water).faults.any());
    }

    climbing.world = BrushWorld({bank_of(3)});
    while (climbing.time < 1.5) climbing.step({.forward = 1}, water);
    CHECK(climbing.swimmer.mode != Mode::climbing);
}

TEST_CASE("bank exit: works in a brush world's own water") {
    Bather<> swimmer = bather(lake({bank(16)}));
    CHECK(push(swimmer, {.forward = 1}, immersion::ContentsWater(swimmer.world)).arrived);
}

TEST_CASE("bank exit: a refusal says why") {
    using enum immersion::ClimbRefusal;
    const auto refusal = [](std::vector<Brush> brushes, const immersion::Command& command = {.forward = 1},
                            float surface = 0) {
        return bather(std::move(brushes), 0.4F).step(command, immersion::FlatWater{surface * units_per_metre}).refusal;
    };
    const Brush low = bank_of(0.4F);
    CHECK(refusal({low}) == none);
    CHECK(refusal({low}, {.forward = 1}, -1.09F) == too_shallow);
    CHECK(refusal({low}, {.forward = 1}, 0.63F) == too_deep);
    CHECK(refusal({low}, {.forward = 0.09F}) == not_pushing);
    CHECK(refusal({low}, {.pitch = 46, .forward = 1}) == diving);
    CHECK(refusal({low}, {.forward = -1}) == no_bank);
    CHECK(refusal({low}, {.yaw = 51, .forward = 1}) == not_facing);
    CHECK(refusal({bank_of(0.65F)}) == too_high);
    CHECK(refusal({bank_of(3)}) == too_high);
    CHECK(refusal({low, solid({4, -999, 0}, {999, 999, 999})}) == no_room);
    CHECK(refusal({bank_of(-1.24F)}, {.forward = 1}, -0.7F) == only_a_step);
    CHECK(refusal({bank_of(-1.21F)}, {.forward = 1}, -0.7F) == none);
    CHECK(refusal({low}, {.forward = 1, .effort = 0}) == no_strength);
    CHECK(refusal({low}, {.forward = 1, .may_climb = false}) == not_allowed);
    CHECK(describe(too_high) == "the bank is higher than max_bank");
}

TEST_CASE("bank exit: waits for a button and tells an animator where and how far") {
    Bather<> swimmer = bather({bank_of(0.4F)});
    const immersion::FlatWater water;
    CHECK_FALSE(swimmer.step({.forward = 1, .may_climb = false}, water).bank_in_reach);
    while (swimmer.time < 2) REQUIRE(swimmer.step({.forward = 1, .may_climb = false}, water).mode == Mode::swimming);
    const immersion::Step waiting = swimmer.step({.forward = 1, .may_climb = false}, water);
    CHECK((waiting.bank_in_reach && waiting.bank.normal == glm::vec3{-1, 0, 0}));
    CHECK(distance(waiting.bank.target / units_per_metre, {0.3F, 0, 0.4F}) < 0.002F);

    immersion::Step step = swimmer.step({.forward = 1}, water);
    REQUIRE(step.events.began_climbing);
    while (step.bank.progress < 1) {
        const float done = step.bank.progress;
        step = swimmer.step({.forward = 1, .may_climb = false}, water);
        REQUIRE((step.mode == Mode::climbing && step.bank.progress > done));
        CHECK(distance(step.bank.target, waiting.bank.target) < 0.01F);
    }
    CHECK(distance(swimmer.feet(), waiting.bank.target) < 0.01F);
}

TEST_CASE("bank exit: a host that writes back how fast the body went has not blasted it") {
    Bather<> swimmer = bather({bank_of(0.4F)}, 0.4F);
    immersion::Step step;
    do {
        step = swimmer.step({.forward = 1}, immersion::FlatWater{});
        swimmer.swimmer.velocity = step.displacement * 60.0F;
    } while (step.mode == Mode::climbing && step.bank.progress < 1);
    CHECK(step.bank.progress == 1);
}

TEST_CASE("bank exit: a button works with a neutral stick along the command's facing") {
    Bather<> swimmer = bather({bank_of(0.4F)}, 0.5F);
    const immersion::FlatWater water;
    CHECK(swimmer.step({}, water).refusal == immersion::ClimbRefusal::not_pushing);
    CHECK_FALSE(swimmer.step({.facing = {-1, 0, 0}}, water).bank_in_reach);
    CHECK(swimmer.step({.up = -1, .facing = {1, 0, 0}}, water).refusal == immersion::ClimbRefusal::diving);
    const immersion::Step prompt = swimmer.step({.may_climb = false, .facing = {5, 1, -3}}, water);
    CHECK((prompt.bank_in_reach && prompt.mode == Mode::swimming));
    CHECK(swimmer.step({.facing = {1, 0, 0}}, water).events.began_climbing);
    CHECK(push(swimmer, {.may_climb = false}).arrived);
}

TEST_CASE("bank exit: a swimmer who floats high climbs out") {
    for (const float density : {0.1F, 0.2F, 0.5F}) {
        Bather<> swimmer = bather({bank_of(0.4F)});
        swimmer.settings.density = density;
        swimmer.body.origin.z = (0.9F - 1.8F * density) * units_per_metre;
        CHECK(push(swimmer).arrived);
    }
}

TEST_CASE("bank exit: what is marked no_climb is never climbed or landed on and a bank beside it is") {
    struct Crowded : BrushWorld {
        using BrushWorld::BrushWorld;
        [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
            Trace hit = BrushWorld::trace(from, to, hull);
            hit.no_climb = hit.id == 2;
            return hit;
        }
    };
    const auto thing = [](glm::vec3 low, glm::vec3 high, Id id) {
        return Brush{.box = {low * units_per_metre, high * units_per_metre}, .id = id};
    };
    const auto first_step = [](const std::vector<Brush>& brushes, float yaw = 0) {
        return Bather<Crowded>{Crowded(brushes), bather({}, 0.4F).body}.step({.yaw = yaw, .forward = 1},
                                                                             immersion::FlatWater{});
    };
    const Brush shore = thing({0, -9, -9}, {9, 9, 0.3F}, 1);
    CHECK(first_step({thing({0, -0.3F, -1.53F}, {0.6F, 0.3F, 0.27F}, 1)}).mode == Mode::climbing);
    CHECK(first_step({thing({0, -0.3F, -1.53F}, {0.6F, 0.3F, 0.27F}, 2)}).refusal ==
          immersion::ClimbRefusal::not_climbable);
    CHECK(first_step({shore, thing({0.05F, -9, 0.3F}, {9, 9, 0.4F}, 2)}).refusal ==
          immersion::ClimbRefusal::not_climbable);

    const immersion::Step beside = first_step({shore, thing({-0.7F, 0.31F, -1.53F}, {-0.1F, 0.9F, 0.27F}, 2)}, 30);
    CHECK((beside.mode == Mode::climbing && beside.bank.id == 1));
}

TEST_CASE("bank exit: a conveyor of up to 5 m/s in any direction is boarded at the first try") {
    for (int eighth = 0; eighth < 8; ++eighth) {
        for (const float speed : {1.0F, 5.0F}) {
            Brush belt = bank_of(0.4F);
            belt.velocity =
                Intent(Command{.yaw = 45 * static_cast<float>(eighth)}).flat_forward() * speed * units_per_metre;
            Bather<> swimmer = bather({belt}, 2);
            const Outcome outcome = push(swimmer);
            CHECK((outcome.arrived && outcome.climbs == 1));
            CHECK(distance(swimmer.feet() / units_per_metre, {0.3F, 0, 0.4F}) < 0.01F);
        }
    }
}

TEST_CASE("bank exit: shift lets a climb go on when the origin moves") {
    const glm::vec3 offset{-4096, 512, 256};
    Bather<> here = bather({bank_of(0.4F)}, 0.4F);
    while (here.time < 0.3) here.step({.forward = 1}, immersion::FlatWater{});
    Bather<> there = here;
    there.world = BrushWorld({solid(bank_of(0.4F).box.low + offset, bank_of(0.4F).box.high + offset)});
    there.body.origin += offset;
    shift(there.swimmer, offset);
    while (here.swimmer.mode == Mode::climbing) {
        REQUIRE(there.step({}, immersion::FlatWater{offset.z}).mode == here.step({}, immersion::FlatWater{}).mode);
        REQUIRE(distance(there.feet() - offset, here.feet()) < 0.01F);
    }
    CHECK(here.feet().x > 0);
}
