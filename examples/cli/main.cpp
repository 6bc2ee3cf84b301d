#include "commands.hpp"

#include <CLI/CLI.hpp>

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
        app_.footer("Exit status: 0, 1 if a comparison differs, 2 for bad input.");
        add("demo", "Swim, sink, bob and climb out, and print the figures", [] { return cli::demo(); });
        add_recording_commands();
    }

    int run(int argc, char** argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : cli::exit_bad_input;
        }
        if (app_.get_subcommands().empty()) std::cout << app_.help();
        if (!std::cout.flush() || std::fflush(stdout) != 0) throw std::runtime_error("the output could not be written");
        return status_;
    }

private:
    CLI::App* add(const std::string& name, const std::string& about, const std::function<int()>& command) {
        return app_.add_subcommand(name, about)->callback([this, command] { status_ = command(); });
    }

    void add_recording_commands() {
        auto* replay = add("replay", "Simulate a recording's commands and print the run as a recording",
                           [this] { return cli::replay(recording_); });
        replay->add_flag("--resync", recording_.resync, "Start every tick from the recorded row before it");
        auto* verify = add("verify", "Compare recordings with the simulation, resynchronised and free",
                           [this] { return cli::verify(recording_); });

        replay->add_option("FILE", recording_.file, "A recording")->required();
        verify->add_option("FILE", recording_.files, "Recordings")->required();
        for (auto* command : {replay, verify})
            command->add_option("--world", recording_.world,
                                "A world to use instead of the one that the recording names");
    }

    CLI::App app_{"Water movement as in Counter-Strike 1.6 and Half-Life.", "watermove"};
    cli::RecordingOptions recording_;
    int status_ = 0;
};

} // namespace

int main(int argc, char** argv) try { return Program().run(argc, argv); } catch (const std::exception& error) {
    std::cerr << "watermove: " << error.what() << '\n';
    return cli::exit_bad_input;
}
