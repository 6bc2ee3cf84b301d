// The experiments behind the headline figures: Counter-Strike, the USP, 10 ms ticks.
#pragma once

#include "bisection.hpp"
#include "scene.hpp"

#include <algorithm>
#include <cmath>

namespace figures {

using namespace scenes;

inline glm::vec3 steady_velocity(const Command& command, Contents liquid = Contents::water) {
    return Scene(lake({}, liquid), {0, 0, -300}).hold(command, 200).velocity;
}

struct Bobbing {
    int usual_period = 0; ///< ticks
    float speed_after_ten_touches = 0;
};

/// Jump held at the surface.
inline Bobbing bobbing(float entry_speed) {
    Scene scene(lake(), {-2000, 0, 5}, {entry_speed, 0, 0});
    Bobbing result;
    std::vector<int> periods;
    for (int tick = 0, last_touch = 0; tick < 1000 && periods.size() < 10; ++tick) {
        const bool touches = scene.player.swimming();
        scene.tick(jump);
        if (!touches) continue;
        periods.push_back(tick - std::exchange(last_touch, tick));
        result.speed_after_ten_touches = scene.player.velocity.x;
    }
    if (!periods.empty())
        result.usual_period =
            std::ranges::max(periods, {}, [&](int period) { return std::ranges::count(periods, period); });
    return result;
}

inline bool swims_over_step(float height, float pitch = 0) {
    Scene scene(lake({bank(floor_z + height)}), {-50, 0, floor_z + on_floor});
    return scene.hold({.pitch = pitch, .forward = 250}, 100).origin.x > 0;
}

/// A swimmer facing a bank too high to land on, so that the whole arc shows.
inline Scene before_high_bank(float depth = 0.5F) {
    return {lake({bank(35)}), {at_wall, 0, -depth}};
}

struct Waterjump {
    float speed = 0;        ///< upward, while it runs
    int ticks_to_apex = 0;  ///< from the tick that ends it
    float velocity_sum = 0; ///< of those ticks' vz, times dt
    float rise = 0;         ///< of the origin in those ticks
    float feet_peak = 0;    ///< above the surface
};

/// `tick(scene)` runs 10 ms of some host's movement.
template <class Tick> Waterjump measure_waterjump(Scene scene, const Tick& tick) {
    Waterjump result;
    const Player& player = scene.player;
    float start = 0;
    for (tick(scene); player.waterjumping(); tick(scene)) {
        result.speed = player.velocity.z;
        start = player.origin.z;
    }
    for (; player.velocity.z > -1; tick(scene)) {
        ++result.ticks_to_apex;
        result.velocity_sum += player.velocity.z * 0.01F;
        result.rise = player.origin.z - start;
        result.feet_peak = scene.feet();
    }
    return result;
}

inline Waterjump waterjump_in_goldsrc(float depth = 0.5F) {
    return measure_waterjump(before_high_bank(depth), [](Scene& scene) { scene.tick(idle); });
}

/// In a host that applies a whole tick of gravity before it moves, as most engines do.
inline Waterjump waterjump_with_whole_tick_gravity(float depth = 0.5F) {
    return measure_waterjump(before_high_bank(depth), [](Scene& scene) {
        if (water_move(scene.player, idle, scene.world, scene.rules).handled) return;
        scene.player.velocity.z -= scene.rules.gravity * 0.01F;
        scene.player.origin.z += scene.player.velocity.z * 0.01F;
    });
}

/// Swims at a bank from this depth, and perhaps ducks once clear of the water.
inline bool climbs_out(Scene& scene, bool duck_in_the_air = false) {
    if (!scene.hold_until(forward, &Events::waterjump_ended)) return false;
    const Player& player = scene.hold({.forward = 250, .duck = duck_in_the_air}, 60);
    return player.on_ground && !player.swimming();
}

inline bool clears_bank(float height, float depth, bool duck_in_the_air = false) {
    Scene scene(lake({bank(height)}), {-40, 0, -depth});
    return climbs_out(scene, duck_in_the_air);
}

inline bool starts_waterjump(const Brush& wall, glm::vec3 origin, float yaw = 0) {
    return Scene(lake({wall}), origin).tick({.yaw = yaw}).waterjump_began != 0;
}

inline float widest_yaw(float x) {
    return limit(0, 90, [&](float yaw) { return starts_waterjump(bank(16), {x, 0, -4}, yaw); });
}

inline float steepest_lean() {
    return limit(0, 8, [](float lean) { return starts_waterjump(leaning_bank(16, lean), {-22, 0, -4}); });
}

inline float least_depth_at_level_bank() {
    return limit(12, 0, [](float depth) { return starts_waterjump(bank(0), {at_wall, 0, -depth}); });
}

/// The highest whole-numbered value up to 40 that passes.
template <class Test> float highest(const Test& passes) {
    int value = 40;
    while (value > 0 && !passes(static_cast<float>(value))) --value;
    return static_cast<float>(value);
}

/// At whatever moment of a tick the feet clear the water: tried from depths 0.05 apart over a whole tick's rise.
inline bool always_clears_bank(float height, bool duck_in_the_air = false) {
    bool tried = false;
    for (int i = 1; i <= 44; ++i) {
        const float depth = 0.05F * static_cast<float>(i);
        if (!starts_waterjump(bank(height), {at_wall, 0, -depth})) continue;
        if (!clears_bank(height, depth, duck_in_the_air)) return false;
        tried = true;
    }
    return tried;
}

} // namespace figures
