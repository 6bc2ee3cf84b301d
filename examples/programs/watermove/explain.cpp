#include "commands.hpp"
#include "loaded.hpp"
#include "timeline.hpp"

#include <fmt/format.h>

namespace cli {

int explain(const RecordingOptions& options) {
    using namespace watermove;
    const Loaded loaded = load(options.file, options.world);
    const Replay run = loaded.replay(ReplayMode::resynchronised);
    if (const auto miss =
            compare(loaded.recording, run.recording, tolerance_of(ReplayMode::resynchronised)).first_mismatch) {
        fmt::print(
            stderr,
            "{}:{}: warning: the rules give another {} than this row has, so the reasons may not fit the recording\n",
            loaded.file, loaded.recording.rows[miss->row].line, miss->column);
    }
    fmt::print("   time    line\n");
    for (const Entry& entry : tell(loaded.recording, run.events, {&loaded.world}))
        fmt::print("{:7.3f} s {:5}  {}\n", entry.time, loaded.recording.rows[entry.row].line, entry.words);
    return 0;
}

} // namespace cli
