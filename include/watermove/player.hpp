// What goes into a tick: the player's state and a command.
#pragma once

#include <watermove/detail/fields.hpp>
#include <watermove/detail/trigonometry.hpp>
#include <watermove/world.hpp>

#include <cstdint>
#include <type_traits>

WATERMOVE_HOT_BEGIN
namespace watermove {

/// How deep the player is. The values are the games' 0 to 3; swimming starts at `waist`.
enum class WaterLevel : std::uint8_t { dry, feet, waist, eyes };

/// The whole state, in the host's space. Copy it to roll back.
struct Player {
    glm::vec3 origin{0}; ///< the centre of the hull
    glm::vec3 velocity{0};

    /// `player_move` sets these two from the rules. With `water_move`, your game sets them.
    /// If they are zero, the first tick fills them in from the rules.
    Hull hull{};
    float eye_height = 0; ///< above the origin

    glm::vec3 waterjump_push{0}; ///< horizontal; valid only during a waterjump
    float waterjump_ms = 0;
    float stroke_ms = 0;
    float duck_ms = 0;
    float stamina_ms = 0;
    float last_fall_speed = 0; ///< u/s before your land movement last ran, which may have zeroed the velocity

    WaterLevel water_level = WaterLevel::dry;
    Contents liquid = Contents::empty; ///< the liquid at the feet
    bool on_ground = false;
    bool ducked = false;    ///< has the small hull
    bool ducking = false;   ///< is going down into a duck
    bool jump_held = false; ///< in the previous command
    bool duck_held = false;

    Id ground_id = no_id;         ///< the `Trace::id` of what the player stands on
    glm::vec3 ground_velocity{0}; ///< the `Trace::velocity` of that

    /// What pushes and conveyors add to the velocity while the player moves. `player_move` renews it after each tick;
    /// with `water_move`, your game sets it.
    glm::vec3 base_velocity{0};
    bool pushed = false;    ///< still in a push; if not, the next tick adds the base velocity to the velocity
    bool on_ladder = false; ///< the last tick ended by climbing

    [[nodiscard]] constexpr bool swimming() const { return water_level >= WaterLevel::waist; }
    [[nodiscard]] constexpr bool waterjumping() const { return waterjump_ms > 0; }

    bool operator==(const Player&) const = default;
};

static_assert(std::is_trivially_copyable_v<Player> == std::is_trivially_copyable_v<glm::vec3>);

namespace detail {

/// Converted between spaces, and checked for NaN.
using PlayerLengths = Fields<&Player::origin, &Player::velocity, &Player::hull, &Player::eye_height,
                             &Player::waterjump_push, &Player::ground_velocity, &Player::base_velocity>;
/// The same in every space, and checked for NaN.
using PlayerNumbers =
    Fields<&Player::waterjump_ms, &Player::stroke_ms, &Player::duck_ms, &Player::stamina_ms, &Player::last_fall_speed>;
using PlayerCodes =
    Fields<&Player::water_level, &Player::liquid, &Player::on_ground, &Player::ducked, &Player::ducking,
           &Player::jump_held, &Player::duck_held, &Player::ground_id, &Player::pushed, &Player::on_ladder>;
static_assert(PlayerLengths::count + PlayerNumbers::count + PlayerCodes::count == field_count<Player>(),
              "a new field of Player must go into one of these lists");

} // namespace detail

inline constexpr float max_tick_ms = 50;      ///< a longer command is split
inline constexpr float max_command_ms = 1000; ///< a longer command is cut

struct Command {
    float ms = 10;
    float pitch = 0; ///< degrees; in GoldSrc's space positive looks down
    float yaw = 0;   ///< degrees; in GoldSrc's space counter-clockwise from +x

    // In game units a second, whatever your space is. A held key is `rules.max_speed`, such as 250.
    float forward = 0;
    float side = 0; ///< to the right
    float up = 0;

    bool jump = false;
    bool duck = false;

    bool operator==(const Command&) const = default;
};

/// A command with its angles worked out, once for all the rules. A `Command` converts to it.
struct Intent {
    float ms;
    float dt;        ///< seconds
    glm::vec3 input; ///< forward, side, up
    detail::ViewAngles view;
    detail::SinCos<float> roll{0, 1}; ///< set by `roll_view`
    bool jump;
    bool duck;

    Intent(const Command& command) : Intent(command, detail::view_angles(command.pitch, command.yaw)) {}
    Intent(const Command& command, const detail::ViewAngles& angles)
        : ms(command.ms), dt(command.ms / 1000), input(command.forward, command.side, command.up), view(angles),
          jump(command.jump), duck(command.duck) {}

    [[nodiscard]] glm::vec3 forward() const {
        return {view.pitch.cos * view.yaw.cos, view.pitch.cos * view.yaw.sin, -view.pitch.sin};
    }
    [[nodiscard]] glm::vec3 right() const {
        if (roll.sin == 0) return {view.yaw.sin, -view.yaw.cos, 0};
        const float tilt = -roll.sin * view.pitch.sin;
        return {tilt * view.yaw.cos + roll.cos * view.yaw.sin, tilt * view.yaw.sin - roll.cos * view.yaw.cos,
                -roll.sin * view.pitch.cos};
    }

    /// Along the yaw at any pitch. Multiplying by the pitch's cosine first rounds as the games do.
    [[nodiscard]] glm::vec3 flat_forward() const {
        const float level = detail::absolute(view.pitch.cos);
        return detail::normalised_flat(level * view.yaw.cos, level * view.yaw.sin);
    }
};

} // namespace watermove
WATERMOVE_HOT_END
