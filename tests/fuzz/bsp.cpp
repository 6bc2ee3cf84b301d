#include "exercise.hpp"

#include <watermove/io/bsp_file.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { // NOLINT(*-identifier-naming)
    const auto loaded = unless_refused([&] { return watermove::parse_bsp(std::as_bytes(std::span(data, size))); });
    if (!loaded) return 0;
    const watermove::BspWorld& map = *loaded;
    move_about(map, {-200, 0, -4});
    if (!map.landmarks().spawn_points.empty()) move_about(map, map.landmarks().spawn_points.front());
    return 0;
}
