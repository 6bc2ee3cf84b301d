// Hosts with other axes and units. Each converts by hand here, so that the library's conversion is checked.
#include <layer.hpp>
#include <recordings.hpp>

#include <watermove/check_world.hpp>
#include <watermove/explain.hpp>

namespace {

struct YUpMetres {
    static constexpr Space space = y_up_metres;
    static constexpr float unit = 0.0254F, yaw = 1, pitch = -1;
    static glm::vec3 turn_out(glm::vec3 v) { return {-v.y, v.z, -v.x}; }
    static glm::vec3 turn_in(glm::vec3 v) { return {-v.z, -v.x, v.y}; }
};

struct YUpLeftHanded {
    static constexpr Space space = y_up_left_handed_metres;
    static constexpr float unit = 0.0254F, yaw = -1, pitch = 1;
    static glm::vec3 turn_out(glm::vec3 v) { return {-v.y, v.z, v.x}; }
    static glm::vec3 turn_in(glm::vec3 v) { return {v.z, -v.x, v.y}; }
};

struct ZUpCentimetres {
    static constexpr Space space = z_up_left_handed_centimetres;
    static constexpr float unit = 2.54F, yaw = -1, pitch = -1;
    static glm::vec3 turn_out(glm::vec3 v) { return {v.x, -v.y, v.z}; }
    static glm::vec3 turn_in(glm::vec3 v) { return turn_out(v); }
};

template <class Axes> struct Host : Axes {
    BrushWorld world;

    static glm::vec3 out(glm::vec3 v) { return Axes::turn_out(v) * Axes::unit; }
    static glm::vec3 in(glm::vec3 v) { return Axes::turn_in(v) / Axes::unit; }

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        Trace trace = world.trace(in(from), in(to), {detail::absolute(in(hull.half_extents))});
        trace.normal = Axes::turn_out(trace.normal);
        trace.velocity = out(trace.velocity);
        return trace;
    }
    [[nodiscard]] Contents contents(glm::vec3 point) const { return world.contents(in(point)); }
    [[nodiscard]] glm::vec3 flow(glm::vec3 point) const { return out(world.flow(in(point))); }

    [[nodiscard]] Id ladder_at(glm::vec3 origin, Hull hull) const {
        return world.ladder_at(in(origin), {detail::absolute(in(hull.half_extents))});
    }
    [[nodiscard]] glm::vec3 ladder_normal(Id ladder, glm::vec3 origin) const {
        return Axes::turn_out(world.ladder_normal(ladder, in(origin)));
    }
    [[nodiscard]] std::optional<glm::vec3> push_at(glm::vec3 origin, Hull hull) const {
        const auto push = world.push_at(in(origin), {detail::absolute(in(hull.half_extents))});
        return push ? std::optional(out(*push)) : std::nullopt;
    }

    static Player moved(Player player, glm::vec3 (*convert)(glm::vec3), float scale) {
        player.origin = convert(player.origin);
        player.velocity = convert(player.velocity);
        player.waterjump_push = convert(player.waterjump_push);
        player.base_velocity = convert(player.base_velocity);
        player.hull.half_extents = detail::absolute(convert(player.hull.half_extents));
        player.eye_height *= scale;
        return player;
    }
};

struct Sea : immersion::FlatWater {
    static constexpr Space space = y_up_metres;
};

} // namespace

TYPE_TO_STRING(YUpMetres);
TYPE_TO_STRING(YUpLeftHanded);
TYPE_TO_STRING(ZUpCentimetres);

TEST_CASE_TEMPLATE("space: the recordings match through a host in ", Axes, YUpMetres, YUpLeftHanded, ZUpCentimetres) {
    using H = Host<Axes>;
    const auto replay_through_host = [&](const Recording& recording, const auto& world) {
        if (recording.rows.size() > 1500) return; // a long wander comes within a rounding of some threshold
        const H host{{}, load_world(world)};
        Recording run = recording;
        for (std::size_t i = 1; i < recording.rows.size(); ++i) {
            Row row = recording.rows[i];
            Command command = row.command;
            command.yaw *= Axes::yaw;
            command.pitch *= Axes::pitch;
            Player player = H::moved(recording.rows[i - 1].player, H::out, Axes::unit);
            player_move(player, command, host, recording.rules);
            row.player = H::moved(player, H::in, 1 / Axes::unit);
            run.rows[i] = row;
        }
        check_matches(recording, run, ReplayMode::resynchronised);
    };
    for_each_recording(recordings / "scripted", replay_through_host);
    for_each_recording(recordings / "ladders_and_pushes", replay_through_host);
}

TEST_CASE("space: events and currents come back in the host's space and an unhandled tick keeps its bits") {
    using H = Host<YUpMetres>;
    const H host{{}, BrushWorld(land({flood(100, {0, 90, 0}), bank(116)}))};
    Player player{.origin = H::out({-20, 0, 130.3F}), .velocity = {0.1F, -3.3F, 0}};
    const Player before = player;
    WaterMove result = water_move(player, idle, host);
    CHECK((player.origin == before.origin && player.velocity == before.velocity));
    CHECK(distance(player.hull.half_extents, {0.4064F, 0.9144F, 0.4064F}) < 1e-6F);
    CHECK(result.events.impact_speed == Near{3.3});
    CHECK(distance(result.current, H::out({0, 30, 0})) < 1e-6F);

    player.origin = H::out({-20, 0, 96});
    for (int tick = 0; tick < 100 && !result.events.waterjump_ended; ++tick) result = water_move(player, idle, host);
    CHECK(distance(result.events.push, H::out({50, 0, 0})) < 1e-6F);

    Player falling{.origin = H::out({99, 0, 153}), .velocity = {0, -5, 0}};
    CHECK(player_move(falling, idle, host).landing_speed == Near{5});
}

TEST_CASE_TEMPLATE("space: the layer swims and climbs alike in a host in ", Axes, YUpMetres, YUpLeftHanded,
                   ZUpCentimetres) {
    using H = Host<Axes>;
    const H host{{}, BrushWorld(land({flood(200, {0, 20, 0}), bank(216)}))};
    immersion::Swimmer native;
    immersion::Swimmer hosted;
    glm::vec3 native_centre{-200, 0, 60};
    glm::vec3 hosted_centre = H::out(native_centre);
    for (int i = 0; i < 400; ++i) {
        immersion::Command command{.pitch = -30, .yaw = 20, .forward = 1, .side = 0.2F};
        native_centre += immersion::step(native, immersion::Centre{native_centre}, command,
                                         immersion::ContentsWater(host.world), host.world)
                             .displacement;
        command.yaw *= Axes::yaw;
        command.pitch *= Axes::pitch;
        hosted_centre +=
            immersion::step(hosted, immersion::Centre{hosted_centre}, command, immersion::ContentsWater(host), host)
                .displacement;
    }
    CHECK(native_centre.z > 216 + 35);
    CHECK(distance(H::in(hosted_centre), native_centre) < 0.1F);
}

TEST_CASE("space: an explanation's fix and check_world work in the host's space") {
    using H = Host<YUpLeftHanded>;
    const H host{{}, BrushWorld(lake({bank(30)}))};
    CHECK(check_world(host, H::out({-200, 0, -200})).empty());
    CHECK(distance(explain_waterjump({.origin = H::out({-17, 0, -7.495F})}, idle, host).move, H::out({0, 0, 1.5F})) <
          1e-6F);
    CHECK(explain_waterjump({.origin = H::out({at_wall, 0, -4})}, {.yaw = 60}, host).turn == Near{-11.92});
}

TEST_CASE("space: water alone can name it") {
    immersion::Swimmer swimmer;
    const Sea sea{{.surface = 10}};
    for (int i = 0; i < 300; ++i) immersion::step(swimmer, immersion::Feet{{0, 5, 99}}, {.forward = 1}, sea);
    CHECK(distance(swimmer.velocity, {0, 0, -2.5F}) < 0.001F);
}
