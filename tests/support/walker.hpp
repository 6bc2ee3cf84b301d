// A host for the layer with a box for a body, in a world in game units. It slides and steps by the core's own rules.
#pragma once

#include <watermove/goldsrc/walk.hpp>
#include <watermove/immersion.hpp>

template <class W> struct Walker {
    static constexpr float metre = 1 / watermove::metres_per_game_unit;
    static constexpr watermove::Rules rules{.step_size = 0.31F * metre, .clip_threshold = 0};

    W world;
    watermove::Player body;
    watermove::immersion::CheckedSettings settings{};
    watermove::immersion::Swimmer swimmer{};
    float skin = 0; ///< by which `body.hull` is larger than the body that the layer is told of

    template <class Water> watermove::immersion::Step step(watermove::immersion::Command command, const Water& water) {
        using namespace watermove;
        command.grounded = body.on_ground;
        const auto step = immersion::step(swimmer, immersion::Feet{feet() * metre}, command, water, world, settings);
        if (step.handled()) move_by(step.displacement);
        else walk(command, step);
        return step;
    }

    /// In metres.
    [[nodiscard]] glm::vec3 feet() const {
        return watermove::detail::raised(body.origin, skin - body.hull.half_extents.z) / metre;
    }

private:
    void move_by(glm::vec3 displacement) {
        using namespace watermove;
        body.on_ground = false;
        for (int hits = 0; hits < 4; ++hits) {
            const Trace trace = world.trace(body.origin, body.origin + displacement, body.hull);
            body.origin = trace.end(body.origin, body.origin + displacement);
            if (!trace.hit()) return;
            swimmer.velocity -=
                trace.normal * std::min(detail::dot(swimmer.velocity - trace.velocity, trace.normal), 0.0F);
            // A hair off the surface, or rounding would meet it again.
            displacement *= 1 - trace.fraction;
            displacement += trace.normal * (0.0005F - detail::dot(displacement, trace.normal));
        }
    }

    void walk(const watermove::immersion::Command& command, const watermove::immersion::Step& step) {
        using namespace watermove;
        body.velocity = swimmer.velocity;
        find_footing();
        if (body.on_ground) {
            const float speed = 4 * metre * command.forward * step.speed_scale;
            body.velocity =
                Intent(Command{.yaw = command.yaw}).flat_forward() * speed + detail::flat(body.ground_velocity);
            const Trace trace = detail::move_if_clear(body, command.dt, world);
            if (trace.hit()) detail::slide_or_step(body, command.dt, trace, world, rules, nullptr);
            body.velocity.z = 0;
        } else {
            body.velocity.z -= 9.81F * metre * command.dt;
            slide(body, command.dt, world, rules);
        }
        swimmer.velocity = body.velocity;
    }

    void find_footing() {
        watermove::Touches ignored;
        watermove::detail::find_ground(body, watermove::detail::trace_below(body, world, rules), rules, ignored);
    }
};
