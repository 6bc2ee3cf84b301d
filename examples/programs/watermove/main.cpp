#include "commands.hpp"
#include "printable.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <functional>
#include <iostream>

namespace {

class Program {
public:
    Program() {
        app_.require_subcommand(0, 1);
        app_.set_version_flag("--version", WATERMOVE_VERSION);
        app_.footer("Exit status: 0, 1 if a comparison differs or --fail-on-warning finds a warning, 2 for bad input.");
        app_.failure_message([](const CLI::App*, const CLI::Error& error) {
            return cli::printable(error.what()) + "\nRun with --help for more information.\n";
        });
        add_svg(add("demo", "Swim, sink, bob and climb out, and print the figures",
                    [this] { return cli::demo(demo_svg_); }),
                demo_svg_, "the waterjump");
        add_recording_commands();
        add_swim();
        add_exits();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
            if (app_.get_subcommands().empty()) std::cout << app_.help();
        } catch (const CLI::ParseError& error) {
            status_ = app_.exit(error) == 0 ? 0 : cli::exit_bad_input; // --help and --version come here too
        }
        if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw std::runtime_error("the output could not be written");
        return status_;
    }

private:
    CLI::App* add(const std::string& name, const std::string& about, const std::function<int()>& command) {
        return app_.add_subcommand(name, about)->callback([this, command] { status_ = command(); });
    }

    static void add_svg(CLI::App* command, std::string& path, const std::string& subject) {
        command->add_option("--svg", path, "Also draw " + subject + " into this file")->type_name("FILE");
    }

    void add_exits() {
        auto* exits =
            add("exits", "Find where a player can get out of the water", [this] { return cli::exits(exits_); });
        exits->add_option("WORLD", exits_.world, "A .world or .bsp file")->required();
        exits->add_flag("--csv", exits_.csv, "Print a row for each place instead of the summary");
        exits->add_flag("--fail-on-warning", exits_.fail_on_warning, "Exit with status 1 if a pool has no way out");
        exits->add_option("--ruleset", exits_.ruleset, "Whose rules")
            ->check(CLI::IsMember({"counter_strike", "half_life"}))
            ->capture_default_str();
        exits->add_option("--recordings", exits_.recordings, "Write each way out as a recording into this folder")
            ->type_name("FOLDER");
        add_svg(exits, exits_.svg, "the shores from above");
    }

    void add_recording_commands() {
        auto* replay = add("replay", "Simulate a recording's commands and print the run as a recording",
                           [this] { return cli::replay(recording_); });
        replay->add_flag("--resync", recording_.resync, "Start every tick from the recorded row before it");
        auto* verify = add("verify", "Compare recordings with the simulation, resynchronised and free",
                           [this] { return cli::verify(recording_); });

        auto* bench =
            add("bench", "Time free replays, without loading and parsing", [this] { return cli::bench(recording_); });
        bench->add_option("--repeat", recording_.repeat, "Replays of each file")
            ->check(CLI::Range(1, 1'000'000'000))
            ->capture_default_str();

        bench->add_flag("--player-move", recording_.player_move,
                        "Call player_move for each tick, as a game does, instead of running a Simulator");

        add_svg(replay, recording_.svg, "the run from the side");
        auto* explain = add("explain", "Tell a recording in plain words, with the reason for each refused waterjump",
                            [this] { return cli::explain(recording_); });

        for (auto* command : {replay, explain}) command->add_option("FILE", recording_.file, "A recording")->required();
        for (auto* command : {verify, bench}) command->add_option("FILE", recording_.files, "Recordings")->required();
        for (auto* command : {replay, verify, bench, explain})
            command->add_option("--world", recording_.world,
                                "A .world or .bsp to use instead of the one that the recording names");
    }

    void add_swim() {
        auto* swim =
            add("swim", "Run the swim controller in open water and print CSV", [this] { return cli::swim(swim_); });
        add_svg(swim, swim_.svg, "the run from the side");
        swim->option_defaults()->always_capture_default();
        scenes::OpenWaterRun& run = swim_.run;
        swim->add_option("--seconds", run.seconds, "How long to run");
        swim->add_option("--hz", run.hz, "Steps a second");
        swim->add_option("--feet", run.feet, "Starting height of the feet above the mean surface, m");
        swim->add_option("--vz", run.velocity.z, "Starting upward speed, m/s");
        swim->add_option("--vx", run.velocity.x, "Starting forward speed, m/s");
        swim->add_option("--energy", run.energy, "Starting energy");
        swim->add_option("--forward", run.command.forward, "Input along the view, -1 to 1");
        swim->add_option("--side", run.command.side, "Input to the right, -1 to 1");
        swim->add_option("--up", run.command.up, "Input straight up, -1 to 1");
        swim->add_option("--steer-x", run.command.steer.x, "Input along +x, whatever the view");
        swim->add_option("--steer-y", run.command.steer.y, "Input along +y");
        swim->add_option("--steer-z", run.command.steer.z, "Input along +z");
        swim->add_option("--pace", run.command.pace, "Scales the speed, the force and the drain; a sprint is 1.6");
        swim->add_option("--pitch", run.command.pitch, "Degrees; positive looks down");
        swim->add_option("--effort", run.command.effort, "Scales the stroke, 0 to 1");
        swim->add_option("--swell", run.swell, "Metres from crest to trough");
        swim->add_option("--period", run.period, "Of the swell, s");
        swim->add_option("--wave-length", run.wave_length,
                         "Of the swell, m; with one, it travels and fades with depth");
        swim->add_option("--flow", run.flow.x, "Of a current along +x, m/s");
        swim->add_option("--liquid", swim_.liquid, "Sets the next two")
            ->check(CLI::IsMember({"water", "slime", "lava"}));
        swim->add_option("--liquid-density", swim_.density, "Over water's");
        swim->add_option("--thickness", swim_.thickness, "Multiplies the drag");

        const std::string group = "Settings";
        const auto spellings = [](std::string_view name) {
            const std::string underscored = "--" + std::string(name);
            std::string dashed = underscored;
            std::ranges::replace(dashed, '_', '-');
            return dashed == underscored ? dashed : dashed + "," + underscored;
        };
        for (const auto& field : watermove::immersion::setting_fields) {
            std::string help(field.description);
            if (!field.unit.empty()) help.append(" (").append(field.unit).append(")");
            swim->add_option(spellings(field.name), run.settings.*field.value, help)->group(group);
        }
    }

    CLI::App app_{"Water movement as in Counter-Strike 1.6 and Half-Life.", "watermove"};
    cli::RecordingOptions recording_;
    cli::SwimOptions swim_;
    cli::ExitsOptions exits_;
    std::string demo_svg_;
    int status_ = 0;
};

} // namespace

int main(int argc, char** argv) try { return Program().run(argc, argv); } catch (const std::exception& error) {
    std::cerr << "watermove: " << cli::printable(error.what()) << '\n';
    return cli::exit_bad_input;
}
