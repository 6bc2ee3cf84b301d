// A game with its own walking and whole-tick gravity. The lines marked "water" are all that it adds.
#pragma once

#include <watermove/water_move.hpp>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <cmath>

template <watermove::World Level> class Game {
public:
    watermove::Player player; // water: origin, velocity and on_ground are the game's as much as the library's

    Game(const Level& level, glm::vec3 origin)
        : player{.origin = origin, .hull = {{16, 16, 36}}, .eye_height = 17}, level_(&level) {}

    watermove::Events tick(const watermove::Command& command) {
        const watermove::WaterMove water = watermove::water_move(player, command, *level_); // water

        // water: a waterjump ends with the feet just clear and the wall still in the way. This game has no
        // air control to carry the player onto the bank, so it keeps the push until the top of the arc.
        if (water.events.waterjump_ended) push_ = water.events.push;
        if (player.velocity.z <= 0) push_ = {};

        if (water.land_ms > 0) land_move(command, water.land_ms / 1000, water.current); // water
        return water.events;
    }

private:
    static constexpr float gravity = 800;

    void land_move(const watermove::Command& command, float dt, glm::vec3 current) {
        if (player.on_ground) {
            const float yaw = glm::radians(command.yaw);
            player.velocity = glm::vec3{std::cos(yaw), std::sin(yaw), 0} * command.forward;
        }
        if (push_ != glm::vec3{0}) player.velocity = {push_.x, push_.y, player.velocity.z}; // water
        player.velocity.z -= gravity * dt;

        // The simplest collision there is: one axis at a time.
        player.on_ground = false;
        for (const int axis : {2, 0, 1}) {
            glm::vec3 target = player.origin;
            target[axis] += (player.velocity[axis] + current[axis]) * dt;
            const watermove::Trace trace = level_->trace(player.origin, target, player.hull);
            player.origin = trace.end(player.origin, target);
            if (trace.hit()) player.velocity[axis] = 0;
            player.on_ground |= trace.normal.z > 0.7F;
        }
    }

    const Level* level_;
    glm::vec3 push_{0};
};
