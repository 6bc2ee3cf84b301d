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

} // namespace

Simulation::Simulation(const Pool& pool) : world_(pool.brushes), solids_(pool.brushes) {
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
    const float speed =
        tuning.rules.max_speed * (keys.shift && tuning.model == Model::goldsrc ? tuning.rules.walk_key_scale : 1);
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
    body_centre_ = frame.origin;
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
    notice(events.got_on_ladder, "on the ladder");
    notice(events.stuck, "stuck: press 1");
}

glm::vec3 Simulation::camera() const {
    if (!chase_camera) return eye_;
    const glm::vec3 behind = detail::raised(eye_ - Intent(Command{.pitch = pitch, .yaw = yaw}).forward() * 150.0F, 20);
    return world_.trace(eye_, behind, {glm::vec3{2}}).end(eye_, behind);
}

/// It shoves whoever is in its way. A rider is carried along as by a conveyor, and lifted here.
void Simulation::move_raft() {
    const glm::vec3 moved = Solids::raft_position(time_) - Solids::raft_position(std::exchange(solids_.time, time_));
    if (player_.on_ground && player_.ground_id == Solids::raft_id) player_.origin.z += moved.z;
    if (is_blocked(player_.origin, player_.hull, solids_) && detail::is_within(moved, 16)) player_.origin += moved;
}

void Simulation::walk(const Command& input) {
    Rules wading = tuning.rules;
    wading.max_speed *= step_.speed_scale;
    wading.stop_speed *= step_.speed_scale;
    player_.velocity = swimmer_.velocity;
    const auto tick = [&](Player& player, Command standing) {
        standing.duck = false;
        Player carried = player;
        carried.velocity = step_.current;
        slide(carried, standing.ms / 1000, solids_, wading);
        player.origin = carried.origin;
        return player_move(player, standing, solids_, wading);
    };
    body_centre_ = clock_.advance(player_, input, tick).origin;
}

void Simulation::advance_immersion(const Command& input, const Keys& keys) {
    history_.clear();
    move_raft();
    // A chase camera has no angles of the body to give, only a direction.
    const Intent view(input);
    const immersion::Command command{.time = time_,
                                     .dt = input.ms / 1000,
                                     .up = (keys.jump ? 1.0F : 0.0F) - (keys.duck ? 1.0F : 0.0F),
                                     .grounded = player_.on_ground,
                                     .steer = view.forward() * keys.forward + view.right() * keys.side,
                                     .pace = keys.shift ? 1.6F : 1,
                                     .may_climb = !tuning.climb_button || keys.jump,
                                     .facing = tuning.climb_button ? view.flat_forward() : glm::vec3{0}};
    swimmer_.velocity = player_.velocity;
    step_ = immersion::step(swimmer_, immersion::Feet{detail::raised(player_.origin, -player_.hull.half_extents.z)},
                            command, *this, solids_, tuning.settings);

    if (step_.handled()) {
        player_ = {.origin = player_.origin, .velocity = step_.displacement, .hull = player_.hull};
        const bool clear = !solids_.trace(player_.origin, player_.origin + step_.displacement, player_.hull).hit();
        slide(player_, 1, solids_, {.clip_threshold = 0});
        player_.velocity =
            clear || step_.mode == immersion::Mode::climbing ? swimmer_.velocity : player_.velocity / command.dt;
        body_centre_ = player_.origin;
    } else {
        walk(input);
    }
    // The eyes are near the top of the head, or a floating body would have them under water.
    eye_ = detail::raised(body_centre_, player_.hull.half_extents.z - 3);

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
        const bool wavy =
            tuning.model == Model::immersion && brush.contents == Contents::water && brush.box.low.z < -99;
        const float height = wavy ? tuning.wave_height / metres_per_game_unit : 0;
        immersion::Swell swell{.waves = {{height * 0.75F, tuning.wave_period, 420, {0.6F, -0.8F, 0}},
                                         {height * 0.25F, tuning.wave_period * 0.6F, 170, {-0.8F, -0.6F, 0}}},
                               .flow = brush.flow};
        if (brush.contents != Contents::water)
            swell.liquid = brush.contents == Contents::lava ? immersion::usual_lava : immersion::usual_slime;
        immersion::Sample sample = swell.sample(feet, time);
        sample.bottom = brush.box.low.z;
        return sample;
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
