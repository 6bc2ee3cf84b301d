// What one tick works on, and what it has sensed.
#pragma once

#include <watermove/detail/magnitude.hpp>
#include <watermove/goldsrc/ground.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// The world's answers about one place, and the view's sines. While the player stays so, in a tick or from one tick to
/// the next, they need not be worked out again.
class Sensed {
public:
    /// Sets the player's water level and liquid, if they are known for where the player is.
    bool recall_water(Player& player) const {
        if (!has_water_ || place_ != place_of(player)) return false;
        player.water_level = water_level_;
        player.liquid = liquid_;
        return true;
    }

    void note_water(const Player& player) {
        has_water_ = true;
        has_ground_ = false;
        water_level_ = player.water_level;
        liquid_ = player.liquid;
        place_ = place_of(player);
    }

    /// The trace for ground, from where the water was last sensed.
    template <GameWorld W> const Trace& beneath(const Player& player, const W& world, const Rules& rules) {
        if (!has_ground_) beneath_ = trace_below(player, world, rules);
        has_ground_ = true;
        return beneath_;
    }

    /// Most commands look where the last one did.
    const ViewAngles& view_of(const Command& command) {
        if (!same_bits(command.yaw, yaw_) || !same_bits(command.pitch, pitch_))
            view_ = view_angles(pitch_ = command.pitch, yaw_ = command.yaw);
        return view_;
    }

private:
    /// As bits, which are cheaper to compare. The height tells the rules' two hulls apart.
    struct Place {
        std::uint32_t x, y, z, half_height, eye_height;

        bool operator==(const Place&) const = default;
    };

    static Place place_of(const Player& player) {
        return {bits_of(player.origin.x), bits_of(player.origin.y), bits_of(player.origin.z),
                bits_of(player.hull.half_extents.z), bits_of(player.eye_height)};
    }

    bool has_water_ = false;
    bool has_ground_ = false;
    WaterLevel water_level_ = WaterLevel::dry;
    Contents liquid_ = Contents::empty;
    Place place_{};
    Trace beneath_{};
    float pitch_ = 0;
    float yaw_ = 0;
    ViewAngles view_{{0, 1}, {0, 1}};
};

template <GameWorld W> struct Tick {
    Player& player;
    Intent& intent;
    const W& world;
    const Rules& rules;
    Sensed& sensed;
    Events& events;
};

/// For `water_move`, whose host ducks, climbs and walks.
struct LeftToHost {
    static bool duck_and_climb(const auto& /*tick*/) { return false; }
    static void move(const auto& /*tick*/, const glm::vec3& /*drift*/) {}
};

/// The timers that run in every tick. [PM_ReduceTimers]
inline void run_timers(Player& player, float ms) {
    Fields<&Player::stroke_ms, &Player::duck_ms, &Player::stamina_ms>::for_each(
        [&](auto timer) { player.*timer -= at_most(player.*timer, ms); });
}

/// At the end of a tick, so that the next can tell a new press from a held key.
inline void remember_buttons(Player& player, const Intent& intent) {
    player.jump_held = intent.jump;
    player.duck_held = intent.duck;
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
