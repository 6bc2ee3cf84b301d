// When a climb starts, how it follows its route, and when it ends. Z is up, in metres.
#pragma once

#include <watermove/immersion/bank.hpp>
#include <watermove/immersion/motion.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

inline constexpr float least_immersion = 0.25F; ///< for a wader to climb
inline constexpr float least_push = 0.1F;
inline constexpr float blast_speed = 2;         ///< m/s against the bank
inline constexpr float look_interval = 0.1F;    ///< seconds, or metres, after which the bank is looked for again
inline constexpr float recovery_seconds = 0.5F; ///< after a blast, in which no climb starts

/// The body as a step finds it.
struct Body {
    glm::vec3 feet;
    glm::vec3 velocity;
    glm::vec3 moved; ///< since the last step began
    glm::vec3 way;   ///< of the input, at most 1 long
};

/// Why it is not even worth looking for a bank, if so. `depth` is the feet's.
inline ClimbRefusal before_looking(const Body& body, float depth, const Settings& settings) {
    const float push = length(flat(body.way));
    if (depth < least_immersion * settings.height) return ClimbRefusal::too_shallow;
    if (depth > settings.height + arm_reach) return ClimbRefusal::too_deep;
    if (push < least_push) return ClimbRefusal::not_pushing;
    return body.way.z < -push ? ClimbRefusal::diving : ClimbRefusal::none;
}

/// A beach or a slope is needed in every step, so it is looked for again at once.
inline Refused refused_by(const Shore& shore, const glm::vec3& push) {
    return {shore.refusal, shore.beach || shore.has_slope() ? 0 : look_interval, push};
}

/// Runs down the refusal's time. Unless the body was thrown, each metre moved counts as a second, and a turn ends it.
inline bool still_stands(Refused& refused, const Body& body, float dt) {
    if (refused.seconds <= 0) return false;
    if (refused.cause != ClimbRefusal::thrown) {
        const bool same_way = dot(body.way, refused.push) > 0.99F * length(flat(body.way));
        dt = same_way ? at_least(dt, length(body.moved)) : refused.seconds;
    }
    refused.seconds = settled(at_least(refused.seconds - dt, 0.0F));
    return refused.seconds > 0;
}

/// The next corner, or else the target, from the target.
inline glm::vec3 corner_of(const Route& route, std::size_t passed) {
    return passed < route.corners.size() ? route.corners[passed] : glm::vec3{0};
}

/// `place` is from the target.
inline float length_left(const Route& route, std::size_t passed, glm::vec3 place) {
    float left = 0;
    for (; passed <= route.corners.size(); place = corner_of(route, passed++))
        left += length(corner_of(route, passed) - place);
    return left;
}

template <class Units>
void begin_climb(Swimmer& swimmer, const Body& body, const Shore& shore, const Settings& settings) {
    swimmer.climb_target = Units::out(shore.target);
    swimmer.route = shore.route;
    swimmer.route.length = length_left(shore.route, 0, body.feet - shore.target);
    swimmer.corners_passed = 0;
    swimmer.climb_seconds = 1.5F * swimmer.route.length / settings.climb_speed + 0.3F;
}

/// A host that only writes back how fast the body went has not thrown it.
inline bool is_blasted(const Swimmer& swimmer, const Body& body) {
    return !is_within(body.velocity - swimmer.route.velocity, blast_speed) &&
           !is_within(body.velocity * swimmer.last_dt - body.moved, 0.3F * swimmer.last_dt);
}

inline bool has_arrived(const Swimmer& swimmer) {
    return swimmer.corners_passed > swimmer.route.corners.size();
}

/// Not once arrived or let go, nor when the rest cannot be done in time: blocked, or teleported.
template <class Units> bool climb_goes_on(const Swimmer& swimmer, const Body& body, const Settings& settings) {
    const float left = length_left(swimmer.route, swimmer.corners_passed, body.feet - Units::in(swimmer.climb_target));
    return !has_arrived(swimmer) && dot(body.way, swimmer.route.normal) < -0.02F &&
           left <= swimmer.climb_seconds * settings.climb_speed;
}

/// One step along the route. It ends at a corner rather than cut it.
template <class Units, HasTrace W>
WATERMOVE_OUT_OF_LINE void climb(Swimmer& swimmer, const Body& body, float dt, const W& world, const Hull& hull,
                                 const Settings& settings, Step& step) {
    Route& route = swimmer.route;
    glm::vec3 target = Units::in(swimmer.climb_target);
    const bool held_back =
        is_within(body.moved - route.velocity * swimmer.last_dt, settings.climb_speed * swimmer.last_dt / 4);

    // The bank may have changed its speed, or bobbed.
    const glm::vec3 above = raised(target, hull.half_extents.z + headroom);
    if (const Trace ground = world.trace(above, raised(above, -2 * headroom), hull);
        ground.normal.z >= standable_normal_z) {
        route.velocity = ground.velocity;
        target.z += settled(headroom - 2 * headroom * ground.fraction, 0.001F);
    }

    // The host's collision may keep the body a little off a corner.
    glm::vec3 place = body.feet - target;
    const auto to_corner = [&] { return corner_of(route, swimmer.corners_passed) - place; };
    while (!has_arrived(swimmer) && is_within(to_corner(), held_back ? 1.5F * clearance : 0.001F))
        ++swimmer.corners_passed;

    const float stride = settings.climb_speed * dt;
    const glm::vec3 move = capped(to_corner(), stride);
    if (!has_arrived(swimmer) && is_within(to_corner(), stride)) ++swimmer.corners_passed;
    place += move;
    target += route.velocity * dt;

    swimmer.climb_target = Units::out(target);
    swimmer.climb_seconds -= at_most(dt, 0.05F);   // a long step spends most of its time at a corner
    swimmer.velocity = Units::out(route.velocity); // so that letting go or arriving never launches the body
    step.displacement = Units::out(move + route.velocity * dt);
    const float left = length_left(route, swimmer.corners_passed, place);
    step.bank = {swimmer.climb_target, Units::direction_out(route.normal),
                 left < route.length ? 1 - left / route.length : 0};
}

/// The host's collision would turn a swimmer's push against a steep slope into a hop up it.
inline void stop_short_of_slopes(Motion& motion, const glm::vec3& feet, const Shore& shore) {
    if (!shore.has_slope()) return;
    const auto excess = [&](const Wall& wall) {
        const float room = dot(wall.contact - feet, wall.inward) - (wall.leans_back ? headroom : 0);
        return dot(motion.displacement, wall.inward) - at_least(room, 0.0F);
    };
    for (const Wall& wall : shore.walls) {
        if (excess(wall) <= 0) continue;
        motion.displacement -= wall.inward * excess(wall);
        motion.velocity -= wall.inward * at_least(dot(motion.velocity, wall.inward), 0.0F);
    }
    if (excess(shore.walls[0]) > 1e-6F) // in a corner, keeping off one wall has led into the other
        motion = {{0, 0, motion.displacement.z}, {0, 0, motion.velocity.z}};
}

} // namespace watermove::immersion::detail
WATERMOVE_EXACT_END
