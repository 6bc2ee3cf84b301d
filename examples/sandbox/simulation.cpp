#include "simulation.hpp"

#include <watermove/explain.hpp>
#include <watermove/immersion.hpp>
#include <watermove/io/recording_file.hpp>
#include <watermove/io/world_file.hpp>
#include <watermove/player_move.hpp>
#include <watermove/worlds/waters.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <utility>

namespace sandbox {

using namespace watermove;

namespace {

constexpr std::size_t remembered_ticks = 1000;

std::vector<Brush> without_liquids(std::vector<Brush> brushes) {
    std::erase_if(brushes, [](const Brush& brush) { return is_liquid(brush.contents); });
    return brushes;
}

} // namespace

Simulation::Simulation(const Pool& pool) : world_(pool.brushes), solids_(without_liquids(pool.brushes)) {
    go_to(viewpoints[0]);
}

void Simulation::go_to(const Viewpoint& viewpoint) {
    player_ = {.origin = viewpoint.origin};
    player_move(player_, {.ms = 0}, world_, tuning.rules);
    swimmer_ = {};
    pitch = viewpoint.pitch;
    yaw = viewpoint.yaw;
    history_.clear();
}

void Simulation::advance(float ms, const Keys& keys) {
    const float speed = tuning.rules.max_speed * (keys.walk ? tuning.rules.walk_key_scale : 1);
    const glm::vec3 move = detail::normalised({keys.forward, keys.side, 0}) * speed;
    const Command input{
        .ms = ms, .pitch = pitch, .yaw = yaw, .forward = move.x, .side = move.y, .jump = keys.jump, .duck = keys.duck};
    if (tuning.model == Model::goldsrc) advance_goldsrc(input);
    else advance_immersion(input, keys);
    time_ += ms / 1000;
    if (player_.origin.z < -1000) go_to(viewpoints[0]); // over the wall, with little gravity
}

void Simulation::advance_goldsrc(const Command& input) {
    if (std::exchange(history_rules_, tuning.rules) != tuning.rules) history_.clear();
    const Frame frame = clock_.advance(player_, input, [&](Player& player, const Command& command) {
        const Events events = player_move(player, command, world_, tuning.rules);
        history_.push_back({command, player});
        if (history_.size() > remembered_ticks) history_.pop_front();
        return events;
    });
    eye_ = detail::raised(frame.origin, player_.eye_height);

    const Events& events = frame.events;
    notice(events.entered_liquid, fmt::format("entered {} at {:.0f} u/s", name_of(events.liquid), events.impact_speed));
    notice(events.head_under, "head under");
    notice(events.stroke, "stroke");
    notice(events.head_out, "head out");
    notice(events.waterjump_began, "waterjump began");
    notice(events.left_liquid, fmt::format("left the {}", name_of(events.liquid)));
    notice(events.waterjump_ended, "waterjump ended");
    notice(events.landed,
           fmt::format("landed at {:.0f} u/s, level {}", events.landing_speed, static_cast<int>(events.landing_level)));
    notice(events.stuck, "stuck: press 1");
}

void Simulation::advance_immersion(const Command& input, const Keys& keys) {
    history_.clear();
    // The eyes are near the top of the head, or a floating body would have them under water.
    const auto eye_from = [&](const glm::vec3& origin) {
        return detail::raised(origin, player_.hull.half_extents.z - 3);
    };
    const immersion::Command command{.time = time_,
                                     .dt = input.ms / 1000,
                                     .pitch = pitch,
                                     .yaw = yaw,
                                     .forward = keys.forward,
                                     .side = keys.side,
                                     .up = (keys.jump ? 1.0F : 0.0F) - (keys.duck ? 1.0F : 0.0F),
                                     .grounded = player_.on_ground};
    swimmer_.velocity = player_.velocity;
    step_ = immersion::step(swimmer_, immersion::Feet{detail::raised(player_.origin, -player_.hull.half_extents.z)},
                            command, *this, solids_, tuning.settings);

    if (step_.handled()) {
        player_.on_ground = false;
        player_.velocity = step_.displacement;
        const bool clear = !solids_.trace(player_.origin, player_.origin + step_.displacement, player_.hull).hit();
        slide(player_, 1, solids_, {.clip_threshold = 0});
        player_.velocity = clear ? swimmer_.velocity : player_.velocity / command.dt;
        eye_ = eye_from(player_.origin);
    } else {
        Rules wading = tuning.rules;
        wading.max_speed *= step_.speed_scale;
        wading.stop_speed *= step_.speed_scale;
        const auto walk = [&](Player& player, Command standing) {
            standing.duck = false;
            return player_move(player, standing, solids_, wading);
        };
        eye_ = eye_from(clock_.advance(player_, input, walk).origin);
    }

    const immersion::Events& events = step_.events;
    notice(events.got_wet, fmt::format("got wet at {:.1f} m/s", events.impact_speed * metres_per_game_unit));
    notice(events.began_swimming, "began swimming");
    notice(events.head_under, "head under");
    notice(events.head_out, "head out");
    notice(events.stopped_swimming, "stopped swimming");
    notice(events.began_climbing, "began climbing");
    notice(events.dry_again, "dry again");
    notice(events.stopped_climbing, "stopped climbing");
}

std::optional<immersion::Sample> Simulation::sample(glm::vec3 feet, double time) const {
    for (const Brush& brush : world_.brushes()) {
        if (!is_liquid(brush.contents) || !brush.box.contains({feet.x, feet.y, -1})) continue;
        const bool wavy = tuning.model == Model::immersion && brush.contents == Contents::water;
        const float height = wavy ? tuning.wave_height / metres_per_game_unit : 0;
        const immersion::Swell swell{.waves = {{height * 0.75F, tuning.wave_period, 420, {0.6F, -0.8F, 0}},
                                               {height * 0.25F, tuning.wave_period * 0.6F, 170, {-0.8F, -0.6F, 0}}},
                                     .flow = brush.flow};
        return swell.sample(feet, time);
    }
    return std::nullopt;
}

std::string Simulation::waterjump_status() const {
    return describe(explain_waterjump(player_, {.pitch = pitch, .yaw = yaw}, world_, tuning.rules));
}

void Simulation::save_recording() {
    if (history_.size() < 2) {
        notice(true, "only GoldSrc's movement is recorded");
        return;
    }
    std::string name;
    std::error_code unreadable;
    const auto taken = [&](const char* extension) { return std::filesystem::exists(name + extension, unreadable); };
    for (int number = 1; name.empty() || taken(".csv") || taken(".world"); ++number)
        name = fmt::format("sandbox-{}", number);

    std::ofstream level(name + ".world");
    std::ofstream recording(name + ".csv");
    write_world(level, world_);
    write_recording(recording, {.about = "saved from the sandbox",
                                .world = name + ".world",
                                .rules = history_rules_,
                                .rows = {history_.begin(), history_.end()}});
    const std::string outcome =
        fmt::format("{} {}.csv", level.flush() && recording.flush() ? "saved" : "could not write", name);
    notice(true, outcome);
    fmt::print("{}\n", outcome);
}

void Simulation::notice(bool happened, const std::string& text) {
    if (!happened) return;
    if (!notices_.empty() && notices_.back().text == text) notices_.pop_back();
    notices_.push_back({time_, text});
    if (notices_.size() > 7) notices_.pop_front();
}

} // namespace sandbox
