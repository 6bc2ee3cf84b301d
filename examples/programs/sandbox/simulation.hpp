// The sandbox's player under either model. Nothing here knows of windows.
#pragma once

#include "pool.hpp"
#include "solids.hpp"

#include <watermove/fixed_step.hpp>
#include <watermove/immersion/settings.hpp>
#include <watermove/immersion/swimmer.hpp>
#include <watermove/immersion/water.hpp>
#include <watermove/io/recording.hpp>

#include <cstdint>
#include <deque>
#include <optional>
#include <string>

namespace sandbox {

enum class Model : std::uint8_t { goldsrc, immersion };

/// What the panels edit.
struct Tuning {
    Model model = Model::goldsrc;
    watermove::Rules rules{};
    watermove::immersion::Settings settings{.height = 72 * watermove::metres_per_game_unit,
                                            .radius = 16 * watermove::metres_per_game_unit,
                                            .dive_angle = 30};
    float wave_height = 0.3F; ///< m
    float wave_period = 3;    ///< s
    bool climb_button = false;
};

struct Keys {
    float forward = 0; ///< -1, 0 or 1
    float side = 0;
    bool jump = false;
    bool duck = false;
    bool shift = false; ///< walks under GoldSrc, and sprints under the swim controller
};

struct Notice {
    double time;
    std::string text;
};

class Simulation {
public:
    Tuning tuning;
    float pitch = 0;
    float yaw = 0;
    bool chase_camera = false;

    explicit Simulation(const Pool& pool);

    void go_to(const Viewpoint& viewpoint);
    void advance(float ms, const Keys& keys);
    /// Writes the last ten seconds and the level into the working directory, under a new name.
    void save_recording();

    /// The swim controller's water policy: the level's liquids, with waves on the water.
    [[nodiscard]] std::optional<watermove::immersion::Sample> sample(glm::vec3 feet, double time) const;

    [[nodiscard]] std::string waterjump_status() const;
    [[nodiscard]] const watermove::BrushWorld& world() const { return world_; }
    [[nodiscard]] const watermove::Player& player() const { return player_; }
    [[nodiscard]] const watermove::immersion::Step& step() const { return step_; }
    [[nodiscard]] const std::deque<Notice>& notices() const { return notices_; }
    [[nodiscard]] glm::vec3 eye() const { return eye_; }
    /// The eye, or a place behind it.
    [[nodiscard]] glm::vec3 camera() const;
    [[nodiscard]] glm::vec3 body_centre() const { return body_centre_; }
    [[nodiscard]] double time() const { return time_; }

private:
    void advance_goldsrc(const watermove::Command& input);
    void advance_immersion(const watermove::Command& input, const Keys& keys);
    void move_raft();
    void walk(const watermove::Command& input);
    void notice(bool happened, const std::string& text);

    watermove::BrushWorld world_;
    Solids solids_; ///< under the swim controller, GoldSrc does the walking and must see no water
    watermove::Player player_;
    watermove::FixedStep clock_;
    watermove::immersion::Swimmer swimmer_;
    watermove::immersion::Step step_;
    glm::vec3 eye_{0};
    glm::vec3 body_centre_{0};
    double time_ = 0;
    std::deque<watermove::Row> history_;
    watermove::Rules history_rules_; ///< a recording has one set
    std::deque<Notice> notices_;
};

} // namespace sandbox
