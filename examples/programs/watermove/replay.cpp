#include "commands.hpp"
#include "loaded.hpp"
#include "pictures.hpp"
#include "printable.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace cli {

using namespace watermove;

namespace {

/// Once for each kind, with the first line and the count.
void warn_of_faults(const Loaded& loaded, const Replay& run) {
    const auto warn = [&](std::string_view cause, const auto& happened) {
        const auto first = std::ranges::find_if(run.events, happened);
        if (first == run.events.end()) return;
        const Row& row = run.recording.rows[static_cast<std::size_t>(first - run.events.begin())];
        fmt::print(stderr, "{}:{}: warning: {} (rows in all: {})\n", loaded.file, row.line, cause,
                   std::ranges::count_if(run.events, happened));
    };
    warn("a negative duration or an absurd angle or input was replaced",
         [](const Events& e) { return e.faults.bad_command; });
    warn("the command was cut to 1000 ms", [](const Events& e) { return e.faults.command_cut; });
    warn("the player is beyond the limit of 1e9, and stays there", [](const Events& e) { return e.faults.bad_player; });
    warn("the player is stuck in solid", [](const Events& e) { return e.stuck != 0; });
}

bool verify_one(const Loaded& loaded) {
    std::string errors;
    bool matches = true;
    for (const ReplayMode mode : {ReplayMode::resynchronised, ReplayMode::free}) {
        const std::string_view how = mode == ReplayMode::free ? "free" : "resynchronised";
        const Comparison comparison = compare(loaded.recording, loaded.replay(mode).recording, tolerance_of(mode));
        errors += fmt::format("; {} {:.2g} u, {:.2g} u/s", how, comparison.position_error, comparison.velocity_error);
        if (const auto& miss = comparison.first_mismatch) {
            matches = false;
            fmt::print("FAIL {}:{}: {} replay differs at row {}, column {}: recorded {}, simulated {}\n", loaded.file,
                       loaded.recording.rows[miss->row].line, how, miss->row, miss->column, miss->recorded,
                       miss->simulated);
        }
    }
    if (matches)
        fmt::print("ok   {}: {} ticks; largest errors:{}\n", loaded.file, loaded.recording.rows.size() - 1,
                   errors.substr(1));
    return matches;
}

} // namespace

Replay Loaded::replay(ReplayMode mode) const {
    return std::visit([&](const auto& policy) { return watermove::replay(recording, policy, mode); }, world);
}

Loaded load(const std::string& file, const std::string& world) {
    Recording recording = load_recording(file);
    const Rules rules = recording.rules;
    if (!world.empty()) return {printable(file), std::move(recording), load_any_world(world, rules)};
    try {
        auto named = load_any_world(std::filesystem::path(file).parent_path() / recording.world, rules);
        return {printable(file), std::move(recording), std::move(named)};
    } catch (const FileError& error) {
        throw FileError(file, recording.world_line, fmt::format("its world (--world names another): {}", error.what()));
    }
}

int replay(const RecordingOptions& options) {
    const Loaded loaded = load(options.file, options.world);
    const Replay run = loaded.replay(options.resync ? ReplayMode::resynchronised : ReplayMode::free);
    warn_of_faults(loaded, run);
    if (!options.svg.empty())
        save(options.svg,
             picture_of_run(std::filesystem::path(options.file).filename().string(), run, {&loaded.world}));
    write_recording(std::cout, run.recording);
    return 0;
}

int verify(const RecordingOptions& options) {
    int status = 0;
    std::size_t matching = 0;
    for (const std::string& file : options.files) {
        try {
            if (verify_one(load(file, options.world))) ++matching;
            else status = std::max(status, exit_differs);
        } catch (const FileError& error) {
            fmt::print(stderr, "watermove: {}\n", printable(error.what()));
            status = exit_bad_input;
        }
    }
    fmt::print("{} of {} match\n", matching, options.files.size());
    return status;
}

} // namespace cli
