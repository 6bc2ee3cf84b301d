// The feels of docs/tuning.md, taken from that page.
#include <layer.hpp>

#include <feels.hpp>

namespace {

float glide_of(const immersion::Settings& feel) {
    return simulate({.seconds = 10, .feet = -50, .velocity = {feel.swim_speed, 0, 0}, .settings = feel}).back().feet.x;
}

} // namespace

TEST_CASE("tuning: floaty rides high and glides and bobs") {
    const auto moments = simulate({.seconds = 20, .feet = -8, .settings = feels::floaty});
    CHECK(moments.back().immersion == within_one_percent(0.75));
    CHECK(std::ranges::min(moments, {}, &Moment::immersion).immersion < 0.65F);
    CHECK(moments.at(180).velocity.z == Near{1.6, 0.05});
    CHECK(changes_of_mode(moments) == 0);
    CHECK(glide_of(feels::floaty) == within_one_percent(0.9));
}

TEST_CASE("tuning: heavy armour sinks and walks on the bottom and barely swims up") {
    const auto end = [](const immersion::Command& command) {
        return simulate({.feet = -50, .command = command, .settings = feels::heavy_armour}).back();
    };
    CHECK(end({}).velocity.z == Near{-0.8, 0.02});
    CHECK(end({.up = 1}).velocity.z == Near{0.1, 0.03});
    CHECK(end({.grounded = true}).step.mode == Mode::wading);
}

TEST_CASE("tuning: arcade starts and stops at once and does not dive by accident") {
    const auto moments = simulate({.feet = -1.7F, .command = {.pitch = 29, .forward = 1}, .settings = feels::arcade});
    CHECK(moments.at(9).velocity.x == within_one_percent(6));
    CHECK_FALSE(moments.back().step.head_under);
    CHECK(glide_of(feels::arcade) == within_one_percent(0.5));
}

TEST_CASE("tuning: a fish hovers and darts and glides") {
    CHECK(simulate({.settings = feels::fish}).back().feet.z == -3);
    CHECK(simulate({.command = {.forward = 1}, .settings = feels::fish}).back().velocity.x == within_one_percent(4));
    CHECK(glide_of(feels::fish) == within_one_percent(2));
}
