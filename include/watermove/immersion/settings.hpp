// Every number of the layer, in metres, kilograms and seconds whatever the host's space is.
#pragma once

#include <watermove/immersion/mode.hpp>
#include <watermove/problem.hpp>

#include <array>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

struct Settings {
    float height = 1.8F;   ///< m
    float radius = 0.3F;   ///< m; only the bank exit reads it
    float mass = 80;       ///< kg
    float density = 0.85F; ///< over the water's: below 1 floats, 1 hovers, above 1 sinks
    float gravity = 9.81F; ///< m/s²
    float drag = 4;        ///< a second: the velocity decays as exp(-drag * t)

    float swim_threshold = Thresholds{}.swim; ///< swimming begins at this immersion
    float wade_threshold = Thresholds{}.wade; ///< and ends below this one
    float wade_scale = wading_scale(1);       ///< of the walking speed, at the swim threshold

    float swim_speed = 2.5F; ///< m/s
    float force = 960;       ///< N: the strongest stroke
    float min_energy = 0;    ///< that a stroke needs, in the game's own unit
    float energy_drain = 0;  ///< a second of stroking

    float max_bank = 0.6F; ///< m above the water
    float climb_speed = 3; ///< m/s

    bool walk_on_bottom = false; ///< a grounded character wades at any depth until it steers up

    constexpr void set_thresholds(const Thresholds& thresholds) {
        swim_threshold = thresholds.swim;
        wade_threshold = thresholds.wade;
    }
};

inline constexpr auto setting_fields = std::to_array<Field<Settings>>({
    {"height", &Settings::height},
    {"radius", &Settings::radius},
    {"mass", &Settings::mass},
    {"density", &Settings::density},
    {"gravity", &Settings::gravity},
    {"drag", &Settings::drag},
    {"swim_threshold", &Settings::swim_threshold},
    {"wade_threshold", &Settings::wade_threshold},
    {"wade_scale", &Settings::wade_scale},
    {"swim_speed", &Settings::swim_speed},
    {"force", &Settings::force},
    {"min_energy", &Settings::min_energy},
    {"energy_drain", &Settings::energy_drain},
    {"max_bank", &Settings::max_bank},
    {"climb_speed", &Settings::climb_speed},
});

/// The first setting that cannot work. A step with such settings does nothing and reports `bad_rules`.
inline Problem check_settings(const Settings& settings) {
    if (const Problem problem = detail::check_ranges(settings, setting_fields)) return problem;

    for (const auto& [name, value] : setting_fields) {
        const bool divides = value == &Settings::height || value == &Settings::radius || value == &Settings::mass ||
                             value == &Settings::drag || value == &Settings::climb_speed ||
                             value == &Settings::wade_threshold;
        if (divides && settings.*value < 0.001F) return {name, "must be at least 0.001"};
    }
    if (settings.swim_threshold > 1) return {"swim_threshold", "must be at most 1"};
    if (settings.wade_threshold > settings.swim_threshold)
        return {"wade_threshold", "must not be above swim_threshold"};
    if (settings.wade_scale > 1) return {"wade_scale", "must be at most 1"};
    // A hair under 0.05, so that 0.6 and 0.65 pass however they round.
    if (settings.density - settings.wade_threshold < 0.049999F)
        return {"density", "must be at least wade_threshold + 0.05, or the body floats out of swimming"};
    return {};
}

/// What a step takes. `Settings` convert to it, and are then checked in every step; keep one to check only once.
class CheckedSettings {
public:
    CheckedSettings(const Settings& settings = {}) : settings_(settings), problem_(check_settings(settings)) {
        if (problem_) return;
        acceleration_ = settings.force / settings.mass;
        // An eighth of the time in which buoyancy and the stroke would move the body by half its height.
        longest_part_ =
            detail::square_root(settings.height /
                                detail::at_least(settings.gravity / settings.density + acceleration_, 0.001F)) /
            8;
    }

    const Settings& operator*() const { return settings_; }
    const Settings* operator->() const { return &settings_; }
    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] float acceleration() const { return acceleration_; }
    /// A longer step is cut into parts, so that the immersion changes little in each. By default 1/29 s.
    [[nodiscard]] float longest_part() const { return longest_part_; }

private:
    Settings settings_;
    Problem problem_;
    float acceleration_ = 0;
    float longest_part_ = 0;
};

} // namespace watermove::immersion
WATERMOVE_EXACT_END
