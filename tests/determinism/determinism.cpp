// One hash over every state and event of long seeded runs of both models. It is the same on every platform.
// A change to it is a change to what users' replays and predictions give, and belongs in CHANGELOG.md.
#include <random.hpp>

#include <watermove/fixed_step.hpp>
#include <watermove/immersion.hpp>
#include <watermove/simulator.hpp>
#include <watermove/worlds/brush_world.hpp>
#include <watermove/worlds/bsp_world.hpp>
#include <watermove/worlds/mesh_world.hpp>
#include <watermove/worlds/waters.hpp>

#include <bit>
#include <cstdio>
#include <cstring>
#include <exception>

namespace {

using namespace watermove;

constexpr std::uint64_t pinned = 0xf2a0d822479d224c;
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
            p.water_level, p.liquid, p.on_ground, p.ducked, p.base_velocity, p.pushed, p.on_ladder);
    }
    void add(const Events& e) {
        add(e.entered_liquid, e.stroke, e.waterjump_ended, e.landed, e.nudged, e.impact_speed, e.landing_speed, e.push,
            e.got_on_ladder);
    }
};

/// The same brushes as a map, each a model of its own.
BspWorld as_map(const std::vector<Brush>& brushes) {
    detail::Map map{.nodes = {}, .models = {{}}, .landmarks = {.bounds = chance::room}};
    for (const Brush& brush : brushes) {
        detail::PlacedModel model{
            .vector = brush.velocity, .skin = -2 - static_cast<int>(brush.contents), .bounds = brush.box};
        if (is_liquid(brush.contents)) model.role = detail::Role::liquid;
        if (brush.volume != Volume::none)
            model.role = brush.volume == Volume::ladder ? detail::Role::ladder : detail::Role::push;
        if (brush.contents == Contents::solid && !brush.cuts.empty())
            model.placement = detail::Placement::of({0, 0, -9}, {3, 40, -7});
        for (std::size_t hull = 0; hull < map_hulls.size(); ++hull) {
            const detail::BrushChain chain(brush, map_hulls[hull]);
            const auto first = model.roots[hull] = static_cast<detail::NodeRef>(map.nodes.size());
            const auto placed = [&](detail::NodeRef child) { return child < 0 ? child : first + child; };
            for (detail::NodeRef node = 0; node < 6 + std::ssize(brush.cuts); ++node)
                map.nodes.push_back({chain.normal(node),
                                     chain.level(node),
                                     {placed(chain.child(node, false)), placed(chain.child(node, true))}});
        }
        map.models.push_back(model);
    }
    return BspWorld(map);
}

/// A brush world in metres or, with no brushes, one that is all water and returns `answer` and `current`.
/// It is one type, so that a tick is compiled only once for both.
struct InMetres {
    static constexpr Space space = y_up_metres;
    using Units = Conversion<space, goldsrc_units>;
    const BrushWorld* world = nullptr;
    Trace answer{0.5F, {0, 1, 0}};
    glm::vec3 current{0};

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        if (!world) return answer;
        Trace trace = world->trace(Units::in(from), Units::in(to), Units::in(hull));
        trace.normal = Units::direction_out(trace.normal);
        return trace;
    }
    [[nodiscard]] Contents contents(glm::vec3 point) const {
        return world ? world->contents(Units::in(point)) : Contents::water;
    }
    [[nodiscard]] glm::vec3 flow(glm::vec3) const { return current; }
};

// The runs below have the build's flags, as a host's code does. So what they work out themselves is done here.
WATERMOVE_EXACT_BEGIN
void turn_a_little(Command& command) {
    command.yaw += 0.37F;
}

immersion::Settings random_settings(chance::SeededDice& dice) {
    return {.density = 0.7F + chance::real(dice, 0, 1) / 3,
            .drag = chance::real(dice, 1, 9),
            .energy_drain = 1,
            .dive_angle = 20};
}

immersion::Command next_step(const Command& input, double& time) {
    immersion::Command command = chance::for_the_layer(input, time += static_cast<double>(input.ms) / 1000);
    if (input.duck) command.steer = {0.3F, input.side / 300, -0.2F};
    if (input.duck) command.pace = 1.6F;
    return command;
}

glm::vec3 move_on_land(immersion::Swimmer& swimmer, const Command& input, float dt) {
    swimmer.velocity = {input.forward / 4, input.side, -100};
    return swimmer.velocity * dt;
}
WATERMOVE_EXACT_END

/// Calls `act(command)` with each command held for a while.
template <class Act> void for_each_command(chance::SeededDice& dice, const Act& act) {
    Command command;
    for (int i = 0; i < commands_a_run; ++i) {
        if (i % 25 == 0) command = chance::command(dice);
        turn_a_little(command);
        act(command);
    }
}

void run_core(Hash& hash, chance::SeededDice& dice, const BrushWorld& world, const BspWorld& map, const Rules& rules) {
    const glm::vec3 start{0, 0, 260}; // above every obstacle
    Player walker{.origin = start};
    Simulator on_map(walker, map, rules);
    Player in_metres{.origin = {0, 6.6F, 0}};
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
    const immersion::CheckedSettings settings = random_settings(dice);
    immersion::Swimmer swimmer{.energy = 100};
    Player body{.origin = {0, 0, 260}, .hull = {{11, 11, 35}}};
    double time = 1e6;
    for_each_command(dice, [&](const Command& input) {
        const immersion::Command command = next_step(input, time);
        const immersion::Step step =
            immersion::step(swimmer, immersion::Centre{body.origin}, command, water, world, settings);
        body.velocity = step.handled() ? step.displacement : move_on_land(swimmer, input, command.dt);
        slide(body, 1, world, counter_strike);
        hash.add(step.mode, step.immersion, step.speed_scale, step.displacement, swimmer.velocity, swimmer.energy,
                 swimmer.climb_target, step.current, step.fall_scale, step.refusal, step.bank.progress);
    });
}

void run_mesh(Hash& hash, chance::SeededDice& dice) {
    std::vector<Triangle> triangles(200);
    for (Triangle& triangle : triangles)
        triangle = {chance::within(dice, 9), chance::within(dice, 9), chance::within(dice, 9)};
    const MeshWorld<y_up_metres> mesh(triangles);
    for (int i = 0; i < 2000; ++i) {
        const glm::vec3 from = chance::within(dice, 12);
        const Trace trace = mesh.trace(from, chance::within(dice, 12), {glm::vec3{i % 2 == 0 ? 0.1F : 0}});
        hash.add(trace.fraction, trace.normal);
    }
}

/// Long enough for a decaying velocity to reach the denormals, which a fast-math build flushes to zero.
void run_to_rest(Hash& hash) {
    const BrushWorld lake({{.contents = Contents::water, .box = {{-9999, -9999, -9999}, {9999, 9999, 0}}}});
    Player player{.origin = {0, 0, -100}, .velocity = {100, 30, 0}};
    immersion::Swimmer swimmer{.velocity = {2, 1, 0}};
    for (int i = 0; i < 4000; ++i) {
        player_move(player, {}, lake);
        immersion::step(swimmer, immersion::Feet{{0, 0, -9}}, {}, immersion::FlatWater{});
        hash.add(player, swimmer.velocity);
    }
}

/// As if read from the network: the compiler cannot know that it is a NaN.
void poison(float& number) {
    static const volatile std::uint32_t nan = 0x7FC0'0000;
    const std::uint32_t bits = nan;
    std::memcpy(&number, &bits, sizeof number);
}

/// Everything that goes into a tick and a step.
struct Inputs {
    Player player;
    Command command;
    Rules rules;
    InMetres world;
    immersion::Swimmer swimmer;
    immersion::Feet feet{{0, 0, -9}};
    immersion::Command stroke;
    immersion::Settings settings;
    immersion::FlatWater water;
};

bool catches_nan() {
    Inputs in;
    bool all_caught = true;
    const auto expect = [&](bool Faults::* fault, std::initializer_list<float*> numbers) {
        for (float* number : numbers) {
            in = {};
            poison(*number);
            Faults faults = player_move(in.player, in.command, in.world, in.rules).faults;
            faults |= immersion::step(in.swimmer, in.feet, in.stroke, in.water, in.settings).faults;
            Faults expected;
            expected.*fault = true;
            all_caught &=
                faults == expected &&
                (faults.bad_player || (detail::is_sane(in.player) && detail::is_within(in.swimmer.velocity, 9)));
        }
    };
    expect(&Faults::bad_player, {&in.player.origin.y, &in.player.stroke_ms, &in.swimmer.velocity.z, &in.swimmer.energy,
                                 &in.feet.position.x});
    expect(&Faults::bad_command, {&in.command.ms, &in.command.yaw, &in.command.side, &in.stroke.dt, &in.stroke.pitch,
                                  &in.stroke.up, &in.stroke.effort});
    expect(&Faults::bad_rules, {&in.rules.friction, &in.settings.drag});
    expect(&Faults::bad_world, {&in.world.answer.fraction, &in.world.answer.normal.x, &in.world.answer.velocity.y,
                                &in.world.current.z, &in.water.surface, &in.water.flow.x});
    return all_caught;
}

} // namespace

int main() try {
    Hash hash;
    chance::SeededDice dice;
    for (int run = 0; run < 16; ++run) {
        const std::vector<Brush> brushes = chance::lagoon(dice, 20);
        const BrushWorld world(brushes);
        Rules rules = run % 2 == 0 ? counter_strike : half_life;
        if (run % 3 == 0) rules.roll_angle = 2;
        if (run % 5 == 0) rules.friction_scale = 0.6F;
        run_core(hash, dice, world, as_map(brushes), rules);
        run_layer(hash, dice, world, immersion::ContentsWater(world));
        run_layer(hash, dice, world, immersion::Swell{.waves = {{12, 3, 400}, {5, 1.3F, 90, {0.6F, 0.8F, 0}}}});
    }
    run_mesh(hash, dice);
    run_to_rest(hash);
    const bool caught = catches_nan();
    std::printf("%016llx %s, NaN %s\n", static_cast<unsigned long long>(hash.value),
                hash.value == pinned ? "as pinned" : "DIFFERS", caught ? "caught" : "MISSED");
    return hash.value == pinned && caught ? 0 : 1;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
