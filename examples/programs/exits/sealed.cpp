#include "sealed.hpp"

#include "lattice.hpp"

#include <algorithm>
#include <queue>
#include <unordered_set>

namespace cli {

using namespace watermove;

namespace {

std::vector<Box> entrances_of(const Landmarks& landmarks) {
    std::vector<Box> entrances;
    entrances.reserve(landmarks.spawn_points.size() + landmarks.teleports.size());
    for (const glm::vec3& point : landmarks.spawn_points) entrances.push_back({point, point});
    for (const Teleport& teleport : landmarks.teleports) entrances.push_back({teleport.arrival, teleport.arrival});
    for (const auto* entities : {&landmarks.movers, &landmarks.left_out})
        for (const MapEntity& entity : *entities)
            if (!changes_movement(entity)) entrances.push_back(entity.bounds);
    for (Box& entrance : entrances) entrance = entrance.grown(glm::vec3{1.5F * Lattice::spacing});
    return entrances;
}

/// Straight, around a corner, or through an opening.
bool can_pass(const Lattice& lattice, const glm::vec3& from, const glm::vec3& to, const glm::ivec3& here,
              const glm::ivec3& there) {
    const glm::vec3 along = (to - from) * detail::absolute(glm::vec3(there - here));
    const auto is_clear_by = [&](const glm::vec3& corner) {
        return lattice.is_clear(from, corner) && lattice.is_clear(corner, to);
    };
    return lattice.is_clear(from, to) || is_clear_by(from + along) || is_clear_by(to - along) ||
           lattice.opening(Lattice::place_of(here), Lattice::place_of(there));
}

} // namespace

bool is_sealed(const Pool& pool, const Level& level, const Rules& rules) {
    constexpr std::size_t max_points = 300'000; // a space this large is taken to be open
    const Landmarks landmarks = landmarks_of(*level.world);
    if (landmarks.spawn_points.empty() && !pool.surface.empty()) return false;
    const std::vector<Box> entrances = entrances_of(landmarks);
    const Box inside = landmarks.bounds.grown(glm::vec3{Lattice::spacing});

    // Toward a spawn point first, which is quick where there is a way.
    const glm::vec3 goal = landmarks.spawn_points.empty() ? inside.high : landmarks.spawn_points.front();
    const auto is_further = [&](const glm::vec3& a, const glm::vec3& b) {
        return detail::length(a - goal) > detail::length(b - goal);
    };
    std::priority_queue open(is_further, pool.starts);
    std::unordered_set<std::uint64_t> reached;
    const Lattice lattice(level, rules.hull(true));
    while (!open.empty()) {
        const glm::vec3 place = open.top();
        open.pop();
        const bool has_air = landmarks.spawn_points.empty() && !is_liquid(level.contents(place));
        if (has_air || !inside.contains(place) || reached.size() > max_points ||
            std::ranges::any_of(entrances, [&](const Box& entrance) { return entrance.contains(place); }))
            return false;
        const glm::ivec3 here = Lattice::nearest(place);
        for (const glm::ivec3& point : Lattice::around(here)) {
            if (reached.contains(Lattice::key_of(point))) continue;
            const auto next = lattice.fit(Lattice::place_of(point));
            if (!next || !can_pass(lattice, place, *next, here, point)) continue;
            reached.insert(Lattice::key_of(point));
            open.push(*next);
        }
    }
    return true;
}

} // namespace cli
