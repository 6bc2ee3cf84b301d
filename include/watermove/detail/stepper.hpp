// The inside of `immersion::step`: the order in which it checks, measures, picks the mode and moves.
#pragma once

#include <watermove/detail/guard.hpp>
#include <watermove/immersion/climb.hpp>
#include <watermove/immersion/swimmer.hpp>
#include <watermove/immersion/water.hpp>

#include <optional>
#include <type_traits>

namespace watermove::detail {

/// For a host without traces.
struct NoBanks {};

/// The space that the world names, else the one that the water names, else Z-up metres.
template <class Water, class World>
inline constexpr Space layer_space =
    HasSpace<World> || HasSpace<Water> ? space_of<std::conditional_t<HasSpace<World>, World, Water>> : z_up_metres;

/// One step under way. Its own vectors are in Z-up metres; the swimmer's and the result's are the host's.
template <immersion::Water Water, class World> class Stepper {
    using Mode = immersion::Mode;
    using Units = Conversion<layer_space<Water, World>, z_up_metres>;

public:
    Stepper(immersion::Swimmer& swimmer, const Water& water, const World& world, const immersion::Settings& settings,
            immersion::Step& result)
        : swimmer_(swimmer), water_(water), world_(world), settings_(settings), result_(result) {}

    template <immersion::Place P> void run(const P& place, const immersion::Command& command) {
        feet_ = raised(Units::in(place.position), std::is_same_v<P, immersion::Centre> ? -settings_.height / 2 : 0);
        velocity_ = Units::in(swimmer_.velocity);
        if (!accept(command)) return;

        const std::optional<Sampled> water = sample(feet_, time_);
        result_.found_water = water.has_value();
        result_.immersion = water ? immersion::fraction_from_feet(feet_.z, settings_.height, water->surface) : 0;
        result_.mode = pick_mode(water, command.grounded);
        report_changes(water ? water->velocity.z : 0);

        if (result_.mode == Mode::wading)
            result_.speed_scale =
                immersion::wading_scale(result_.immersion, settings_.swim_threshold, settings_.wade_scale);
        if (result_.handled() && dt_ > 0) {
            const immersion::Motion motion = result_.mode == Mode::swimming && water ? swim(*water) : climb();
            result_.displacement = Units::out(motion.displacement);
            swimmer_.velocity = Units::out(motion.velocity);
        }
        swimmer_.mode = result_.mode;
        swimmer_.immersion = result_.immersion;
    }

private:
    struct Sampled {
        float surface;
        glm::vec3 velocity;
    };

    /// False if nothing can be done with these settings or this state. A bad command is repaired.
    bool accept(const immersion::Command& command) {
        Faults& faults = result_.faults;
        result_.problem = immersion::check_settings(settings_);
        faults.bad_rules = static_cast<bool>(result_.problem);
        faults.bad_player =
            !is_within(feet_, max_magnitude) || !is_within(velocity_, max_magnitude) || std::isnan(swimmer_.energy);
        if (faults.bad_rules || faults.bad_player) return false;

        constexpr double max_time = 1e12;
        const bool timely = std::abs(command.time) <= max_time;
        faults.bad_command = !timely || !(command.effort >= 0 && command.effort <= 1);
        time_ = timely ? command.time : 0;
        dt_ = repaired_duration(command.dt, immersion::max_step_seconds, faults);
        effort_ = clamped(command.effort, 0.0F, 1.0F);

        const glm::vec3 input = capped(repaired_input({command.forward, command.side, command.up}, faults), 1);
        const auto [pitch, yaw] = view_angles(Units::pitch(repaired_angle(command.pitch, faults)),
                                              Units::yaw(repaired_angle(command.yaw, faults)));
        const float ahead = input.x * pitch.cos + input.z * pitch.sin;
        steer_ = {ahead * yaw.cos + input.y * yaw.sin, ahead * yaw.sin - input.y * yaw.cos,
                  input.z * pitch.cos - input.x * pitch.sin};
        return true;
    }

    std::optional<Sampled> sample(const glm::vec3& feet, double time) {
        const std::optional<immersion::Sample> found = water_.sample(Units::out(feet), time);
        if (!found) return std::nullopt;
        const Sampled sampled{Units::in(found->surface), raised(Units::in(found->flow), Units::in(found->rise))};
        if (!std::isnan(sampled.surface) && is_within(sampled.velocity, max_input)) return sampled;
        result_.faults.bad_world = true;
        return std::nullopt;
    }

    Mode pick_mode(const std::optional<Sampled>& water, bool grounded) {
        if (swimmer_.mode == Mode::climbing && climb_goes_on()) return Mode::climbing;
        const Mode mode = immersion::next_mode(swimmer_.mode, result_.immersion,
                                               {settings_.swim_threshold, settings_.wade_threshold});
        if (mode != Mode::swimming || !water) return mode;

        constexpr float steering_up = 0.25F; // looking up a little while walking is not
        if (settings_.walk_on_bottom && grounded && steer_.z < steering_up) return Mode::wading;
        return swimmer_.mode != Mode::climbing && start_climb(water->surface) ? Mode::climbing : Mode::swimming;
    }

    void report_changes(float water_rise) {
        const auto change = [](bool before, bool after, bool& began, bool& ended) {
            began = after && !before;
            ended = before && !after;
        };
        if (swimmer_.mode == result_.mode && swimmer_.immersion == result_.immersion) return;
        immersion::Events& events = result_.events;
        change(swimmer_.immersion > 0, result_.immersion > 0, events.got_wet, events.dry_again);
        change(swimmer_.immersion >= 1, result_.immersion >= 1, events.head_under, events.head_out);
        change(swimmer_.mode == Mode::swimming, result_.mode == Mode::swimming, events.began_swimming,
               events.stopped_swimming);
        change(swimmer_.mode == Mode::climbing, result_.mode == Mode::climbing, events.began_climbing,
               events.stopped_climbing);
        if (events.got_wet) events.impact_speed = Units::out(at_least(water_rise - velocity_.z, 0.0F));
    }

    [[nodiscard]] bool can_stroke() const {
        const float spare = swimmer_.energy - settings_.min_energy;
        return effort_ > 0 && (settings_.energy_drain > 0 ? spare > 0 : spare >= 0);
    }

    /// Drains the energy. If it runs out within `dt`, the stroke is that much weaker.
    immersion::Stroke take_stroke(float dt) {
        if (is_zero(steer_) || !can_stroke()) return {};
        const float cost = settings_.energy_drain * dt;
        const float paid = at_most(cost, swimmer_.energy - settings_.min_energy);
        swimmer_.energy = at_least(swimmer_.energy - cost, settings_.min_energy);
        const float effort = paid < cost ? effort_ * paid / cost : effort_;
        return {steer_ * settings_.swim_speed, settings_.force / settings_.mass * length(steer_) * effort};
    }

    /// Each part meets the water as it is halfway through, which keeps the result free of the step rate.
    immersion::Motion swim(Sampled water) {
        const int parts = immersion::parts_of(dt_, settings_);
        const float dt = dt_ / static_cast<float>(parts);
        immersion::Motion total{.velocity = velocity_};
        for (int part = 0; part < parts; ++part) {
            const glm::vec3 halfway = feet_ + total.displacement + total.velocity * (dt / 2);
            water = sample(halfway, time_ + (part + 0.5) * static_cast<double>(dt)).value_or(water);
            const float immersion = immersion::fraction_from_feet(halfway.z, settings_.height, water.surface);
            const immersion::Motion motion =
                immersion::swim(total.velocity - water.velocity, take_stroke(dt), immersion, dt, settings_);
            total = {total.displacement + motion.displacement + water.velocity * dt, motion.velocity + water.velocity};
        }
        return total;
    }

    bool start_climb(float surface) {
        if constexpr (HasTrace<World>) {
            if (!can_stroke()) return false;
            Hull hull{{settings_.radius, settings_.radius, settings_.height / 2}};
            if constexpr (requires { world_.nearest_hull(hull); })
                hull = Units::in(world_.nearest_hull(Units::out(hull)));

            const GuardedWorld<World, Units> world(world_, result_.faults);
            if (const auto target = immersion::find_bank(feet_, steer_, surface, hull, world, settings_)) {
                constexpr float patience = 1.5F;
                swimmer_.climb_target = Units::out(*target);
                swimmer_.climb_seconds = patience * immersion::climb_length(*target - feet_) / settings_.climb_speed;
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] glm::vec3 left_to_climb() const { return Units::in(swimmer_.climb_target) - feet_; }

    /// Not once arrived or let go, nor when the rest cannot be done in time: blocked, or teleported.
    [[nodiscard]] bool climb_goes_on() const {
        const glm::vec3 to_go = left_to_climb();
        const bool arrived = is_within(flat(to_go), immersion::climb_clearance);
        const bool pushing = dot(steer_, normalised(flat(to_go))) > 0.02F;
        return !arrived && pushing && immersion::climb_length(to_go) <= swimmer_.climb_seconds * settings_.climb_speed;
    }

    immersion::Motion climb() {
        swimmer_.climb_seconds -= dt_;
        return immersion::climb(left_to_climb(), dt_, settings_);
    }

    immersion::Swimmer& swimmer_;
    const Water& water_;
    const World& world_;
    const immersion::Settings& settings_;
    immersion::Step& result_;
    glm::vec3 feet_{0};
    glm::vec3 velocity_{0};
    glm::vec3 steer_{0}; ///< the input in the world's frame, at most 1 long
    double time_ = 0;
    float dt_ = 0;
    float effort_ = 0;
};

} // namespace watermove::detail
