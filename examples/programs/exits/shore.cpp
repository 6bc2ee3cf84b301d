#include "shore.hpp"

#include "run.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace cli {

using namespace watermove;

namespace {

constexpr float depth_step = 0.25F;
constexpr int max_swim_ticks = 300;
constexpr int max_ladder_ticks = 1000;
/// Sliding further along the shore than this is getting out somewhere else.
constexpr float max_sideways = 32;

class ShoreWalker {
public:
    ShoreWalker(const Level& level, const Rules& rules) : level_(level), rules_(rules), hull_(rules.hull(false)) {}

    /// The places where this swimmer meets the shore, less those that another has met.
    void add_places(const Afloat& swimmer, std::vector<Place>& places) {
        for (const glm::vec3& way : swimmer.shores) {
            const glm::vec3 target = swimmer.origin + way * (1.5F * column_spacing);
            const Trace shore = level_.trace(swimmer.origin, target, hull_);
            if (!shore.hit() && is_liquid(level_.contents(target))) continue;

            // With no hit, this is an edge where the water just ends. A roof over it is no bank.
            const glm::vec3 contact = shore.hit() ? shore.end(swimmer.origin, target) : swimmer.origin;
            const glm::vec3 facing = shore.hit() ? detail::normalised(detail::flat(-shore.normal)) : way;
            Place place{{contact.x, contact.y, swimmer.surface()}, glm::degrees(std::atan2(facing.y + 0.0F, facing.x))};
            const glm::vec3 cell = place.position / column_spacing;
            if (!met_.insert({std::floor(cell.x), std::floor(cell.y), std::round(place.position.z),
                              std::round(place.yaw / 15)})
                     .second)
                continue;

            place.bank = shore.hit() ? measure_bank(place, facing, shore.normal) : -hull_.half_extents.z;
            judge(place, facing);
            places.push_back(std::move(place));
        }
    }

private:
    [[nodiscard]] float measure_bank(const Place& place, const glm::vec3& facing, const glm::vec3& normal) const {
        // A little way past the face, and further for a wall that leans back.
        float reach = detail::dot(detail::absolute(facing), hull_.half_extents) + 4;
        if (normal.z > 0 && normal.z < rules_.ground_normal_z)
            reach += 2 * hull_.half_extents.z * normal.z / detail::length(detail::flat(normal));
        // A map's invisible walls stop only hulls.
        const float surface = place.position.z;
        if (const auto seen = level_.bank_height(place.position, facing * reach, surface, rules_)) return *seen;
        return level_.bank_height(place.position, facing * 4.0F, surface, rules_, hull_)
            .value_or(-hull_.half_extents.z);
    }

    void judge(Place& place, const glm::vec3& facing) const {
        bool jump = false;
        const auto try_from = [&](float depth) {
            const Verdict verdict = attempt(place, facing, depth, jump);
            if (verdict < place.verdict) {
                place.verdict = verdict;
                place.min_depth = depth;
            }
            if (verdict == place.verdict && verdict != Verdict::no) place.max_depth = depth;
        };
        for (int step = 0; static_cast<float>(step) * depth_step <= rules_.standing_eye; ++step)
            try_from(std::max(static_cast<float>(step) * depth_step, afloat_depth));
        jump = place.verdict == Verdict::no;
        if (jump) try_from(afloat_depth);
        if (place.verdict == Verdict::no) return;
        Proof proof;
        static_cast<void>(attempt(place, facing, place.min_depth, jump, &proof));
        place.proof = std::move(proof);
        if (place.verdict != Verdict::fall) return;
        Run run(place.proof.start, level_, rules_);
        for (const Command& command : place.proof.commands) run.tick(command);
        place.drop = drop_of(run, place);
    }

    /// On a slope or steps, a deeper start is further out.
    [[nodiscard]] std::optional<glm::vec3> start_at(const Place& place, const glm::vec3& facing, float depth) const {
        for (const float back : {0.0F, 1.0F, 4.0F, 16.0F, 32.0F, 64.0F, 128.0F, 256.0F}) {
            const glm::vec3 level_with = detail::raised(place.position - facing * back, -afloat_depth);
            const glm::vec3 start = detail::raised(level_with, afloat_depth - depth);
            if (back > 0 && level_.trace(detail::raised(place.position, -afloat_depth), level_with, hull_).hit()) break;
            if (!is_blocked(start, hull_, level_) && is_liquid(level_.contents(start))) return start;
        }
        return std::nullopt;
    }

    /// Until the player is out or waterjumps, or has stalled or slid along the shore.
    static void approach(Run& run, const Command& forward, const glm::vec3& facing) {
        const glm::vec3 start = run.player().origin;
        // Jump makes a swimmer bob, so then only headway counts, and over a longer time.
        const int patience = forward.jump ? 60 : 0;
        const glm::vec3 counted{1, 1, forward.jump ? 0 : 1};
        int ticks_in_place = 0;
        for (int tick = 0; tick < (run.player().on_ladder ? max_ladder_ticks : max_swim_ticks); ++tick) {
            const glm::vec3 before = run.player().origin;
            run.tick(forward);
            if (run.is_out() || run.waterjumped) return;
            const Player& player = run.player();
            const bool held = player.swimming() || player.on_ladder || forward.jump;
            const bool in_place = held && detail::is_within((player.origin - before) * counted, 0.005F);
            ticks_in_place = in_place ? ticks_in_place + 1 : 0;
            if (tick > 2 && ticks_in_place > patience) return;
            if (std::abs(detail::cross(facing, player.origin - start).z) > max_sideways) return;
        }
    }

    [[nodiscard]] static float drop_of(const Run& finished, const Place& place) {
        return place.position.z - (finished.player().origin.z - finished.player().hull.half_extents.z);
    }

    /// What got the player out: `plain`, unless the map helped.
    [[nodiscard]] Verdict verdict_on(const Run& finished, const Place& place, Verdict plain) const {
        if (finished.teleported) return Verdict::teleport;
        if (finished.climbed) return Verdict::ladder;
        if (plain == Verdict::swim && drop_of(finished, place) > 2 * hull_.half_extents.z) return Verdict::fall;
        const bool thrown = finished.player().origin.z - hull_.half_extents.z > place.position.z + rules_.step_size;
        return finished.pushed && !finished.waterjumped && thrown ? Verdict::push : plain;
    }

    /// Holds forward from rest, and perhaps jump, until the player is out, or has stalled or fallen back.
    [[nodiscard]] Verdict attempt(const Place& place, const glm::vec3& facing, float depth, bool jump,
                                  Proof* proof = nullptr) const {
        const auto start = start_at(place, facing, depth);
        if (!start) return Verdict::no;
        const Player player = at_rest(*start, level_, rules_);
        if (proof != nullptr) proof->start = player;
        Run run(player, level_, rules_, proof != nullptr ? &proof->commands : nullptr);
        Command forward{.yaw = place.yaw, .forward = rules_.max_speed, .jump = jump};
        const auto verdict = [&](const Run& finished, Verdict plain) {
            return verdict_on(finished, place, jump ? Verdict::jump : plain);
        };

        approach(run, forward, facing);
        if (run.is_out()) return verdict(run, Verdict::swim);
        if (!run.waterjumped) return Verdict::no;

        const std::size_t logged = proof != nullptr ? proof->commands.size() : 0;
        for (const Verdict plain : {Verdict::swim, Verdict::duck}) {
            if (proof != nullptr) proof->commands.resize(logged);
            forward.duck = plain == Verdict::duck;
            if (forward.duck && place.verdict == Verdict::swim) break; // which is better already
            Run flight = run;
            for (int tick = 0; tick < max_ladder_ticks && !flight.is_out() && !flight.player().swimming(); ++tick)
                flight.tick(forward);
            if (flight.is_out()) return verdict(flight, plain);
        }
        return Verdict::no;
    }

    Level level_;
    Rules rules_;
    Hull hull_;
    std::set<std::array<float, 4>> met_;
};

} // namespace

std::vector<Place> walk_shore(const Pool& pool, const Level& level, const Rules& rules, const Progress& progress) {
    std::vector<Place> places;
    ShoreWalker walker(level, rules);
    double done = 0;
    for (const Afloat& swimmer : pool.surface) {
        progress("trying a pool's shore", done++ / static_cast<double>(pool.surface.size()));
        walker.add_places(swimmer, places);
    }
    return places;
}

} // namespace cli
