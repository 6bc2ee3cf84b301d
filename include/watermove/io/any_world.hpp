// Loads a `.world` or a `.bsp`, for tools that take either. `std::visit` once, outside the loop over ticks.
#pragma once

#include <watermove/io/bsp_file.hpp>
#include <watermove/io/world_file.hpp>

#include <variant>

WATERMOVE_EXACT_BEGIN
namespace watermove {

using AnyWorld = std::variant<BrushWorld, BspWorld>;

inline AnyWorld load_any_world(const std::filesystem::path& path, const Rules& rules = counter_strike) {
    if (detail::lower_case(detail::name_of(path.extension())) == ".bsp") return load_bsp(path, rules);
    return load_world(path);
}

/// A brush world has no spawn points or entities.
inline Landmarks landmarks_of(const AnyWorld& world) {
    if (const auto* map = std::get_if<BspWorld>(&world)) return map->landmarks();
    const std::span brushes = std::get<BrushWorld>(world).brushes();
    Landmarks landmarks{.bounds = brushes.empty() ? Box{} : brushes.front().box};
    for (const Brush& brush : brushes) {
        landmarks.bounds = landmarks.bounds.joined(brush.box);
        if (brush.volume == Volume::ladder) landmarks.ladders.push_back(brush.box);
        if (is_liquid(brush.contents)) landmarks.liquids.push_back(brush.box);
    }
    return landmarks;
}

} // namespace watermove
WATERMOVE_EXACT_END
