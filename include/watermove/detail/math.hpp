// Arithmetic on single numbers. The C library's functions are used because the compiler builds them in: those in
// std are defined outside the exact region, and so would have the host's flags. They come from <cmath>, because
// <math.h> would add overloads to the host's global namespace.
#pragma once

#include <watermove/detail/inlining.hpp>

#include <bit>
#include <cmath>
#include <cstdint>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

constexpr std::uint32_t bits_of(const float& value) {
    return __builtin_bit_cast(std::uint32_t, value); // in a debug build, std::bit_cast is a call
}

/// Cheaper than ==, and the compiler can answer it for a copy. It tells 0 from -0.
constexpr bool same_bits(const float& a, const float& b) {
    return bits_of(a) == bits_of(b);
}

// Not std::min and std::max, which Windows.h turns into macros.
template <class Number> constexpr Number at_most(Number value, Number limit) {
    return value < limit ? value : limit;
}

template <class Number> constexpr Number at_least(Number value, Number limit) {
    return value > limit ? value : limit;
}

template <class Number> constexpr Number clamped(Number value, Number low, Number high) {
    return at_most(at_least(value, low), high);
}

/// The value, clamped to lie between zero and a bound of either sign.
constexpr float between_zero_and(float bound, float value) {
    return clamped(value, at_most(bound, 0.0F), at_least(bound, 0.0F));
}

inline float absolute(float value) {
    return fabsf(value);
}

inline float square_root(float value) {
#if defined(__clang__) && __clang_major__ < 18 && __FINITE_MATH_ONLY__
    // These ignore the pragma for a built-in, and estimate a float's root. A double's rounds to the same float.
    const volatile double wide = value;
    return static_cast<float>(sqrt(wide));
#else
    return sqrtf(value);
#endif
}

/// Far too small to matter, and far too large for its square to be a denormal.
inline constexpr float negligible = 1e-12F;

/// What decays would end among the denormals, which are slow, and which some hosts flush to zero and others keep.
inline float settled(float value, float least = negligible) {
    return absolute(value) < least ? 0 : value;
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
