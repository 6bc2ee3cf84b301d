// The glue of examples/quake_style against the recordings. The library's own rules run the start of each tick,
// and the stand-in mod runs the end.
#include <recordings.hpp>

#include <engine.h>

#include <glm/gtc/type_ptr.hpp>

extern "C" int mod_water_move();

namespace {

const BrushWorld* level = nullptr; // the engine's callbacks take no user pointer

int code_of(Contents contents) {
    return std::array{CONTENTS_EMPTY, CONTENTS_WATER, CONTENTS_SLIME, CONTENTS_LAVA, CONTENTS_SOLID}.at(
        static_cast<std::size_t>(contents));
}

void put(const glm::vec3& from, float* to) {
    std::copy_n(glm::value_ptr(from), 3, to);
}

// NOLINTBEGIN(readability-non-const-parameter): the engine's points are not const
pmtrace_t trace_level(float* start, float* end, int, int) {
    const Hull hull = pmove->usehull == HULL_POINT ? Hull{} : counter_strike.hull(pmove->usehull == HULL_DUCKED);
    const Trace hit = level->trace(glm::make_vec3(start), glm::make_vec3(end), hull);
    pmtrace_t result{hit.fraction, {}, {}, hit.start_solid, hit.all_solid, hit.hit() ? WORLD_ENTITY : NO_ENTITY};
    put(hit.end(glm::make_vec3(start), glm::make_vec3(end)), result.endpos);
    put(hit.normal, result.plane.normal);
    return result;
}

int contents_of_level(float* point, int*) {
    return code_of(level->contents(glm::make_vec3(point)));
}
// NOLINTEND(readability-non-const-parameter)

void set_up_pmove(const Player& player, const Command& command, const Intent& intent, const Rules& rules) {
    engine_spawn(player.origin.x, player.origin.y, player.origin.z);
    pmove->cmd = {static_cast<int>(command.ms), command.jump ? IN_JUMP : 0, intent.input.x, intent.input.y,
                  intent.input.z};
    *pmove->movevars = {rules.accelerate, rules.friction, rules.step_size, rules.roll_angle, rules.roll_speed};
    pmove->maxspeed = rules.max_speed;
    pmove->friction = rules.friction_scale;
    put({command.pitch, command.yaw, 0}, pmove->angles);
    put(player.velocity, pmove->velocity);
    put(player.base_velocity, pmove->basevelocity);
    put(player.waterjump_push, pmove->movedir);
    pmove->view_ofs[2] = player.eye_height;
    pmove->usehull = player.ducked ? HULL_DUCKED : HULL_STANDING;
    pmove->onground = player.on_ground ? WORLD_ENTITY : NO_ENTITY;
    pmove->waterlevel = static_cast<int>(player.water_level);
    pmove->watertype = code_of(player.liquid);
    pmove->waterjumptime = player.waterjump_ms;
    pmove->flSwimTime = player.stroke_ms;
    pmove->PM_PlayerTrace = trace_level;
    pmove->PM_PointContents = contents_of_level;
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

            set_up_pmove(player, command, intent, recording.rules);
            if (mod_water_move() == 0) continue;
            CAPTURE(line);
            REQUIRE(distance(glm::make_vec3(pmove->origin), expected.origin) < 0.002F);
            REQUIRE(distance(glm::make_vec3(pmove->velocity), expected.velocity) < 0.01F);
            REQUIRE((pmove->waterlevel == static_cast<int>(expected.water_level) &&
                     pmove->watertype == code_of(expected.liquid) &&
                     (pmove->onground != NO_ENTITY) == expected.on_ground &&
                     pmove->waterjumptime == expected.waterjump_ms && pmove->flSwimTime == expected.stroke_ms &&
                     (pmove->flags == FL_WATERJUMP) == expected.waterjumping()));
            ++(detail::is_zero(player.base_velocity) ? still : pushed);
        }
        level = nullptr;
    };
    for (const char* folder : {"scripted", "wander", "ladders_and_pushes"})
        for_each_recording(recordings / folder, replay_in_mod);
    CHECK(still > 10'000);
    CHECK(pushed > 1000);
}
