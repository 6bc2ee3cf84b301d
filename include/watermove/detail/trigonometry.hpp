// Sine and cosine from additions and multiplications alone, so that every platform agrees.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <numbers>

namespace watermove::detail {

template <class Number> struct SinCos {
    Number sin;
    Number cos;
};

inline constexpr std::size_t circle_steps = 128;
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
inline SinCos<double> sin_cos(double radians) {
    // Adding this leaves the nearest whole number in the low bits, with no cast that could overflow.
    constexpr double rounder = 0x1.8p52;
    const double shifted = radians * (1 / circle_step) + rounder;
    const SinCos<double>& entry = circle[std::bit_cast<std::uint64_t>(shifted) % circle_steps];
    const double x = radians - (shifted - rounder) * circle_step;
    const double x2 = x * x;
    const double sin = x + x * x2 * (x2 * (1.0 / 120) - 1.0 / 6);
    const double cos = 1 + x2 * (x2 * (1.0 / 24) - 0.5);
    return {entry.sin * cos + entry.cos * sin, entry.cos * cos - entry.sin * sin};
}

/// The angle is rounded to a float in radians first, as the games round it.
inline SinCos<float> sin_cos_degrees(float degrees) {
    const auto radians = static_cast<float>(static_cast<double>(degrees) * (std::numbers::pi / 180));
    const SinCos<double> exact = sin_cos(static_cast<double>(radians));
    return {static_cast<float>(exact.sin), static_cast<float>(exact.cos)};
}

} // namespace watermove::detail
