// A host's axes and units. A policy names them once: `static constexpr Space space = y_up_metres;`
#pragma once

#include <watermove/world.hpp>

#include <concepts>
#include <cstdint>

WATERMOVE_EXACT_BEGIN
namespace watermove {

inline constexpr float metres_per_game_unit = 0.0254F;

enum class Turn : std::uint8_t { left, right };
enum class Tilt : std::uint8_t { down, up };

struct Space {
    // The directions of a player at zero yaw and pitch. Each must be a coordinate axis, or its negative.
    Direction forward{1, 0, 0};
    Direction left{0, 1, 0};
    Direction up{0, 0, 1};
    float metres_per_unit = 1;
    Turn positive_yaw = Turn::left;
    Tilt positive_pitch = Tilt::down;

    bool operator==(const Space&) const = default;
};

inline constexpr Space goldsrc_units{.metres_per_unit = metres_per_game_unit};
inline constexpr Space z_up_metres{};
/// Right-handed and looking along -z, as in Godot and OpenGL.
inline constexpr Space y_up_metres{
    .forward = {0, 0, -1}, .left = {-1, 0, 0}, .up = {0, 1, 0}, .positive_pitch = Tilt::up};
/// Left-handed and looking along +z, as in Unity.
inline constexpr Space y_up_left_handed_metres{
    .forward = {0, 0, 1}, .left = {-1, 0, 0}, .up = {0, 1, 0}, .positive_yaw = Turn::right};
/// As in Unreal.
inline constexpr Space z_up_left_handed_centimetres{
    .left = {0, -1, 0}, .metres_per_unit = 0.01F, .positive_yaw = Turn::right, .positive_pitch = Tilt::up};

template <class Policy>
concept HasSpace = requires {
    { Policy::space } -> std::convertible_to<Space>;
};

/// A world that names no space is in GoldSrc's.
template <class W> inline constexpr Space space_of = goldsrc_units;
template <HasSpace W> inline constexpr Space space_of<W> = W::space;

/// The single rules work in GoldSrc's space. Other hosts reach them through `in_game_space`.
template <class W>
concept GameWorld = World<W> && space_of<W> == goldsrc_units;

/// Converts between a host's space and a model's, which is Z-up and right-handed. Where they agree it costs nothing.
template <const Space& host, const Space& model> class Conversion {
    static constexpr float scale = host.metres_per_unit / model.metres_per_unit;

    /// 0 to 2 for a signed coordinate axis, and else 3.
    static constexpr unsigned axis_of(const Direction& d) {
        if (d == Direction{1, 0, 0} || d == Direction{-1, 0, 0}) return 0;
        if (d == Direction{0, 1, 0} || d == Direction{0, -1, 0}) return 1;
        return d == Direction{0, 0, 1} || d == Direction{0, 0, -1} ? 2 : 3;
    }
    static_assert((1U << axis_of(host.forward) | 1U << axis_of(host.left) | 1U << axis_of(host.up)) == 7 && scale > 0,
                  "a Space needs three different coordinate axes and a unit above zero");

    struct Signs {
        int x, y, z;
        constexpr Signs(float along_x, float along_y, float along_z)
            : x(static_cast<int>(along_x)), y(static_cast<int>(along_y)), z(static_cast<int>(along_z)) {}
    };
    static constexpr Direction f = host.forward;
    static constexpr Direction l = host.left;
    static constexpr Direction u = host.up;

    /// The dot product with a signed axis, without the multiplications by zero that a compiler must keep.
    template <Signs axis> static GLM_CONSTEXPR float along(const glm::vec3& v) {
        if constexpr (axis.x != 0) return axis.x * v.x;
        else if constexpr (axis.y != 0) return axis.y * v.y;
        else return axis.z * v.z;
    }

public:
    static constexpr bool is_identity = host == model;

    static GLM_CONSTEXPR glm::vec3 direction_in(const glm::vec3& v) {
        return {along<Signs{f.x, f.y, f.z}>(v), along<Signs{l.x, l.y, l.z}>(v), along<Signs{u.x, u.y, u.z}>(v)};
    }
    static GLM_CONSTEXPR glm::vec3 direction_out(const glm::vec3& v) {
        return {along<Signs{f.x, l.x, u.x}>(v), along<Signs{f.y, l.y, u.y}>(v), along<Signs{f.z, l.z, u.z}>(v)};
    }

    static constexpr float in(float length) { return length * scale; }
    static constexpr float out(float length) { return length / scale; }
    static GLM_CONSTEXPR glm::vec3 in(const glm::vec3& v) { return detail::operator*(direction_in(v), scale); }
    static GLM_CONSTEXPR glm::vec3 out(const glm::vec3& v) { return detail::operator/(direction_out(v), scale); }
    static GLM_CONSTEXPR Hull in(const Hull& hull) {
        return {detail::operator*(in(hull.half_extents), direction_in(glm::vec3{1}))};
    }
    static GLM_CONSTEXPR Hull out(const Hull& hull) {
        return {detail::operator*(out(hull.half_extents), direction_out(glm::vec3{1}))};
    }

    // Each is its own inverse.
    static constexpr float yaw(float degrees) { return host.positive_yaw == Turn::left ? degrees : -degrees; }
    static constexpr float pitch(float degrees) { return host.positive_pitch == Tilt::down ? degrees : -degrees; }
};

/// Between the space of a world policy and GoldSrc's.
template <class W> using GameUnits = Conversion<space_of<W>, goldsrc_units>;

} // namespace watermove
WATERMOVE_EXACT_END
