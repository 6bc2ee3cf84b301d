// What the search does with the keys for a while. A move gives the same commands whenever it is made from one state.
#pragma once

#include "run.hpp"

#include <cstdint>
#include <optional>
#include <random>

namespace cli {

/// In degrees.
float yaw_of(const glm::vec3& direction);

struct Move {
    std::optional<glm::vec3> target{}; ///< to swim to; with none, the move is play at random
    bool ducked = false;               ///< on the way to the target
    std::uint32_t seed = 0;
    std::optional<float> favoured_yaw{}; ///< toward a wall or a push
    int ticks = 0;                       ///< that it lasted
};

/// The keys that may be used.
struct Keys {
    bool jump = true;
    bool duck = true;
};

class Mover {
public:
    Mover(const Move& move, const watermove::Rules& rules, Keys allowed = {});

    /// Nothing once the move is over.
    std::optional<watermove::Command> next(const watermove::Player& player);
    [[nodiscard]] bool has_arrived(const watermove::Player& player) const;

private:
    enum class Habit : std::uint8_t { never, held, in_the_air, tapped };

    bool swim_to(const glm::vec3& target, const watermove::Player& player);
    bool play(const watermove::Player& player);
    int pick(int count) { return static_cast<int>(dice_() / 8 % static_cast<unsigned>(count)); }
    void change_mind();
    [[nodiscard]] watermove::Command air_strafe(const watermove::Player& player) const;

    Move move_;
    float speed_;
    Keys allowed_;
    std::minstd_rand dice_;
    watermove::Command command_;
    int tick_ = 0;
    int patience_ = 0; ///< ticks until a target is given up, or play changes its mind
    float nearest_ = 1e9F;
    Habit jump_ = Habit::never;
    Habit duck_ = Habit::never;
    bool strafes_ = false; ///< in the air
};

} // namespace cli
