#pragma once

#include <watermove/c/structs.hpp>
#include <watermove/worlds/brush_world.hpp>
#include <watermove/worlds/waters.hpp>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace c_host {

using namespace watermove;

/// A brush world in another space, as a C++ policy and as C's callbacks.
template <const Space& named, std::int32_t number> struct Host {
    static constexpr Space space = named;
    using Units = Conversion<named, goldsrc_units>;
    BrushWorld world;
    immersion::Swell sea{.waves = {{Units::out(12.0F), 3, Units::out(400.0F), named.forward}},
                         .liquid = immersion::usual_slime};

    [[nodiscard]] Trace trace(glm::vec3 from, glm::vec3 to, Hull hull) const {
        const Trace hit = world.trace(Units::in(from), Units::in(to), Units::in(hull));
        return {hit.fraction, Units::direction_out(hit.normal), hit.start_solid, hit.all_solid,
                hit.id,       Units::out(hit.velocity),         hit.no_climb,    hit.conveyor};
    }
    [[nodiscard]] Contents contents(glm::vec3 point) const { return world.contents(Units::in(point)); }
    [[nodiscard]] glm::vec3 flow(glm::vec3 point) const { return Units::out(world.flow(Units::in(point))); }
    [[nodiscard]] Id ladder_at(glm::vec3 origin, Hull hull) const {
        return world.ladder_at(Units::in(origin), Units::in(hull));
    }
    [[nodiscard]] glm::vec3 ladder_normal(Id ladder, glm::vec3 origin) const {
        return Units::direction_out(world.ladder_normal(ladder, Units::in(origin)));
    }
    [[nodiscard]] std::optional<glm::vec3> push_at(glm::vec3 origin, Hull hull) const {
        const auto push = world.push_at(Units::in(origin), Units::in(hull));
        return push ? std::optional(Units::out(*push)) : std::nullopt;
    }
    [[nodiscard]] immersion::Sample sample(glm::vec3 feet, double time, float depth = 0) const {
        return sea.sample(feet, time, depth);
    }

    static const Host& of(void* user) { return *static_cast<const Host*>(user); }
    static void put(const glm::vec3& v, float* to) { std::copy_n(glm::value_ptr(v), 3, to); }

    watermove_world c_world() {
        using glm::make_vec3;
        return {this,
                number,
                [](void* user, const float* from, const float* to, const float* hull, watermove_trace* result) {
                    c::copy(of(user).trace(make_vec3(from), make_vec3(to), {make_vec3(hull)}), *result);
                },
                [](void* user, const float* point) {
                    return static_cast<std::int32_t>(of(user).contents(make_vec3(point)));
                },
                [](void* user, const float* point, float* velocity) { put(of(user).flow(make_vec3(point)), velocity); },
                [](void* user, const float* origin, const float* hull) {
                    return of(user).ladder_at(make_vec3(origin), {make_vec3(hull)});
                },
                [](void* user, Id ladder, const float* origin, float* normal) {
                    put(of(user).ladder_normal(ladder, make_vec3(origin)), normal);
                },
                [](void* user, const float* origin, const float* hull, float* velocity) {
                    const auto push = of(user).push_at(make_vec3(origin), {make_vec3(hull)});
                    if (push) put(*push, velocity);
                    return push ? 1 : 0;
                }};
    }

    watermove_water c_water() {
        return {this, number,
                [](void* user, const float* feet, double time, float depth, watermove_sample* result) {
                    c::copy(of(user).sample(glm::make_vec3(feet), time, depth), *result);
                    return 1;
                },
                0};
    }
};

} // namespace c_host
