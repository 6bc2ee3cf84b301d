// Every tick checks some seventy floats. Done on their bits, that is a few vector instructions.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace watermove::detail {

/// One comparison. False for -0, which the caller's slower path must accept.
constexpr bool is_plainly_up_to(float value, float limit) {
    return std::bit_cast<std::uint32_t>(value) <= std::bit_cast<std::uint32_t>(limit);
}

enum class Signs : std::uint8_t { positive, either };

/// Whether none of the `count` floats that `object` starts with is larger than `limit` or a NaN.
template <std::size_t count, Signs signs, class Object> bool floats_within(const Object& object, float limit) {
    static_assert(count * sizeof(float) <= sizeof(Object));
    constexpr std::uint32_t sign = 0x8000'0000;
    const std::uint32_t headroom = sign - 1 - std::bit_cast<std::uint32_t>(limit);
    std::uint32_t overflows = 0;
    for (std::size_t i = 0; i < count; ++i) {
        std::uint32_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(&object) + i * sizeof bits, sizeof bits);
        overflows |= signs == Signs::either ? (bits & ~sign) + headroom : bits | (bits + headroom);
    }
    return overflows < sign;
}

} // namespace watermove::detail
