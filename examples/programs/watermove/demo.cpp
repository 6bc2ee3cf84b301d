#include "commands.hpp"
#include "loaded.hpp"
#include "pictures.hpp"

#include <figures.hpp>

#include <fmt/format.h>

namespace cli {

using namespace figures;

namespace {

class Table {
public:
    static void heading(std::string_view title) { fmt::print("\n{:<58}{:>9}{:>10}\n", title, "measured", "expected"); }

    /// They agree if they read the same with this many decimals.
    void row(std::string_view what, float measured, float expected, std::string_view unit, int decimals = 2) {
        const std::string shown = fmt::format("{:.{}f}", measured, decimals);
        const std::string wanted = fmt::format("{:.{}f}", expected, decimals);
        fmt::print("  {:<56}{:>9}{:>10}  {}{}\n", what, shown, wanted, unit, shown == wanted ? "" : "  DIFFERS");
        all_agree_ &= shown == wanted;
    }

    [[nodiscard]] bool all_agree() const { return all_agree_; }

private:
    bool all_agree_ = true;
};

void show_swimming(Table& table) {
    Table::heading("Swimming (Counter-Strike, USP, 10 ms ticks)");
    table.row("swim", steady_velocity(forward).x, 200, "u/s", 1);
    table.row("swim ducked", steady_velocity({.forward = 250, .duck = true}).x, 66.6F, "u/s", 1);
    table.row("swim with the walk key", steady_velocity({.forward = 250 * counter_strike.walk_key_scale}).x, 104, "u/s",
              1);
    table.row("sink", -steady_velocity(idle).z, 48, "u/s", 1);
    table.row("rise with jump in water", steady_velocity(jump).z, 96, "u/s", 1);
    table.row("rise with jump in slime", steady_velocity(jump, Contents::slime).z, 76.8F, "u/s", 1);
    table.row("rise with jump in lava", steady_velocity(jump, Contents::lava).z, 48, "u/s", 1);
    table.row("bob at the surface, period", static_cast<float>(bobbing(250).usual_period), 26, "ticks", 0);
    table.row("250 u/s after ten touches of the bob", bobbing(250).speed_after_ten_touches, 166.2F, "u/s", 1);
    table.row("350 u/s after ten touches of the bob", bobbing(350).speed_after_ten_touches, 232.7F, "u/s", 1);
    table.row("highest step under water", highest([](float height) { return swims_over_step(height); }), 19, "u", 0);
}

void show_waterjump(Table& table) {
    Table::heading("Climbing out");
    const Waterjump goldsrc = waterjump_in_goldsrc();
    table.row("waterjump speed until the feet are clear", goldsrc.speed, 216, "u/s", 1);
    table.row("from there to the apex", static_cast<float>(goldsrc.ticks_to_apex), 28, "ticks", 0);
    table.row("waterjump rise, in a host with whole-tick gravity", waterjump_with_whole_tick_gravity().rise, 30.24F,
              "u");
    table.row("in GoldSrc: those ticks' velocities, summed", goldsrc.velocity_sum, 30.24F, "u");
    table.row("in GoldSrc: the rise, with gravity in two halves", goldsrc.rise, 31.32F, "u");
    table.row("highest bank always cleared", highest([](float height) { return always_clears_bank(height); }), 30, "u",
              0);
    table.row("the same, ducking in the air", highest([](float height) { return always_clears_bank(height, true); }),
              35, "u", 0);
    table.row("least depth at a bank level with the water", least_depth_at_level_bank(), 8, "u");
    table.row("furthest look away from the wall", widest_yaw(at_wall), 48.09F, "degrees");
    table.row("steepest lean of the wall", steepest_lean(), 5.74F, "degrees");
}

void show_immersion(Table& table) {
    Table::heading("The swim controller (metres, 60 Hz)");
    const auto last = [](const OpenWaterRun& run) { return simulate(run).back(); };
    table.row("forward from rest for 5 s",
              last({.feet = -10, .command = {.forward = 1}, .settings = {.density = 1}}).feet.x, 12.10F, "m");
    table.row("glide from 2.5 m/s", last({.feet = -10, .velocity = {2.5F, 0, 0}}).feet.x, 0.625F, "m", 3);
    table.row("drift up from the deep", last({.feet = -10}).velocity.z, 0.433F, "m/s", 3);
    table.row("immersion afloat", last({.seconds = 10}).immersion, 0.85F, "", 3);
    table.row("immersion swimming straight up", last({.command = {.up = 1}}).immersion, 0.809F, "", 3);
}

bool show_recording() {
    const std::string name = "scripted/run_jump_dive_cs.csv";
    const Loaded loaded = load(WATERMOVE_RECORDINGS "/" + name);
    const Comparison comparison =
        compare(loaded.recording, loaded.replay(ReplayMode::free).recording, tolerance_of(ReplayMode::free));
    fmt::print("\nA recording of the games' code: {}\n  {}\n", name, loaded.recording.about);
    fmt::print("  {} ticks from the first row alone; largest error {:.2g} u and {:.2g} u/s: {}\n",
               loaded.recording.rows.size() - 1, comparison.position_error, comparison.velocity_error,
               comparison.first_mismatch ? "DIFFERS" : "matches");
    return !comparison.first_mismatch;
}

std::string picture_of_waterjump() {
    const AnyWorld world = BrushWorld(lake({bank(30)}));
    Recording script{.rows = std::vector<Row>(135, {forward})};
    script.rows[0].player = {
        .origin = {-110, 0, -4}, .hull = counter_strike.hull(false), .water_level = WaterLevel::waist};
    const Level level{&world};
    return picture_of_run("A waterjump onto a bank 30 above the water, holding only forward",
                          watermove::replay(script, level, ReplayMode::free), level);
}

} // namespace

int demo(const std::string& svg) {
    if (!svg.empty()) save(svg, picture_of_waterjump());
    fmt::print("watermove {}: every figure is simulated now. u is a game unit.\n", WATERMOVE_VERSION);
    Table table;
    show_swimming(table);
    show_waterjump(table);
    show_immersion(table);
    const bool recording_matches = show_recording();
    return recording_matches && table.all_agree() ? 0 : exit_differs;
}

} // namespace cli
