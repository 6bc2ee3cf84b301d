// A file to copy: sweeps an upright box against a box or a triangle, by their separating axes.
// Bullet's own sweep iterates, and its error grows with the size of what it meets. This one does not iterate.
#pragma once

#include <LinearMath/btTransform.h>

#include <array>
#include <optional>

struct Contact {
    btScalar fraction = 0;
    btVector3 normal{0, 0, 0};
    bool start_solid = false;
};

struct BoxSweep {
    static constexpr btScalar overlap_allowed = 0.001F; ///< m; less than this is rounding

    btVector3 from;
    btVector3 motion;
    btVector3 half_extents;

    [[nodiscard]] std::optional<Contact> against_box(const btTransform& place, const btVector3& half) const {
        const btMatrix3x3 to_local = place.getBasis().transpose();
        const Vectors edges{to_local[0], to_local[1], to_local[2]};
        return against(edges, edges, [&](const btVector3& axis) {
            const btScalar middle = axis.dot(place.getOrigin() - from);
            const btScalar reach = (to_local * axis).absolute().dot(half);
            return Extent{middle - reach, middle + reach};
        });
    }

    [[nodiscard]] std::optional<Contact> against_triangle(const btVector3& a, const btVector3& b,
                                                          const btVector3& c) const {
        return against(std::array{(b - a).cross(c - a)}, {b - a, c - b, a - c}, [&](const btVector3& axis) {
            const btVector3 corners = axis.dot3(a - from, b - from, c - from);
            return Extent{corners[corners.minAxis()], corners[corners.maxAxis()]};
        });
    }

private:
    using Vectors = std::array<btVector3, 3>;

    /// Of the obstacle along an axis, from the start.
    struct Extent {
        btScalar low;
        btScalar high;
    };

    /// The part of the sweep that is behind every plane so far.
    struct Overlap {
        Contact entry{.fraction = -BT_LARGE_FLOAT, .start_solid = true};
        btScalar exit = 1;

        /// Takes the distances in front of a plane at both ends. Returns whether the sweep may still hit.
        bool clip(const btVector3& normal, btScalar start, btScalar end) {
            if (start <= -overlap_allowed) {
                if (end > 0) exit = btMin(exit, start / (start - end));
                return true;
            }
            if (end > 0 || end >= start) return false;
            if (const btScalar fraction = start / (start - end); fraction > entry.fraction) entry = {fraction, normal};
            return true;
        }
    };

    [[nodiscard]] std::optional<Contact> against(const auto& faces, const Vectors& edges, auto extent_along) const {
        Overlap overlap;
        const auto separates = [&](const btVector3& direction) {
            if (direction.length2() < 1e-12F) return false; // from parallel edges
            const btVector3 axis = direction.normalized();
            const auto [low, high] = extent_along(axis);
            const btScalar reach = axis.absolute().dot(half_extents);
            const btScalar travel = axis.dot(motion);
            return !overlap.clip(axis, -high - reach, travel - high - reach) ||
                   !overlap.clip(-axis, low - reach, low - reach - travel);
        };
        for (const btVector3& face : faces)
            if (separates(face)) return {};
        for (const btVector3& own : Vectors{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}) {
            if (separates(own)) return {};
            for (const btVector3& edge : edges)
                if (separates(own.cross(edge))) return {};
        }
        if (overlap.entry.fraction > overlap.exit) return {};
        return overlap.entry;
    }
};
