#include <testing.hpp>
#include <walker.hpp>

#include <watermove/check_world.hpp>
#include <watermove/worlds/mesh_world.hpp>
#include <watermove/worlds/waters.hpp>

#include <functional>

namespace {

const BrushWorld& pool() {
    static const BrushWorld world(lake({leaning_bank(50, 20), solid({-999, 200, floor_z}, {999, 300, 50})}));
    return world;
}

/// The pool, with one thing wrong.
struct Flawed {
    static constexpr Space space = goldsrc_units;
    std::function<Trace(glm::vec3, glm::vec3, Hull)> trace;
    Contents everywhere = Contents::water;
    glm::vec3 current{0};

    [[nodiscard]] Contents contents(glm::vec3) const { return everywhere; }
    [[nodiscard]] glm::vec3 flow(glm::vec3) const { return current; }
};

std::string clauses(const Flawed& world) {
    std::string found;
    for (const Breach& breach : check_world(world, {-400, 0, -300}))
        found += std::string(found.empty() ? "" : " ") + breach.clause;
    return found;
}

/// With each hit changed by `change(trace, motion)`.
std::string clauses_if_hits(const std::function<void(Trace&, glm::vec3)>& change) {
    return clauses({[&](glm::vec3 from, glm::vec3 to, Hull hull) {
        Trace trace = pool().trace(from, to, hull);
        if (trace.hit() && !trace.start_solid) change(trace, to - from);
        return trace;
    }});
}

std::string clauses_if_scaled(float scale) {
    return clauses(
        {[=](glm::vec3 from, glm::vec3 to, Hull hull) { return pool().trace(from, to, {hull.half_extents * scale}); }});
}

/// Without `contents`, as a policy for the swim controller is.
struct TraceOnly {
    std::function<Trace(glm::vec3, glm::vec3, Hull)> trace;
};

/// Like an engine that bisects: it stops 0.6% of the motion short, and misses overlaps shallower than 2.5 units.
Trace rough_sweep(const BrushWorld& world, glm::vec3 from, glm::vec3 to, Hull hull) {
    Trace trace = world.trace(from, to, hull);
    if (trace.start_solid && hull != Hull{}) trace = world.trace(from, to, {hull.half_extents - 2.5F});
    if (trace.hit()) trace.fraction = std::max(trace.fraction - 0.006F, 0.0F);
    return trace;
}

std::string listed(const std::vector<Breach>& breaches) {
    std::string found;
    for (const Breach& breach : breaches) found += breach.clause + std::string(": ") + name_of(breach.affects) + "; ";
    return found;
}

/// Hills and hollows under water, in squares of 40 units.
MeshWorld<> rolling_lake_bed(float height, float wavelength) {
    const auto corner = [=](int column, int row) {
        const glm::vec3 at = glm::vec3(column, row, 0) * 40.0F;
        return detail::raised(at, height * std::sin(at.x / wavelength) * std::cos(0.7F * at.y / wavelength));
    };
    std::vector<Triangle> triangles;
    for (int x = -20; x < 20; ++x)
        for (int y = -20; y < 20; ++y) {
            triangles.push_back({corner(x, y), corner(x + 1, y), corner(x + 1, y + 1)});
            triangles.push_back({corner(x, y), corner(x + 1, y + 1), corner(x, y + 1)});
        }
    return MeshWorld<>(std::move(triangles), {flood(999)});
}

} // namespace

TEST_CASE("check_world: passes a sound policy") {
    CHECK(check_world(pool(), {-400, 0, -300}).empty());
    CHECK(clauses_if_scaled(1).empty());
}

TEST_CASE("check_world: names the clause that a wrong answer breaks") {
    CHECK(clauses_if_hits([](Trace& t, glm::vec3) { t.normal = -t.normal; }) == "normal");
    CHECK(clauses_if_hits([](Trace& t, glm::vec3) { t.normal *= 2; }) == "normal");
    CHECK(clauses_if_hits([](Trace& t, glm::vec3 motion) {
              t.fraction *= detail::length(motion);
          }).starts_with("fraction"));
    CHECK(clauses_if_hits([](Trace& t, glm::vec3) { t.fraction += 0.001F; }) == "gap");
    CHECK(clauses_if_hits([](Trace& t, glm::vec3) { t.fraction *= 0.99F; }).starts_with("tight"));
    CHECK(clauses_if_hits([n = 0.0F](Trace& t, glm::vec3) mutable { t.fraction *= 1 - 1e-7F * ++n; }) == "repeatable");
    CHECK(clauses_if_scaled(0.5F) == "size");
    CHECK(clauses_if_scaled(2) == "size");
}

TEST_CASE("check_world: names the clause that a physics engine's habits break") {
    const auto sound = [](glm::vec3 from, glm::vec3 to, Hull hull) { return pool().trace(from, to, hull); };
    CHECK(clauses({sound, Contents::empty}) == "contents");
    CHECK(clauses({sound, Contents::water, {not_a_number, 0, 0}}) == "flow");
    CHECK(clauses({[](glm::vec3, glm::vec3, Hull) { return trace_in_solid; }}) == "open");
    CHECK(clauses({[](glm::vec3, glm::vec3, Hull) { return Trace{}; }}) == "reach");
    CHECK(clauses({[&](glm::vec3 from, glm::vec3 to, Hull hull) {
              return hull == Hull{} ? Trace{} : sound(from, to, hull);
          }}) == "point");
    CHECK(clauses({[&](glm::vec3 from, glm::vec3 to, Hull hull) {
              const Trace trace = sound(from, to, hull);
              return trace.start_solid ? Trace{} : trace;
          }}) == "start_solid");
    // A margin within which everything is a hit, whichever way the hull moves.
    CHECK(clauses({[&](glm::vec3 from, glm::vec3 to, Hull hull) {
              const Trace floor = sound(from, detail::raised(from, -0.1F), hull);
              return floor.hit() && !floor.start_solid ? Trace{0, floor.normal} : sound(from, to, hull);
          }}) == "leave slide");
}

TEST_CASE("check_world: says which model each breach affects") {
    const auto breaches = [](const std::function<void(Trace&, Hull)>& change) {
        const Flawed world{[&](glm::vec3 from, glm::vec3 to, Hull hull) {
            Trace trace = pool().trace(from, to, hull);
            if (trace.hit()) change(trace, hull);
            return trace;
        }};
        return listed(check_world(world, {-400, 0, -300}));
    };
    CHECK(breaches([](Trace& t, Hull) { t.normal *= 2; }) == "normal: both models; ");
    CHECK(breaches([](Trace& t, Hull) { t = t.start_solid ? Trace{} : t; }) == "start_solid: both models; ");
    CHECK(breaches([](Trace& t, Hull) { t.fraction += t.start_solid ? 0 : 0.001F; }) == "gap: both models; ");
    CHECK(breaches([](Trace& t, Hull) { t.fraction *= 0.9F; }).starts_with("tight: both models; "));
    CHECK(breaches([](Trace& t, Hull hull) { t = hull == Hull{} ? Trace{} : t; }) == "point: GoldSrc movement; ");

    for (const float scale : {0.5F, 2.0F}) {
        const TraceOnly scaled{[=](glm::vec3 from, glm::vec3 to, Hull hull) {
            return pool().trace(from, to, {hull.half_extents * scale});
        }};
        CHECK(listed(check_world(scaled, {-400, 0, -300})) == "size: the swim controller; ");
    }
}

TEST_CASE("check_world: a rough sweep that the swim controller climbs out with is a breach only for GoldSrc movement") {
    const BrushWorld shore(lake({bank(16)}));
    const auto sweep = [&](glm::vec3 from, glm::vec3 to, Hull hull) { return rough_sweep(shore, from, to, hull); };
    const glm::vec3 place{-400, 0, -300};
    CHECK(listed(check_world(TraceOnly{sweep}, place)).empty());
    CHECK(listed(check_world(Flawed{sweep}, place, counter_strike, Models::swim_controller)).empty());
    const std::string for_core = "tight: GoldSrc movement; start_solid: GoldSrc movement; ";
    CHECK(listed(check_world(Flawed{sweep}, place)) == for_core);
    CHECK(listed(check_world(TraceOnly{sweep}, place, counter_strike, Models::both)) == for_core);

    constexpr float metre = Walker<Flawed>::metre;
    Walker<Flawed> swimmer{{sweep}, {.origin = {-60, 0, -25}, .hull = {glm::vec3{0.3F, 0.3F, 0.9F} * metre}}};
    int climbs = 0;
    for (int i = 0; i < 180; ++i) climbs += swimmer.step({.forward = 1}, immersion::FlatWater{}).events.began_climbing;
    CHECK(climbs == 1);
    CHECK(swimmer.feet().z * metre == Near{16, 1});
}

TEST_CASE("check_world: accepts an exact sweep on curved terrain") {
    for (const auto& [height, wavelength] : {std::pair{2.0F, 90.0F}, {30.0F, 120.0F}, {50.0F, 40.0F}}) {
        const MeshWorld<> terrain = rolling_lake_bed(height, wavelength);
        for (float x = -200; x < 200; x += 23) {
            CAPTURE(height);
            CAPTURE(x);
            CHECK(listed(check_world(terrain, {x, 0.37F * x + 11, 150})) == "");
        }
    }
}

TEST_CASE("check_world: does not take an inaccurate normal on a flat floor for the next facet") {
    CHECK(clauses({[](glm::vec3 from, glm::vec3 to, Hull hull) {
              const Trace floor = pool().trace(from, detail::raised(from, -0.1F), hull);
              const bool slides = floor.hit() && floor.normal.z == 1 && from.z == to.z && from != to;
              const glm::vec3 against = detail::normalised(floor.normal + detail::with_length(from - to, 0.02F));
              return slides ? Trace{0.5F, against} : pool().trace(from, to, hull);
          }}) == "slide");
}
