// Reads GoldSrc `.bsp` files.
#pragma once

#include <watermove/io/detail/map_reader.hpp>
#include <watermove/worlds/bsp_world.hpp>

#include <cstddef>
#include <span>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// Throws `FileError` for a corrupt file, another game's map, or rules whose hulls the map was not compiled for.
/// The world keeps no reference to the bytes.
inline BspWorld parse_bsp(std::span<const std::byte> bytes, const Rules& rules = counter_strike,
                          std::string_view name = "map") {
    return BspWorld(detail::read_map({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, rules, name));
}

inline BspWorld load_bsp(const std::filesystem::path& path, const Rules& rules = counter_strike) {
    const detail::Map map = detail::read_map(detail::read_file(path), rules, detail::name_of(path)); // frees the bytes
    return BspWorld(map);
}

} // namespace watermove
WATERMOVE_EXACT_END
