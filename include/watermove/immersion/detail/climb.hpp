// When a climb starts, how it follows its route, and when it ends. `update_climb`, at the bottom, is what the step
// calls. Z is up, in metres.
#pragma once

#include <watermove/immersion/detail/bank.hpp>
#include <watermove/immersion/detail/input.hpp>
#include <watermove/immersion/detail/motion.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

inline constexpr float least_immersion = 0.25F; ///< for a wader to climb
inline constexpr float least_push = 0.1F;       ///< of the stick
inline constexpr float blast_speed = 2;         ///< m/s relative to the bank
inline constexpr float search_interval = 0.1F;  ///< seconds, or metres, after which a failed search runs again
inline constexpr float recovery_seconds = 0.5F; ///< after a blast, in which no climb starts

// ---- Following a route

/// The next corner, or else the target, relative to the target.
inline glm::vec3 corner_of(const Route& route, std::size_t passed) {
    return passed < route.corners.size() ? route.corners[passed] : glm::vec3{0};
}

/// `place` is relative to the target.
inline float length_left(const Route& route, std::size_t passed, glm::vec3 place) {
    float left = 0;
    for (; passed <= route.corners.size(); place = corner_of(route, passed++))
        left += length(corner_of(route, passed) - place);
    return left;
}

inline bool has_arrived(const Swimmer::Memory& memory) {
    return memory.corners_passed > memory.route.corners.size();
}

/// One step along the route. It ends at a corner rather than cut it.
template <class Units, HasTrace W>
WATERMOVE_OUT_OF_LINE void follow_route(Swimmer& swimmer, const Body& body, float dt, const W& world, const Hull& hull,
                                        const Settings& settings, Step& step) {
    Swimmer::Memory& memory = swimmer.memory;
    Route& route = memory.route;
    glm::vec3 target = Units::in(swimmer.climb_target);
    const bool held_back =
        is_within(body.moved - route.velocity * memory.last_dt, settings.climb_speed * memory.last_dt / 4);

    // The bank may have changed its speed, or bobbed.
    const glm::vec3 above = raised(target, hull.half_extents.z + headroom);
    if (const Trace ground = world.trace(above, raised(above, -2 * headroom), hull);
        ground.normal.z >= standable_normal_z) {
        route.velocity = ground.velocity;
        target.z += settled(headroom - 2 * headroom * ground.fraction, 0.001F);
    }

    // The host's collision may keep the body a little off a corner.
    glm::vec3 place = body.feet - target;
    const auto to_corner = [&] { return corner_of(route, memory.corners_passed) - place; };
    while (!has_arrived(memory) && is_within(to_corner(), held_back ? 1.5F * clearance : 0.001F))
        ++memory.corners_passed;

    const float stride = settings.climb_speed * dt;
    const glm::vec3 move = capped(to_corner(), stride);
    if (!has_arrived(memory) && is_within(to_corner(), stride)) ++memory.corners_passed;
    place += move;
    target += route.velocity * dt;

    swimmer.climb_target = Units::out(target);
    swimmer.climb_seconds -= at_most(dt, 0.05F);   // a long step spends most of its time at a corner
    swimmer.velocity = Units::out(route.velocity); // so that letting go or arriving never launches the body
    step.displacement = Units::out(move + route.velocity * dt);
    const float left = length_left(route, memory.corners_passed, place);
    step.bank = {swimmer.climb_target, Units::direction_out(route.normal),
                 left < route.length ? 1 - left / route.length : 0};
}

// ---- Ending a climb

/// A host that only writes back the speed at which the body moved has not thrown it.
inline bool is_blasted(const Swimmer::Memory& memory, const Body& body) {
    return !is_within(body.velocity - memory.route.velocity, blast_speed) &&
           !is_within(body.velocity * memory.last_dt - body.moved, 0.3F * memory.last_dt);
}

/// False once the body has arrived or let go, is blasted, or cannot arrive in time because it is blocked.
template <class Units> bool continue_climb(Swimmer& swimmer, const Body& body, const Settings& settings) {
    Swimmer::Memory& memory = swimmer.memory;
    const bool blasted = is_blasted(memory, body);
    const float left = length_left(memory.route, memory.corners_passed, body.feet - Units::in(swimmer.climb_target));
    if (!blasted && !has_arrived(memory) && dot(body.move_input, memory.route.normal) < -0.02F &&
        left <= swimmer.climb_seconds * settings.climb_speed)
        return true;
    swimmer.climb_seconds = 0;
    memory.refused = {ClimbRefusal::thrown, blasted ? recovery_seconds : 0};
    return false;
}

// ---- Starting a climb

/// Counts down a cached refusal. Unless the body was thrown, a metre moved counts as a second, and a turn ends it.
inline bool is_search_cached(Refused& refused, const Body& body, float dt) {
    if (refused.seconds <= 0) return false;
    if (refused.cause != ClimbRefusal::thrown) {
        const bool same_direction = dot(body.move_input, refused.push) > 0.99F * length(flat(body.move_input));
        dt = same_direction ? at_least(dt, length(body.moved)) : refused.seconds;
    }
    refused.seconds = settled(at_least(refused.seconds - dt, 0.0F));
    return refused.seconds > 0;
}

/// The refusals that need no trace.
inline ClimbRefusal check_preconditions(Swimmer& swimmer, const Body& body, float surface, float dt,
                                        const Settings& settings) {
    const bool cached = is_search_cached(swimmer.memory.refused, body, dt);
    const float depth = surface - body.feet.z;
    const float push = length(flat(body.move_input));
    if (depth < least_immersion * settings.height) return ClimbRefusal::too_shallow;
    if (depth > settings.height + arm_reach) return ClimbRefusal::too_deep;
    if (push < least_push) return ClimbRefusal::not_pushing;
    if (body.move_input.z < -push) return ClimbRefusal::diving;
    return cached ? swimmer.memory.refused.cause : ClimbRefusal::none;
}

/// The refusals for a bank that is in reach. A climb from one sunken step goes on to the next without a button.
inline ClimbRefusal check_climber(const Swimmer& swimmer, const Body& body, const Route& route, const Command& command,
                                  const Settings& settings) {
    const bool was_climbing = swimmer.mode == Mode::climbing;
    float energy = swimmer.energy;
    if ((was_climbing && !has_arrived(swimmer.memory)) ||
        dot(body.velocity - route.velocity, route.normal) > blast_speed)
        return ClimbRefusal::thrown;
    if (command.effort * command.pace * pay(settings.energy_drain, energy, settings) <= 0)
        return ClimbRefusal::no_strength;
    return command.may_climb || was_climbing ? ClimbRefusal::none : ClimbRefusal::not_allowed;
}

/// Searches for a bank, and starts a climb onto it unless it sets the step's refusal.
template <class Units, HasTrace W>
Shore try_to_climb(Swimmer& swimmer, const Body& body, const Search& search, const Command& command, const W& world,
                   const Settings& settings, Step& step) {
    const auto [shore, refusal, target, route] = BankFinder(world, search).find();
    if (refusal != ClimbRefusal::none) {
        // Swimming needs a beach or a slope in every step, so those are not cached.
        swimmer.memory.refused = {refusal, shore.beach || shore.has_slope() ? 0 : search_interval, search.push};
        step.refusal = refusal;
        return shore;
    }
    step.bank_in_reach = true;
    step.bank = {Units::out(target), Units::direction_out(route.normal)};
    step.refusal = check_climber(swimmer, body, route, command, settings);
    if (step.refusal != ClimbRefusal::none) return shore;

    swimmer.climb_target = step.bank.target;
    swimmer.memory.route = route;
    swimmer.memory.route.length = length_left(route, 0, body.feet - target);
    swimmer.memory.corners_passed = 0;
    swimmer.climb_seconds = 1.5F * swimmer.memory.route.length / settings.climb_speed + 0.3F;
    return shore;
}

// ---- What the step calls

/// A map can trace only the hulls that it was compiled for.
template <class Units, HasTrace Solids> Hull hull_in(const Solids& solids, const Settings& settings) {
    const Hull body{{settings.radius, settings.radius, settings.height / 2}};
    if constexpr (requires { solids.nearest_hull(body); }) return Units::in(solids.nearest_hull(Units::out(body)));
    else return body;
}

/// Continues, ends or starts a climb, and sets the step's refusal. While climbing it also sets the mode and the move.
template <class Units, HasTrace Solids>
Shore update_climb(Swimmer& swimmer, const Body& body, float surface, const Command& command, const Solids& solids,
                   const Settings& settings, Step& step) {
    const GuardedWorld<Solids, Units> world(solids, step.faults);
    const bool was_climbing = swimmer.mode == Mode::climbing;
    if (!was_climbing || !continue_climb<Units>(swimmer, body, settings)) {
        step.refusal = check_preconditions(swimmer, body, surface, command.dt, settings);
        if (step.refusal != ClimbRefusal::none) return {};
        const Search search{.hull = hull_in<Units>(solids, settings),
                            .feet = body.feet,
                            .push = normalised(flat(body.move_input)),
                            .reach = was_climbing ? 2 * arm_reach : arm_reach,
                            .lowest = body.feet.z + (step.mode == Mode::wading ? host_step + trace_gap : 0),
                            .highest = surface + settings.max_bank};
        const Shore shore = try_to_climb<Units>(swimmer, body, search, command, world, settings, step);
        if (step.refusal != ClimbRefusal::none) return shore;
    }
    step.mode = Mode::climbing;
    step.bank_in_reach = true;
    step.refusal = ClimbRefusal::none;
    follow_route<Units>(swimmer, body, command.dt, world, hull_in<Units>(solids, settings), settings, step);
    return {};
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
