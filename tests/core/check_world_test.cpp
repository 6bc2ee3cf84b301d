#include <testing.hpp>

#include <watermove/check_world.hpp>

#include <functional>

namespace {

const BrushWorld& pool() {
    static const BrushWorld world(lake({leaning_bank(50, 20), solid({-999, 200, floor_z}, {999, 300, 50})}));
    return world;
}

/// The pool, with one thing wrong.
struct Flawed {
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
