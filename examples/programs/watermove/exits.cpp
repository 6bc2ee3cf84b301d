#include "commands.hpp"
#include "pictures.hpp"
#include "printable.hpp"
#include "survey.hpp"

#include <watermove/io/recording_file.hpp>
#include <watermove/io/replay.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <stdexcept>

namespace cli {

using namespace watermove;

namespace {

/// Only a slow survey prints its progress: a line every two seconds, which suits a log as well as a terminal.
Survey survey_with_progress(const std::string& file, const Level& level, const Rules& rules) try {
    constexpr std::chrono::seconds interval{2};
    auto next = std::chrono::steady_clock::now() + interval;
    return survey(level, rules, [&](std::string_view stage, double share) {
        if (std::chrono::steady_clock::now() < next) return;
        next = std::chrono::steady_clock::now() + interval;
        fmt::print(stderr, "{}: {:.0f}%\n", stage, 100 * share);
    });
} catch (const std::length_error& error) {
    throw FileError(file, error.what());
}

std::string number(float value) {
    return detail::to_text(std::round(value * 100) / 100 + 0.0F);
}

std::string span_of(float low, float high) {
    return number(low) == number(high) ? number(low) : number(low) + " to " + number(high);
}

std::string describe(const Pool& pool, std::size_t index) {
    const auto& [low, high] = pool.bounds;
    std::string surface = fmt::format("z {:.0f} to {:.0f}, with no open surface", low.z, high.z);
    if (!pool.surface.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(pool.surface, {}, &Afloat::surface);
        surface = "surface at z " + span_of(lowest.surface(), highest.surface());
    }
    return fmt::format("pool {} ({}; x {:.0f} to {:.0f}, y {:.0f} to {:.0f}, {})", index + 1, name_of(pool.liquid),
                       low.x, high.x, low.y, high.y, surface);
}

std::string describe(const std::vector<MapEntity>& entities) {
    constexpr std::size_t most = 3;
    std::string words;
    for (const MapEntity& entity : std::span(entities).first(std::min(entities.size(), most))) {
        const glm::vec3 centre = entity.bounds.centre() + 0.0F;
        words += fmt::format("{}{} at ({:.0f}, {:.0f}, {:.0f})", words.empty() ? "" : ", ", entity.class_name, centre.x,
                             centre.y, centre.z);
    }
    return entities.size() > most ? fmt::format("{} and {} more", words, entities.size() - most) : words;
}

std::string proof_name(std::size_t pool, std::size_t place, Verdict verdict) {
    return fmt::format("pool-{}-{}-{}.csv", pool + 1, name_of(verdict), place + 1);
}

void print_verdict(const Shore& shore, std::size_t index, Verdict verdict, bool with_proofs) {
    std::vector<const Place*> places;
    for (const Place& place : shore.places)
        if (place.verdict == verdict) places.push_back(&place);
    if (places.empty() && verdict > Verdict::duck && verdict != Verdict::no) return;

    const std::string count = fmt::format("{} places", places.size());
    fmt::print("  {} {:>{}}", name_of(verdict), count, 17 - name_of(verdict).size());
    const bool searched = !places.empty() && verdict != Verdict::no && places.front()->max_depth == 0;
    if (verdict == Verdict::fall) {
        const auto [shortest, longest] = std::ranges::minmax(places, {}, &Place::drop);
        fmt::print(", drops {}", span_of(std::round(shortest->drop), std::round(longest->drop)));
    } else if (!places.empty() && !searched) {
        const auto [lowest, highest] = std::ranges::minmax(places, {}, &Place::bank);
        fmt::print(", banks {}{}", span_of(lowest->bank, highest->bank),
                   highest->bank == Level::max_bank ? " or more" : "");
    }
    if (!places.empty() && verdict != Verdict::no) {
        const Place* easiest =
            std::ranges::max(places, {}, [](const Place* place) { return place->max_depth - place->min_depth; });
        const glm::vec3& at = easiest->position;
        if (searched)
            fmt::print("; found from ({:.0f}, {:.0f}, {:.0f}), in {:.1f} s", at.x, at.y, at.z,
                       0.01 * static_cast<double>(easiest->proof.commands.size()));
        else
            fmt::print("; try ({:.0f}, {:.0f}) facing {:.0f}°, {} deep", at.x, at.y, easiest->yaw,
                       span_of(easiest->min_depth, easiest->max_depth));
        if (with_proofs)
            fmt::print("; see {}", proof_name(index, static_cast<std::size_t>(easiest - shore.places.data()), verdict));
    }
    fmt::print("\n");
}

void print_summary(const Survey& found, const ExitsOptions& options) {
    for (std::size_t i = 0; i < found.shores.size(); ++i) {
        const Shore& shore = found.shores[i];
        fmt::print("{}{}\n", describe(shore.pool, i), shore.pool.has_ladder ? ", with a ladder" : "");
        for (const VerdictName& entry : verdicts) print_verdict(shore, i, entry.verdict, !options.recordings.empty());
    }
    if (found.sealed_spaces > 0)
        fmt::print("sealed spaces of liquid, which no player can be in: {}\n", found.sealed_spaces);
}

void print_rows(const Survey& found) {
    fmt::print("x,y,z,yaw,bank,verdict,min_depth,max_depth,pool\n");
    for (std::size_t i = 0; i < found.shores.size(); ++i) {
        for (const auto& [position, yaw, bank, verdict, min_depth, max_depth, drop, proof] : found.shores[i].places) {
            fmt::print("{},{},{},{},{},{},{},{}\n", position.x, position.y, number(position.z), number(yaw),
                       number(bank), name_of(verdict),
                       verdict == Verdict::no ? "," : fmt::format("{},{}", min_depth, max_depth), i + 1);
        }
    }
}

/// A player keeps a changed gravity after leaving its trigger, so these matter wherever they are.
void print_ignored(const AnyWorld& world) {
    std::vector<MapEntity> ignored;
    std::ranges::copy_if(landmarks_of(world).left_out, std::back_inserter(ignored), changes_movement);
    if (!ignored.empty())
        fmt::print(stderr, "note: left out, though it changes how the player moves: {}\n", describe(ignored));
}

void print_warnings(const Survey& found) {
    for (std::size_t i = 0; i < found.shores.size(); ++i) {
        const Shore& shore = found.shores[i];
        const std::string pool = describe(shore.pool, i);
        if (shore.has_way_out()) continue;
        if (shore.is_trap()) fmt::print(stderr, "warning: {} has no way out\n", pool);
        else if (shore.hazard == Hazard::hurts) fmt::print(stderr, "note: {} hurts the player\n", pool);
        else if (shore.hazard == Hazard::ends_level) fmt::print(stderr, "note: {} ends the level\n", pool);
        else if (!shore.searched) fmt::print(stderr, "note: {} leads to more than can be searched\n", pool);
        else
            fmt::print(stderr, "note: {} can be left only by what is not simulated, if at all: {}\n", pool,
                       describe(shore.unsimulated));
    }
}

void write_proofs(const Survey& found, const Level& level, const Rules& rules, const ExitsOptions& options) {
    const std::filesystem::path folder = options.recordings;
    std::error_code error;
    if (create_directories(folder, error); error)
        throw FileError(options.recordings, "cannot be made: " + error.message());
    const std::string world = std::filesystem::proximate(options.world, folder).generic_string();
    for (std::size_t pool = 0; pool < found.shores.size(); ++pool) {
        for (std::size_t i = 0; const Place& place : found.shores[pool].places) {
            const std::filesystem::path file = folder / proof_name(pool, i++, place.verdict);
            if (place.verdict == Verdict::no) continue;
            Recording recording{.about = fmt::format("a way out of pool {}: {}", pool + 1, name_of(place.verdict)),
                                .world = world,
                                .rules = rules,
                                .rows = {{{.ms = 0, .duck = place.proof.start.duck_held}, place.proof.start}}};
            for (const Command& command : place.proof.commands) recording.rows.push_back({command});
            std::ofstream out(file, std::ios::binary);
            write_recording(out, watermove::replay(recording, level, ReplayMode::free).recording);
            if (!out.flush()) throw FileError(file.string(), "cannot be written");
        }
    }
}

} // namespace

int exits(const ExitsOptions& options) {
    const Rules& rules = options.ruleset == "half_life" ? half_life : counter_strike;
    const AnyWorld world = load_any_world(options.world, rules);
    const Level level{&world};
    const Survey found = survey_with_progress(options.world, level, rules);
    if (!options.svg.empty()) save(options.svg, picture_of_shores(options.world, found.shores));
    if (!options.recordings.empty()) write_proofs(found, level, rules, options);

    if (found.shores.empty() && found.sealed_spaces == 0)
        fmt::print(options.csv ? stderr : stdout, "{} has no liquid that is deep and wide enough to swim in\n",
                   printable(options.world));
    if (options.csv) print_rows(found);
    else print_summary(found, options);
    std::fflush(stdout); // so that the warnings come last
    if (!found.shores.empty()) print_ignored(world);
    print_warnings(found);
    return options.fail_on_warning && std::ranges::any_of(found.shores, &Shore::is_trap) ? exit_warned : 0;
}

} // namespace cli
