#include "exercise.hpp"

#include <watermove/io/world_file.hpp>

#include <algorithm>
#include <sstream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { // NOLINT(*-identifier-naming)
    const auto loaded = unless_refused([&] { return watermove::parse_world(as_text(data, size)); });
    if (!loaded) return 0;
    const watermove::BrushWorld& world = *loaded;
    move_about(world, world.brushes().back().box.high + 17.0F);

    std::ostringstream written;
    write_world(written, world);
    require(std::ranges::equal(watermove::parse_world(written.str()).brushes(), world.brushes()));
    return 0;
}
