// Each limit of the rules, exactly on it and just beyond.
#include <recordings.hpp>

namespace {

/// Water everywhere. It gives one answer to every trace, and notes them.
struct Noting {
    Trace answer{};
    mutable std::vector<std::pair<glm::vec3, glm::vec3>> asked{};

    Trace trace(glm::vec3 from, glm::vec3 to, Hull) const {
        asked.emplace_back(from, to);
        return answer;
    }
    static Contents contents(glm::vec3) { return Contents::water; }
};

Player standing(glm::vec3 velocity) {
    return {.velocity = velocity, .hull = counter_strike.hull(false), .water_level = WaterLevel::waist};
}

} // namespace

TEST_CASE("boundary: the presets are the recordings' rules") {
    CHECK(load_recording(recordings / "scripted/swim_forward.csv").rules == counter_strike);
    CHECK(load_recording(recordings / "scripted/swim_forward_hl.csv").rules == half_life);
}

TEST_CASE("boundary: Half-Life's recordings are matched to the last bit") {
    const Recording recording = load_recording(recordings / "wander/lagoon_b_hl_4ms.csv");
    const Replay run = replay(recording, load_world(recordings / "worlds/lagoon_b.world"), ReplayMode::free);
    CHECK_FALSE(compare(recording, run.recording, {0, 0}).first_mismatch);
    CHECK(swim_velocity({}, forward, counter_strike).x == 9.999999F); // as in swim_forward.csv
}

TEST_CASE("boundary: a swim step is swept from the hull's size on") {
    const auto is_swept = [](glm::vec3 step) {
        const Noting world;
        Player player = standing(step);
        swim_step(player, 1, world, counter_strike);
        return world.asked.at(0).first == glm::vec3{0};
    };
    for (const glm::vec3 step : {glm::vec3{32, 0, 0}, {-32, 0, 0}, {0, 32, 0}, {0, -32, 0}, {0, 0, -72}, {0, 0, 53}}) {
        CHECK(is_swept(step));
        CHECK_FALSE(is_swept(step * 0.9999F));
    }
}

TEST_CASE("boundary: a waterjump may start falling at 180 and not on a wall with normal.z of 0.1") {
    const auto refusal = [](float vz, float normal_z) {
        return check_waterjump(standing({0, 0, vz}), idle, Noting{{0.5F, {-1, 0, normal_z}}}, counter_strike).refusal;
    };
    CHECK(refusal(-180.01F, 0) == Refusal::falling);
    CHECK(refusal(-180, 0.1F) == Refusal::wall_leans);
    CHECK(refusal(-180, 0.0999F) == Refusal::bank_too_high);
}

TEST_CASE("boundary: the waterjump's timer runs through fractions of a millisecond and stops at 0") {
    Player player = standing({});
    player.waterjump_ms = 10.5F;
    waterjump(player, idle, Noting{}, counter_strike);
    CHECK(player.waterjump_ms == 0.5F);
    ascend(player, jump, counter_strike);
    CHECK(player.waterjump_ms == 0);
}

TEST_CASE("boundary: water_move spends half a millisecond and nothing in none") {
    const BrushWorld world(land({flood(20)}));
    Player player{.origin = {0, 0, on_floor}, .waterjump_ms = 500, .stroke_ms = 100};
    CHECK(water_move(player, {.ms = 0}, world).handled);
    CHECK(player.waterjump_ms == 500);
    CHECK_FALSE(water_move(player, {.ms = 0.5F}, world).handled);
    CHECK(player.waterjump_ms == 0);
    CHECK(player.stroke_ms == 99.5F);
}

TEST_CASE("boundary: a handled or refused command leaves the host no time and no current") {
    const BrushWorld world(land({flood(200, {90, 0, 0})}));
    Player player{.origin = {0, 0, 100}};
    for (const WaterMove& result : {water_move(player, idle, world), WaterMove{}}) {
        CHECK(result.land_ms == 0);
        CHECK(result.current == glm::vec3{0});
    }
}

TEST_CASE("boundary: nudges go 26 ways at each of five distances and start upward") {
    const Noting solid_throughout{trace_in_solid};
    Player player;
    Events events;
    CHECK_FALSE(detail::get_unstuck(player, solid_throughout, events));
    REQUIRE(solid_throughout.asked.size() == 130);
    std::size_t first = 0;
    for (const float distance : {0.0625F, 0.25F, 1.0F, 2.0F, 4.0F}) {
        CHECK(solid_throughout.asked[first].first == glm::vec3{0, 0, distance});
        CHECK(solid_throughout.asked[first + 25].first == glm::vec3{-distance});
        first += 26;
    }
}

TEST_CASE("boundary: ground friction starts at 0.1 u/s and looks 16 ahead and 34 down for an edge") {
    const Noting world;
    Player player = standing({0.0999F, 0, 0});
    ground_friction(player, 0.01F, world, counter_strike);
    CHECK(player.velocity.x == 0.0999F);
    player.velocity.x = 0.1F;
    ground_friction(player, 0.01F, world, counter_strike);
    CHECK(player.velocity.x == 0);
    CHECK(world.asked.at(0) == std::pair{glm::vec3{16, 0, -36}, glm::vec3{16, 0, -70}});
}
