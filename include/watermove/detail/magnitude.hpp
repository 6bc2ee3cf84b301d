// Tests of size that a NaN fails. They compare bits, because a host's flags let the compiler assume that no float
// passed to a function is a NaN, even in the exact region.
#pragma once

#include <watermove/detail/vector.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// Beyond any sensible position, speed or timer, and small enough that products stay finite.
inline constexpr float max_magnitude = 1e9F;
inline constexpr float largest_float = 0x1.FFFFFEp127F;
inline constexpr std::uint32_t sign_bit = 0x8000'0000;

constexpr std::uint32_t bits_of(const float& value) {
    return std::bit_cast<std::uint32_t>(value);
}

/// For bounds that are not negative. One comparison; -0 is not in any range.
constexpr bool is_plainly_from_to(const float& value, float low, float high) {
    return bits_of(value) - bits_of(low) <= bits_of(high) - bits_of(low);
}

constexpr bool is_up_to(const float& value, float limit) {
    return bits_of(value) <= bits_of(limit) || bits_of(value) == sign_bit;
}

constexpr bool is_within(const float& value, float limit) {
    return (bits_of(value) & ~sign_bit) <= bits_of(limit);
}

constexpr bool is_within(const double& value, double limit) {
    return std::bit_cast<std::uint64_t>(value) << 1U <= std::bit_cast<std::uint64_t>(limit) << 1U;
}

inline bool is_within(const glm::vec3& v, float limit) {
    return bits_of(dot(v, v)) <= bits_of(limit * limit);
}

constexpr bool is_finite(const float& value) {
    return is_within(value, largest_float);
}

constexpr bool is_nan(const float& value) {
    return (bits_of(value) & ~sign_bit) > bits_of(largest_float) + 1;
}

enum class Signs : std::uint8_t { positive, either };

/// Whether none of `count` floats in a row is larger than `limit` or a NaN; for `positive`, nor negative or -0.
/// It has no branch, so a compiler takes four at a time.
template <std::size_t count, Signs signs> bool floats_within(const void* floats, float limit) {
    const std::uint32_t headroom = sign_bit - 1 - bits_of(limit);
    std::uint32_t overflows = 0;
    for (std::size_t i = 0; i < count; ++i) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, static_cast<const char*>(floats) + i * sizeof bits, sizeof bits);
        overflows |= signs == Signs::either ? (bits & ~sign_bit) + headroom : bits | (bits + headroom);
    }
    return overflows < sign_bit;
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
