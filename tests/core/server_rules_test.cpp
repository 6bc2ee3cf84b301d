// View roll and the friction scale, which some servers and mods set.
#include <layer.hpp>

TEST_CASE("roll: a strafe under water is tilted by four times the roll angle at full sideways speed") {
    const auto tilt = [](float sideways, const Rules& rules) {
        const glm::vec3 gain = Scene(lake(), {0, 0, -300}, {0, -sideways, 0}, rules).hold({.side = 250}, 1).velocity -
                               glm::vec3{0, -sideways * 0.96F, 0};
        return std::atan2(-gain.z, -gain.y) * 180 / std::numbers::pi;
    };
    CHECK(tilt(200, {}) == Near{0});
    CHECK(tilt(200, {.roll_angle = 2}) == Near{8});
    CHECK(tilt(50, {.roll_angle = 2}) == Near{2});
    CHECK(tilt(-50, {.roll_angle = 2}) == Near{-2});
    CHECK(tilt(50, {.roll_angle = 2, .roll_speed = 0}) == Near{8});
}

TEST_CASE("roll: on land the rolled strafe is flattened and a mod's call rolls too") {
    const Rules rolling{.roll_angle = 2};
    const Player walker = Scene(land(), {0, 0, on_floor}, {}, rolling).hold({.pitch = 60, .side = 250}, 200);
    CHECK((detail::length(walker.velocity) == Near{250} && walker.velocity.z == 0 && walker.velocity.x < -25));

    Scene scene(lake(), {0, 0, -300}, {0, -100, 0}, rolling);
    Player in_mod = scene.player;
    move_in_water(in_mod, {.side = 250}, scene.world, rolling);
    CHECK(in_mod.velocity == scene.hold({.side = 250}, 1).velocity);
}

TEST_CASE("friction scale: it multiplies friction and acceleration in water and on the ground and in the air") {
    const auto change = [](const std::vector<Brush>& world, float z, float speed, float input, float scale) {
        return Scene(world, {0, 0, z}, {speed, 0, 0}, {.sink_wish = 0, .friction_scale = scale})
                   .hold({.forward = input}, 1)
                   .velocity.x -
               speed;
    };
    for (const auto& [world, z] : {std::pair{lake(), -300.0F}, {land(), on_floor}, {land(), 500.0F}}) {
        CHECK(change(world, z, 0, 250, 1) > 9);
        CHECK(change(world, z, 0, 250, 0.25F) == Near{change(world, z, 0, 250, 1) / 4});
        CHECK(change(world, z, 200, 0, 0.25F) == Near{change(world, z, 200, 0, 1) / 4});
    }
}

TEST_CASE("friction scale: below 1 a player bounces off a wall but not off the floor or on a ladder") {
    const BrushWorld room(land({solid({0, -999, 0}, {99, 999, 999})}));
    const auto after_slide = [&](Player player, float scale) {
        player.hull = counter_strike.hull(false);
        slide(player, 0.05F, room, {.friction_scale = scale});
        return player.velocity;
    };
    const Player walker{.origin = {-18, 0, on_floor}, .velocity = {100, 50, 0}, .on_ground = true};
    CHECK(after_slide(walker, 1) == glm::vec3{0, 50, 0});
    CHECK(after_slide(walker, 0.25F) == glm::vec3{-75, 50, 0});
    CHECK(after_slide({.origin = {-99, 0, 38}, .velocity = {0, 50, -100}}, 0.25F) == glm::vec3{0, 50, 0});
    CHECK(after_slide({.origin = {-18, 0, 99}, .velocity = {100, 50, 0}, .on_ladder = true}, 0.25F) ==
          glm::vec3{0, 50, 0});
}

TEST_CASE("waterjump: in a pure strafe the rounding of the normalised velocity decides") {
    const BrushWorld empty(lake());
    int differs_from_plain_product = 0;
    for (int degrees = 1; degrees < 360; ++degrees) {
        const Intent intent = Command{.yaw = static_cast<float>(degrees)};
        const Player player{.velocity = intent.right() * 173.0F, .water_level = WaterLevel::waist};
        const glm::vec3 v = player.velocity;
        const float along = detail::dot(v * (1 / std::sqrt(v.x * v.x + v.y * v.y)), intent.flat_forward());
        CHECK((check_waterjump(player, intent, empty, counter_strike).refusal == Refusal::moving_backwards) ==
              (along < 0));
        differs_from_plain_product += (along < 0) != (detail::dot(v, intent.flat_forward()) < 0) ? 1 : 0;
    }
    CHECK(differs_from_plain_product > 10);
}

TEST_CASE("fields: each has a description and a range that holds its default") {
    const auto check_table = [](const auto& defaults, const auto& fields) {
        for (const auto& field : fields)
            CHECK_MESSAGE((!field.description.empty() && field.low <= defaults.*field.value &&
                           defaults.*field.value <= field.high),
                          std::string(field.name));
    };
    check_table(counter_strike, rule_fields);
    check_table(half_life, rule_fields);
    check_table(immersion::Settings{}, immersion::setting_fields);
    CHECK(rule_fields.size() + rule_games.size() == detail::field_count<Rules>());
    CHECK(immersion::setting_fields.size() + immersion::setting_flags.size() ==
          detail::field_count<immersion::Settings>());
}
