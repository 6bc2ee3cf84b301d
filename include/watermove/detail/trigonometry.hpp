// Sine and cosine from additions and multiplications alone, so that every platform agrees.
#pragma once

#include <watermove/detail/inlining.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numbers>

WATERMOVE_HOT_BEGIN
namespace watermove::detail {

template <class Number> struct SinCos {
    Number sin;
    Number cos;
};

inline constexpr std::size_t circle_steps = 512;
inline constexpr double circle_step = 2 * std::numbers::pi / circle_steps;

inline constexpr auto circle = [] {
    constexpr std::size_t quarter = circle_steps / 4;
    std::array<SinCos<double>, circle_steps> table{};
    for (std::size_t i = 0; i < quarter; ++i) {
        const double x = static_cast<double>(i) * circle_step;
        double sin = 1;
        double cos = 1;
        for (int n = 24; n > 0; n -= 2) {
            sin = 1 - sin * x * x / (n * (n + 1));
            cos = 1 - cos * x * x / (n * (n - 1));
        }
        sin *= x;
        table[i] = {sin, cos};
        table[i + quarter] = {cos, -sin};
        table[i + 2 * quarter] = {-sin, -cos};
        table[i + 3 * quarter] = {-cos, sin};
    }
    return table;
}();

/// Within 1e-12 for angles of a few turns: the nearest table entry, turned by a short series.
/// It takes several angles, and the series has a loop of its own, so that a compiler works on two at a time.
template <std::size_t count> std::array<SinCos<double>, count> sin_cos(const std::array<double, count>& radians) {
    // Adding this leaves the nearest whole number in the low bits, with no cast that could overflow.
    constexpr double rounder = 0x1.8p52;
    std::array<double, count> shifted{};
    std::array<double, count> sin{};
    std::array<double, count> cos{};
    for (std::size_t i = 0; i < count; ++i) {
        shifted[i] = radians[i] * (1 / circle_step) + rounder;
        const double x = radians[i] - (shifted[i] - rounder) * circle_step;
        const double x2 = x * x;
        sin[i] = x - x * x2 * (1.0 / 6);
        cos[i] = 1 + x2 * (x2 * (1.0 / 24) - 0.5);
    }
    std::array<SinCos<double>, count> result{};
    for (std::size_t i = 0; i < count; ++i) {
        const SinCos<double>& entry = circle[std::bit_cast<std::uint64_t>(shifted[i]) % circle_steps];
        result[i] = {entry.sin * cos[i] + entry.cos * sin[i], entry.cos * cos[i] - entry.sin * sin[i]};
    }
    return result;
}

struct ViewAngles {
    SinCos<float> pitch;
    SinCos<float> yaw;
};

/// In radians, rounded to a float's 24 bits as the games round it. Veltkamp's split does the rounding,
/// because g++ 12 drops a cast to float and back when it does two at a time.
inline double rounded_radians(float degrees) {
    const double exact = static_cast<double>(degrees) * (std::numbers::pi / 180);
    const double split = exact * (0x1p29 + 1);
    return split - (split - exact);
}

inline ViewAngles view_angles(float pitch, float yaw) {
    const auto rounded = [](SinCos<double> exact) {
        return SinCos<float>{static_cast<float>(exact.sin), static_cast<float>(exact.cos)};
    };
    const auto exact = sin_cos(std::array{rounded_radians(pitch), rounded_radians(yaw)});
    return {rounded(exact[0]), rounded(exact[1])};
}

} // namespace watermove::detail
WATERMOVE_HOT_END
