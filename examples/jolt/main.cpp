// Tries the port on a level like a real one, and fails if a figure is off.
#include "level.hpp"
#include "swimming_character.hpp"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <glm/geometric.hpp>
#include <watermove/check_world.hpp>
#include <watermove/worlds/waters.hpp>

#include <cmath>
#include <cstdio>
#include <random>
#include <string>
#include <vector>

namespace {

constexpr float dt = 1.0F / 60;
constexpr watermove::Hull body_hull{{0.3F, 0.9F, 0.3F}};

bool shows(const char* what, double figure, double expected, double tolerance = 0) {
    const bool right = std::abs(figure - expected) <= tolerance;
    std::printf("  %-48s %8.3f", what, figure);
    if (!right) std::printf("  should be %.3f", expected);
    std::puts("");
    return right;
}

/// A character with an inner body, and the game's loop around it.
class Game {
public:
    Level level;
    SwimmingCharacter character;

    explicit Game(glm::dvec3 centre, float level_x = 0)
        : level(level_x), character(level.physics.system, centre, true) {}

    void play(float seconds, immersion::Command command, const immersion::Water auto& water) {
        for (const double end = time_ + seconds; time_ < end - dt / 2; time_ += dt) {
            command.time = time_;
            const immersion::Step step = character.update(command, water, level.physics.allocator);
            level.physics.system.Update(dt, 1, &level.physics.allocator, &jobs_);
            if (modes_.empty()) modes_ = name_of(step.mode);
            else if (step.mode != mode_) modes_.append(" ").append(name_of(step.mode));
            mode_ = step.mode;
        }
    }
    void play(float seconds, const immersion::Command& command = {}) { play(seconds, command, level.water); }

    /// The capsule's lowest point.
    [[nodiscard]] double feet() const { return character.centre().y - character.size().height / 2; }

    [[nodiscard]] bool went_through(const char* modes) const {
        std::printf("  %s\n", modes_.c_str());
        if (modes_ != modes) std::printf("  should be %s\n", modes);
        return modes_ == modes;
    }

    [[nodiscard]] bool stands_on(JPH::BodyID ground, float height) const {
        const bool right = shows("feet, m", feet(), height, 0.03);
        return shows("stands on that body", character.body->GetGroundBodyID() == ground, 1) && right;
    }

private:
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    double time_ = 0;
    immersion::Mode mode_ = immersion::Mode::dry;
    std::string modes_;
};

/// From inside the water's sensor and the character's own inner body.
bool keeps_the_contract() {
    const Game game({0, 0, 0});
    const JoltWorld world{&game.level.physics.system, game.character.body->GetInnerBodyID()};
    std::mt19937 random(1); // the same places in every run
    const auto from_to = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
    int breaches = 0;
    for (int i = 0; i < 200; ++i) {
        const glm::vec3 place{from_to(-11, 19), from_to(-2, 0), from_to(-19, 19)};
        game.character.body->SetPosition(JPH::RVec3(to_jolt(place)));
        for (const watermove::Breach& breach :
             watermove::check_world(world, place, body_hull, watermove::Models::both)) {
            std::printf("%s at %g %g %g: %s\n", breach.clause, breach.from.x, breach.from.y, breach.from.z,
                        breach.advice);
            ++breaches;
        }
    }
    std::puts("The policy");
    return shows("breaches of the contract from 200 places", breaches, 0);
}

bool gets_out(const char* name, JPH::BodyID Level::* shore, float yaw, const char* modes, float level_x = 0) {
    std::printf("Out over %s\n", name);
    Game game({level_x, -0.7, 0}, level_x);
    const immersion::Command forward{.yaw = yaw, .forward = 1};
    game.play(3, forward);
    const glm::dvec3 before = game.character.centre();
    game.play(1, forward);
    bool right = shows("swims at, m/s", glm::distance(game.character.centre(), before), 2.5, 0.025);
    game.play(7, forward);
    right &= game.went_through(modes);
    return game.stands_on(game.level.*shore, Level::bank_height) && right;
}

bool crosses_a_swell(float phase) {
    std::printf("Down the beach and through a swell, at phase %.2f\n", phase);
    const immersion::Swell sea{
        .waves = {{.height = 0.3F, .period = 3, .length = 14, .direction = {-1, 0, 0}, .phase = phase}}};
    Game game({-25, 1.35, 0});
    game.play(21, {.yaw = -90, .forward = 1}, sea);
    const bool right = game.went_through("dry wading swimming climbing dry");
    return game.stands_on(game.level.dam, Level::bank_height) && right;
}

bool boards_a_boat() {
    std::puts("Onto a boat that drifts and turns");
    Game game({0, -0.7, 0});
    const JPH::Vec3 drift(0.8F, 0, -0.3F);
    const JPH::BodyID boat = game.level.launch_boat({-2, 0, -6}, drift, 0.1F);
    const watermove::Trace deck = JoltWorld{&game.level.physics.system}.trace({-2, 2, -6}, {-2, 0, -6}, body_hull);
    bool right = shows("a trace gives its middle's speed, m/s", glm::length(deck.velocity), drift.Length(), 0.03);
    for (int frame = 0; frame < 600 && game.character.body->GetGroundBodyID() != boat; ++frame)
        game.play(dt, {.forward = 1});
    game.play(0.3F, {.forward = 1});

    const auto place_on_deck = [&] {
        return game.level.physics.system.GetBodyInterface().GetWorldTransform(boat).InversedRotationTranslation() *
               game.character.body->GetPosition();
    };
    const JPH::RVec3 boarded = place_on_deck();
    game.play(3);
    right &= game.went_through("swimming climbing dry");
    right &= shows("slips on the deck in 3 s, m", (place_on_deck() - boarded).Length(), 0, 0.05);
    return game.stands_on(boat, Level::deck_height) && right;
}

bool changes_height(float height) {
    std::printf("With a height of %.1f m from the middle of a swim\n", height);
    Game game({0, -0.7, -15});
    game.play(1, {.forward = 1});
    game.character.settings.height = height;
    game.play(4, {.forward = 1});
    const JPH::RefConst<JPH::Shape> inner =
        game.level.physics.system.GetBodyInterface().GetShape(game.character.body->GetInnerBodyID());
    const bool right = shows("the inner body's height, m", inner->GetLocalBounds().GetSize().GetY(), height, 0.001);
    return game.stands_on(game.level.quay, Level::bank_height) && right;
}

bool passes_a_tunnel(float diving_height) {
    std::printf("At a tunnel 0.8 m high, with a diving height of %.1f m\n", diving_height);
    Game game({0, -0.7, -6});
    game.level.physics.add(JPH::BoxShapeSettings({40, 3, 2}), {0, Level::floor_height + 0.8F + 3, -10});
    game.character.diving_height = diving_height;
    game.play(3, {.up = -1});
    game.play(3, {.forward = 1});
    if (diving_height == 0) return shows("stops before it, at z", game.character.centre().z, -7.7, 0.05);
    game.play(2, {.up = 1});
    game.play(4, {.forward = 1});
    bool right = game.went_through("swimming climbing dry");
    right &= shows("height again, m", game.character.size().height, game.character.settings.height);
    return game.stands_on(game.level.quay, Level::bank_height) && right;
}

/// From each frame of a dive, a climb and a walk, another machine takes a snapshot and plays on for half a second.
bool rolls_back() {
    std::puts("Snapshots restored on a machine with another anchor");
    constexpr float level_x = 1000;
    Game server({level_x, -3, -16}, level_x);
    Game client({level_x - 30, -0.7, 0}, level_x);
    constexpr immersion::Command input{.pitch = 20, .forward = 1};
    constexpr std::size_t frames = 240;
    constexpr std::size_t ahead = 30;
    std::vector<SwimmingCharacter::Snapshot> history;
    while (history.size() < frames + ahead) {
        server.play(dt, input);
        history.push_back(server.character.snapshot());
    }
    client.play(dt);
    const SwimmingCharacter::Snapshot elsewhere = client.character.snapshot();
    double worst = 0;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        client.character.restore(elsewhere, client.level.physics.allocator);
        client.character.restore(history[frame], client.level.physics.allocator);
        client.play(ahead * dt, input);
        worst = std::max(worst, glm::distance(client.character.snapshot().position, history[frame + ahead].position));
    }
    const bool right = server.went_through("swimming climbing dry");
    return shows("the worst of 240 is off by, m", worst, 0, 0.001) && right;
}

} // namespace

int main() {
    const char* const climbs = "swimming climbing dry";
    bool right = keeps_the_contract();
    right &= gets_out("a mesh", &Level::quay, 0, climbs);
    right &= gets_out("the back of a mesh", &Level::reversed_quay, 180, climbs);
    right &= gets_out("a box 400 m long", &Level::dam, 270, climbs);
    right &= gets_out("a height field", &Level::beach, 90, "swimming wading dry");
    right &= gets_out("a box 3 km from the origin", &Level::dam, 270, climbs, 3000);
    for (const float phase : {0.0F, 0.25F, 0.5F, 0.75F}) right &= crosses_a_swell(phase);
    right &= boards_a_boat();
    for (const float height : {1.2F, 2.4F}) right &= changes_height(height);
    for (const float diving_height : {0.6F, 0.0F}) right &= passes_a_tunnel(diving_height);
    right &= rolls_back();
    return right ? 0 : 1;
}
