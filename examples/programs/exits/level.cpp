#include "level.hpp"

#include <bisection.hpp>

#include <cmath>

namespace cli {

using namespace watermove;

Trace Level::trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
    return std::visit([&](const auto& policy) { return policy.trace(from, to, hull); }, *world);
}

Contents Level::contents(glm::vec3 point) const {
    return std::visit([&](const auto& policy) { return policy.contents(point); }, *world);
}

glm::vec3 Level::flow(glm::vec3 point) const {
    return std::visit([&](const auto& policy) { return policy.flow(point); }, *world);
}

Id Level::ladder_at(glm::vec3 origin, Hull hull) const {
    return std::visit([&](const auto& policy) { return policy.ladder_at(origin, hull); }, *world);
}

glm::vec3 Level::ladder_normal(Id ladder, glm::vec3 origin) const {
    return std::visit([&](const auto& policy) { return policy.ladder_normal(ladder, origin); }, *world);
}

std::optional<glm::vec3> Level::push_at(glm::vec3 origin, Hull hull) const {
    return std::visit([&](const auto& policy) { return policy.push_at(origin, hull); }, *world);
}

std::optional<glm::vec3> Level::teleport_at(glm::vec3 origin, Hull hull) const {
    const auto* map = std::get_if<BspWorld>(world);
    return map != nullptr ? map->teleport_at(origin, hull) : std::nullopt;
}

Hazard Level::hazard_at(glm::vec3 origin, Hull hull) const {
    const auto* map = std::get_if<BspWorld>(world);
    return map != nullptr ? map->hazard_at(origin, hull) : Hazard::none;
}

namespace {

/// What a search by halves has found is nearly always a round number.
float tidied(float height) {
    return std::round(height * 64) / 64 + 0.0F;
}

} // namespace

float Level::surface_above(glm::vec3 point) const {
    const auto is_wet = [&](float z) { return is_liquid(contents({point.x, point.y, z})); };
    constexpr float stride = 8;
    while (point.z < max_coordinate && is_wet(point.z + stride)) point.z += stride;
    return tidied(scenes::limit(point.z, point.z + stride, is_wet));
}

std::optional<float> Level::bank_height(glm::vec3 origin, glm::vec3 reach, float surface, const Rules& rules,
                                        Hull probe) const {
    const auto is_in_the_way = [&](float height) {
        const glm::vec3 from{origin.x, origin.y, surface + height + probe.half_extents.z};
        return trace(from, from + reach, probe).hit();
    };
    constexpr int stride = 2;
    const int feet = -static_cast<int>(rules.standing_half_height) - stride;
    bool met = false;
    for (int step = feet; step <= static_cast<int>(max_bank); step += stride) {
        const auto height = static_cast<float>(step);
        if (is_in_the_way(height)) met = true;
        else if (met) return tidied(scenes::limit(height - stride, height, is_in_the_way));
    }
    return met ? std::optional(max_bank) : std::nullopt;
}

} // namespace cli
