#include "commands.hpp"
#include "pictures.hpp"
#include "shore.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>

namespace cli {

using namespace watermove;

namespace {

/// One line on a terminal, rewritten ten times a second and wiped at the end.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (on_terminal_) std::fputs("\r\033[K", stderr);
    }

    void show(std::string_view stage, double share) {
        if (!on_terminal_ || std::chrono::steady_clock::now() < next_) return;
        next_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
        fmt::print(stderr, "\r\033[K{}: {:.0f}%", stage, 100 * share);
    }

private:
    bool on_terminal_ = isatty(STDERR_FILENO) != 0;
    std::chrono::steady_clock::time_point next_;
};

std::vector<Shore> survey(const std::string& file, const Rules& rules) {
    const AnyWorld world = load_any_world(file, rules);
    ProgressLine line;
    try {
        return walk_shores({&world}, rules, [&](std::string_view stage, double share) { line.show(stage, share); });
    } catch (const std::length_error& error) {
        throw FileError(file, error.what());
    }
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

void print_summary(const Shore& shore, std::size_t index) {
    fmt::print("{}{}\n", describe(shore.pool, index), shore.pool.has_ladder ? ", with a ladder" : "");
    for (const Verdict verdict : verdicts) {
        std::vector<Place> places = shore.places;
        std::erase_if(places, [&](const Place& place) { return place.verdict != verdict; });
        fmt::print("  {:<5}{:>6} places", name_of(verdict), places.size());
        if (!places.empty()) {
            const auto [lowest, highest] = std::ranges::minmax(places, {}, &Place::bank);
            fmt::print(", banks {}{}", span_of(lowest.bank, highest.bank),
                       highest.bank >= Level::max_bank ? " or more" : "");
            const Place easiest =
                std::ranges::max(places, {}, [](const Place& place) { return place.max_depth - place.min_depth; });
            if (verdict != Verdict::no)
                fmt::print("; try ({:.0f}, {:.0f}) facing {:.0f}°, {} deep", easiest.position.x, easiest.position.y,
                           easiest.yaw, span_of(easiest.min_depth, easiest.max_depth));
        }
        fmt::print("\n");
    }
}

void print_rows(const Shore& shore) {
    for (const auto& [position, yaw, bank, verdict, min_depth, max_depth] : shore.places) {
        fmt::print("{},{},{},{},{},{},{}\n", position.x, position.y, number(position.z), number(yaw), number(bank),
                   name_of(verdict), verdict == Verdict::no ? "," : fmt::format("{},{}", min_depth, max_depth));
    }
}

} // namespace

int exits(const ExitsOptions& options) {
    const std::vector<Shore> shores =
        survey(options.world, options.ruleset == "half_life" ? half_life : counter_strike);
    if (!options.svg.empty()) save(options.svg, picture_of_shores(options.world, shores));

    if (options.csv) fmt::print("x,y,z,yaw,bank,verdict,min_depth,max_depth\n");
    if (shores.empty())
        fmt::print(options.csv ? stderr : stdout, "{} has no liquid that is deep and wide enough to swim in\n",
                   options.world);
    for (std::size_t i = 0; i < shores.size(); ++i) {
        if (options.csv) print_rows(shores[i]);
        else print_summary(shores[i], i);
    }
    std::fflush(stdout);
    for (std::size_t i = 0; i < shores.size(); ++i) {
        if (std::ranges::any_of(shores[i].places, [](const Place& place) { return place.verdict != Verdict::no; }))
            continue;
        fmt::print(stderr, "warning: {} has no way out{}\n", describe(shores[i].pool, i),
                   shores[i].pool.has_ladder ? " by swimming; the map has a ladder there, which is not simulated" : "");
    }
    return 0;
}

} // namespace cli
