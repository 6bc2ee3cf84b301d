// What Swimmer3D and GoldSrcMover3D share: finding the body, checking the set-up, and saving the state.
#pragma once

#include "../physics/policies.hpp"
#include "node.hpp"

#include <watermove/faults.hpp>

namespace addon {

class Controller : public Node {
public:
    using Node::Node;

    void notified(int what) {
        if (what == entered_tree) has_checked_areas_ = false;
        if (what == entered_tree && is_in_editor()) self().call<"set_physics_process_internal">(true);
        if (what == internal_physics_process) poll_warnings();
    }

protected:
    static constexpr const char* wrong_parent = "The parent must be a CharacterBody3D.";
    static constexpr const char* no_collider = "The body needs an enabled CollisionShape3D with a convex shape.";

    template <class Self> static void describe_shared(godot::Class<Self>& type) {
        type.property("area_mask", &Self::area_mask, "The collision layers on which to look for areas.",
                      {godot::Editing::physics_layers});
        type.method("get_state", &Self::get_state, {},
                    "Returns all that the next step depends on, with the body's position and velocity. It is for "
                    "rollback, and only the same version of the addon can read it.");
        type.method("set_state", &Self::set_state, {"state"}, "Restores what [method get_state] returned.");
        type.method("forget_shapes", static_cast<void (Self::*)()>(&Self::forget_shapes), {},
                    "Call this after you change a shape directly in [PhysicsServer3D], or one that a [GridMap] uses. "
                    "Other changes are noticed.");
    }

    [[nodiscard]] Warnings body_warnings() const {
        const Variant body = self().call<"get_parent">();
        if (!body.is<"CharacterBody3D">()) return {wrong_parent};
        Warnings warnings = group_warnings();
        if (!measure_collider(body, {})) warnings.emplace_back(no_collider);
        return warnings;
    }

    /// Nothing, after an error, if there is no body in a world.
    std::optional<Variant> find_body() {
        Variant body = self().call<"get_parent">();
        if (!body.is<"CharacterBody3D">()) report(wrong_parent);
        else if (!body.get<bool, "is_inside_tree">()) report("The body is not in the scene tree.");
        else return body;
        return std::nullopt;
    }

    /// Nothing, after an error, if the body cannot be moved now.
    std::optional<Character> find_character() {
        const std::optional<Variant> body = find_body();
        if (!body) return std::nullopt;
        if (!body->get<bool, "can_process">()) {
            report("The body is paused or disabled, so it was not moved.");
            return std::nullopt;
        }
        if (!std::exchange(has_checked_areas_, true))
            for (const std::string& warning : group_warnings()) report(warning);
        Character character{*body, body->call<"get_world_3d">().call<"get_direct_space_state">(),
                            body->get<Transform, "get_global_transform">(), body->get<glm::vec3, "get_velocity">(),
                            body->get<bool, "is_on_floor">()};
        if (!character.space) report("The physics space is not available. Call this from _physics_process().");
        else if (!is_in_range(character.transform.origin) || !is_in_range(character.velocity)) report(bad_body);
        else return character;
        return std::nullopt;
    }

    /// The areas that a body of this size can reach in `delta` seconds.
    Areas find_areas(const Character& character, const glm::vec3& centre, const Hull& hull, float delta) {
        constexpr float margin = 0.6F; // for a step up, and for the speed that the step adds
        const float seconds = delta > 0 ? std::min(delta, 1.0F) : 0;
        const float travel = std::min(glm::length(character.velocity) * seconds, 100.0F);
        return {area_query_, character.space, area_mask,
                Box{centre, centre}.grown(hull.half_extents + travel + margin)};
    }

    void report_faults(const watermove::Faults& faults) {
        if (faults.bad_command) report("An argument or an input property is NaN or out of range, and was replaced.");
        if (faults.bad_player) report(bad_body);
        if (faults.bad_world) report("A body or an area nearby has a NaN or absurd value, which was ignored.");
    }

    template <class State> godot::Bytes save(const State& state) {
        const std::optional<Variant> body = find_body();
        if (!body) return {};
        Saved<State> saved{state, body->get<glm::vec3, "get_global_position">(),
                           body->get<glm::vec3, "get_velocity">()};
#if __has_builtin(__builtin_clear_padding)
        __builtin_clear_padding(&saved); // so that equal states are equal bytes
#endif
        godot::Bytes bytes(sizeof saved);
        std::memcpy(bytes.data(), &saved, sizeof saved);
        return bytes;
    }

    template <class State> void restore(const godot::Bytes& bytes, State& state) {
        Saved<State> saved;
        if (bytes.size() != sizeof saved) {
            report("set_state() needs what get_state() of the same class returned.");
        } else if (const std::optional<Variant> body = find_body()) {
            std::memcpy(static_cast<void*>(&saved), bytes.data(), sizeof saved);
            state = saved.state;
            body->call<"set_global_position">(saved.position);
            body->call<"set_velocity">(saved.velocity);
        }
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): GDScript calls it on a node
    void forget_shapes() { ShapeCache::shared().clear(); }

    std::uint32_t area_mask = 0xFFFF'FFFF;
    BoxQuery body_query{BoxQuery::Finds::bodies};

private:
    static constexpr const char* bad_body = "The body's position, velocity or state is NaN or absurdly large.";

    template <class State> struct Saved {
        State state{};
        glm::vec3 position{0};
        glm::vec3 velocity{0};
    };

    static bool is_in_range(const glm::vec3& v) { return glm::length(v) <= watermove::max_coordinate; }

    /// A plain Area3D cannot warn about itself.
    [[nodiscard]] Warnings group_warnings() const {
        if (!self().get<bool, "is_inside_tree">()) return {};
        Warnings warnings;
        for (const std::string_view group : {"water", "ladder"}) {
            const Variant areas = self().call<"get_tree">().call<"get_nodes_in_group">(group);
            for (int i = 0; i < areas.size(); ++i)
                for (const std::string& warning : area_warnings(areas[i]))
                    warnings.push_back(areas[i].call<"get_name">().text() + ", in the group \"" + std::string(group) +
                                       "\", " + warning);
        }
        return warnings;
    }

    BoxQuery area_query_{BoxQuery::Finds::areas};
    bool has_checked_areas_ = false;
};

} // namespace addon
