// Tests of size that a NaN fails. They compare bits, because a host's flags let the compiler assume that no float
// passed to a function is a NaN, even in the exact region.
#pragma once

#include <watermove/detail/vector.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// Beyond any sensible position, speed or timer, and small enough that products stay finite.
inline constexpr float max_magnitude = 1e9F;
inline constexpr float largest_float = 0x1.FFFFFEp127F;
inline constexpr std::uint32_t sign_bit = 0x8000'0000;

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

/// Whether each of `count` floats in a row is from +0 to below 2^17. Their top bytes tell that, and a compiler compares
/// 16 bytes in one instruction.
template <std::size_t count> bool all_small_and_positive(const void* floats) {
    using Words = std::array<std::uint32_t, 4>;
    constexpr std::size_t size = count * sizeof(float);
    const auto* bytes = static_cast<const unsigned char*>(floats);
    std::array<unsigned char, sizeof(Words)> largest{};
    for (std::size_t i = 0; i < largest.size(); ++i) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): it takes the later bytes of a float for unset
        unsigned char most = bytes[size - sizeof largest + i];
        for (std::size_t row = 0; row < (size - 1) / sizeof largest; ++row)
            most = at_least(most, bytes[row * sizeof largest + i]);
        largest[i] = most;
    }
    const auto [a, b, c, d] = std::bit_cast<Words>(largest);
    return at_least(at_least(a, b), at_least(c, d)) < bits_of(0x1p17F);
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
