// Swims and climbs out with the C++ calls, and prints the bits of each result. SameBits.cs must print the same.
#include <watermove/immersion.hpp>
#include <watermove/player_move.hpp>

#include <bit>
#include <cstdio>

namespace {

using namespace watermove;
using glm::vec3;

/// One solid box: a bank. Worlds.cs has the same worlds, operation for operation.
struct Solid {
    vec3 low, high;
    float gap;

    [[nodiscard]] Trace trace(vec3 from, vec3 to, Hull hull) const {
        float enter = -1;
        float leave = 1;
        vec3 normal{0};
        const vec3 motion = to - from;
        for (int axis = 0; axis < 3; ++axis) {
            const float to_low = low[axis] - hull.half_extents[axis] - from[axis];
            const float to_high = high[axis] + hull.half_extents[axis] - from[axis];
            const bool is_outside = to_low >= 0 || to_high <= 0;
            if (motion[axis] == 0) {
                if (is_outside) return {};
                continue;
            }
            const float near = (motion[axis] > 0 ? to_low : to_high) / motion[axis];
            leave = std::min(leave, (motion[axis] > 0 ? to_high : to_low) / motion[axis]);
            if (!is_outside || near <= enter) continue;
            enter = near;
            normal = vec3{0};
            normal[axis] = motion[axis] > 0 ? -1 : 1;
        }
        if (leave <= 0 || enter >= leave) return {};
        if (enter < 0) return trace_in_solid;
        Trace hit = stop_short(enter, normal, motion, gap);
        hit.id = 0x1'0000'0007;
        return hit;
    }
};

struct Canal : Solid {
    static Contents contents(vec3 point) { return point.z < 0 && point.x < 0 ? Contents::slime : Contents::empty; }
    static vec3 flow(vec3 point) { return {0, point.x / 16, 0}; }
    static Id ladder_at(vec3 origin, Hull hull) {
        return origin.z + hull.half_extents.z < -200 ? 0x1'0000'0002 : no_id;
    }
    static vec3 ladder_normal(Id ladder, vec3 origin) {
        return {ladder == 0x1'0000'0002 && origin.z < 0 ? -1 : 1, 0, 0};
    }
    static std::optional<vec3> push_at(vec3 origin, Hull hull) {
        return origin.x < -150 ? std::optional(vec3{hull.half_extents.z, 0, 0}) : std::nullopt;
    }
};

template <bool still> struct Harbour : Solid {
    static constexpr Space space = y_up_left_handed_metres;
    static constexpr bool is_still = still;

    static std::optional<immersion::Sample> sample(vec3 feet, double time, float depth = 0) {
        if (feet.z > 5.2F) return std::nullopt;
        const float rise = still ? 0 : 0.01F / (1 + depth);
        return immersion::Sample{.surface = rise * static_cast<float>(time),
                                 .rise = rise,
                                 .flow = {0.1F, 0, 0},
                                 .liquid = Contents::slime,
                                 .density = 1.05F,
                                 .thickness = 1.1F};
    }
};

void put(float value) {
    std::printf("%08x ", std::bit_cast<std::uint32_t>(value));
}
void put(vec3 value) {
    for (int axis = 0; axis < 3; ++axis) put(value[axis]);
}
template <class Integer> void put(Integer value) {
    std::printf("%lld ", static_cast<long long>(value));
}
void print(const auto&... values) {
    (put(values), ...);
    std::puts("");
}

void print_tick(const Player& p, const Events& e) {
    print(p.origin, p.velocity, p.waterjump_ms, p.water_level, p.liquid, p.on_ground, p.ducked, p.ducking, p.jump_held,
          p.duck_held, p.ground_id, p.base_velocity, p.pushed, p.on_ladder, e.stroke, e.waterjump_began,
          e.waterjump_ended, e.landed, e.landing_speed, e.push, e.faults.any());
    for (const Touch& touch : e.touches) print(touch.id, touch.normal, touch.velocity);
}

bool run_the_core() {
    const Canal canal{{{0, -9000, -9000}, {9000, 9000, 16}, 0.03125F}};
    Rules rules = half_life;
    rules.max_speed = 300;
    Player player{.origin = {-200, 0, -250}};
    int waterjumps = 0;
    for (int tick = 0; tick < 700; ++tick) {
        const Command command{10, -25, -3, 300, 20, 10, tick > 30 && tick < 250, tick > 650};
        if (tick >= 100 && tick < 120) {
            const WaterMove result = tick % 2 == 0 ? water_move(player, command, canal, rules)
                                                   : move_in_water(player, command, canal, rules);
            print(result.handled, result.land_ms, result.current);
            print_tick(player, result.events);
        } else {
            const Events events = player_move(player, command, canal, rules);
            waterjumps += events.waterjump_began;
            print_tick(player, events);
        }
    }
    return waterjumps > 0 && player.on_ground && player.origin.x > 0;
}

template <class Place, bool still> bool run_the_swim_controller(float height_above_feet) {
    const Harbour<still> harbour{{{-99, -99, 5}, {99, 0.4F, 99}, 0.001F}};
    const immersion::Settings settings{.swim_speed = 2, .energy_drain = 1};
    immersion::Swimmer swimmer{.energy = 50};
    Place place{{0, height_above_feet - 2.5F, 0}};
    for (int frame = 0; frame < 600; ++frame) {
        const immersion::Command command{.time = frame / 64.0,
                                         .dt = 1.0F / 64,
                                         .pitch = -10,
                                         .yaw = 5,
                                         .forward = 0.8F,
                                         .side = 0.1F,
                                         .up = 0.1F,
                                         .effort = 0.9F,
                                         .steer = {0, 0, 0.1F},
                                         .pace = 1.1F};
        const immersion::Step s = frame < 30 ? immersion::step(swimmer, place, command, harbour, settings)
                                             : immersion::step(swimmer, place, command, harbour, harbour, settings);
        place.position += s.displacement;
        const immersion::Events& e = s.events;
        print(swimmer.velocity, swimmer.energy, s.mode, s.found_water, s.immersion, s.displacement, s.liquid, s.surface,
              s.bank_in_reach, s.refusal, s.bank.target, s.bank.id, s.head_under, s.handled(), s.faults.any(),
              e.got_wet, e.dry_again, e.began_swimming, e.stopped_swimming, e.began_climbing, e.stopped_climbing,
              e.head_under, e.head_out);
        if (e.stopped_climbing) return place.position.y > height_above_feet + 0.39F;
    }
    return false;
}

} // namespace

int main() {
    const bool all_climbed_out = run_the_core() && run_the_swim_controller<immersion::Feet, true>(0) &&
                                 run_the_swim_controller<immersion::Centre, false>(0.9F);
    return all_climbed_out ? 0 : 1;
}
