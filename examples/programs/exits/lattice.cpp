#include "lattice.hpp"

#include <watermove/goldsrc/ground.hpp>

#include <glm/common.hpp>

#include <algorithm>

namespace cli {

using namespace watermove;

namespace {

/// Off the round numbers on which mappers put their walls.
constexpr float offset = 7;

} // namespace

glm::ivec3 Lattice::nearest(const glm::vec3& place) {
    return glm::floor((place - offset) / spacing + 0.5F);
}

std::array<glm::ivec3, 7> Lattice::around(const glm::ivec3& point) {
    const auto [x, y, z] = std::array{point.x, point.y, point.z};
    return {{point, {x, y, z + 1}, {x + 1, y, z}, {x - 1, y, z}, {x, y + 1, z}, {x, y - 1, z}, {x, y, z - 1}}};
}

std::uint64_t Lattice::key_of(const glm::ivec3& point) {
    std::uint64_t key = 0;
    for (const int coordinate : {point.x, point.y, point.z})
        key = key << 20U | (static_cast<unsigned>(coordinate) & 0xF'FFFFU);
    return key;
}

glm::vec3 Lattice::place_of(const glm::ivec3& point) {
    return glm::vec3(point) * spacing + offset;
}

std::optional<glm::vec3> Lattice::fit(const glm::vec3& place) const {
    if (const auto found = between_walls(place)) return found;
    if (is_blocked(place, Hull{}, *level_)) return std::nullopt;
    // Just before or behind a hole, whose sides can be seen only from within it.
    for (const glm::ivec3& point : around({0, 0, 0})) {
        const glm::vec3 way(point);
        const glm::vec3 from = place - way * (spacing + 8);
        const Trace wall = level_->trace(from, place, hull_);
        if (!wall.hit() || wall.start_solid) continue;
        if (const auto found = between_walls(wall.end(from, place) + way * (hull_.half_extents + 0.5F))) return found;
    }
    return std::nullopt;
}

std::optional<glm::vec3> Lattice::between_walls(glm::vec3 place) const {
    if (!is_blocked(place, hull_, *level_)) return place;
    if (is_blocked(place, Hull{}, *level_)) return std::nullopt;
    // A second round, with more to spare, is for walls that are not square to the axes.
    for (const float spare : {1.0F, 12.0F}) {
        for (int axis = 0; axis < 3; ++axis) {
            glm::vec3 way{0};
            way[axis] = 2 * spacing;
            const float before = level_->trace(place, place - way, {}).fraction * way[axis];
            const float after = level_->trace(place, place + way, {}).fraction * way[axis];
            const float wanted = std::min(hull_.half_extents[axis] + spare, (before + after) / 2);
            place[axis] += std::max(wanted - before, 0.0F) - std::max(wanted - after, 0.0F);
        }
        if (!is_blocked(place, hull_, *level_)) return place;
    }
    return std::nullopt;
}

bool Lattice::is_clear(const glm::vec3& from, const glm::vec3& to) const {
    return !level_->trace(from, to, hull_).hit();
}

std::optional<glm::vec3> Lattice::opening(const glm::vec3& from, const glm::vec3& to) const {
    if (level_->trace(from, to, {}).hit()) return std::nullopt;
    const glm::vec3 through = detail::with_length(to - from, hull_.half_extents.z + 2);
    constexpr int samples = 16;
    for (int i = 0; i <= samples; ++i) {
        const glm::vec3 sample = from + (to - from) * (static_cast<float>(i) / samples);
        const auto place = between_walls(sample);
        if (place && *place != sample && is_clear(*place - through, *place + through)) return place;
    }
    return std::nullopt;
}

} // namespace cli
