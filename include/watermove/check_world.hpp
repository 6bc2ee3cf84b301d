// Tells a porter which part of the policy's contract (docs/policy.md) their policy breaks.
#pragma once

#include <watermove/detail/guard.hpp>
#include <watermove/rules.hpp>
#include <watermove/space.hpp>

#include <array>
#include <optional>
#include <string_view>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// A clause of the contract, and the first query that broke it, in the host's space.
struct Breach {
    const char* clause;
    const char* advice;
    glm::vec3 from;
    glm::vec3 to;
    Hull hull;
};

namespace detail {

/// At most one for each clause. It allocates nothing, so that the C interface needs no C++ runtime.
struct Breaches {
    std::array<Breach, 24> all{};
    std::size_t count = 0;

    [[nodiscard]] const Breach* begin() const { return all.data(); }
    [[nodiscard]] const Breach* end() const { return all.data() + count; }
};

/// Which of these callbacks a policy really has. A C host says so only at run time.
struct Callbacks {
    bool contents = true;
    bool ladders = true;
};

template <HasTrace W> class WorldChecker {
    using Units = GameUnits<W>;
    static constexpr float unit = Units::out(1.0F);

public:
    WorldChecker(const W& world, const glm::vec3& origin, Callbacks callbacks = {})
        : world_(world), origin_(origin), contents_(HasContents<W> && callbacks.contents),
          ladders_(HasLadders<W> && callbacks.ladders) {}

    Breaches run(const Hull& hull) && {
        check_liquid();
        if (expect(!query(origin_, origin_, hull).hit(), "open",
                   "a hull in the open must not be hit or in solid; does the trace ignore liquids, triggers and the "
                   "player, and does the policy name its space?")) {
            for (const glm::vec3 direction : all_around) {
                const auto hull_hit = check_sweep(direction, hull);
                const auto point_hit = check_sweep(direction, Hull{});
                if (hull_hit && dot(direction, direction) == 1) check_size(direction, hull, *hull_hit, point_hit);
            }
            expect(hull_hit_, "reach",
                   "no trace hit anything; check from a place within 1024 units of the floor and a wall, or name the "
                   "policy's space");
            expect(point_hit_ || !hull_hit_, "point",
                   "a hull of zero size must be traced as a point or a ray; the waterjump looks for its wall that way");
            expect(!ladders_ || !contents_ || !point_hit_ || found_solid_, "solid",
                   "with ladders, contents must report solid, or the player cannot step off one at its foot");
            expect(!compared_sizes_ || size_fits_, "size",
                   "a hull must stop its half extent before a point does, within a unit; is it taken as the full size, "
                   "or its margin large?");
        }
        return breaches_;
    }

private:
    struct Hit {
        glm::vec3 end;
        glm::vec3 normal;
    };

    Trace query(const glm::vec3& from, const glm::vec3& to, const Hull& hull) {
        query_ = {{}, {}, from, to, hull};
        return world_.trace(from, to, hull);
    }

    bool expect(bool holds, const char* clause, const char* advice) {
        bool is_news = !holds;
        for (const Breach& known : breaches_) is_news &= std::string_view(known.clause) != clause;
        if (is_news) breaches_.all[breaches_.count++] = {clause, advice, query_.from, query_.to, query_.hull};
        return holds;
    }

    void check_liquid() {
        query_ = {{}, {}, origin_, origin_, {}};
        if constexpr (HasContents<W>)
            expect(!contents_ || is_liquid(world_.contents(origin_)), "contents",
                   "the place to check from must be water, slime or lava; are the engine's codes mapped?");
        if constexpr (HasFlow<W>)
            expect(is_within(world_.flow(origin_), max_input * unit), "flow", "the flow must be a finite velocity");
    }

    std::optional<Hit> check_sweep(const glm::vec3& direction, const Hull& hull) {
        const glm::vec3 far_end = origin_ + direction * (1024 * unit);
        const Trace trace = query(origin_, far_end, hull);
        if (!expect(is_up_to(trace.fraction, 1), "fraction",
                    "the fraction must be from 0 to 1, and exactly 1 when nothing is hit"))
            return {};
        expect(query(origin_, far_end, hull).fraction == trace.fraction, "repeatable",
               "the same question must get the same answer");
        if (!trace.hit()) return {};
        (hull == Hull{} ? point_hit_ : hull_hit_) = true;
        if (!expect(is_unit(trace.normal) && dot(trace.normal, direction) < 0, "normal",
                    "a hit's normal must have length 1 and face the start"))
            return {};
        expect(is_within(trace.velocity, max_input * unit), "velocity", "the velocity of what was hit must be finite");

        const Hit hit{trace.end(origin_, far_end), trace.normal};
        if (hull != Hull{}) check_contact(hit, hull);
        if (hull != Hull{}) check_volumes(hit.end, hull);
        if constexpr (HasContents<W>)
            found_solid_ |= ladders_ && contents_ && hull == Hull{} &&
                            world_.contents(hit.end - hit.normal * unit) == Contents::solid;
        return hit;
    }

    /// Ladders and pushes, all the way to where a sweep ended.
    void check_volumes(const glm::vec3& end, const Hull& hull) {
        constexpr int places = 32;
        for (int i = 0; i <= places; ++i) {
            const glm::vec3 place = origin_ + (end - origin_) * (static_cast<float>(i) / places);
            query_ = {{}, {}, place, place, hull};
            if constexpr (HasLadders<W>) {
                const Id ladder = world_.ladder_at(place, hull);
                expect(ladder == no_id || is_unit(world_.ladder_normal(ladder, place)), "ladder",
                       "a ladder's normal must have length 1, also from inside it; where there is none, answer no_id");
            }
            if constexpr (HasPushes<W>) {
                const auto push = world_.push_at(place, hull);
                expect(!push || is_within(*push, max_input * unit), "push", "a push must be a finite velocity");
            }
        }
    }

    /// What a player who has come to rest against a surface asks next.
    void check_contact(const Hit& hit, const Hull& hull) {
        if (!expect(!query(hit.end, hit.end, hull).start_solid, "gap",
                    "where a trace ends must not be in solid; stop short of the surface, as stop_short does"))
            return;
        const auto meets_it_again = [&](const glm::vec3& way) {
            const Trace trace = query(hit.end, hit.end + way * unit, hull);
            return trace.start_solid || (trace.hit() && dot(trace.normal, hit.normal) > 0.99F);
        };
        expect(!meets_it_again(hit.normal), "leave", "a trace away from a surface must not hit it");
        for (const glm::vec3& axis : {glm::vec3{1, 0, 0}, {0, 1, 0}, {0, 0, 1}})
            expect(!meets_it_again(cross(hit.normal, axis) * 4.0F), "slide",
                   "a trace along a surface must not hit it; widen the gap");
        expect(query(hit.end, hit.end - hit.normal * unit, hull).hit(), "tight",
               "a trace must end within a unit of the surface, or ground is missed; back off along the normal, not by "
               "a share of the trace");

        const glm::vec3 inside = hit.end - hit.normal * (2 * unit);
        for (const glm::vec3& to : {inside, hit.end}) {
            const Trace trace = query(inside, to, hull);
            expect(trace.start_solid, "start_solid",
                   "a hull that overlaps a solid must be reported, even if it does not move or moves out; sweeps often "
                   "need an overlap test first");
        }
    }

    /// Along an axis, a box or a capsule reaches exactly its half extent.
    void check_size(const glm::vec3& axis, const Hull& hull, const Hit& hull_hit, const std::optional<Hit>& point_hit) {
        if (dot(hull_hit.normal, axis) > -0.999F) return;
        if (!point_hit) return;
        const float extra = dot(point_hit->end - hull_hit.end, axis) - absolute(dot(hull.half_extents, axis));
        expect(extra > -unit, "size",
               "a hull must stop its half extent before a point does; is the hull used, and a zero hull traced as a "
               "point?");
        // A larger difference may only be something that the hull met and the point passed.
        compared_sizes_ = true;
        size_fits_ |= extra < unit;
    }

    const W& world_;
    glm::vec3 origin_;
    bool contents_;
    bool ladders_;
    Breach query_{};
    Breaches breaches_;
    bool hull_hit_ = false;
    bool point_hit_ = false;
    bool compared_sizes_ = false;
    bool size_fits_ = false;
    bool found_solid_ = false;
};

} // namespace detail

/// Sweeps the hull and a point in 26 directions, and tries each surface that they meet. `origin` is a place in
/// liquid with room for the hull, within 1024 game units (26 m) of the floor and a wall. Empty if all is well.
template <HasTrace W> std::vector<Breach> check_world(const W& world, const glm::vec3& origin, const Hull& hull) {
    const detail::Breaches breaches = detail::WorldChecker(world, origin).run(hull);
    return {breaches.begin(), breaches.end()};
}

/// With the rules' standing hull.
template <HasTrace W>
std::vector<Breach> check_world(const W& world, const glm::vec3& origin, const Rules& rules = counter_strike) {
    return check_world(world, origin, GameUnits<W>::out(rules.hull(false)));
}

} // namespace watermove
WATERMOVE_EXACT_END
