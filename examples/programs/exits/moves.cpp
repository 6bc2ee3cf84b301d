#include "moves.hpp"

#include <glm/trigonometric.hpp>

#include <array>
#include <cmath>

namespace cli {

using namespace watermove;

float yaw_of(const glm::vec3& direction) {
    return glm::degrees(std::atan2(direction.y, direction.x));
}

Mover::Mover(const Move& move, const Rules& rules, Keys allowed)
    : move_(move), speed_(rules.max_speed), allowed_(allowed), dice_(std::uint32_t{move.seed * 2'654'435'761U}) {}

std::optional<Command> Mover::next(const Player& player) {
    if (!(move_.target ? swim_to(*move_.target, player) : play(player))) return std::nullopt;
    ++tick_;
    const bool is_flying = !player.swimming() && !player.on_ground && !player.on_ladder && !player.waterjumping();
    Command command = strafes_ && is_flying ? air_strafe(player) : command_;
    command.jump = command.jump && allowed_.jump;
    command.duck = command.duck && allowed_.duck;
    return command;
}

bool Mover::has_arrived(const Player& player) const {
    return move_.target && detail::is_within(*move_.target - player.origin, 4);
}

/// Pushing toward a place behind a wall also slides the swimmer along it, and so into an opening that is tight.
bool Mover::swim_to(const glm::vec3& target, const Player& player) {
    const glm::vec3 way = target - player.origin;
    if (const float left = detail::length(way); left < nearest_ - 0.02F) {
        nearest_ = left;
        patience_ = player.on_ground ? 50 : 25; // ducking takes time on the ground
    }
    const glm::vec3 aim = way - player.velocity * 0.1F;
    command_ = {.pitch = -glm::degrees(std::atan2(aim.z, detail::length(detail::flat(aim)))),
                .yaw = yaw_of(aim),
                .forward = speed_,
                .duck = move_.ducked};
    return !has_arrived(player) && --patience_ > 0 && tick_ < 600;
}

bool Mover::play(const Player& player) {
    if (--patience_ <= 0) change_mind();
    const auto is_down = [&](Habit habit, bool was_down) {
        if (habit == Habit::tapped) return was_down != (pick(8) == 0);
        return habit == Habit::held || (habit == Habit::in_the_air && player.water_level == WaterLevel::dry);
    };
    command_.jump = is_down(jump_, command_.jump);
    command_.duck = is_down(duck_, command_.duck);
    // A flight or a climb is seen through to its end.
    const bool under_way = player.water_level == WaterLevel::dry || player.waterjumping() || player.on_ladder;
    return tick_ < (under_way ? 500 : 80);
}

void Mover::change_mind() {
    using enum Habit;
    const auto one_of = [&](const auto& options) {
        return options.at(static_cast<std::size_t>(pick(static_cast<int>(options.size()))));
    };
    const auto any_yaw = static_cast<float>(pick(360) - 180);
    const float old_yaw = tick_ == 0 ? move_.favoured_yaw.value_or(any_yaw) : command_.yaw;
    patience_ = one_of(std::array{8, 25, 60, 150});
    command_.yaw = one_of(std::array{old_yaw, old_yaw, old_yaw + any_yaw / 3, std::round(any_yaw / 45) * 45, any_yaw});
    command_.pitch = one_of(std::array{0.0F, 0.0F, 0.0F, -45.0F, -89.0F, static_cast<float>(pick(179) - 89)});
    command_.forward = one_of(std::array{1.0F, 1.0F, 1.0F, 1.0F, 1.0F, 1.0F, 0.0F, -1.0F}) * speed_;
    command_.side = one_of(std::array{0.0F, 0.0F, 0.0F, 0.0F, 1.0F, -1.0F}) * speed_;
    jump_ = one_of(std::array{never, never, held, held, tapped});
    duck_ = one_of(std::array{never, never, in_the_air, in_the_air, held, tapped});
    strafes_ = pick(2) == 0;
}

/// In the air, only input across the velocity adds much speed. This picks the side that turns toward the view.
Command Mover::air_strafe(const Player& player) const {
    const float heading = yaw_of(player.velocity);
    const float side = std::remainder(command_.yaw - heading, 360.0F) > 0 ? -speed_ : speed_;
    return {.yaw = heading, .side = side, .jump = command_.jump, .duck = command_.duck};
}

} // namespace cli
