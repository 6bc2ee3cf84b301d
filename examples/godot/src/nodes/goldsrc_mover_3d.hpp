// GoldSrcMover3D: the GoldSrc core, as a child of a CharacterBody3D.
#pragma once

#include "controller.hpp"

#include <watermove/player_move.hpp>

namespace addon {

class GoldSrcMover3D : public Controller {
public:
    using Controller::Controller;

    static godot::Description describe() {
        godot::Class<GoldSrcMover3D> type{
            {"GoldSrcMover3D", "Node", "Moves a character as Counter-Strike 1.6 and Half-Life do.",
             "Add it as a child of a [CharacterBody3D], and call [method move] or [method swim] in [method "
             "Node._physics_process]. Water is any [Area3D] in the group [code]water[/code], and a ladder is one in "
             "the group [code]ladder[/code].\nThe rules are in the games' units: 1 u is 0.0254 m. Everything else is "
             "in metres."}};
        const std::array arguments{"delta", "view", "stick", "jump", "duck"};
        type.method("move", &GoldSrcMover3D::move, arguments,
                    "Runs the whole tick: walking, jumping, ducking, ladders and water. The hull is a box that is "
                    "centred on the body. [param view] is the camera's global basis, and [param stick] is what [method "
                    "Input.get_vector] returns, with -y forward.");
        type.method("swim", &GoldSrcMover3D::swim, arguments,
                    "Runs only the water, for a game that has its own movement on land. The hull is the body's "
                    "collider. Returns [code]true[/code] if it moved the body, so that you skip your own movement.");
        type.method("load_rules", &GoldSrcMover3D::load_rules, {"game"}, "Sets every rule to that of an [enum Game].");
        for (const auto& field : watermove::rule_games)
            add_field(type, &GoldSrcMover3D::rules_, field, {godot::Editing::choice, "Counter-Strike,Half-Life"});
        for (const auto& field : watermove::rule_fields) add_field(type, &GoldSrcMover3D::rules_, field);
        describe_shared(type);
        describe_results(type);
        return type;
    }

    [[nodiscard]] Warnings warnings() const override {
        Warnings warnings = body_warnings();
        if (const watermove::Problem problem = check_rules(rules_)) warnings.push_back(addon::describe(problem));
        return warnings;
    }

private:
    friend Controller;
    using Units = watermove::GameUnits<GoldSrcWorld>;

    /// Where the last tick left the player on the ground, so that the next can tell how far the ground has moved.
    struct Foothold {
        ObjectId node{};
        glm::vec3 on_ground{0}; ///< in the ground's own space
        glm::vec3 in_world{0};
    };

    struct State {
        watermove::Player player;
        Foothold foothold;
    };

    static void describe_results(godot::Class<GoldSrcMover3D>& type) {
        using enum watermove::Game;
        using godot::value;
        type.constants = {{"Game", "GAME_COUNTER_STRIKE", static_cast<int>(counter_strike), "Counter-Strike 1.6."},
                          {"Game", "GAME_HALF_LIFE", static_cast<int>(half_life), "Half-Life."}};
        const auto result = [&](const char* name, auto field, const char* help) {
            type.read_only(name, [field](const GoldSrcMover3D& self) { return self.state_.player.*field; }, help);
        };
        using watermove::Player;
        result("water_level", &Player::water_level,
               "0 is dry, 1 the feet, 2 the waist and 3 the eyes. 2 or more swims.");
        result("liquid", &Player::liquid, "The [enum Water3D.Liquid] at the feet.");
        result("eye_height", &Player::eye_height, "Where the camera belongs, in m above the centre of the hull.");
        result("is_on_ground", &Player::on_ground, "Use it in place of [method CharacterBody3D.is_on_floor].");
        result("is_on_ladder", &Player::on_ladder, "The last tick climbed a ladder.");
        result("is_ducked", &Player::ducked, "The player has the small hull.");
        const auto hull_size = [](const GoldSrcMover3D& self) {
            return Units::out(self.rules_.hull(self.state_.player.ducked)).half_extents * 2.0F;
        };
        type.read_only("hull_size", hull_size,
                       "The size of the box of [method move], in m. Give it to the body's collider.");
        type.signals = {
            {"entered_water", {value<float>("impact_speed")}, "The feet got wet, falling at this many m/s."},
            {"exited_water", {}, "The player is dry again."},
            {"head_submerged", {}, "The eyes went under."},
            {"head_surfaced", {}, "The eyes came out."},
            {"stroked", {}, "The games would play the sound of a stroke."},
            {"started_waterjump", {}, "The player began to leap out of the water."},
            {"stopped_waterjump", {value<glm::vec3>("push")}, "The leap ended. It had this velocity toward the bank."},
            {"jumped", {}, "The player jumped off the ground."},
            {"landed", {value<float>("speed")}, "The player landed, falling at this many m/s."},
            {"grabbed_ladder", {}, "The player got on a ladder."},
            {"released_ladder", {}, "The player got off a ladder."},
            {"touched",
             {value<GDExtensionObjectPtr>("collider"), value<glm::vec3>("normal")},
             "The player ran into this body or stood on it, in this tick."},
            {"nudged", {}, "The player was in a solid, and was moved out."},
            {"stuck", {}, "The player is in a solid, and cannot move."}};
    }

    void move(float delta, const godot::Basis& view, const glm::vec2& stick, bool jump, bool duck) {
        const std::optional<Character> character = find_character();
        if (!character || !has_good_rules()) return;
        watermove::Player& player = state_.player;
        player.origin = character->transform.origin;
        player.velocity = character->velocity;
        const Hull standing = Units::out(rules_.hull(false));

        Solids solids(body_query, *character, player.origin, trace_margin());
        ride_ground(solids);
        Areas areas = find_areas(*character, player.origin, standing, delta);
        const watermove::Events events = player_move(player, command_of(delta, view, stick, jump, duck),
                                                     GoldSrcWorld{&solids, &areas, false}, rules_);
        note_foothold(solids.find(player.ground_id));

        character->body.call<"set_global_position">(player.origin);
        character->set_velocity(player.velocity);
        finish(events, solids);
    }

    bool swim(float delta, const godot::Basis& view, const glm::vec2& stick, bool jump, bool duck) {
        const std::optional<Character> character = find_character();
        if (!character || !has_good_rules()) return false;
        const std::optional<Collider> collider = measure_collider(character->body, character->transform);
        if (!collider) {
            report(no_collider);
            return false;
        }
        watermove::Player& player = state_.player;
        player.origin = collider->centre;
        player.velocity = character->velocity;
        player.hull = collider->hull();
        player.eye_height = 0; // the tick scales the rules' to the hull

        Solids solids(body_query, *character, player.origin, trace_margin());
        Areas areas = find_areas(*character, player.origin, player.hull, delta);
        const watermove::WaterMove moved = water_move(player, command_of(delta, view, stick, jump, duck),
                                                      GoldSrcWorld{&solids, &areas, collider->is_round}, rules_);
        if (moved.handled) {
            character->body.call<"set_global_position">(character->transform.origin +
                                                        (player.origin - collider->centre));
            character->set_velocity(player.velocity);
        } else {
            character->drift_by(moved.current * (moved.land_ms / 1000));
        }
        finish(moved.events, solids);
        return moved.handled;
    }

    bool has_good_rules() {
        const watermove::Problem problem = check_rules(rules_);
        if (problem) report(addon::describe(problem));
        return !problem;
    }

    /// With this much to spare, the first search for shapes nearly always serves the whole tick.
    [[nodiscard]] glm::vec3 trace_margin() const { return glm::vec3{Units::out(rules_.step_size + 8)}; }

    [[nodiscard]] watermove::Command command_of(float delta, const godot::Basis& view, const glm::vec2& stick,
                                                bool jump, bool duck) const {
        const glm::vec3 ahead = -view.axis(2);
        const glm::vec3 right = view.axis(0); // it still shows the yaw when the view is straight up or down
        return {.ms = delta * 1000,
                .pitch = glm::degrees(std::atan2(ahead.y, std::hypot(ahead.x, ahead.z))),
                .yaw = glm::degrees(std::atan2(-right.z, right.x)),
                .forward = -stick.y * rules_.max_speed,
                .side = stick.x * rules_.max_speed,
                .jump = jump,
                .duck = duck};
    }

    /// In GoldSrc a platform moves its riders, and the player's own tick does not.
    void ride_ground(Solids& solids) {
        watermove::Player& player = state_.player;
        const auto& [node, on_ground, in_world] = state_.foothold;
        const Variant ground = godot::object_of(node);
        constexpr float teleport = 0.01F;
        if (!ground.is<"PhysicsBody3D">() || glm::distance(player.origin, in_world) > teleport) return;
        const auto rid = ground.get<Rid, "get_rid">();
        const glm::vec3 carry = transform_of(rid) * on_ground - in_world;
        constexpr float furthest = 10; // ground that goes further in a tick has been teleported
        if (!(glm::length(carry) < furthest) || carry == glm::vec3{0}) return;
        // One axis at a time, so that a wall beside the player does not stop the ride.
        for (const glm::vec3& part : {glm::vec3{0, carry.y, 0}, {carry.x, 0, 0}, {0, 0, carry.z}}) {
            const glm::vec3 to = player.origin + part;
            player.origin =
                solids.trace(TriangleSweep(player.origin, to, player.hull, Mesh::gap), rid).end(player.origin, to);
        }
    }

    void note_foothold(const Solid* ground) {
        state_.foothold = {};
        if (!ground) return;
        const Transform place = transform_of(ground->body);
        const glm::vec3 on_ground = place.inverse() * state_.player.origin;
        // By the same sum as in the next tick, so that ground which stands still carries by exactly nothing.
        state_.foothold = {godot::id_of(ground->collider), on_ground, place * on_ground};
    }

    void finish(const watermove::Events& events, const Solids& solids) {
        report_faults(events.faults);
        state_.player.ground_id = watermove::no_id; // it meant something only to this tick's solids
        std::vector<std::pair<ObjectId, glm::vec3>> touches;
        for (const watermove::Touch& touch : events.touches)
            touches.emplace_back(godot::id_of(solids.find(touch.id)->collider), touch.normal);

        const Signals signals(self());
        signals.emit_if<"entered_water">(events.entered_liquid, events.impact_speed);
        signals.emit_if<"head_submerged">(events.head_under);
        signals.emit_if<"head_surfaced">(events.head_out);
        signals.emit_if<"stroked">(events.stroke);
        signals.emit_if<"started_waterjump">(events.waterjump_began);
        signals.emit_if<"stopped_waterjump">(events.waterjump_ended, events.push);
        signals.emit_if<"exited_water">(events.left_liquid);
        signals.emit_if<"jumped">(events.jumped);
        signals.emit_if<"landed">(events.landed, events.landing_speed);
        signals.emit_if<"grabbed_ladder">(events.got_on_ladder);
        signals.emit_if<"released_ladder">(events.got_off_ladder);
        signals.emit_if<"nudged">(events.nudged);
        signals.emit_if<"stuck">(events.stuck);
        for (const auto& [id, normal] : touches) {
            const Variant collider = godot::object_of(id);
            signals.emit_if<"touched">(static_cast<bool>(collider), collider, normal);
        }
    }

    void load_rules(watermove::Game game) {
        rules_ = game == watermove::Game::half_life ? watermove::half_life : watermove::counter_strike;
    }

    godot::Bytes get_state() { return save(state_); }
    void set_state(const godot::Bytes& bytes) { restore(bytes, state_); }

    watermove::Rules rules_;
    State state_;
};

} // namespace addon
