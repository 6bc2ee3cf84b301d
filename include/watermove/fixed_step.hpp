// Turns frames of any length into whole ticks. GoldSrc's feel depends on the tick, and so not on the frame rate.
#pragma once

#include <watermove/detail/guard.hpp>
#include <watermove/events.hpp>

#include <array>
#include <concepts>
#include <type_traits>
#include <utility>

WATERMOVE_EXACT_BEGIN
namespace watermove {

struct Frame {
    Events events{}; ///< of all its ticks
    int ticks = 0;
    float blend = 0;      ///< from 0 to 1: where to draw between the last two ticks
    glm::vec3 origin{0};  ///< the player's, blended
    float dropped_ms = 0; ///< of a hitch, beyond the catch-up limit
};

/// One for each player. It is trivially copyable: save it with the player to roll back.
class FixedStep {
public:
    /// The tick is from 0.1 to 1000 ms and the limit from one tick to 1000 ms, or frames report `bad_rules`.
    GLM_CONSTEXPR explicit FixedStep(float tick_ms = 10, float max_catch_up_ms = 250)
        : tick_ms_(tick_ms), max_catch_up_ms_(max_catch_up_ms) {}

    /// `input.ms` is the frame's time. Calls `tick(player, command)` for each whole tick that it completes.
    template <class Tick>
        requires std::convertible_to<std::invoke_result_t<Tick&, Player&, const Command&>, Events>
    Frame advance(Player& player, const Command& input, Tick&& tick) {
        using namespace detail;
        Frame frame{.origin = player.origin};
        frame.events.faults.bad_rules = !is_plainly_from_to(max_catch_up_ms_, 0.1F, max_command_ms) ||
                                        !is_plainly_from_to(tick_ms_, 0.1F, max_catch_up_ms_);
        if (frame.events.faults.bad_rules) return frame;

        const float ms = repaired_duration(input.ms, max_catch_up_ms_, frame.events.faults);
        if (frame.events.faults.command_cut) frame.dropped_ms = input.ms - ms;
        remember_taps(input);

        // Without the slack, sixty frames of 1000 / 60 ms, each rounded down, would be one tick short.
        const auto tick_ms = static_cast<double>(tick_ms_);
        const double due_ms = tick_ms * 0.999;
        for (carried_ms_ += static_cast<double>(ms); carried_ms_ >= due_ms; carried_ms_ -= tick_ms) {
            const glm::vec3 start = player.origin;
            frame.events += tick(player, take_command(input));
            last_move_ = player.origin - start;
            ++frame.ticks;
        }
        frame.blend = clamped(static_cast<float>(carried_ms_ / tick_ms), 0.0F, 1.0F);
        // Back from where the player is now, so that a teleport between frames is not smeared.
        frame.origin = player.origin - last_move_ * (1 - frame.blend);
        return frame;
    }

private:
    static constexpr std::array buttons{&Command::jump, &Command::duck};
    static constexpr std::array axes{&Command::forward, &Command::side, &Command::up};

    /// What went down or up since the last frame is kept until a tick has seen it.
    constexpr void remember_taps(const Command& input) {
        for (const auto button : buttons) {
            Command& edges = input.*button ? pressed_ : released_;
            if (input.*button != last_frame_.*button) edges.*button = true;
        }
        for (const auto axis : axes)
            if (input.*axis != 0 && input.*axis * last_frame_.*axis <= 0) pressed_.*axis = input.*axis;
        last_frame_ = input;
    }

    constexpr Command take_command(Command command) {
        command.ms = tick_ms_;
        for (const auto button : buttons) {
            // A new press counts only after a tick has seen the release.
            if (std::exchange(released_.*button, false) && last_tick_.*button) command.*button = false;
            else if (std::exchange(pressed_.*button, false)) command.*button = true;
        }
        for (const auto axis : axes)
            if (const float tap = std::exchange(pressed_.*axis, 0.0F); tap != 0 && tap * command.*axis <= 0)
                command.*axis = tap;
        return last_tick_ = command;
    }

    float tick_ms_;
    float max_catch_up_ms_;
    double carried_ms_ = 0;
    Command last_frame_{};
    Command last_tick_{};
    Command pressed_{};
    Command released_{};
    glm::vec3 last_move_{0};
};

} // namespace watermove
WATERMOVE_EXACT_END
