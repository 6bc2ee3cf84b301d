#include "commands.hpp"
#include "pictures.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace cli {

using namespace scenes;

namespace {

void require(std::string_view option, double value, double low, double high) {
    if (!(value >= low && value <= high))
        throw std::invalid_argument(
            fmt::format("--{} is {:g}, but must be from {:g} to {:g}", option, value, low, high));
}

void check_ranges(const OpenWaterRun& run) {
    constexpr double most_steps = 1e7;
    constexpr double far = 1e6;
    require("hz", run.hz, 1, far);
    require("seconds", run.seconds, 0, most_steps / run.hz);
    require("feet", run.feet, -far, far);
    require("vx", run.velocity.x, -far, far);
    require("vz", run.velocity.z, -far, far);
    require("energy", run.energy, 0, far);
    require("forward", run.command.forward, -far / 2, far / 2);
    require("side", run.command.side, -far / 2, far / 2);
    require("up", run.command.up, -far / 2, far / 2);
    require("pitch", run.command.pitch, -far, far);
    require("effort", run.command.effort, 0, 1);
    for (const auto& [option, value] : {std::pair{"steer-x", run.command.steer.x},
                                        {"steer-y", run.command.steer.y},
                                        {"steer-z", run.command.steer.z},
                                        {"flow", run.flow.x}})
        require(option, value, -far / 2, far / 2);
    require("pace", run.command.pace, 0, immersion::max_pace);
    require("liquid-density", run.liquid.density, 0.001F, 1000);
    require("thickness", run.liquid.thickness, 0.001F, 1000);
    if (run.wave_length != 0) require("wave-length", run.wave_length, 0.01F, far);
    require("swell", run.swell, 0, 1000);
    require("period", run.period, 0.01F, far);
    if (const Problem problem = immersion::check_settings(run.settings))
        throw std::invalid_argument(fmt::format("{} {}", problem.name, problem.cause));
}

} // namespace

int swim(const SwimOptions& options) {
    OpenWaterRun run = options.run;
    if (options.liquid != "water")
        run.liquid = options.liquid == "lava" ? immersion::usual_lava : immersion::usual_slime;
    run.liquid.density = options.density.value_or(run.liquid.density);
    run.liquid.thickness = options.thickness.value_or(run.liquid.thickness);
    check_ranges(run);
    const std::vector<Moment> moments = simulate(run);
    if (moments.back().step.faults.any())
        throw std::invalid_argument("with these settings the body goes beyond the limit of 1e9 m or m/s");

    if (!options.svg.empty()) save(options.svg, picture_of_swim(moments, run.settings.height));

    fmt::print("t,x,y,z,vx,vy,vz,immersion,mode\n");
    for (const Moment& moment : moments) {
        const glm::vec3 feet = moment.feet + 0.0F; // so that -0 prints as 0
        const glm::vec3 velocity = moment.velocity + 0.0F;
        fmt::print("{:.10g},{},{},{},{},{},{},{},{}\n", moment.time, feet.x, feet.y, feet.z, velocity.x, velocity.y,
                   velocity.z, moment.immersion, name_of(moment.step.mode));
    }
    return 0;
}

} // namespace cli
