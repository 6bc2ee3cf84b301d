// One hash over every state and event of long seeded runs of both models. It is the same on every platform.
// A change to it is a change to what users' replays and predictions give, and belongs in CHANGELOG.md.
#include <random.hpp>

#include <watermove/fixed_step.hpp>
#include <watermove/immersion.hpp>
#include <watermove/simulator.hpp>
#include <watermove/worlds/brush_world.hpp>
#include <watermove/worlds/bsp_world.hpp>
#include <watermove/worlds/waters.hpp>

#include <bit>
#include <cstdio>
#include <exception>

namespace {

using namespace watermove;

constexpr std::uint64_t pinned = 0x332fe3a3fa3ab39f;
constexpr int commands_a_run = 4000;

/// FNV-1a, a word at a time.
struct Hash {
    std::uint64_t value = 0xCBF29CE484222325;

    void add(float number) { value = (value ^ std::bit_cast<std::uint32_t>(number)) * 0x100000001B3; }
    void add(const glm::vec3& v) { add(v.x, v.y, v.z); }
    template <class Small> void add(Small small) { add(static_cast<float>(small)); }
    template <class A, class B, class... Rest> void add(const A& a, const B& b, const Rest&... rest) {
        add(a);
        add(b, rest...);
    }

    void add(const Player& p) {
        add(p.origin, p.velocity, p.eye_height, p.waterjump_push, p.waterjump_ms, p.stroke_ms, p.duck_ms, p.stamina_ms,
            p.water_level, p.liquid, p.on_ground, p.ducked);
    }
    void add(const Events& e) {
        add(e.entered_liquid, e.stroke, e.waterjump_ended, e.landed, e.nudged, e.impact_speed, e.landing_speed, e.push);
    }
};

/// The same brushes as a map, each a model of its own.
BspWorld as_map(const std::vector<Brush>& brushes) {
    detail::Map map{{}, {{{detail::empty_leaf, detail::empty_leaf, detail::empty_leaf}}}, {}, {.bounds = chance::room}};
    for (const Brush& brush : brushes) {
        detail::PlacedModel model{.skin = -2 - static_cast<int>(brush.contents)};
        for (std::size_t hull = 0; hull < map_hulls.size(); ++hull) {
            const detail::BrushChain chain(brush, map_hulls[hull]);
            const auto first = model.roots[hull] = static_cast<detail::NodeRef>(map.nodes.size());
            const auto placed = [&](detail::NodeRef child) { return child < 0 ? child : first + child; };
            for (detail::NodeRef node = 0; node < 6 + std::ssize(brush.cuts); ++node)
                map.nodes.push_back({chain.normal(node),
                                     chain.level(node),
                                     {placed(chain.child(node, false)), placed(chain.child(node, true))}});
        }
        (is_liquid(brush.contents) ? map.liquids : map.solids).push_back(model);
    }
    return BspWorld(map);
}

struct InMetres {
    static constexpr Space space = y_up_metres;
    using Units = Conversion<space, goldsrc_units>;
    const BrushWorld* world;

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        Trace trace = world->trace(Units::in(from), Units::in(to), Units::in(hull));
        trace.normal = Units::direction_out(trace.normal);
        return trace;
    }
    [[nodiscard]] Contents contents(glm::vec3 point) const { return world->contents(Units::in(point)); }
};

/// Calls `act(command)` with each command held for a while.
template <class Act> void for_each_command(chance::SeededDice& dice, const Act& act) {
    Command command;
    for (int i = 0; i < commands_a_run; ++i) {
        if (i % 25 == 0) command = chance::command(dice);
        command.yaw += 0.37F;
        act(command);
    }
}

void run_core(Hash& hash, chance::SeededDice& dice, const BrushWorld& world, const BspWorld& map, const Rules& rules) {
    constexpr glm::vec3 start{0, 0, 260}; // above every obstacle
    Player walker{.origin = start};
    Simulator on_map(walker, map, rules);
    Player in_metres{.origin = InMetres::Units::out(start)};
    FixedStep clock(1000.0F / 64);
    for_each_command(dice, [&](const Command& command) {
        Player swimmer = walker;
        hash.add(water_move(swimmer, command, world, rules).events);
        hash.add(player_move(walker, command, world, rules));
        hash.add(on_map.tick(command));
        hash.add(clock
                     .advance(in_metres, command,
                              [&](Player& player, const Command& tick) {
                                  return player_move(player, tick, InMetres{&world}, rules);
                              })
                     .origin);
        hash.add(swimmer, walker, on_map.player(), in_metres);
    });
}

template <class Water>
void run_layer(Hash& hash, chance::SeededDice& dice, const BrushWorld& world, const Water& water) {
    const immersion::CheckedSettings settings{
        {.density = 0.7F + chance::real(dice, 0, 1) / 3, .drag = chance::real(dice, 1, 9), .energy_drain = 1}};
    immersion::Swimmer swimmer{.energy = 100};
    Player body{.origin = {0, 0, 260}, .hull = {{11, 11, 35}}};
    double time = 1e6;
    for_each_command(dice, [&](const Command& input) {
        const immersion::Command command = chance::for_the_layer(input, time += static_cast<double>(input.ms) / 1000);
        const immersion::Step step =
            immersion::step(swimmer, immersion::Centre{body.origin}, command, water, world, settings);
        if (!step.handled()) swimmer.velocity = {input.forward / 4, input.side, -100};
        body.velocity = step.handled() ? step.displacement : swimmer.velocity * command.dt;
        slide(body, 1, world, counter_strike);
        hash.add(step.mode, step.immersion, step.speed_scale, step.displacement, swimmer.velocity, swimmer.energy,
                 swimmer.climb_target);
    });
}

} // namespace

int main() try {
    Hash hash;
    chance::SeededDice dice;
    for (int run = 0; run < 16; ++run) {
        const std::vector<Brush> brushes = chance::lagoon(dice, 20);
        const BrushWorld world(brushes);
        run_core(hash, dice, world, as_map(brushes), run % 2 == 0 ? counter_strike : half_life);
        run_layer(hash, dice, world, immersion::ContentsWater(world));
        run_layer(hash, dice, world, immersion::Swell{.waves = {{12, 3, 400}, {5, 1.3F, 90, {0.6F, 0.8F, 0}}}});
    }
    std::printf("%016llx %s\n", static_cast<unsigned long long>(hash.value),
                hash.value == pinned ? "as pinned" : "DIFFERS");
    return hash.value == pinned ? 0 : 1;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
