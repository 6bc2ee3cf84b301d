// A host's axes and units. A policy names them once: `static constexpr Space space = y_up_metres;`
#pragma once

#include <watermove/detail/math.hpp>
#include <watermove/world.hpp>

#include <array>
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

/// Converts between a host's space and a model's, which is Z-up and right-handed.
class Conversion {
public:
    constexpr Conversion(const Space& host, float metres_per_model_unit)
        : host_(host), scale_(host.metres_per_unit / metres_per_model_unit) {}

    /// Whether the three directions are three different coordinate axes, and the unit has a size.
    [[nodiscard]] constexpr bool is_valid() const {
        const auto is_axis = [](const glm::vec3& v) { return detail::dot(v, v) == 1 && detail::largest(v * v) == 1; };
        return is_axis(host_.forward) && is_axis(host_.left) && is_axis(host_.up) && scale_ > 0 &&
               detail::dot(detail::cross(host_.forward, host_.left), host_.up) != 0;
    }

    [[nodiscard]] constexpr glm::vec3 direction_in(const glm::vec3& v) const {
        return {along(v, host_.forward), along(v, host_.left), along(v, host_.up)};
    }
    [[nodiscard]] constexpr glm::vec3 direction_out(const glm::vec3& v) const {
        const auto& [x, y, z] = std::array{host_.forward, host_.left, host_.up};
        return {along(v, {x.x, y.x, z.x}), along(v, {x.y, y.y, z.y}), along(v, {x.z, y.z, z.z})};
    }

    [[nodiscard]] constexpr float in(float length) const { return length * scale_; }
    [[nodiscard]] constexpr float out(float length) const { return length / scale_; }
    [[nodiscard]] constexpr glm::vec3 in(const glm::vec3& v) const { return direction_in(v) * scale_; }
    [[nodiscard]] constexpr glm::vec3 out(const glm::vec3& v) const { return direction_out(v) / scale_; }
    [[nodiscard]] Hull in(const Hull& hull) const { return {detail::absolute(in(hull.half_extents))}; }
    [[nodiscard]] Hull out(const Hull& hull) const { return {detail::absolute(out(hull.half_extents))}; }

    // Each is its own inverse.
    [[nodiscard]] constexpr float yaw(float degrees) const {
        return host_.positive_yaw == Turn::left ? degrees : -degrees;
    }
    [[nodiscard]] constexpr float pitch(float degrees) const {
        return host_.positive_pitch == Tilt::down ? degrees : -degrees;
    }

private:
    // Not a dot product: the compiler may not drop a multiplication by zero, but it folds this.
    static constexpr float along(const glm::vec3& v, const glm::vec3& axis) {
        if (axis.x != 0) return v.x * axis.x;
        return axis.y != 0 ? v.y * axis.y : v.z * axis.z;
    }

    Space host_;
    float scale_;
};

/// Between the space of a world policy and GoldSrc's.
template <class W> inline constexpr Conversion game_conversion{space_of<W>, metres_per_game_unit};

} // namespace watermove
