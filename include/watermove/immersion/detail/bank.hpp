// Plans a climb with sweeps of the whole body, so that the path that is tested is the path that is travelled.
// Positions are those of the feet. Z is up, in metres.
//
//              top      3. across
//               +------------------------------>      highest + headroom
//               ^        |      |      |
//               |        v      v      v   4. down, at several insets from the wall
//         2. up |      +-----------------------       the bank, no higher than `highest`
//       ~~~~~~~~|~~~~~~|
//               |      |                              5. `lay_route` then lowers the crossing
//        launch +----->| wall                            as far as there is room
//              1. ahead
//
// If that fails it backs off from an overhang, goes along the other wall of a corner, or sidesteps a post.
#pragma once

#include <watermove/immersion/settings.hpp>
#include <watermove/immersion/swimmer.hpp>

#include <array>
#include <initializer_list>
#include <optional>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

inline constexpr float standable_normal_z = 0.7F;
inline constexpr float facing_cosine = 0.6427F; ///< of 50°
inline constexpr float arm_reach = 0.35F;       ///< m from the body to a wall, and that it backs off from an overhang
inline constexpr float host_step = 0.3F;        ///< m that a wader leaves to the host's own stepping
inline constexpr float clearance = 0.02F;       ///< m between the body and what it passes
inline constexpr float max_skin = 0.1F;         ///< m: the widest gap that a host's controller may keep around the body
inline constexpr float skin_reach = 1.5F * max_skin;    ///< the same for the corner of a box
inline constexpr float headroom = max_skin + clearance; ///< m above the highest bank that the feet may pass
inline constexpr float trace_gap = 0.009F;              ///< m by which a trace may end above the ground

inline bool is_footing(const Trace& hit) {
    return hit.normal.z >= standable_normal_z && !hit.no_climb;
}

/// How fast the shape that was hit moves. A conveyor stays where it is.
inline glm::vec3 shape_velocity(const Trace& hit) {
    return hit.conveyor ? glm::vec3{0} : hit.velocity;
}

/// Something that cannot be walked up.
struct Wall {
    glm::vec3 contact{0}; ///< where the body touches it
    glm::vec3 inward{0};  ///< horizontal, and of unit length
    bool leans_back = false;
    bool no_climb = false;
};

/// What is within an arm's reach along the input.
struct Shore {
    bool beach = false; ///< ground to stand on
    std::size_t wall_count = 0;
    std::array<Wall, 2> walls{};

    [[nodiscard]] bool has_slope() const { return walls[0].leans_back || walls[1].leans_back; }
};

struct SearchResult {
    Shore shore{};
    ClimbRefusal refusal = ClimbRefusal::no_bank;
    glm::vec3 target{0}; ///< with no refusal, as is the route
    Route route{};
};

struct Search {
    Hull hull;
    glm::vec3 feet;
    glm::vec3 push; ///< horizontal, and of unit length
    float reach;
    float lowest;  ///< a landing must be above this
    float highest; ///< and no higher than this
};

template <HasTrace W> class BankFinder : Search {
public:
    BankFinder(const W& world, const Search& search) : Search(search), world_(world) {}

    SearchResult find() && {
        if (sweep_ahead(0) || try_notch() || try_pier()) result_.refusal = none;
        else if (met_no_climb_) result_.refusal = not_climbable;
        return result_;
    }

private:
    using enum ClimbRefusal;

    static constexpr float leaning_normal_z = 0.1F; ///< a wall with more leans back
    static constexpr float straight_cosine = 0.98F; ///< of 11°: a crossing this near to another is not worth trying
    static constexpr float veer = 0.02F;            ///< how much a crossing along a side wall points away from it
    // Insets, in radii of the body. At 2 it stands wholly on the bank.
    static constexpr std::array usual_insets{2.0F, 1.5F, 1.0F, 0.65F};
    static constexpr float deepest_inset = 4;  ///< unless the wall leans back
    static constexpr float obstacle_inset = 3; ///< what blocks a crossing before this is worth going around

    struct Sweep : Trace {
        glm::vec3 end;

        [[nodiscard]] bool stands() const { return is_footing(*this); }
    };

    /// One path over a wall, after the body has risen as far as it may.
    struct Crossing {
        glm::vec3 launch; ///< where it rises from
        glm::vec3 top;
        glm::vec3 over; ///< horizontal, and of unit length
        float to_wall;  ///< along `over`. Insets count from there

        [[nodiscard]] glm::vec3 at(float inset, float z) const {
            return raised(flat(top + over * (to_wall + inset)), z);
        }
    };

    [[nodiscard]] float radius() const { return hull.half_extents.x; }
    /// How far the body must be over the edge. Less is no place to stand.
    [[nodiscard]] float least_foothold() const { return at_most(0.17F, 0.6F * radius()); }

    [[nodiscard]] WATERMOVE_OUT_OF_LINE Sweep sweep(const glm::vec3& from, const glm::vec3& motion) const {
        const glm::vec3 centre = raised(from, hull.half_extents.z);
        const Trace trace = world_.trace(centre, centre + motion, hull);
        return {trace, from + motion * trace.fraction};
    }

    /// Notes why a path failed, and returns false.
    bool refuse(ClimbRefusal refusal) {
        result_.refusal = at_least(result_.refusal, refusal);
        return false;
    }

    /// Slides the body, lifted by this much, an arm's reach along the push, and tries each wall that it meets.
    WATERMOVE_OUT_OF_LINE bool sweep_ahead(float lift) {
        glm::vec3 start = feet;
        glm::vec3 motion = push * reach;
        Sweep ahead = sweep(raised(start, lift), motion);
        if (ahead.start_solid) { // already under the pier, or the host's own body is a little smaller
            start = raised(feet - motion, clearance);
            motion *= 2.0F;
            ahead = sweep(raised(start, lift), motion);
        }
        constexpr int most_hits = 3;
        for (int hits = 1; hits <= most_hits + 1 && ahead.hit() && !ahead.start_solid; ++hits) {
            motion *= 1 - ahead.fraction;
            if (ahead.stands()) {
                // Up the slope a little and then level again, since it may be only the edge of a stair.
                result_.shore.beach |= lift == 0;
                const glm::vec3 uphill = capped(motion - ahead.normal * dot(motion, ahead.normal), radius() / 2);
                ahead = sweep(ahead.end, uphill);
                if (ahead.hit()) continue;
                motion -= flat(uphill);
            } else {
                const glm::vec3 inward = is_within(flat(ahead.normal), 0.01F) ? push : -normalised(flat(ahead.normal));
                const Wall wall{raised(ahead.end, -lift), inward, ahead.normal.z > leaning_normal_z, ahead.no_climb};
                Shore& shore = result_.shore;
                if (lift == 0 && shore.wall_count < shore.walls.size()) shore.walls[shore.wall_count++] = wall;
                if (try_wall(start, wall, shape_velocity(ahead))) return true;
                motion -= inward * dot(motion, inward);
            }
            if (hits >= most_hits || is_within(motion, clearance)) break;
            ahead = sweep(ahead.end, motion);
        }
        return false;
    }

    /// Wedged between two walls, the body may face neither, but it faces both.
    bool try_notch() {
        const auto& [first, second] = result_.shore.walls;
        return result_.refusal == not_facing && cross(first.inward, push).z * cross(second.inward, push).z < 0 &&
               try_wall(feet, {second.contact, push, false, first.no_climb || second.no_climb}, result_.route.velocity);
    }

    /// A pier may have no face as low as the head.
    bool try_pier() {
        const float lift = highest + radius() - (feet.z + 2 * hull.half_extents.z);
        return result_.refusal <= not_facing && lift > 0 && sweep_ahead(lift);
    }

    WATERMOVE_OUT_OF_LINE bool try_wall(glm::vec3 start, const Wall& wall, const glm::vec3& velocity) {
        met_no_climb_ |= wall.no_climb;
        if (wall.no_climb) return false;
        result_.route.normal = -wall.inward;
        result_.route.velocity = velocity;
        if (dot(push, wall.inward) < facing_cosine) return refuse(not_facing);
        const auto backed_off = [&](float distance) { return sweep(start, wall.inward * -distance).end; };
        // A bank that moves may also turn, and swing into a body that rises close to it.
        if (const float lack = arm_reach - dot(wall.contact - start, wall.inward); !is_zero(velocity) && lack > 0)
            start = backed_off(lack);

        Sweep up = rise(start);
        if (try_crossing(start, up, wall, wall.inward)) return true;
        for (int tries = 0; tries < 2 && up.hit(); ++tries) { // an overhang
            start = backed_off(arm_reach);
            up = rise(start);
            if (try_crossing(start, up, wall, wall.inward)) return true;
        }
        if (up.hit()) return false;
        // Among rocks, the face that was met may point along the shore.
        if (!obstacle_) return dot(push, wall.inward) < straight_cosine && try_crossing(start, up, wall, push);

        // In a corner, along the other wall.
        const Sweep first = *obstacle_;
        if (const glm::vec3 side = flat(first.normal); dot(wall.inward, side) > -facing_cosine * length(side)) {
            const glm::vec3 along = wall.inward - normalised(side) * (dot(wall.inward, normalised(side)) - veer);
            if (try_crossing(start, up, wall, normalised(along))) return true;
        }
        return try_past_post(start, up, wall, obstacle_.value_or(first).end);
    }

    /// Sidesteps something on the bank that only a shoulder meets.
    bool try_past_post(const glm::vec3& start, const Sweep& up, const Wall& wall, const glm::vec3& stopped_at) {
        const glm::vec3 beyond = up.end + wall.inward * (dot(stopped_at - up.end, wall.inward) + 2 * radius());
        if (world_.trace(up.end, beyond, Hull{}).hit()) return false;
        const auto try_beside = [&](float radii) {
            const glm::vec3 beside = sweep(start, glm::vec3{wall.inward.y, -wall.inward.x, 0} * (radii * radius())).end;
            return try_crossing(beside, rise(beside), wall, wall.inward);
        };
        return try_beside(0.5F) || try_beside(-0.5F) || try_beside(1.5F) || try_beside(-1.5F);
    }

    [[nodiscard]] Sweep rise(const glm::vec3& from) const {
        return sweep(from, {0, 0, at_least(highest + headroom - from.z, 0.0F)});
    }

    WATERMOVE_OUT_OF_LINE bool try_crossing(const glm::vec3& launch, const Sweep& up, const Wall& wall,
                                            const glm::vec3& over) {
        obstacle_.reset();
        if (up.start_solid) return refuse(no_room);
        const Crossing crossing{launch, up.end, over, dot(wall.contact - launch, wall.inward) / dot(over, wall.inward)};
        // The top of a wall that leans back as far as it can is as far in as it is high.
        const float furthest = deepest_inset * radius() + up.end.z - launch.z;
        const Sweep across = sweep(up.end, over * (crossing.to_wall + furthest));
        const float room = dot(across.end - up.end, over) - crossing.to_wall - clearance;
        if (across.hit() && room < obstacle_inset * radius()) obstacle_ = across;
        if (room < least_foothold()) return refuse(up.hit() || room > clearance ? no_room : too_high);

        if (lowest > feet.z) {
            const Sweep first = drop(crossing, least_foothold());
            if (first.stands() && first.end.z <= lowest) return refuse(only_a_step);
        }
        // Wholly on the bank if it can be, else nearer the edge, else further in.
        float last = 0;
        for (const float radii : usual_insets) {
            const float inset = at_most(radii * radius(), room);
            if (inset != last && try_landing(crossing, inset)) return true;
            last = inset;
        }
        const float stride = at_least(radius(), furthest / 16);
        for (float inset = 2 * radius(); inset < room && (inset < deepest_inset * radius() || on_slope_);) {
            inset = at_most(inset + stride, room);
            if (!try_landing(crossing, inset)) continue;
            try_landing(crossing, at_most(inset + radius(), room)); // better than only just over the edge
            return true;
        }
        return false;
    }

    [[nodiscard]] Sweep drop(const Crossing& crossing, float inset) const {
        return sweep(crossing.at(inset, crossing.top.z), {0, 0, crossing.launch.z + 0.002F - crossing.top.z});
    }

    WATERMOVE_OUT_OF_LINE bool try_landing(const Crossing& crossing, float inset) {
        const Sweep landing = drop(crossing, inset);
        const float ground = landing.end.z + radius() * (1 - landing.normal.z); // a capsule on an edge hangs below it
        const bool is_too_high = ground > highest + trace_gap;
        const bool is_too_low = landing.end.z <= lowest;
        met_no_climb_ |= landing.no_climb;
        on_slope_ = landing.stands() ? !is_too_high && !is_too_low : landing.hit();
        if (!landing.stands()) return refuse(too_steep);
        if (is_too_high) return refuse(too_high);
        if (is_too_low) return refuse(only_a_step);
        const Sweep behind = drop(crossing, inset - least_foothold());
        if (!behind.stands() || landing.end.z - behind.end.z > host_step) return refuse(no_room);
        lay_route(crossing, inset, landing);
        return true;
    }

    /// As low as there is room for, and on a slant where that is clear too. A controller's skin fits under it.
    void lay_route(const Crossing& crossing, float inset, const Sweep& landing) {
        const auto is_clear = [&](const glm::vec3& from, const glm::vec3& to) { return !sweep(from, to - from).hit(); };
        const auto above_launch = [&](float z) { return raised(flat(crossing.launch), z); };
        float z = landing.end.z + clearance;
        const float stride = at_least(headroom, (crossing.top.z - z) / 8);
        while (z < crossing.top.z && !is_clear(above_launch(z), crossing.at(inset, z))) z += stride;
        z = at_most(z + max_skin, crossing.top.z);

        Route& route = result_.route;
        const float slant = inset - 2 * radius() - skin_reach - clearance;
        const bool slants = is_zero(route.velocity) && crossing.to_wall + slant > 0 &&
                            is_clear(crossing.launch, crossing.at(slant, z)) &&
                            is_clear(crossing.launch, crossing.at(slant + skin_reach, z));
        route.corners = {crossing.launch, slants ? crossing.at(slant, z) : above_launch(z), crossing.at(inset, z)};
        for (glm::vec3& corner : route.corners) corner -= landing.end;
        route.velocity = shape_velocity(landing);
        route.id = landing.id;
        result_.target = landing.end;
    }

    W world_;
    SearchResult result_;
    std::optional<Sweep> obstacle_; ///< what blocked the last crossing near the edge
    bool met_no_climb_ = false;
    bool on_slope_ = false; ///< the last landing may have been on a slope that leads up to the top
};

} // namespace watermove::immersion::detail
WATERMOVE_EXACT_END
