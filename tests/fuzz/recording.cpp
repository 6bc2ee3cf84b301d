#include "exercise.hpp"

#include <watermove/io/recording_file.hpp>
#include <watermove/io/replay.hpp>
#include <watermove/worlds/brush_world.hpp>

#include <sstream>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { // NOLINT(*-identifier-naming)
    using namespace watermove;
    static const BrushWorld pool({{.box = {{0, -4000, -256}, {512, 4000, 30}}},
                                  {.contents = Contents::water, .box = {{-512, -4000, -256}, {0, 4000, 0}}},
                                  ladder_brush({{-4, 99, -99}, {0, 999, 40}}),
                                  push_brush({{-999, 0, -99}, {-99, 999, 99}}, {90, 0, 9})});
    const auto loaded = unless_refused([&] { return parse_recording(as_text(data, size)); });
    if (!loaded) return 0;
    const Recording& recording = *loaded;
    for (const ReplayMode mode : {ReplayMode::free, ReplayMode::resynchronised})
        for (const Row& row : replay(recording, pool, mode).recording.rows)
            for (const float value : detail::values_of(row)) require(std::isfinite(value));

    std::ostringstream written;
    write_recording(written, recording);
    require(!compare(recording, parse_recording(written.str()), {0, 0}).first_mismatch);
    return 0;
}
