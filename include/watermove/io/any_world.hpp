// Loads a `.world` or a `.bsp`, for tools that take either. `std::visit` once, outside the loop over ticks.
#pragma once

#include <watermove/io/bsp_file.hpp>
#include <watermove/io/world_file.hpp>

#include <variant>

namespace watermove {

using AnyWorld = std::variant<BrushWorld, BspWorld>;

inline AnyWorld load_any_world(const std::filesystem::path& path, const Rules& rules = counter_strike) {
    if (detail::lower_case(path.extension().string()) == ".bsp") return load_bsp(path, rules);
    return load_world(path);
}

} // namespace watermove
