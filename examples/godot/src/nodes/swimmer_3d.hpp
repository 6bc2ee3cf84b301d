// Swimmer3D: the immersion layer, as a child of a CharacterBody3D.
#pragma once

#include "controller.hpp"

#include <watermove/immersion.hpp>

namespace addon {

class Swimmer3D : public Controller {
public:
    using Controller::Controller;

    static godot::Description describe() {
        godot::Class<Swimmer3D> type{
            {"Swimmer3D", "Node", "Makes a character wade, swim and climb out of the water.",
             "Add it as a child of a [CharacterBody3D], and call [method swim] at the top of [method "
             "Node._physics_process]. It takes its size from the body's collider. Water is any [Area3D] in the group "
             "[code]water[/code].\nIt never climbs another [CharacterBody3D], a rigid body that is lighter than "
             "[member mass], or a body in the group [code]no_climb[/code]."}};
        type.method("swim", &Swimmer3D::swim, {"delta", "steer"},
                    "Returns [code]true[/code] if the body swims or climbs. It has then been moved, so skip your own "
                    "movement. [param steer] is where the player wants to go, in global space and at most 1 long.");
        type.method("get_climb_refusal", &Swimmer3D::get_climb_refusal, {},
                    "Says in words why the last step did not start a climb.");
        for (const auto& field : immersion::setting_fields)
            if (field.value != &immersion::Settings::height && field.value != &immersion::Settings::radius)
                add_field(type, &Swimmer3D::settings_, field);
        for (const auto& field : immersion::setting_flags) add_field(type, &Swimmer3D::settings_, field);
        describe_shared(type);
        describe_input(type);
        describe_results(type);
        return type;
    }

    [[nodiscard]] Warnings warnings() const override {
        Warnings warnings = body_warnings();
        if (const watermove::Problem problem = check_settings(settings_)) warnings.push_back(addon::describe(problem));
        return warnings;
    }

private:
    friend Controller;

    struct State {
        immersion::Swimmer swimmer;
        float speed_scale = 1;
    };

    static void describe_input(godot::Class<Swimmer3D>& type) {
        const auto input = [&](const char* name, auto field, const char* help, const godot::Editing& editing) {
            type.property(name, [field](Swimmer3D& self) -> auto& { return self.command_.*field; }, help, editing);
        };
        const godot::Editing scripts_only{.usage = godot::Editing::scripts_only};
        input("may_climb", &immersion::Command::may_climb, "Turn it off to climb only while a button is held.", {});
        input("pace", &immersion::Command::pace,
              "Scales the speed, the force and the drain of energy. A sprint is 1.6.", scripts_only);
        input("effort", &immersion::Command::effort, "From 0 to 1. Scales the force of the stroke.", scripts_only);
        input("facing", &immersion::Command::facing,
              "The global direction in which to look for a bank while there is no steering. Zero means nowhere.",
              scripts_only);
        type.property(
            "energy", [](Swimmer3D& self) -> float& { return self.state_.swimmer.energy; },
            "Strokes drain it by [member energy_drain], and your game refills it.");
    }

    static void describe_results(godot::Class<Swimmer3D>& type) {
        using enum immersion::Mode;
        using godot::value;
        type.constants = {{"Mode", "MODE_DRY", static_cast<int>(dry), "Out of the water."},
                          {"Mode", "MODE_WADING", static_cast<int>(wading), "In the water, and moved by your script."},
                          {"Mode", "MODE_SWIMMING", static_cast<int>(swimming), "Swimming or floating."},
                          {"Mode", "MODE_CLIMBING", static_cast<int>(climbing), "Climbing onto a bank."}};
        const auto result = [&](const char* name, auto get, const char* help) { type.read_only(name, get, help); };
        using Self = const Swimmer3D&;
        result("mode", [](Self self) { return self.state_.swimmer.mode; }, "One of [enum Mode].");
        result(
            "speed_scale", [](Self self) { return self.state_.speed_scale; },
            "Multiply your walking speed by this. It is 1 on land, and less in water.");
        result(
            "immersion", [](Self self) { return self.state_.swimmer.immersion; },
            "The share of the body's height that is under water, from 0 to 1.");
        result(
            "is_head_under", [](Self self) { return self.state_.swimmer.memory.head_under; },
            "The top of the body is under water.");
        result("liquid", [](Self self) { return self.step_.liquid; }, "One of [enum Water3D.Liquid].");
        result(
            "surface_height", [](Self self) { return self.step_.found_water ? self.step_.surface : NAN; },
            "The global height of the surface, or [constant @GDScript.NAN] out of the water.");
        result(
            "is_bank_in_reach", [](Self self) { return self.step_.bank_in_reach; },
            "The body is climbing, or could start to. Use it to show a prompt.");
        result(
            "climb_target", [](Self self) { return self.step_.bank.target; },
            "Where the feet will stand, while [member is_bank_in_reach].");
        result(
            "climb_progress", [](Self self) { return self.step_.bank.progress; },
            "From 0 to 1 during a climb, for an animation.");
        type.signals = {
            {"entered_water", {value<float>("impact_speed")}, "The body got wet, falling at this many m/s."},
            {"exited_water", {}, "The body is dry again."},
            {"started_swimming", {}, "The body began to swim."},
            {"stopped_swimming", {}, "The body no longer swims."},
            {"started_climbing", {}, "A climb began."},
            {"stopped_climbing", {}, "A climb ended, or was given up."},
            {"head_submerged", {}, "The head went under."},
            {"head_surfaced", {}, "The head came out."}};
    }

    bool swim(float delta, const glm::vec3& steer) {
        const std::optional<Character> character = find_character();
        if (!character) return false;
        const std::optional<Collider> collider = measure_collider(character->body, character->transform);
        if (!collider) {
            report(no_collider);
            return false;
        }
        take_step(*character, *collider, delta, steer);
        if (step_.faults.bad_rules) report(addon::describe(check_settings(settings_)));
        report_faults(step_.faults);
        if (step_.faults.refused()) return false;

        glm::vec3& velocity = state_.swimmer.velocity;
        if (!step_.handled()) character->drift_by(step_.current * state_.swimmer.memory.last_dt);
        else if (step_.mode == immersion::Mode::swimming) velocity = character->float_by(step_.displacement, velocity);
        else std::ignore = character->float_by(step_.displacement, velocity);
        character->set_velocity(velocity);

        const bool handled = step_.handled();
        emit(Signals(self()), step_.events);
        return handled;
    }

    void take_step(const Character& character, const Collider& collider, float delta, const glm::vec3& steer) {
        settings_.height = collider.height;
        settings_.radius = collider.radius;
        command_.dt = delta;
        command_.steer = steer;
        command_.grounded = character.is_on_floor;
        state_.swimmer.velocity = character.velocity;

        Areas areas = find_areas(character, collider.centre, collider.hull(), delta);
        // A search for a bank also looks above the head. A climb makes one trace.
        const bool is_climbing = state_.swimmer.mode == immersion::Mode::climbing;
        Solids solids(body_query, character, collider.centre,
                      is_climbing ? glm::vec3{0.01F} : glm::vec3{0.1F, 1, 0.1F});
        step_ =
            immersion::step(state_.swimmer, immersion::Centre{collider.centre}, command_,
                            SwimmerWater{&areas, collider.height}, SwimmerWorld{&solids, settings_.mass}, settings_);
        state_.speed_scale = step_.speed_scale;
    }

    static void emit(const Signals& signals, const immersion::Events events) {
        signals.emit_if<"entered_water">(events.got_wet, events.impact_speed);
        signals.emit_if<"stopped_swimming">(events.stopped_swimming);
        signals.emit_if<"stopped_climbing">(events.stopped_climbing);
        signals.emit_if<"started_swimming">(events.began_swimming);
        signals.emit_if<"started_climbing">(events.began_climbing);
        signals.emit_if<"head_submerged">(events.head_under);
        signals.emit_if<"head_surfaced">(events.head_out);
        signals.emit_if<"exited_water">(events.dry_again);
    }

    // NOLINTNEXTLINE(readability-make-member-function-const): only such methods can be bound
    std::string_view get_climb_refusal() { return immersion::describe(step_.refusal); }
    godot::Bytes get_state() { return save(state_); }
    void set_state(const godot::Bytes& bytes) { restore(bytes, state_); }

    immersion::Settings settings_;
    immersion::Command command_;
    State state_;
    immersion::Step step_; ///< the last one
};

} // namespace addon
