#include <testing.hpp>

#include <watermove/fixed_step.hpp>

namespace {

/// Notes each command, and moves one unit along x in each tick.
struct Loop {
    FixedStep clock{};
    Player player{};
    std::vector<Command> seen{};

    Frame frame(const Command& input) {
        return clock.advance(player, input, [&](Player& moved, const Command& command) {
            seen.push_back(command);
            moved.origin.x += 1;
            return Events{.stroke = 1};
        });
    }
};

} // namespace

static_assert(std::is_trivially_copyable_v<FixedStep>);

TEST_CASE("fixed step: carries the remainder and gathers the events and blends") {
    Loop loop;
    CHECK(loop.frame({.ms = 4}).ticks == 0);
    const Frame frame = loop.frame({.ms = 33.5F, .yaw = 7});
    CHECK(frame.ticks == 3);
    CHECK(frame.events.stroke == 3);
    CHECK(frame.blend == Near{0.75});
    CHECK(frame.origin.x == Near{2.75});
    CHECK(loop.seen == std::vector(3, Command{.ms = 10, .yaw = 7}));

    loop.player.origin.x = 100;
    CHECK(loop.frame({.ms = 1}).origin.x == Near{99.85});
    CHECK(loop.frame({.ms = 1.5F}).ticks == 1);
}

TEST_CASE("fixed step: a tap or a release between ticks reaches the next tick and only that one") {
    Loop loop;
    loop.frame({.ms = 1, .side = -250, .jump = true, .duck = true});
    loop.frame({.ms = 19});
    CHECK(loop.seen == std::vector<Command>{{.side = -250, .jump = true, .duck = true}, {}});

    loop.seen.clear();
    loop.frame({.ms = 11, .forward = 250, .jump = true});
    loop.frame({.ms = 1, .forward = 250});
    loop.frame({.ms = 18, .jump = true});
    CHECK(loop.seen == std::vector<Command>{{.forward = 250, .jump = true}, {}, {.jump = true}});
}

TEST_CASE("fixed step: a counter-strafe and taps in successive ticks all arrive") {
    Loop loop;
    loop.frame({.ms = 10, .side = 250});
    for (int tick = 0; tick < 2; ++tick) {
        loop.frame({.ms = 2, .side = -250, .jump = true});
        loop.frame({.ms = 8});
    }
    loop.frame({.ms = 20});
    CHECK(loop.seen ==
          std::vector<Command>{{.side = 250}, {.side = -250, .jump = true}, {.side = -250}, {.jump = true}, {}});
}

TEST_CASE("fixed step: a hitch is caught up only to the limit") {
    Loop loop;
    const Frame frame = loop.frame({.ms = 5000});
    CHECK(frame.ticks == 25);
    CHECK(frame.dropped_ms == 4750);
    CHECK(frame.events.faults.command_cut);
    CHECK(loop.frame({.ms = 10}).ticks == 1);
}

TEST_CASE("fixed step: bad times are reported and do not spoil later frames") {
    Loop loop;
    for (const float ms : {not_a_number, -5.0F}) CHECK(loop.frame({.ms = ms}).events.faults.bad_command);
    CHECK(loop.seen.empty());
    CHECK(loop.frame({.ms = infinity}).ticks == 25);
    CHECK(loop.frame({.ms = 10}).ticks == 1);
    for (const FixedStep& clock : {FixedStep(0), FixedStep(not_a_number), FixedStep(10, 5), FixedStep(10, infinity)})
        CHECK(Loop{clock}.frame({.ms = 100}).events == Events{.faults = {.bad_rules = true}});
}
