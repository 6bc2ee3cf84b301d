// Getting out, in a closed loop on random shores, with a box for a body.
#include <plain_worlds.hpp>
#include <raft.hpp>
#include <recordings.hpp>
#include <walker.hpp>

#include <set>

namespace {

constexpr float metre = Walker<BrushWorld>::metre;

class BoxHost {
public:
    BoxHost(std::vector<Brush> brushes, glm::vec3 feet)
        : walker_{BrushWorld(std::move(brushes)),
                  {.origin = detail::raised(feet, 0.9F) * metre, .hull = {glm::vec3{0.3F, 0.3F, 0.9F} * metre}}} {}

    immersion::Step step(const immersion::Command& command, immersion::Wave wave) {
        wave.height *= metre;
        wave.length *= metre;
        sea_.waves = {wave};
        return walker_.step(command, sea_);
    }
    [[nodiscard]] glm::vec3 feet() const { return walker_.feet(); }
    [[nodiscard]] bool grounded() const { return walker_.body.on_ground; }

private:
    Walker<BrushWorld> walker_;
    immersion::Swell sea_;
};

/// Seconds for the first climb at a shore, and the longest that it stood still, with a gap of `skin` around the body.
struct ClimbTime {
    float seconds = 0;
    float stall = 0;
    bool arrived = false;
};

ClimbTime time_climb(const shores::Shore& shore, glm::vec3 feet, float skin, float dt) {
    Walker<BrushWorld> walker{
        BrushWorld(shore.brushes),
        {.origin = detail::raised(feet, 0.9F) * metre, .hull = {(glm::vec3{0.3F, 0.3F, 0.9F} + skin) * metre}}};
    walker.skin = skin * metre;
    ClimbTime climb;
    float still = 0;
    for (int steps = 0; static_cast<float>(steps) * dt < 12; ++steps) {
        const glm::vec3 before = walker.feet();
        const immersion::Step step =
            walker.step({.dt = dt, .yaw = shore.heading + shore.aim, .forward = 1}, immersion::FlatWater{});
        if (step.events.stopped_climbing) break;
        if (step.mode != immersion::Mode::climbing) continue;
        climb.seconds += dt;
        still = distance(walker.feet(), before) < 0.3F * dt ? still + dt : 0;
        climb.stall = std::max(climb.stall, still);
        climb.arrived = step.bank.progress == 1;
        if (climb.arrived) break;
    }
    return climb;
}

/// A raft in open water.
struct RaftWorld {
    static constexpr Space space = goldsrc_units;
    plain::Brushes raft;
    glm::vec3 velocity{0};

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        Trace trace = raft.trace(from, to, hull);
        trace.velocity = velocity;
        return trace;
    }
    static Contents contents(glm::vec3) { return Contents::empty; }
};

class RaftHost {
public:
    RaftHost(const std::vector<Brush>& /*brushes*/, glm::vec3 feet)
        : walker_{{}, {.origin = detail::raised(feet, 0.9F) * metre, .hull = {glm::vec3{0.3F, 0.3F, 0.9F} * metre}}} {}

    /// It shoves a body that is in its way.
    void move_raft(const shores::Raft& raft, double time) {
        const glm::vec3 centre = raft.centre(time) * metre;
        walker_.world = {{{{.box = Box{centre, centre}.grown(raft.half_extents * metre)}}},
                         raft.velocity(time) * metre};
        const glm::vec3 moved = centre - std::exchange(last_centre_, centre);
        if (is_blocked(walker_.body.origin, walker_.body.hull, walker_.world)) walker_.body.origin += moved;
    }
    immersion::Step step(const immersion::Command& command, immersion::Wave /*wave*/, glm::vec3 flow = glm::vec3{0}) {
        return walker_.step(command, immersion::FlatWater{.flow = flow * metre});
    }
    [[nodiscard]] glm::vec3 feet() const { return walker_.feet(); }
    [[nodiscard]] bool grounded() const { return walker_.body.on_ground; }

private:
    Walker<RaftWorld> walker_;
    glm::vec3 last_centre_{0};
};

struct Start {
    glm::vec3 origin;
    float yaw;
    float surface;
};

/// A swimmer of the core's size who faces a wall.
std::optional<Start> afloat_at_a_wall(const BspWorld& map, chance::SeededDice& dice) {
    const std::vector<Box>& liquids = map.landmarks().liquids;
    const auto [low, high] = liquids.at(static_cast<std::size_t>(dice(0, static_cast<int>(liquids.size()) - 1)));
    const auto water =
        immersion::ContentsWater(map).sample((low + high + (high - low) * chance::within(dice, 1)) / 2.0F, 0);
    if (!water || water->surface == immersion::no_surface) return {};
    const glm::vec3 point = (low + high + (high - low) * chance::within(dice, 1)) / 2.0F;
    const glm::vec3 from{point.x, point.y, water->surface - 9};
    const glm::vec3 to = from + Intent(Command{.yaw = chance::real(dice, 0, 360)}).flat_forward() * 400.0F;
    const Trace wall = map.trace(from, to, map_hulls[1]);
    if (!wall.hit() || wall.start_solid || std::abs(wall.normal.z) > 0.7F) return {};
    const glm::vec3 origin = wall.end(from, to);
    const auto there = immersion::ContentsWater(map).sample(detail::raised(origin, -35), 0);
    if (!there || there->surface != water->surface) return {};
    return Start{origin, glm::degrees(std::atan2(-wall.normal.y, -wall.normal.x)), water->surface};
}

/// By a waterjump onto a bank of at most `max_bank`.
bool core_gets_out(const BspWorld& map, const Start& start) {
    Player player{.origin = start.origin};
    Events events;
    for (int tick = 0; tick < 100 && !(events.waterjump_ended && player.on_ground); ++tick)
        events += player_move(player, {.yaw = start.yaw, .forward = 250}, map);
    const float bank = player.origin.z - on_floor - start.surface;
    return events.waterjump_began == 1 && player.on_ground && !player.swimming() &&
           bank <= immersion::Settings{}.max_bank * metre;
}

bool layer_gets_out(const BspWorld& map, const Start& start) {
    Walker<const BspWorld&> walker{map, {.origin = start.origin, .hull = map_hulls[1]}};
    const glm::vec3 floating = detail::raised(start.origin, -15);
    walker.body.origin = map.trace(start.origin, floating, map_hulls[1]).end(start.origin, floating);
    for (int i = 0; i < 300; ++i) {
        const immersion::Step step = walker.step({.yaw = start.yaw, .forward = 1}, immersion::ContentsWater(map));
        if (!step.handled() && walker.body.on_ground && walker.body.origin.z > start.surface) return true;
    }
    return false;
}

} // namespace

TEST_CASE("property: a box gets out of random shores at the first try and stays in where there is no way") {
    CHECK(shores::all_kinds_go_right<BoxHost>(100));
}

TEST_CASE("property: with a skin of up to 0.1 m a climb takes at most 1.2 times as long and does not stall") {
    unsigned seed = 0;
    int climbs = 0;
    for (const shores::Kind& kind : shores::kinds) {
        for (int i = 0; i < 30; ++i) {
            chance::SeededDice dice{std::mt19937(++seed)};
            const shores::Shore shore = shores::make(kind, dice, 0);
            const glm::vec3 feet = shore.turned({-3, 0, std::max(-1.53F, 0.11F - shore.depth)});
            const float dt = 1 / std::array{30.0F, 60.0F, 144.0F, 1000.0F}.at(seed % 4);
            const ClimbTime bare = time_climb(shore, feet, 0, dt);
            const ClimbTime padded = time_climb(shore, feet, std::array{0.04F, 0.08F, 0.1F}.at(seed % 3), dt);
            if (bare.seconds == 0 || padded.seconds == 0) continue; // a beach, or no way out
            ++climbs;
            CHECK_MESSAGE((padded.arrived && padded.seconds <= 1.2F * bare.seconds && padded.stall <= 0.1F),
                          std::string(kind.name), ", seed ", seed, ": ", bare.seconds, " s became ", padded.seconds,
                          " with a stall of ", padded.stall);
        }
    }
    CHECK(climbs > 450);
}

TEST_CASE("property: a box boards a raft that bobs and drifts") {
    CHECK(shores::all_rafts_are_boarded<RaftHost>(600, 0));
}

TEST_CASE("property: on real maps the layer gets out where the core does" * doctest::skip(!exists(more_recordings))) {
    int places = 0;
    int missed = 0;
    for (const auto& entry : std::filesystem::directory_iterator(more_recordings / "maps")) {
        if (entry.path().extension() != ".bsp") continue;
        const BspWorld map = load_bsp(entry.path());
        chance::SeededDice dice;
        std::set<std::array<int, 4>> tried; // one start in each cell of 16 units, for each way to face
        for (int tries = 0; tries < 40'000; ++tries) {
            const auto start = afloat_at_a_wall(map, dice);
            if (!start || !core_gets_out(map, *start)) continue;
            const glm::ivec3 cell(start->origin / 16.0F);
            if (!tried.insert({cell.x, cell.y, cell.z, static_cast<int>(std::lround(start->yaw / 30))}).second)
                continue;
            ++places;
            if (layer_gets_out(map, *start) || ++missed > 20) continue;
            MESSAGE(entry.path().filename().string(), ": ", start->origin, " at yaw ", start->yaw);
        }
    }
    std::printf("the layer missed %d of %d places\n", missed, places);
    CHECK(places > 500);
    CHECK(missed * 100 <= places);
}
