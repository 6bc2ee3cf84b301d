// What each class of entity makes of its model as it spawns. docs/formats.md has the same table in words.
#pragma once

#include <watermove/io/detail/bsp_entities.hpp>
#include <watermove/worlds/detail/map.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string_view>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

struct Spawned {
    Role role = Role::nothing;
    glm::vec3 origin{0};
    glm::vec3 angles{0};
    glm::vec3 vector{0};       ///< a conveyor's or a push's velocity, or where a teleport leads
    NodeRef skin = empty_leaf; ///< a liquid's contents
    bool moves = false;        ///< or breaks or switches, later in a game
};

/// The first entity with each `targetname`.
using Targets = std::map<std::string_view, const Entity*>;

class Spawner {
public:
    /// `bounds` are the model's own.
    Spawner(const Entity& entity, const Box& bounds, const Targets& targets)
        : entity_(entity), bounds_(bounds), targets_(targets), name_(entity.text("classname")) {}

    Spawned spawn() && {
        result_ = {.origin = leading_vector(entity_.text("origin")), .angles = entity_.angles()};
        if (!spawn_fixture() && !spawn_slider() && !spawn_turner()) spawn_other();
        if (result_.role != Role::solid && result_.role != Role::left_out) result_.angles = glm::vec3{0};
        return result_;
    }

private:
    [[nodiscard]] bool is(std::initializer_list<std::string_view> names) const {
        return std::ranges::count(names, name_) != 0;
    }
    [[nodiscard]] bool flag(unsigned bit) const { return entity_.has_flag(bit); }
    [[nodiscard]] glm::vec3 size() const { return bounds_.high - bounds_.low; }

    [[nodiscard]] std::optional<glm::vec3> target_origin() const {
        const auto found = targets_.find(entity_.text("target"));
        return found == targets_.end() ? std::nullopt : std::optional(leading_vector(found->second->text("origin")));
    }

    /// The angles then mean this, and do not turn the model.
    glm::vec3 take_direction() {
        const glm::vec3 angles = std::exchange(result_.angles, glm::vec3{0});
        if (angles == glm::vec3{0, -1, 0}) return {0, 0, 1};
        if (angles == glm::vec3{0, -2, 0}) return {0, 0, -1};
        return Placement::of({}, angles).x;
    }

    void turn_by(float degrees) {
        if (flag(64)) result_.angles.z += degrees;
        else if (flag(128)) result_.angles.x += degrees;
        else result_.angles.y += degrees;
    }

    /// What is not solid may be a liquid or a ladder, by its skin. Returns true, for "the class is known".
    bool solid_if(bool solid, bool moves = false) {
        constexpr int ladder_skin = -16;
        const int skin = entity_.integer("skin");
        if (solid) result_.role = Role::solid;
        else if (skin == ladder_skin) result_.role = Role::ladder;
        else if (skin <= water_leaf && skin >= last_current_leaf) result_.role = Role::liquid;
        result_.skin = at_least(skin, lava_leaf);
        result_.moves = moves;
        return true;
    }

    bool spawn_fixture() {
        if (is({"func_wall", "func_button", "func_wall_toggle"})) result_.angles = glm::vec3{0};
        if (is({"func_breakable"})) result_.angles.y = 0;

        if (is({"func_wall_toggle"})) return solid_if(!flag(1), true);
        if (is({"func_illusionary"})) return solid_if(false);
        if (is({"func_breakable"})) return solid_if(true, true);
        if (is({"func_conveyor"})) {
            const glm::vec3 velocity = take_direction() * entity_.number("speed", 100);
            if (!flag(1)) result_.vector = velocity;
            return flag(2) || solid_if(true);
        }
        return is({"func_wall", "func_button", "button_target", "func_healthcharger", "func_recharge", "func_tank",
                   "func_tanklaser", "func_tankrocket", "func_tankmortar"}) &&
               solid_if(true);
    }

    bool spawn_slider() {
        if (is({"func_door", "func_water", "momentary_door"})) {
            const glm::vec3 direction = take_direction();
            if (flag(1))
                result_.origin += direction * (dot(size(), absolute(direction)) - entity_.number("lip")); // starts open
            const bool solid = is({"momentary_door"}) || (entity_.integer("skin") == 0 && !flag(8));
            // Water that has a name can be raised or drained.
            return solid_if(solid, solid || (entity_.integer("skin") != 0 && !entity_.text("targetname").empty()));
        }
        if (is({"func_plat", "func_platrot"})) {
            result_.angles = glm::vec3{0};
            if (entity_.text("targetname").empty()) result_.origin.z -= entity_.number("height", size().z - 6);
            else if (is({"func_platrot"})) turn_by(entity_.number("rotation"));
            return solid_if(true, true);
        }
        if (!is({"func_train"})) return false;
        if (const auto corner = target_origin()) result_.origin = *corner - bounds_.centre();
        return solid_if(!flag(8), !flag(8));
    }

    bool spawn_turner() {
        if (is({"func_door_rotating"}) && flag(1)) turn_by(entity_.number("distance") * (flag(2) ? -1.0F : 1.0F));
        if (is({"func_door_rotating", "func_pendulum"})) return solid_if(!flag(8), !flag(8));
        if (is({"func_rot_button"})) return solid_if(!flag(1));
        if (is({"momentary_rot_button"})) return solid_if(flag(1));
        return is({"func_rotating"}) && (flag(64) || solid_if(true, true));
    }

    void spawn_other() {
        if (is({"func_ladder"})) {
            result_.role = Role::ladder;
        } else if (is({"trigger_push"})) {
            result_.vector = take_direction() * entity_.number("speed", 100);
            result_.moves = flag(1) || flag(2); // once only, or off at the start
            if (!result_.moves) result_.role = Role::push;
        } else if (const auto arrival = target_origin(); is({"trigger_teleport"}) && arrival && !flag(2)) {
            result_.moves = targets_.contains(entity_.text("master")); // the map may unlock it later
            result_.role = result_.moves ? Role::locked_teleport : Role::teleport;
            result_.vector = *arrival;
        } else if (is({"trigger_hurt"}) && entity_.number("dmg") > 0 && !flag(2) && !flag(8)) { // on, and for players
            result_.role = Role::hurt;
        } else if (is({"trigger_changelevel"}) && !flag(2)) {
            result_.role = Role::level_end;
        } else if (is({"func_pushable", "func_tracktrain", "func_vehicle", "func_trackchange", "func_trackautochange",
                       "func_guntarget", "trigger_gravity", "func_friction"})) {
            result_.role = Role::left_out;
        }
    }

    const Entity& entity_;
    const Box& bounds_;
    const Targets& targets_;
    std::string_view name_;
    Spawned result_;
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
