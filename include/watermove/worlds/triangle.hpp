// The exact sweep of a box against triangles. `MeshWorld` uses it, and so can a policy that finds its own triangles.
#pragma once

#include <watermove/world.hpp>
#include <watermove/worlds/box.hpp>

#include <initializer_list>

WATERMOVE_EXACT_BEGIN
namespace watermove {

/// It blocks from both sides.
struct Triangle {
    glm::vec3 a{0};
    glm::vec3 b{0};
    glm::vec3 c{0};
    Id id = no_id;         ///< a trace that hits the triangle returns this
    glm::vec3 velocity{0}; ///< of a conveyor; a trace returns this too

    [[nodiscard]] Box bounds() const { return Box{a, a}.joined({b, b}).joined({c, c}); }
};

namespace detail {

/// When a moving box overlaps a triangle. They overlap exactly while no axis separates them.
/// All points are relative to the triangle's first corner.
struct OverlapTime {
    glm::vec3 from;
    glm::vec3 to;
    glm::vec3 b;
    glm::vec3 c;
    float enter = -1; ///< as a fraction of the move; negative if they overlap at the start
    float leave = 1;
    glm::vec3 normal{0}; ///< the axis that separated them last, facing the box

    /// Narrows the time to when they overlap along this axis. Returns whether any is left.
    bool narrow(const glm::vec3& axis, const glm::vec3& half_extents) {
        const float reach = dot(absolute(axis), half_extents);
        const float low = at_most(at_most(dot(axis, b), dot(axis, c)), 0.0F) - reach;
        const float high = at_least(at_least(dot(axis, b), dot(axis, c)), 0.0F) + reach;
        const float start = dot(axis, from);
        const float end = dot(axis, to);
        if (at_most(start, end) >= high || at_least(start, end) <= low) return false;

        const bool rises = end > start;
        const auto time_at = [&](float level) { return absolute(level - start) / absolute(end - start); };
        if (start <= low || start >= high) {
            const float time = time_at(rises ? low : high);
            if (time > enter) normal = rises ? glm::vec3{0} - axis : axis;
            enter = at_least(enter, time);
        }
        if (end <= low || end >= high) leave = at_most(leave, time_at(rises ? high : low));
        return enter <= leave;
    }
};

} // namespace detail

/// One trace, in any space. Add every triangle that touches `bounds()`, and then take the result.
/// A hull of zero size is a ray. A hull starts in solid only if it overlaps a triangle: a mesh has no inside.
class TriangleSweep {
public:
    /// The hull stops `gap` short of what it hits. GoldSrc's gap is 1/32 of a game unit, or 0.8 mm.
    TriangleSweep(const glm::vec3& from, const glm::vec3& to, const Hull& hull, float gap)
        : from_(from), to_(to), half_extents_(hull.half_extents), gap_(gap) {}

    [[nodiscard]] Box bounds() const {
        using namespace detail;
        return Box{from_, from_}.joined({to_, to_}).grown(half_extents_ + gap_);
    }

    /// A triangle with no area is skipped.
    void add(const Triangle& triangle) {
        using namespace detail;
        OverlapTime overlap{from_ - triangle.a, to_ - triangle.a, triangle.b - triangle.a, triangle.c - triangle.a};
        const glm::vec3 face = cross(overlap.b, overlap.c);
        if (!overlap.narrow(face, half_extents_) || overlap.enter >= contact_) return;
        if (dot(face, face) <= negligible * at_least(dot(overlap.b, overlap.b) * dot(overlap.c, overlap.c), negligible))
            return;

        // The edges are widened a little, so that no ray slips between two triangles or hits their seam first.
        const glm::vec3 widened = half_extents_ + gap_ / 32;
        for (const glm::vec3& axis : {glm::vec3{0, 0, 1}, {0, 1, 0}, {1, 0, 0}}) {
            if (!overlap.narrow(axis, widened)) return;
            for (const glm::vec3& edge : {overlap.b, overlap.c, overlap.c - overlap.b}) {
                const glm::vec3 across = settled(cross(edge, axis));
                if (!is_zero(across) && !overlap.narrow(across, widened)) return;
            }
        }
        if (overlap.enter >= contact_) return;
        contact_ = overlap.enter;
        nearest_ = {.normal = overlap.normal, .id = triangle.id, .velocity = triangle.velocity};
    }

    [[nodiscard]] Trace result() const {
        using namespace detail;
        if (contact_ > 1) return {};
        if (contact_ < 0) return {0, glm::vec3{0}, true, true, nearest_.id};
        Trace trace = nearest_;
        trace.normal = normalised(trace.normal);
        const float approach = at_least(dot(from_ - to_, trace.normal), negligible);
        trace.fraction = clamped(contact_ - gap_ / approach, 0.0F, 0x1.FFFFFEp-1F);
        return trace;
    }

private:
    glm::vec3 from_;
    glm::vec3 to_;
    glm::vec3 half_extents_;
    float gap_;
    float contact_ = 2; ///< the fraction at which the hull first touches a triangle
    Trace nearest_;
};

} // namespace watermove
WATERMOVE_EXACT_END
