#include "shore.hpp"

#include <watermove/simulator.hpp>

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <set>

namespace cli {

using namespace watermove;

namespace {

constexpr float depth_step = 0.25F;
constexpr int max_ticks = 300;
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

            // With no hit, this is an edge where the water just ends.
            const glm::vec3 contact = shore.hit() ? shore.end(swimmer.origin, target) : swimmer.origin;
            const glm::vec3 facing = shore.hit() ? detail::normalised(detail::flat(-shore.normal)) : way;
            Place place{{contact.x, contact.y, swimmer.surface()}, glm::degrees(std::atan2(facing.y + 0.0F, facing.x))};
            const glm::vec3 cell = place.position / column_spacing;
            if (!met_.insert({std::floor(cell.x), std::floor(cell.y), std::round(place.position.z),
                              std::round(place.yaw / 15)})
                     .second)
                continue;

            place.bank = measure_bank(place, facing, shore.normal);
            judge(place, facing);
            places.push_back(place);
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
        for (int step = 0; static_cast<float>(step) * depth_step <= rules_.standing_eye; ++step) {
            const float depth = std::max(static_cast<float>(step) * depth_step, afloat_depth);
            const Verdict verdict = attempt(place, facing, depth, place.verdict != Verdict::swim);
            if (verdict < place.verdict) {
                place.verdict = verdict;
                place.min_depth = depth;
            }
            if (verdict == place.verdict && verdict != Verdict::no) place.max_depth = depth;
        }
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

    /// Holds forward from rest until the player stands and no longer swims, or has stalled or fallen back.
    [[nodiscard]] Verdict attempt(const Place& place, const glm::vec3& facing, float depth, bool try_ducking) const {
        const auto start = start_at(place, facing, depth);
        if (!start) return Verdict::no;
        Simulator swimmer(Player{.origin = *start}, level_, rules_);
        Command forward{.yaw = place.yaw, .forward = rules_.max_speed};

        for (int tick = 0; tick < max_ticks; ++tick) {
            const glm::vec3 before = swimmer.player().origin;
            const Events events = swimmer.tick(forward);
            const Player& player = swimmer.player();
            if (is_out(player)) return Verdict::swim;
            if (events.waterjump_ended) {
                if (lands(swimmer, forward)) return Verdict::swim;
                forward.duck = true;
                return try_ducking && lands(swimmer, forward) ? Verdict::duck : Verdict::no;
            }
            const bool stalled = tick > 2 && player.swimming() && detail::is_within(player.origin - before, 0.005F);
            if (stalled || std::abs(detail::cross(facing, player.origin - *start).z) > max_sideways) break;
        }
        return Verdict::no;
    }

    static bool is_out(const Player& player) { return player.on_ground && !player.swimming(); }

    static bool lands(Simulator<Level> flier, const Command& command) {
        for (int tick = 0; tick < max_ticks && !is_out(flier.player()) && !flier.player().swimming(); ++tick)
            flier.tick(command);
        return is_out(flier.player());
    }

    Level level_;
    Rules rules_;
    Hull hull_;
    std::set<std::array<float, 4>> met_;
};

} // namespace

std::vector<Shore> walk_shores(const Level& level, const Rules& rules, const Progress& progress) {
    std::vector<Shore> shores;
    double total = 0;
    for (Pool& pool : find_pools(level, rules, progress)) {
        total += static_cast<double>(pool.surface.size());
        shores.push_back({std::move(pool), {}});
    }
    ShoreWalker walker(level, rules);
    double done = 0;
    for (auto& [pool, places] : shores) {
        for (const Afloat& swimmer : pool.surface) {
            progress("trying the shores", done++ / total);
            walker.add_places(swimmer, places);
        }
    }
    return shores;
}

} // namespace cli
