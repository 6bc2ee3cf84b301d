// The glue of examples/quake_style against the recordings. The library's own rules stand in for the mod's and the
// engine's code around it, so only the glue can differ.
#include <recordings.hpp>

#include <engine.h>

#include <glm/gtc/type_ptr.hpp>

namespace {

const BrushWorld* level = nullptr; // the engine's callbacks take no user pointer

int code_of(Contents contents) {
    return std::array{CONTENTS_EMPTY, CONTENTS_WATER, CONTENTS_SLIME, CONTENTS_LAVA, CONTENTS_SOLID}.at(
        static_cast<std::size_t>(contents));
}

EngineMove engine_state(const Player& player, const Command& command, const Intent& intent, const Rules& rules) {
    EngineMove move{};
    move.msec = static_cast<int>(command.ms);
    move.buttons = command.jump ? BUTTON_JUMP : 0;
    move.angles[0] = command.pitch;
    move.angles[1] = command.yaw;
    std::tie(move.forward_move, move.side_move, move.up_move) =
        std::tie(intent.input.x, intent.input.y, intent.input.z);
    for (const auto& [from, to] : {std::pair{&player.origin, move.origin},
                                   {&player.velocity, move.velocity},
                                   {&player.base_velocity, move.base_velocity},
                                   {&player.waterjump_push, move.waterjump_push}})
        std::copy_n(glm::value_ptr(*from), 3, to);
    move.view_height = player.eye_height;
    move.friction_scale = 1;
    move.hull = player.ducked ? HULL_DUCKED : HULL_STANDING;
    move.ground_entity = player.on_ground ? WORLD_ENTITY : NO_ENTITY;
    move.water_level = static_cast<int>(player.water_level);
    move.water_type = code_of(player.liquid);
    move.waterjump_time = player.waterjump_ms;
    move.swim_time = player.stroke_ms;
    std::tie(move.max_speed, move.accelerate, move.friction, move.step_size) =
        std::tie(rules.max_speed, rules.accelerate, rules.friction, rules.step_size);
    move.trace = [](const float* start, const float* end, int hull) {
        const Trace hit = level->trace(glm::make_vec3(start), glm::make_vec3(end),
                                       hull == HULL_POINT ? Hull{} : counter_strike.hull(hull == HULL_DUCKED));
        return EngineTrace{hit.all_solid,
                           hit.start_solid,
                           hit.fraction,
                           {hit.normal.x, hit.normal.y, hit.normal.z},
                           hit.hit() ? WORLD_ENTITY : NO_ENTITY};
    };
    move.point_contents = [](const float* point) { return code_of(level->contents(glm::make_vec3(point))); };
    move.play_sound = [](const char*) {};
    return move;
}

} // namespace

TEST_CASE("c: the mod's glue gives the recorded rows in still water and in pushed") {
    int still = 0;
    int pushed = 0;
    const auto replay_in_mod = [&](const Recording& recording, const auto& file) {
        const BrushWorld world = load_world(file);
        level = &world;
        for (std::size_t i = 1; i < recording.rows.size(); ++i) {
            const auto& [command, expected, line] = recording.rows[i];
            Player player = recording.rows[i - 1].player;
            if (world.ladder_at(player.origin, player.hull) != no_id) continue;
            Intent intent = command;
            Events events;
            release_base_velocity(player, intent.dt);
            if (detail::begin_tick(detail::Tick<BrushWorld>{player, intent, world, recording.rules, events}))
                duck(player, intent, world, recording.rules, events);

            EngineMove move = engine_state(player, command, intent, recording.rules);
            if (mod_water_move(&move) == 0) continue;
            CAPTURE(line);
            REQUIRE(distance(glm::make_vec3(move.origin), expected.origin) < 0.002F);
            REQUIRE(distance(glm::make_vec3(move.velocity), expected.velocity) < 0.01F);
            REQUIRE((move.water_level == static_cast<int>(expected.water_level) &&
                     move.water_type == code_of(expected.liquid) &&
                     (move.ground_entity != NO_ENTITY) == expected.on_ground &&
                     move.waterjump_time == expected.waterjump_ms && move.swim_time == expected.stroke_ms &&
                     (move.flags == FLAG_WATERJUMP) == expected.waterjumping()));
            ++(detail::is_zero(player.base_velocity) ? still : pushed);
        }
        level = nullptr;
    };
    for (const char* folder : {"scripted", "wander", "ladders_and_pushes"})
        for_each_recording(recordings / folder, replay_in_mod);
    CHECK(still > 10'000);
    CHECK(pushed > 1000);
}
