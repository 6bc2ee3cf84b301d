// Each refusal on both sides of its limit, and each fix applied.
#include <testing.hpp>

#include <watermove/explain.hpp>

namespace {

/// Explains, and checks that the tick agrees.
Explanation explained(Scene scene, const Command& command = idle) {
    const Explanation why = explain_waterjump(scene.player, command, scene.world);
    CHECK((why.refusal == Refusal::none) == (scene.tick(command).waterjump_began == 1));
    return why;
}

Scene at_bank(float height, float depth, glm::vec3 velocity = glm::vec3{0}, float x = at_wall) {
    return {lake({bank(height)}), {x, 0, -depth}, velocity};
}

/// Checks the words, that the fix starts a waterjump, and that a little less of it does not.
void check_fix(const Scene& scene, const std::string& words, const Command& command = idle) {
    const Explanation why = explained(scene, command);
    CHECK(describe(why) == words);
    CHECK(why.fix_works);
    const float size = std::abs(why.deeper + why.closer + why.turn);
    for (const float share : {1.0F, (size - 0.011F) / size}) {
        Scene fixed = scene;
        fixed.player.origin += why.move * share;
        CHECK(explained(fixed, {.yaw = command.yaw + why.turn * share}).refusal ==
              (share == 1 ? Refusal::none : why.refusal));
    }
}

} // namespace

TEST_CASE("refusal: not at level 2") {
    check_fix(at_bank(16, -3.5F), "the water level is 1, not 2; the origin must be 3.51 units deeper");
    check_fix(at_bank(16, 30), "the water level is 3, not 2; the origin must be 13 units higher");
    CHECK(describe(explained(at_bank(16, 300))) == "the water level is 3, not 2");
}

TEST_CASE("refusal: none is sought during a waterjump or with bad rules or a bad state") {
    Scene scene = at_bank(16, 4);
    CHECK(describe(explain_waterjump(scene.player, idle, scene.world, {.waterjump_reach = not_a_number}))
              .starts_with("the rules"));
    CHECK(explain_waterjump({.origin = {infinity, 0, 0}}, idle, scene.world).faults.bad_player);
    CHECK(explain_waterjump(scene.player, {.yaw = not_a_number}, scene.world).faults.bad_command);
    CHECK(describe(explain_waterjump(scene.hold(idle, 1), idle, scene.world)) == "a waterjump is already under way");
}

TEST_CASE("refusal: falling") {
    const Explanation why = explained(at_bank(16, 4, {0, 0, -212}));
    CHECK(describe(why) == "falling at 212 u/s, limit 180");
    CHECK(describe(explained(at_bank(16, 4, {0, 0, -212 + why.measured - why.limit}))) == "a waterjump starts here");
    CHECK(explained(at_bank(16, 4, {0, 0, -180.01F})).refusal == Refusal::falling);
}

TEST_CASE("refusal: moving backwards") {
    const Explanation why = explained(at_bank(16, 4, {-12, 100, 0}));
    CHECK(describe(why) == "moving backwards, at 12 u/s");
    CHECK(explained(at_bank(16, 4, {-12 + why.measured, 100, 0})).refusal == Refusal::none);
    CHECK(explained(at_bank(16, 4, {-0.01F, 100, 0})).refusal == Refusal::moving_backwards);
}

TEST_CASE("refusal: no wall") {
    check_fix(at_bank(0, 4.805F), "no wall within 24 units, or the origin must be 3.2 units deeper");
    check_fix(at_bank(16, 4, {}, -30), "no wall within 24 units; get 6 units closer");
    check_fix(at_bank(16, 4), "no wall within 24 units; turn 11.92° toward it", {.yaw = 60});
    check_fix(at_bank(16, 4), "no wall within 24 units; turn 1.92° toward it", {.yaw = -50});
    CHECK(explained(at_bank(16, 4, {}, -30)).measured == 30);
    CHECK(describe(explained(at_bank(-15, 4))) ==
          "no wall within 24 units; the one 19.01 units deeper starts no waterjump");
    CHECK(describe(explained({lake({leaning_bank(16, 30)}), {-40, 0, -4}})) ==
          "no wall within 24 units; the one ahead leans 30°, which is too much");
    CHECK(describe(explained(at_bank(16, 4, {}, -500))) == "no wall within 24 units");
}

TEST_CASE("refusal: the wall leans") {
    const auto leaning = [](float degrees) { return explained({lake({leaning_bank(16, degrees)}), {-22, 0, -4}}); };
    CHECK(describe(leaning(7)) == "the wall leans 7°, limit 5.74°");
    CHECK(leaning(leaning(7).limit - 0.001F).refusal == Refusal::none);
    CHECK(leaning(leaning(7).limit + 0.001F).refusal == Refusal::wall_leans);
}

TEST_CASE("refusal: the bank is too high") {
    check_fix(at_bank(30, 7.5F), "the bank is 1.5 units too high from this depth");
    CHECK(describe(explained(at_bank(36, 4))) ==
          "the bank is 4 units too high from this depth, and rising that far starts no waterjump");
    CHECK(describe(explained(at_bank(500, 4))) == "the bank is more than 128 units too high");
}
