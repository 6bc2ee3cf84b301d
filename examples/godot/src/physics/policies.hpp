// Godot's world as each of the library's two models asks for it.
#pragma once

#include "areas.hpp"
#include "solids.hpp"

namespace addon {

using watermove::Contents;
using watermove::Hull;
using watermove::Id;
using watermove::Trace;
using watermove::TriangleSweep;

struct SwimmerWater {
    Areas* areas;
    float height;

    /// Each pool has its own clock, so a command's time starts at 0.
    [[nodiscard]] std::optional<immersion::Sample> sample(glm::vec3 feet, double seconds, float depth = 0) const {
        return areas->water_at(feet, height, seconds, depth);
    }
};

struct SwimmerWorld {
    static constexpr watermove::Space space = watermove::y_up_metres;
    static constexpr float gap = 0.004F;
    static constexpr float slack = 0.02F; ///< Jolt rounds edges, and so lets a body a little way into them

    Solids* solids;
    float least_mass; ///< of a rigid body that can be climbed

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        Trace trace = hull == Hull{} ? solids->trace(TriangleSweep(from, to, hull, gap))
                                     : solids->trace(CapsuleSweep(from, to, hull, gap, slack));
        if (const Solid* solid = solids->find(trace.id)) {
            const BodyMode mode = mode_of(solid->body);
            trace.id = static_cast<Id>(godot::id_of(solid->collider));
            trace.velocity = velocity_of(solid->body, trace.end(from, to) - trace.normal * hull.half_extents);
            trace.conveyor = mode == BodyMode::fixed;
            trace.no_climb = !is_climbable(*solid, mode);
        }
        return trace;
    }

private:
    [[nodiscard]] bool is_climbable(const Solid& solid, BodyMode mode) const {
        constexpr int mass = 2; // PhysicsServer3D.BODY_PARAM_MASS
        if (mode >= BodyMode::rigid && physics_server().get<float, "body_get_param">(solid.body, mass) < least_mass)
            return false;
        const Variant& node = solid.collider;
        return !node.is<"Node">() || !(node.is<"CharacterBody3D">() || node.is_in_group<"no_climb">());
    }
};

struct GoldSrcWorld {
    static constexpr watermove::Space space = watermove::y_up_metres;

    Solids* solids;
    Areas* areas;
    bool is_round; ///< the hull is the body's own capsule, which Godot's collision moves on land

    /// Only a conveyor reports its velocity. The mover itself carries the player with ground that really moves.
    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        Trace trace = is_round && hull != Hull{} ? solids->trace(CapsuleSweep(from, to, hull, Mesh::gap, Mesh::gap))
                                                 : solids->trace(TriangleSweep(from, to, hull, Mesh::gap));
        if (const Solid* solid = solids->find(trace.id); solid && mode_of(solid->body) == BodyMode::fixed)
            trace.velocity = velocity_of(solid->body, trace.end(from, to));
        return trace;
    }

    [[nodiscard]] Contents contents(glm::vec3 point) const {
        // Only stepping off a ladder needs solids, and it asks just under the floor.
        const glm::vec3 above = point + glm::vec3{0, 2 * watermove::metres_per_game_unit, 0};
        if (!areas->ladders().empty() && solids->trace(TriangleSweep(above, point, {}, Mesh::gap)).hit())
            return Contents::solid;
        const std::optional<immersion::Sample> water = areas->water_at(point);
        return water ? water->liquid : Contents::empty;
    }

    [[nodiscard]] glm::vec3 flow(glm::vec3 point) const {
        return areas->water_at(point).value_or(immersion::Sample{}).flow;
    }

    [[nodiscard]] Id ladder_at(glm::vec3 origin, Hull hull) const {
        for (Id id = 1; const PlacedShape& ladder : areas->ladders()) {
            if (ladder.contains(origin) || sweep_against(ladder, origin, origin, hull).start_solid) return id;
            ++id;
        }
        return watermove::no_id;
    }

    /// As in GoldSrc, it is that of the face between the player and the ladder's centre.
    [[nodiscard]] glm::vec3 ladder_normal(Id id, glm::vec3 origin) const {
        const PlacedShape& ladder = areas->ladders().at(static_cast<std::size_t>(id - 1));
        const Trace face = sweep_against(ladder, origin, ladder.bounds().centre(), {});
        return face.hit() && !face.start_solid ? face.normal : ladder.nearest_face(origin);
    }

private:
    static Trace sweep_against(const PlacedShape& shape, const glm::vec3& from, const glm::vec3& to, const Hull& hull) {
        TriangleSweep sweep(from, to, hull, Mesh::gap);
        shape.for_each_triangle(sweep.bounds(), [&](const Triangle& triangle) { sweep.add(triangle); });
        return sweep.result();
    }
};

} // namespace addon
