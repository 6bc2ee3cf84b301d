// A host's axes and units. A policy names them once: `static constexpr Space space = y_up_metres;`
#pragma once

#include <watermove/detail/math.hpp>
#include <watermove/world.hpp>

#include <concepts>
#include <cstdint>

namespace watermove {

inline constexpr float metres_per_game_unit = 0.0254F;

enum class Turn : std::uint8_t { left, right };
enum class Tilt : std::uint8_t { down, up };

struct Space {
    // Where a player with zero yaw and pitch has each direction: a signed coordinate axis.
    glm::vec3 forward{1, 0, 0};
    glm::vec3 left{0, 1, 0};
    glm::vec3 up{0, 0, 1};
    float metres_per_unit = 1;
    Turn positive_yaw = Turn::left;
    Tilt positive_pitch = Tilt::down;

    bool operator==(const Space&) const = default;
};

inline constexpr Space goldsrc_units{.metres_per_unit = metres_per_game_unit};
inline constexpr Space z_up_metres{};
/// Right-handed and looking along -z, as is usual with OpenGL.
inline constexpr Space y_up_metres{
    .forward = {0, 0, -1}, .left = {-1, 0, 0}, .up = {0, 1, 0}, .positive_pitch = Tilt::up};
/// Left-handed and looking along +z, as is usual with Direct3D.
inline constexpr Space y_up_left_handed_metres{
    .forward = {0, 0, 1}, .left = {-1, 0, 0}, .up = {0, 1, 0}, .positive_yaw = Turn::right};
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

    static constexpr bool is_axis(const glm::vec3& v) { return detail::dot(v, v) == 1 && detail::largest(v * v) == 1; }
    static_assert(is_axis(host.forward) && is_axis(host.left) && is_axis(host.up) &&
                      detail::dot(detail::cross(host.forward, host.left), host.up) != 0 && scale > 0,
                  "a Space needs three different coordinate axes and a unit above zero");

    /// The dot product with a signed axis, without the multiplications by zero that a compiler must keep.
    template <int x, int y, int z> static constexpr float along(const glm::vec3& v) {
        if constexpr (x != 0) return x * v.x;
        else if constexpr (y != 0) return y * v.y;
        else return z * v.z;
    }

    static constexpr glm::ivec3 f{host.forward};
    static constexpr glm::ivec3 l{host.left};
    static constexpr glm::ivec3 u{host.up};

public:
    static constexpr glm::vec3 direction_in(const glm::vec3& v) {
        return {along<f.x, f.y, f.z>(v), along<l.x, l.y, l.z>(v), along<u.x, u.y, u.z>(v)};
    }
    static constexpr glm::vec3 direction_out(const glm::vec3& v) {
        return {along<f.x, l.x, u.x>(v), along<f.y, l.y, u.y>(v), along<f.z, l.z, u.z>(v)};
    }

    static constexpr float in(float length) { return length * scale; }
    static constexpr float out(float length) { return length / scale; }
    static constexpr glm::vec3 in(const glm::vec3& v) { return direction_in(v) * scale; }
    static constexpr glm::vec3 out(const glm::vec3& v) { return direction_out(v) / scale; }
    static constexpr Hull in(const Hull& hull) { return {in(hull.half_extents) * direction_in(glm::vec3{1})}; }
    static constexpr Hull out(const Hull& hull) { return {out(hull.half_extents) * direction_out(glm::vec3{1})}; }

    // Each is its own inverse.
    static constexpr float yaw(float degrees) { return host.positive_yaw == Turn::left ? degrees : -degrees; }
    static constexpr float pitch(float degrees) { return host.positive_pitch == Tilt::down ? degrees : -degrees; }
};

/// Between the space of a world policy and GoldSrc's.
template <class W> using GameUnits = Conversion<space_of<W>, goldsrc_units>;

} // namespace watermove
