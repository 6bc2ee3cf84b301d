// The swim controller's settings. They are in metres, kilograms and seconds, whatever your space is.
#pragma once

#include <watermove/detail/trigonometry.hpp>
#include <watermove/immersion/mode.hpp>
#include <watermove/problem.hpp>

#include <array>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

struct Settings {
    float height = 1.8F;           ///< m
    float radius = 0.3F;           ///< m; only climbing out uses it
    float mass = 80;               ///< kg; it matters only if `force` is set
    float density = usual_density; ///< relative to water: below 1 floats, 1 hovers, above 1 sinks
    float gravity = 9.81F;         ///< m/s²
    float drag = 4;                ///< per second: the velocity decays as exp(-drag * t)

    float swim_threshold = Thresholds{}.swim; ///< swimming begins at this immersion
    float wade_threshold = Thresholds{}.wade; ///< and ends below this one
    float wade_scale = wading_scale(1);       ///< what is left of the walking speed at the swim threshold

    float swim_speed = 2.5F; ///< m/s
    float force = 0;         ///< N: the strongest stroke. 0 means enough to reach the swim speed at any mass and drag
    float min_energy = 0;    ///< the energy that a stroke needs, in your own unit
    float energy_drain = 0;  ///< the energy used each second, at full input and pace 1

    float max_bank = 0.6F; ///< m above the water
    float climb_speed = 3; ///< m/s
    float dive_angle = 0;  ///< degrees: with the head out, aiming down by less swims level; 30 suits a chase camera

    bool walk_on_bottom = false; ///< a grounded character wades at any depth until it steers up

    constexpr void set_thresholds(const Thresholds& thresholds) {
        swim_threshold = thresholds.swim;
        wade_threshold = thresholds.wade;
    }
};

inline constexpr auto setting_fields = std::to_array<Field<Settings>>({
    {"height", &Settings::height, "Height of the body", "m", 0.1F, 8},
    {"radius", &Settings::radius, "Radius of the body, for climbing out", "m", 0.05F, 2},
    {"mass", &Settings::mass, "Mass of the body; it matters only if force is set", "kg", 1, 1000},
    {"density", &Settings::density, "Over water's: below 1 floats, 1 hovers, above 1 sinks", "", 0.05F, 2},
    {"gravity", &Settings::gravity, "Gravity, which also drives buoyancy", "m/s²", 0, 40},
    {"drag", &Settings::drag, "How quickly the water slows the body", "1/s", 0.1F, 20},
    {"swim_threshold", &Settings::swim_threshold, "Immersion at which swimming begins", "", 0.05F, 1},
    {"wade_threshold", &Settings::wade_threshold, "Immersion below which swimming ends", "", 0.05F, 1},
    {"wade_scale", &Settings::wade_scale, "What the deepest wading leaves of the speed", "", 0, 1},
    {"swim_speed", &Settings::swim_speed, "Top speed at full input", "m/s", 0, 12},
    {"force", &Settings::force, "Strongest stroke; 0 for enough to reach swim_speed", "N", 0, 4000},
    {"min_energy", &Settings::min_energy, "Energy that a stroke needs", "", 0, 100},
    {"energy_drain", &Settings::energy_drain, "Energy used at full input", "1/s", 0, 100},
    {"max_bank", &Settings::max_bank, "Highest bank above the water that is climbed", "m", 0, 3},
    {"climb_speed", &Settings::climb_speed, "Speed of a climb", "m/s", 0.1F, 12},
    {"dive_angle", &Settings::dive_angle, "At the surface, aiming down by less swims level", "degrees", 0, 90},
});

/// The settings that are not numbers.
inline constexpr auto setting_flags = std::to_array<Field<Settings, bool>>({
    {"walk_on_bottom", &Settings::walk_on_bottom, "A grounded character wades at any depth until it steers up"},
});

/// The first setting that cannot work. A step with such settings does nothing and reports `bad_rules`.
inline Problem check_settings(const Settings& settings) {
    if (const Problem problem = watermove::detail::check_ranges(settings, setting_fields)) return problem;
    constexpr float least = 0.001F; // of those that something is divided by
    constexpr std::string_view too_small = "must be at least 0.001";
    if (settings.height < least) return {"height", too_small};
    if (settings.radius < least) return {"radius", too_small};
    if (settings.mass < least) return {"mass", too_small};
    if (settings.density < least) return {"density", too_small};
    if (settings.drag < least) return {"drag", too_small};
    if (settings.climb_speed < least) return {"climb_speed", too_small};
    if (settings.wade_threshold < least) return {"wade_threshold", too_small};
    if (settings.swim_threshold > 1) return {"swim_threshold", "must be at most 1"};
    if (settings.wade_threshold > settings.swim_threshold)
        return {"wade_threshold", "must not be above swim_threshold"};
    if (settings.wade_scale > 1) return {"wade_scale", "must be at most 1"};
    if (settings.dive_angle > 90) return {"dive_angle", "must be at most 90"};
    return {};
}

/// Settings that were validated once. Plain `Settings` convert to it, and are then validated in every step.
class CheckedSettings {
public:
    CheckedSettings(const Settings& settings = {}) : settings_(settings), can_work_(!check_settings(settings)) {
        if (!can_work_) return;
        using watermove::detail::at_least;
        const float enough = 1.2F * at_least(settings.drag, 4.0F) * at_least(settings.swim_speed, 2.5F);
        acceleration_ = settings.force > 0 ? settings.force / settings.mass : enough;
        if (settings.dive_angle > 0) dive_sine_ = watermove::detail::view_angles(settings.dive_angle, 0).pitch.sin;
    }

    const Settings& operator*() const { return settings_; }
    const Settings* operator->() const { return &settings_; }
    [[nodiscard]] bool can_work() const { return can_work_; }
    [[nodiscard]] Problem problem() const { return check_settings(settings_); }
    [[nodiscard]] float acceleration() const { return acceleration_; }
    [[nodiscard]] float dive_sine() const { return dive_sine_; }

private:
    Settings settings_;
    bool can_work_;
    float acceleration_ = 0;
    float dive_sine_ = 0;
};

namespace detail {
using namespace watermove::detail; // the swim controller builds on the shared arithmetic
} // namespace detail

} // namespace watermove::immersion
WATERMOVE_EXACT_END
