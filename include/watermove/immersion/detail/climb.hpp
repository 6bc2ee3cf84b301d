// When a climb starts, how it follows its route, and when it ends. `update_climb`, at the bottom, is what the step
// calls. Z is up, in metres.
#pragma once

#include <watermove/immersion/detail/bank.hpp>
#include <watermove/immersion/detail/motion.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion::detail {

inline constexpr float least_immersion = 0.25F; ///< for a wader to climb
inline constexpr float least_push = 0.1F;       ///< of the stick
inline constexpr float blast_speed = 2;         ///< m/s relative to the bank
inline constexpr float search_interval = 0.1F;  ///< seconds, or metres, after which a failed search runs again
inline constexpr float recovery_seconds = 0.5F; ///< after a blast, in which no climb starts

/// What a climb reads of the step.
struct Climber {
    const Body& body;
    const glm::vec3& input;
    float surface;
    const Command& command;
    const Settings& settings;
};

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

/// Whether the host's collision took away more than half of the last step's move. A tiny move may be lost to rounding.
inline bool is_held_back(const Swimmer::Memory& memory, const Body& body) {
    const glm::vec3 carried = memory.route.velocity * memory.last_dt;
    const glm::vec3 sent = memory.last_displacement - carried;
    return !is_within(sent, 0.0005F) && dot(body.moved - carried, sent) < dot(sent, sent) / 2;
}

/// A controller's skin catches on a post or an overhang that the body itself clears. This is the direction away from
/// that, or zero.
template <HasTrace W>
glm::vec3 away_from_snag(const glm::vec3& centre, const glm::vec3& heading, const glm::vec3& normal, const W& world,
                         const Hull& hull) {
    const glm::vec3 side{normal.y, -normal.x, 0};
    glm::vec3 away{0};
    for (const glm::vec3& offset : {normal, -normal, side, -side, {0, 0, 1}, {0, 0, -1}}) {
        const glm::vec3 from = centre + offset * skin_reach;
        if (world.trace(from, from + with_length(heading, 2 * skin_reach), hull).hit()) away -= offset;
    }
    return normalised(settled(away, 0.01F));
}

/// One step along the route. It ends at a corner rather than cut it.
template <class Units, HasTrace W>
WATERMOVE_OUT_OF_LINE void follow_route(Swimmer& swimmer, const Climber& climber, bool held_back, const W& world,
                                        const Hull& hull, Step& step) {
    Swimmer::Memory& memory = swimmer.memory;
    Route& route = memory.route;
    const float dt = climber.command.dt;
    glm::vec3 target = Units::in(swimmer.climb_target);

    // The bank may have changed its speed, or bobbed.
    const glm::vec3 above = raised(target, hull.half_extents.z + headroom);
    if (const Trace ground = world.trace(above, raised(above, -2 * headroom), hull); is_footing(ground)) {
        route.velocity = shape_velocity(ground);
        target.z += settled(headroom - 2 * headroom * ground.fraction, 0.001F);
    }

    const glm::vec3& feet = climber.body.feet;
    const auto to_corner = [&] { return corner_of(route, memory.corners_passed) - (feet - target); };
    glm::vec3 dodge{0};
    if (held_back && is_within(to_corner(), 2 * max_skin)) ++memory.corners_passed; // a skin cannot get any nearer
    else if (held_back)
        dodge = away_from_snag(raised(feet, hull.half_extents.z), to_corner(), route.normal, world, hull);
    while (!has_arrived(memory) && is_within(to_corner(), 0.001F)) ++memory.corners_passed;

    const float stride = climber.settings.climb_speed * dt;
    const glm::vec3 move = is_zero(dodge) ? capped(to_corner(), stride) : dodge * at_most(stride, max_skin);
    if (!is_zero(dodge)) { // the rest of the route moves aside too
        target += flat(move);
        for (glm::vec3& corner : route.corners) corner.z += move.z;
    } else if (!has_arrived(memory) && is_within(to_corner(), stride)) {
        ++memory.corners_passed;
    }
    const float left = length_left(route, memory.corners_passed, feet + move - target);
    target += route.velocity * dt;

    swimmer.climb_target = Units::out(target);
    swimmer.climb_seconds -= at_most(dt, 0.05F); // a long step spends most of its time at a corner
    step.displacement = Units::out(move + route.velocity * dt);
    step.bank = {swimmer.climb_target, Units::direction_out(route.normal),
                 left < route.length ? 1 - left / route.length : 0, route.id};
}

// ---- Ending a climb

/// False once the body has arrived, steers away, is blasted or teleported, or is blocked and cannot arrive in time.
template <class Units> bool continue_climb(Swimmer& swimmer, const Climber& climber) {
    const auto& [body, input, surface, command, settings] = climber;
    Swimmer::Memory& memory = swimmer.memory;
    const float push = length(flat(input));
    const bool steers_away =
        push >= least_push && dot(input, memory.route.normal) > push / 2; // over 120° from the bank
    const bool blasted = !is_within(body.velocity - memory.route.velocity, blast_speed);
    const float left = length_left(memory.route, memory.corners_passed, body.feet - Units::in(swimmer.climb_target));
    const bool blocked = left > swimmer.climb_seconds * settings.climb_speed;
    if (!has_arrived(memory) && !steers_away && !blasted && !blocked && !is_teleported(memory, body)) return true;
    swimmer.climb_seconds = 0;
    memory.refused = {ClimbRefusal::thrown, blasted ? recovery_seconds : 0};
    return false;
}

// ---- Starting a climb

/// Horizontal and of unit length: along the input or, with a neutral stick, the command's facing. Else zero.
template <class Units> glm::vec3 search_direction(const Climber& climber) {
    const bool neutral = length(flat(climber.input)) < least_push;
    return normalised(settled(flat(neutral ? Units::direction_in(climber.command.facing) : climber.input), 1e-6F));
}

/// Ages the cached result of a failed search, and returns whether it still holds. It expires when the body has waited
/// or moved by `search_interval`, or has turned. The pause after a blast expires only with time.
inline bool is_search_cached(Refused& refused, const glm::vec3& direction, const glm::vec3& moved, float dt) {
    if (refused.seconds <= 0) return false;
    if (refused.cause != ClimbRefusal::thrown)
        dt = dot(direction, refused.push) > 0.99F ? at_least(dt, length(moved)) : refused.seconds;
    refused.seconds = settled(at_least(refused.seconds - dt, 0.0F));
    return refused.seconds > 0;
}

/// The refusals that need no trace.
inline ClimbRefusal check_preconditions(Refused& refused, const Climber& climber, const glm::vec3& direction,
                                        const Step& step) {
    const auto& [body, input, surface, command, settings] = climber;
    const bool cached = is_search_cached(refused, direction, body.moved, command.dt);
    if (step.mode != Mode::swimming && step.immersion < least_immersion) return ClimbRefusal::too_shallow;
    if (surface - body.feet.z > settings.height + arm_reach) return ClimbRefusal::too_deep;
    if (is_zero(direction)) return ClimbRefusal::not_pushing;
    if (-input.z > at_least(length(flat(input)), least_push)) return ClimbRefusal::diving;
    return cached ? refused.cause : ClimbRefusal::none;
}

/// The refusals for a bank that is in reach. A climb from one sunken step goes on to the next without a button.
inline ClimbRefusal check_climber(const Swimmer& swimmer, const Climber& climber, const Route& route) {
    const auto& [body, input, surface, command, settings] = climber;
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
Shore try_to_climb(Swimmer& swimmer, const Climber& climber, const Search& search, const W& world, Step& step) {
    const auto [shore, refusal, target, route] = BankFinder(world, search).find();
    if (refusal != ClimbRefusal::none) {
        // Swimming needs a beach or a slope in every step, so those are not cached.
        swimmer.memory.refused = {refusal, shore.beach || shore.has_slope() ? 0 : search_interval, search.push};
        step.refusal = refusal;
        return shore;
    }
    step.bank_in_reach = true;
    step.bank = {Units::out(target), Units::direction_out(route.normal), 0, route.id};
    step.refusal = check_climber(swimmer, climber, route);
    if (step.refusal != ClimbRefusal::none) return shore;

    swimmer.climb_target = step.bank.target;
    swimmer.memory.route = route;
    swimmer.memory.route.length = length_left(route, 0, search.feet - target);
    swimmer.memory.corners_passed = 0;
    swimmer.climb_seconds = 1.5F * swimmer.memory.route.length / climber.settings.climb_speed + 0.3F;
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
Shore update_climb(Swimmer& swimmer, const Climber& climber, const Solids& solids, Step& step) {
    const auto& [body, input, surface, command, settings] = climber;
    const GuardedWorld<Solids, Units> world(solids, step.faults);
    const bool was_climbing = swimmer.mode == Mode::climbing;
    const bool continues = was_climbing && continue_climb<Units>(swimmer, climber);
    if (!continues) {
        const glm::vec3 direction = search_direction<Units>(climber);
        step.refusal = check_preconditions(swimmer.memory.refused, climber, direction, step);
        if (step.refusal != ClimbRefusal::none) return {};
        const Search search{.hull = hull_in<Units>(solids, settings),
                            .feet = body.feet,
                            .push = direction,
                            .reach = was_climbing ? 2 * arm_reach : arm_reach,
                            .lowest = body.feet.z + (step.mode == Mode::wading ? host_step + trace_gap : 0),
                            .highest = surface + settings.max_bank};
        const Shore shore = try_to_climb<Units>(swimmer, climber, search, world, step);
        if (step.refusal != ClimbRefusal::none) return shore;
    }
    step.mode = Mode::climbing;
    step.bank_in_reach = true;
    step.refusal = ClimbRefusal::none;
    follow_route<Units>(swimmer, climber, continues && is_held_back(swimmer.memory, body), world,
                        hull_in<Units>(solids, settings), step);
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
