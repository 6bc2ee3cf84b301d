#pragma once

#include <watermove/io/detail/text.hpp>
#include <watermove/player_move.hpp>

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string_view>

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// A `FileError` is the one right way to refuse.
template <class Load> auto unless_refused(const Load& load) -> std::optional<decltype(load())> try {
    return load();
} catch (const watermove::FileError&) {
    return std::nullopt;
}

inline void require(bool holds) {
    if (!holds) std::abort();
}

/// Whatever loads must also be safe to move in.
template <class W> void move_about(const W& world, const glm::vec3& origin) {
    watermove::Player player{.origin = origin, .velocity = {900, -300, 100}};
    for (int tick = 0; tick < 12; ++tick) {
        watermove::player_move(
            player, {.ms = 40, .yaw = 50 * static_cast<float>(tick), .forward = 250, .duck = tick > 6}, world);
        require(watermove::detail::is_sane(player));
    }
    require(world.trace(origin, -origin + 999.0F, {}).fraction <= 1);
}
