// Tests a policy against its contract (docs/policy.md), and reports each clause that the policy breaks.
#pragma once

#include <watermove/detail/guard.hpp>
#include <watermove/rules.hpp>
#include <watermove/space.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// GoldSrc movement, the swim controller of immersion.hpp, or both.
enum class Models : std::uint8_t { core = 1, swim_controller = 2, both = 3 };

constexpr const char* name_of(Models models) {
    if (models == Models::both) return "both models";
    return models == Models::core ? "GoldSrc movement" : "the swim controller";
}

/// A clause of the contract, and the first query that broke it, in the host's space.
struct Breach {
    const char* clause;
    const char* advice;
    glm::vec3 from;
    glm::vec3 to;
    Hull hull;
    Models affects = Models::both; ///< of the models that were checked
};

namespace detail {

/// At most one for each clause. It allocates nothing, so that the C interface needs no C++ runtime.
struct Breaches {
    std::array<Breach, 24> all{};
    std::size_t count = 0;

    [[nodiscard]] const Breach* begin() const { return all.data(); }
    [[nodiscard]] const Breach* end() const { return all.data() + count; }

    void add(const Breach& breach) {
        for (std::size_t i = 0; i < count; ++i) {
            if (std::string_view(all[i].clause) != breach.clause) continue;
            if (all[i].affects != breach.affects) all[i].affects = Models::both;
            return;
        }
        all[count++] = breach;
    }
};

/// Which of these callbacks a policy really has. A C host says so only at run time.
struct Callbacks {
    bool contents = true;
    bool ladders = true;
};

/// The core cannot run without `contents`.
constexpr Models models_that_can_run(bool has_contents) {
    return has_contents ? Models::both : Models::swim_controller;
}

/// How accurate a model needs a trace to be, in game units.
struct TraceNeeds {
    Models model;
    int sweep_length; ///< of the longest sweep that is tested; an engine's error often grows with the length
    float tolerance;  ///< on where a sweep ends
};

inline constexpr int check_reach = 1024; ///< game units
inline constexpr TraceNeeds core_needs{Models::core, check_reach, 1};
inline constexpr TraceNeeds swim_controller_needs{Models::swim_controller, 128, 2};

template <HasTrace W> class WorldChecker {
    static constexpr float unit = GameUnits<W>::out(1.0F);
    static constexpr std::array<Direction, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

public:
    WorldChecker(const W& world, const glm::vec3& origin, Callbacks callbacks = {})
        : world_(world), origin_(origin), has_contents_(HasContents<W> && callbacks.contents),
          has_ladders_(HasLadders<W> && callbacks.ladders) {}

    Breaches run(const Hull& hull) { return run(hull, models_that_can_run(has_contents_)); }

    Breaches run(const Hull& hull, Models models) {
        if (models != Models::swim_controller) check_model(core_needs, hull);
        if (models != Models::core) check_model(swim_controller_needs, hull);
        return breaches_;
    }

private:
    struct Hit {
        glm::vec3 end;
        glm::vec3 normal;
    };

    /// What the sweeps for one model have found so far.
    struct Found {
        bool hull_hit = false;
        bool point_hit = false;
        bool solid_contents = false;
        bool size_to_compare = false;
        bool right_size = false;
    };

    [[nodiscard]] bool is_core() const { return needs_.model == Models::core; }
    [[nodiscard]] float tolerance() const { return needs_.tolerance * unit; }

    Trace query(const glm::vec3& from, const glm::vec3& to, const Hull& hull) {
        query_ = {{}, {}, from, to, hull};
        return world_.trace(from, to, hull);
    }

    bool expect(bool holds, const char* clause, const char* advice) {
        if (!holds) breaches_.add({clause, advice, query_.from, query_.to, query_.hull, needs_.model});
        return holds;
    }

    void check_model(const TraceNeeds& needs, const Hull& hull) {
        needs_ = needs;
        found_ = {};
        check_liquid();
        if (!expect(!query(origin_, origin_, hull).hit(), "open",
                    "The hull hits something at the place that you check from. That place is the hull's centre, so "
                    "move it clear of the floor. Make trace ignore liquids, triggers and the player, and check that "
                    "the policy names its space."))
            return;
        for (const glm::vec3 direction : all_around) {
            const auto hull_hit = check_sweep(direction, hull);
            if (hull_hit && hull != Hull{}) {
                check_contact(*hull_hit, direction, hull);
                if (is_core()) check_volumes(hull_hit->end, hull);
            }
            const auto point_hit = check_sweep(direction, Hull{});
            if (hull_hit && point_hit && dot(direction, direction) == 1)
                check_size(direction, hull, *hull_hit, *point_hit);
        }
        expect(found_.hull_hit, "reach",
               "No trace hit anything. Check from a place within 1024 units (26 m) of the floor and a wall, and check "
               "that the policy names its space. stop_short also returns no hit if your normals are reversed.");
        if (is_core()) {
            expect(found_.point_hit || !found_.hull_hit, "point",
                   "A hull of zero size hits nothing. Cast a ray for it: the waterjump finds its wall that way.");
            expect(!has_ladders_ || !has_contents_ || !found_.point_hit || found_.solid_contents, "solid",
                   "contents never returns solid. A policy with ladders must, or the player cannot step off a ladder "
                   "at its foot.");
        }
        expect(!found_.size_to_compare || found_.right_size, "size",
               "The hull stops too far from surfaces. Treat its numbers as half extents, and keep the engine's "
               "collision margin small.");
    }

    void check_liquid() {
        query_ = {{}, {}, origin_, origin_, {}};
        if constexpr (HasContents<W>)
            expect(!has_contents_ || is_liquid(world_.contents(origin_)), "contents",
                   "contents finds no liquid at the place that you check from. Check from under water, and convert "
                   "your engine's codes to water, slime or lava.");
        if constexpr (HasFlow<W>)
            expect(is_within(world_.flow(origin_), max_input * unit), "flow", "flow must return a finite velocity.");
    }

    /// The first surface in a direction. Short sweeps overlap by half, so that each starts well clear of that surface.
    std::optional<Hit> check_sweep(const glm::vec3& direction, const Hull& hull) {
        const auto place_at = [&](int units) { return origin_ + direction * (static_cast<float>(units) * unit); };
        for (int start = 0; start + needs_.sweep_length <= check_reach; start += needs_.sweep_length / 2) {
            const glm::vec3 from = place_at(start);
            const glm::vec3 to = place_at(start + needs_.sweep_length);
            const Trace trace = query(from, to, hull);
            if (!expect(is_up_to(trace.fraction, 1), "fraction",
                        "The fraction must be from 0 to 1, and exactly 1 when nothing is hit."))
                return {};
            expect(query(from, to, hull).fraction == trace.fraction, "repeatable",
                   "The same query returned two different results.");
            if (start > 0 && trace.start_solid) return {}; // the last sweep only grazed this surface
            if (trace.hit()) return check_hit(trace, trace.end(from, to), direction, hull);
        }
        return {};
    }

    std::optional<Hit> check_hit(const Trace& trace, const glm::vec3& end, const glm::vec3& direction,
                                 const Hull& hull) {
        (hull == Hull{} ? found_.point_hit : found_.hull_hit) = true;
        if (!expect(is_unit(trace.normal) && dot(trace.normal, direction) < 0, "normal",
                    "The normal of a hit must have length 1, and point back toward the start of the trace."))
            return {};
        expect(is_within(trace.velocity, max_input * unit), "velocity", "The velocity of a hit must be finite.");
        if constexpr (HasContents<W>)
            found_.solid_contents |= has_ladders_ && has_contents_ && hull == Hull{} &&
                                     world_.contents(end - trace.normal * unit) == Contents::solid;
        return Hit{end, trace.normal};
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
                       "A ladder's normal must have length 1, even from inside the ladder. Where there is no ladder, "
                       "ladder_at must return no_id.");
            }
            if constexpr (HasPushes<W>) {
                const auto push = world_.push_at(place, hull);
                expect(!push || is_within(*push, max_input * unit), "push", "push_at must return a finite velocity.");
            }
        }
    }

    /// The queries that come next, after a sweep in this direction has stopped at a surface.
    void check_contact(const Hit& hit, const glm::vec3& direction, const Hull& hull) {
        if (!expect(!query(hit.end, hit.end, hull).start_solid, "gap",
                    "A trace ended in solid. Stop a little short of the surface, with stop_short."))
            return;
        expect(!repeats(query(hit.end, hit.end + hit.normal * unit, hull), hit), "leave",
               "A trace away from a surface hit that surface. Ignore contacts that the hull moves away from.");
        if (is_core())
            for (const glm::vec3 axis : axes) check_slide(hit, cross(hit.normal, axis) * (4 * unit), hull);

        // A hull that clipped an edge has nothing straight behind it, but still cannot go on.
        const glm::vec3 onward = direction * (tolerance() / at_least(-dot(direction, hit.normal), 0.01F));
        const bool is_blocked = query(hit.end, hit.end + onward, hull).hit();
        const bool is_on_surface = query(hit.end, hit.end - hit.normal * tolerance(), hull).hit();
        expect(is_on_surface || is_blocked, "tight",
               "A trace ended too far from the surface that it hit. Stop short by a small fixed gap, with stop_short, "
               "and not by a share of the trace's length.");
        if (is_on_surface || !is_blocked) check_overlap(hit, hull);
    }

    /// Whether a trace from a hit starts in solid, or hits a surface that faces within 8° of the same way.
    static bool repeats(const Trace& trace, const Hit& hit) {
        return trace.start_solid || (trace.hit() && dot(trace.normal, hit.normal) > 0.99F);
    }

    void check_slide(const Hit& hit, const glm::vec3& motion, const Hull& hull) {
        const Trace slide = query(hit.end, hit.end + motion, hull);
        expect(!repeats(slide, hit) || is_next_facet(slide, hit, motion, hull), "slide",
               "A trace along a surface hit that surface. Pass a wider gap to stop_short.");
    }

    /// On curved terrain a slide rightly hits the next facet. An inaccurate normal can look the same, but then the
    /// surface is flat all along the slide.
    [[nodiscard]] bool is_next_facet(const Trace& slide, const Hit& hit, const glm::vec3& motion,
                                     const Hull& hull) const {
        const float rise = -dot(motion, slide.normal);
        if (slide.start_solid || rise <= 1e-5F * length(motion)) return false;
        constexpr int places = 8;
        for (int i = 1; i <= places; ++i) {
            const glm::vec3 above = hit.end + motion * (static_cast<float>(i) / places) + hit.normal * unit;
            const Trace there = world_.trace(above, above - hit.normal * (2 * unit), hull);
            if (absolute(1 - 2 * there.fraction) * unit > rise / places) return true;
            if (length(there.normal - hit.normal) > length(slide.normal - hit.normal) / 2) return true;
        }
        return false;
    }

    /// The core must be told of every overlap. The swim controller only must not pass through the solid.
    void check_overlap(const Hit& hit, const Hull& hull) {
        const glm::vec3 inward = hit.normal * (-2 * tolerance());
        const glm::vec3 inside = hit.end + inward;
        expect(is_core() ? query(inside, inside, hull).start_solid && query(inside, hit.end, hull).start_solid
                         : query(inside, inside + inward, hull).hit(),
               "start_solid",
               "A hull that starts in solid was not reported. Run an overlap test before the sweep, even if the hull "
               "does not move or moves out.");
    }

    /// Along an axis, a box or a capsule reaches exactly its half extent.
    void check_size(const glm::vec3& axis, const Hull& hull, const Hit& hull_hit, const Hit& point_hit) {
        if (dot(hull_hit.normal, axis) > -0.999F) return;
        const float extra = dot(point_hit.end - hull_hit.end, axis) - absolute(dot(hull.half_extents, axis));
        expect(extra > -tolerance(), "size",
               "The hull gets too close to surfaces. Sweep the hull that trace is given, and cast a ray for a hull "
               "of zero size.");
        // One right result is enough: elsewhere the hull may have hit something that the point passed.
        found_.size_to_compare = true;
        found_.right_size |= extra < tolerance() || extra < tolerance() + 2 * unevenness(axis, hull, point_hit);
    }

    /// How far the surface under the hull's corners is from being level with the surface under its middle. A bump
    /// between them may be higher still.
    [[nodiscard]] float unevenness(const glm::vec3& axis, const Hull& hull, const Hit& middle) const {
        const glm::vec3 ray = axis * (dot(middle.end - origin_, axis) + length(hull.half_extents));
        float most = 0;
        for (const glm::vec3 side : all_around) {
            if (dot(side, axis) != 0) continue;
            const glm::vec3& half = hull.half_extents;
            const glm::vec3 from = origin_ + glm::vec3{side.x * half.x, side.y * half.y, side.z * half.z};
            const Trace trace = world_.trace(from, from + ray, Hull{});
            if (trace.hit()) most = at_least(most, absolute(dot(trace.end(from, from + ray) - middle.end, axis)));
        }
        return most;
    }

    const W& world_;
    glm::vec3 origin_;
    bool has_contents_;
    bool has_ladders_;
    TraceNeeds needs_ = core_needs;
    Found found_;
    Breach query_{};
    Breaches breaches_;
};

} // namespace detail

/// Sweeps the hull and a point in 26 directions, and tests each surface that they hit. Returns no breach if all is
/// well. `origin` is a place in liquid with room for the hull, within 1024 game units (26 m) of the floor and a wall.
/// By default a policy with `contents` is checked for both models, and one without for the swim controller alone.
template <HasTrace W>
std::vector<Breach> check_world(const W& world, const glm::vec3& origin, const Hull& hull,
                                Models models = detail::models_that_can_run(HasContents<W>)) {
    const detail::Breaches breaches = detail::WorldChecker(world, origin).run(hull, models);
    return {breaches.begin(), breaches.end()};
}

/// With the rules' standing hull.
template <HasTrace W>
std::vector<Breach> check_world(const W& world, const glm::vec3& origin, const Rules& rules = counter_strike,
                                Models models = detail::models_that_can_run(HasContents<W>)) {
    return check_world(world, origin, GameUnits<W>::out(rules.hull(false)), models);
}

} // namespace watermove
WATERMOVE_EXACT_END
