// Tick for tick against the games.
#include <recordings.hpp>

namespace {

int check_folder(const std::filesystem::path& folder) {
    return for_each_recording(folder, [](const Recording& recording, const auto& world) {
        check_both_replays(recording, load_world(world));
    });
}

} // namespace

TEST_CASE("recordings: the 70 scripted ones match resynchronised and free") {
    CHECK(check_folder(recordings / "scripted") == 70);
}

TEST_CASE("recordings: the wanders match resynchronised and free") {
    CHECK(check_folder(recordings / "wander") == 3);
}

TEST_CASE("recordings: the 38 with ladders and pushes and conveyors match resynchronised and free") {
    CHECK(check_folder(recordings / "ladders_and_pushes") == 38);
}

TEST_CASE("recordings: the wanders kept outside the project match" * doctest::skip(!exists(more_recordings))) {
    CHECK(check_folder(more_recordings / "wander") > 0);
}

TEST_CASE("recordings: the columns that a match does not judge agree too") {
    for_each_recording(recordings / "scripted", [](const Recording& recording, const auto& world) {
        const Recording run = replay(recording, load_world(world), ReplayMode::free).recording;
        for (std::size_t i = 0; i < run.rows.size(); ++i) {
            const Player& recorded = recording.rows[i].player;
            const Player& simulated = run.rows[i].player;
            REQUIRE(simulated.eye_height == Near{recorded.eye_height, 1e-4});
            REQUIRE(simulated.stamina_ms == recorded.stamina_ms);
            if (recorded.waterjumping()) REQUIRE(simulated.waterjump_push == recorded.waterjump_push);
        }
    });
}

TEST_CASE("recordings: water_move alone gives the recorded rows and leaves land ticks alone") {
    int handled = 0;
    int left_alone = 0;
    const auto check = [&](const Recording& recording, const auto& world_file) {
        const BrushWorld world = load_world(world_file);
        Recording run = recording;
        for (std::size_t i = 1; i < run.rows.size(); ++i) {
            const Player& before = recording.rows[i - 1].player;
            const Player& after = recording.rows[i].player;
            if (before.ducked != after.ducked || before.ducking || after.ducking) continue;
            if (world.ladder_at(before.origin, before.hull) != no_id) continue;

            Command command = run.rows[i].command;
            if (before.ducked) {
                const glm::vec3 input =
                    detail::capped({command.forward, command.side, command.up}, run.rules.max_speed) *
                    run.rules.duck_scale;
                std::tie(command.forward, command.side, command.up) = std::tuple(input.x, input.y, input.z);
            }
            Player start = before; // the base velocity is the host's business
            release_base_velocity(start, command.ms / 1000);
            Player player = start;
            if (water_move(player, command, world, run.rules).handled) {
                renew_base_velocity(player, world);
                run.rows[i].player = player;
                ++handled;
            } else {
                REQUIRE((player.origin == before.origin && player.velocity == start.velocity &&
                         player.on_ground == before.on_ground));
                REQUIRE(player.stroke_ms == after.stroke_ms);
                REQUIRE_FALSE((player.swimming() || after.waterjumping()));
                ++left_alone;
            }
        }
        check_matches(recording, run, ReplayMode::resynchronised);
    };
    for_each_recording(recordings / "scripted", check);
    for_each_recording(recordings / "wander", check);
    for_each_recording(recordings / "ladders_and_pushes", check);
    CHECK(handled > 5000);
    CHECK(left_alone > 2000);
}

TEST_CASE("recordings: a comparison names the first row and column that differ") {
    const Recording recorded = load_recording(recordings / "scripted/sink.csv");
    Recording changed = recorded;
    const auto first = [&](ReplayMode mode) {
        const auto miss = compare(recorded, changed, tolerance_of(mode)).first_mismatch;
        return miss ? std::to_string(miss->row) + std::string(miss->column) : "none";
    };
    changed.rows[9].player.origin.y += 0.003F;
    CHECK(first(ReplayMode::resynchronised) == "9y");
    CHECK(first(ReplayMode::free) == "none");
    changed.rows[7].player.velocity.z += 0.06F;
    CHECK(first(ReplayMode::free) == "7vz");
    changed.rows[5].player.stroke_ms += 0.001F;
    CHECK(first(ReplayMode::free) == "5stroke_ms");
    changed.rows[5].player.on_ground = true;
    CHECK(first(ReplayMode::free) == "5ground");
}
