// The figures measured on Counter-Strike's own code, with the USP and 10 ms ticks.
#include <figures.hpp>
#include <testing.hpp>

using namespace figures;

TEST_CASE("figure: a swimmer with the USP reaches 200 u/s") {
    CHECK(steady_velocity(forward).x == Near{200});
}

TEST_CASE("figure: the waterjump rises 30.24 units in a host with whole-tick gravity") {
    for (const float depth : {0.1F, 0.5F, 0.9F}) {
        const Waterjump measured = waterjump_with_whole_tick_gravity(depth);
        CHECK(measured.rise == Near{30.24});
        CHECK(measured.ticks_to_apex == 28);
        CHECK(measured.feet_peak > 29);
    }
}

TEST_CASE("figure: the waterjump's 28 velocities in GoldSrc sum to 30.24 units") {
    const Waterjump measured = waterjump_in_goldsrc();
    CHECK(measured.ticks_to_apex == 28);
    CHECK(measured.velocity_sum == Near{30.24});
}

TEST_CASE("figure: with gravity in two halves the origin rises 31.32 and the feet peak at 30.32 to 32.48") {
    std::vector<float> peaks;
    for (int i = 1; i < 500; ++i) {
        const Scene scene(lake({bank(30)}), {-23.9F, 0, -0.01F * static_cast<float>(i)});
        const Waterjump measured = measure_waterjump(scene, [](Scene& s) {
            s.tick(idle);
            if (s.feet() > 20) s.player.origin.x = -23.9F; // never over the bank
        });
        CHECK(measured.rise == Near{31.32});
        peaks.push_back(measured.feet_peak);
    }
    CHECK(std::ranges::min(peaks) == Near{30.32, 0.011});
    CHECK(std::ranges::max(peaks) == Near{32.48, 0.011});
}

TEST_CASE("figure: the waterjump launches at 225 and keeps 216 until the feet are clear") {
    Scene scene = before_high_bank();
    Player launched = scene.player;
    start_waterjump(launched, {-1, 0, 0}, scene.rules);
    CHECK(launched.velocity.z == 225);

    REQUIRE(scene.tick(idle).waterjump_began == 1);
    for (; scene.player.waterjumping(); scene.tick(idle)) CHECK(scene.player.velocity.z == Near{216});
    CHECK(scene.player.water_level == WaterLevel::dry);
}

TEST_CASE("figure: ducked a swimmer reaches 66.6 u/s and with the walk key 104") {
    CHECK(steady_velocity({.forward = 250, .duck = true}).x == Near{66.6});
    CHECK(steady_velocity({.forward = 250 * counter_strike.walk_key_scale}).x == Near{104});
}

TEST_CASE("figure: a swimmer sinks at 48 u/s with or without duck") {
    CHECK(steady_velocity(idle).z == Near{-48});
    CHECK(steady_velocity({.duck = true}).z == Near{-48});
}

TEST_CASE("figure: jump rises at 96 u/s in water and 76.8 in slime and 48 in lava") {
    CHECK(steady_velocity(jump, Contents::water).z == Near{96});
    CHECK(steady_velocity(jump, Contents::slime).z == Near{76.8});
    CHECK(steady_velocity(jump, Contents::lava).z == Near{48});
}

TEST_CASE("figure: the bob takes 26 ticks and each touch 4% of the speed") {
    CHECK(bobbing(250).usual_period == 26);
    CHECK(bobbing(250).speed_after_ten_touches == Near{166.2, 0.05});
    CHECK(bobbing(350).speed_after_ten_touches == Near{232.7, 0.05});
}

TEST_CASE("figure: the highest step under water is 19") {
    CHECK(swims_over_step(19));
    CHECK_FALSE(swims_over_step(20));
    CHECK_FALSE(swims_over_step(19, 45));
}

TEST_CASE("figure: a bank of 30 is always cleared and 35 by ducking and 36 is never tried") {
    CHECK(always_clears_bank(30));
    CHECK_FALSE(always_clears_bank(31));
    CHECK(always_clears_bank(35, true));
    for (int depth = 0; depth <= 200; ++depth)
        CHECK_FALSE(starts_waterjump(bank(36), {at_wall, 0, -0.1F * static_cast<float>(depth)}));
}

TEST_CASE("figure: a bank level with the water needs the origin more than 8 and at most 17 deep") {
    const auto starts = [](float depth) { return starts_waterjump(bank(0), {at_wall, 0, -depth}); };
    CHECK_FALSE(starts(8));
    CHECK(starts(8.01F));
    CHECK(starts(17));
    CHECK_FALSE(starts(17.01F));
}

TEST_CASE("figure: a swimmer may look 48.19 degrees off the wall at distance 16 and 48.09 at rest") {
    CHECK(widest_yaw(-16.0001F) == Near{48.19, 0.005});
    CHECK(widest_yaw(at_wall) == Near{48.09, 0.005});
}

TEST_CASE("figure: the wall may lean less than 5.74 degrees") {
    CHECK(steepest_lean() == Near{5.74, 0.005});
    CHECK(starts_waterjump(leaning_bank(16, -5.7F), {-22, 0, -4}));
    CHECK_FALSE(starts_waterjump(leaning_bank(16, -5.8F), {-22, 0, -4}));
}
