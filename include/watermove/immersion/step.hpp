// The inside of `immersion::step`: check, measure, pick the mode, report, move.
#pragma once

#include <watermove/immersion/climb.hpp>
#include <watermove/immersion/input.hpp>
#include <watermove/space.hpp>

#include <type_traits>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

/// For a host without traces.
struct NoBanks {
    static constexpr bool beach = false;
};

/// The space that the world names, else the one that the water names, else Z-up metres.
template <class W, class Solids>
inline constexpr Space layer_space =
    HasSpace<Solids> || HasSpace<W> ? space_of<std::conditional_t<HasSpace<Solids>, Solids, W>> : z_up_metres;

/// One step, on a state that has been checked and a command that needs no repair.
template <Water W, class Solids> class Stepper {
public:
    using Units = Conversion<layer_space<W, Solids>, z_up_metres>;

    Stepper(Swimmer& swimmer, const glm::vec3& feet, const Command& command, const W& water, const Solids& solids,
            const CheckedSettings& settings, Step& step)
        : swimmer_(swimmer), command_(command), water_(water), solids_(solids), settings_(settings), step_(step),
          body_{feet, Units::in(swimmer.velocity), feet - swimmer.last_feet, glm::vec3{0}} {}

    void run() && {
        measure();
        steer();
        pick_mode();
        report();
        if (step_.mode == Mode::wading) wade();
        else if (step_.mode == Mode::swimming && command_.dt > 0) swim_on();
        remember();
    }

private:
    void measure() {
        step_.found_water = sample<Units>(water_, body_.feet, command_.time, 0, here_, step_.faults);
        thresholds_ =
            lowered({settings_->swim_threshold, settings_->wade_threshold}, settings_->density / here_.density);
        if (!step_.found_water) return;
        step_.surface = Units::out(here_.surface);
        step_.liquid = here_.liquid;
        step_.immersion = fraction_from_feet(body_.feet.z, settings_->height, here_.surface);
    }

    void steer() {
        body_.way = steering<Units>(command_, step_.immersion < 1, settings_);
        const float size = length(body_.way);
        if (size > 1) body_.way /= size;
        input_ = settled(at_most(size, 1.0F), 1e-6F);
    }

    void pick_mode() {
        constexpr float steering_up = 0.25F; // looking up a little while walking is not
        step_.mode = next_mode(swimmer_.mode, step_.immersion, thresholds_);
        if (step_.mode == Mode::swimming && settings_->walk_on_bottom && command_.grounded && body_.way.z < steering_up)
            step_.mode = Mode::wading;
        if constexpr (HasTrace<Solids>) {
            if (!keeps_climbing() && !starts_climbing()) return;
            step_.mode = Mode::climbing;
            step_.bank_in_reach = true;
            step_.refusal = ClimbRefusal::none;
            climb<Units>(swimmer_, body_, command_.dt, world(), hull(), *settings_, step_);
        }
    }

    bool keeps_climbing() {
        if (swimmer_.mode != Mode::climbing) return false;
        const bool blasted = is_blasted(swimmer_, body_);
        if (!blasted && climb_goes_on<Units>(swimmer_, body_, *settings_)) return true;
        swimmer_.climb_seconds = 0;
        swimmer_.refused = {ClimbRefusal::thrown, blasted ? recovery_seconds : 0};
        return false;
    }

    /// From a sunken step to the next is one climb.
    bool starts_climbing() {
        const bool was_climbing = swimmer_.mode == Mode::climbing;
        const bool refusal_stands = still_stands(swimmer_.refused, body_, command_.dt);
        step_.refusal = before_looking(body_, here_.surface - body_.feet.z, *settings_);
        if (step_.refusal == ClimbRefusal::none && refusal_stands) step_.refusal = swimmer_.refused.cause;
        if (step_.refusal != ClimbRefusal::none) return false;

        const Search search{.hull = hull(),
                            .feet = body_.feet,
                            .push = normalised(flat(body_.way)),
                            .reach = was_climbing ? 2 * arm_reach : arm_reach,
                            .lowest = body_.feet.z + (step_.mode == Mode::wading ? host_step + trace_gap : 0),
                            .highest = here_.surface + settings_->max_bank};
        shore_ = BankFinder(world(), search).find();
        step_.refusal = shore_.refusal;
        if (step_.refusal != ClimbRefusal::none) {
            swimmer_.refused = refused_by(shore_, search.push);
            return false;
        }
        step_.bank_in_reach = true;
        step_.bank = {Units::out(shore_.target), Units::direction_out(shore_.route.normal)};
        float energy = swimmer_.energy;
        if ((was_climbing && !has_arrived(swimmer_)) ||
            dot(body_.velocity - shore_.route.velocity, shore_.route.normal) > blast_speed)
            step_.refusal = ClimbRefusal::thrown;
        else if (command_.effort * command_.pace * pay(settings_->energy_drain, energy, *settings_) <= 0)
            step_.refusal = ClimbRefusal::no_strength;
        else if (!command_.may_climb && !was_climbing) step_.refusal = ClimbRefusal::not_allowed;
        else begin_climb<Units>(swimmer_, body_, shore_, *settings_);
        return step_.refusal == ClimbRefusal::none;
    }

    void report() {
        const auto change = [](bool was, bool is, bool& began, bool& ended) {
            if (was != is) (is ? began : ended) = true;
        };
        Events& events = step_.events;
        change(swimmer_.immersion >= 1, step_.immersion >= 1, events.head_under, events.head_out);
        change(swimmer_.immersion > 0, step_.immersion > 0, events.got_wet, events.dry_again);
        change(swimmer_.mode == Mode::swimming, step_.mode == Mode::swimming, events.began_swimming,
               events.stopped_swimming);
        change(swimmer_.mode == Mode::climbing, step_.mode == Mode::climbing, events.began_climbing,
               events.stopped_climbing);
        if (!events.got_wet) return;
        const float fall =
            swimmer_.last_fall_speed > 0 ? at_least(swimmer_.last_fall_speed, -body_.velocity.z) : -body_.velocity.z;
        events.impact_speed = Units::out(at_least(here_.flow.z + here_.rise + fall, 0.0F));
    }

    void wade() {
        const float share = at_most(step_.immersion / thresholds_.swim, 1.0F);
        step_.speed_scale = wading_scale(step_.immersion, thresholds_.swim, settings_->wade_scale);
        step_.current = Units::out(here_.flow * (share * share));
        step_.fall_scale = settled(decay_over(command_.dt, settings_->drag * here_.thickness * step_.immersion).kept);
        if (body_.velocity.z < 0)
            swimmer_.velocity = Units::out(raised(flat(body_.velocity), settled(body_.velocity.z * step_.fall_scale)));
    }

    void swim_on() {
        const float exertion = input_ * command_.pace;
        Stroke stroke{body_.way * (settings_->swim_speed * command_.pace), 0, at_least(1 - 2 * input_, 0.0F)};
        if (exertion * command_.effort > 0)
            stroke.strength = settings_.acceleration() * exertion * command_.effort *
                              pay(settings_->energy_drain * exertion * command_.dt, swimmer_.energy, *settings_);
        const Afloat afloat{settings_->height,
                            settings_->gravity,
                            settings_->density / here_.density,
                            settings_->drag * here_.thickness,
                            thresholds_.swim,
                            shore_.beach};

        const float unreported = unreported_rise();
        const int parts = parts_of(command_.dt, stroke, afloat);
        const float dt = command_.dt / static_cast<float>(parts);
        Motion motion{.velocity = body_.velocity};
        float last_rise = here_.rise;
        for (int part = 0; part < parts; ++part) {
            // The water as it is halfway through, which keeps the result free of the step rate.
            const glm::vec3 halfway = body_.feet + motion.displacement + motion.velocity * (dt / 2);
            const Sample water = water_later(halfway, dt * (static_cast<float>(part) + 0.5F), unreported);
            const float immersion = fraction_from_feet(halfway.z, afloat.height, water.surface);
            const float acceleration = (water.rise - last_rise) / (part == 0 ? dt / 2 : dt);
            const float rise = water.rise + unreported + (StillWater<W> ? 0 : suction(acceleration, immersion, afloat));
            const Motion next = swim(motion.velocity, raised(water.flow, rise), stroke, immersion, dt, afloat);
            last_rise = water.rise;
            motion = {motion.displacement + next.displacement, next.velocity};
            reported_rise_ += (water.flow.z + water.rise) * dt;
        }
        if constexpr (HasTrace<Solids>) stop_short_of_slopes(motion, body_.feet, shore_);
        step_.displacement = Units::out(motion.displacement);
        swimmer_.velocity = Units::out(settled(motion.velocity));
    }

    /// With the head out a swimmer rides the surface, also where it slopes or rises without saying so.
    [[nodiscard]] float unreported_rise() const {
        const bool rode = swimmer_.mode == Mode::swimming && swimmer_.immersion < 1 && swimmer_.last_dt > 0;
        if (!rode || step_.immersion >= 1 || !is_within(body_.moved, settings_->height)) return 0; // or teleported
        return clamped(here_.surface - swimmer_.expected_surface, -settings_->height, settings_->height) /
               swimmer_.last_dt;
    }

    [[nodiscard]] Sample water_later(const glm::vec3& feet, float seconds, float unreported) const {
        Sample later = here_;
        if constexpr (!StillWater<W>) {
            const float head_depth = at_least(here_.surface - feet.z - settings_->height, 0.0F);
            const double time = command_.time + static_cast<double>(seconds);
            if (sample<Units>(water_, feet, time, head_depth, later, step_.faults)) return later;
        }
        later.surface += (here_.flow.z + here_.rise + unreported) * seconds;
        return later;
    }

    void remember() {
        swimmer_.last_fall_speed = step_.mode == Mode::dry ? settled(at_least(-body_.velocity.z, 0.0F)) : 0;
        swimmer_.mode = step_.mode;
        swimmer_.immersion = settled(step_.immersion);
        swimmer_.last_feet = body_.feet;
        swimmer_.last_dt = command_.dt;
        swimmer_.expected_surface = step_.found_water ? here_.surface + reported_rise_ : 0;
    }

    [[nodiscard]] auto world() const { return GuardedWorld<Solids, Units>(solids_, step_.faults); }

    /// A map can trace only the hulls that it was compiled for.
    [[nodiscard]] Hull hull() const {
        const Hull body{{settings_->radius, settings_->radius, settings_->height / 2}};
        if constexpr (requires { solids_.nearest_hull(body); })
            return Units::in(solids_.nearest_hull(Units::out(body)));
        else return body;
    }

    Swimmer& swimmer_;
    const Command& command_;
    const W& water_;
    const Solids& solids_;
    const CheckedSettings& settings_;
    Step& step_;

    Body body_;
    float input_ = 0; ///< the length of the way
    Sample here_{.surface = -max_magnitude};
    Thresholds thresholds_;
    std::conditional_t<HasTrace<Solids>, Shore, NoBanks> shore_;
    float reported_rise_ = 0; ///< m in this step
};

/// `above_feet` is the share of the body's height by which the position is above the feet.
template <Water W, class Solids>
WATERMOVE_OUT_OF_LINE Step checked_step(Swimmer& swimmer, const glm::vec3& position, float above_feet,
                                        const Command& given, const W& water, const Solids& solids,
                                        const CheckedSettings& settings) {
    using Units = typename Stepper<W, Solids>::Units;
    Step step;
    const bool sane = is_within(position, max_magnitude) && is_sane<Units>(swimmer, settings);
    if (!sane || !settings.can_work()) [[unlikely]] {
        step.faults = {.bad_player = !sane, .bad_rules = !settings.can_work()};
        return step;
    }
    const glm::vec3 feet = raised(Units::in(position), -settings->height * above_feet);
    Command command = given;
    if (!is_ordinary(command)) [[unlikely]]
        command = repaired(given, step.faults);
    Stepper<W, Solids>(swimmer, feet, command, water, solids, settings, step).run();
    return step;
}

} // namespace watermove::immersion::detail
WATERMOVE_EXACT_END
