// The sweep of an upright capsule against triangles. Godot's own sweeps bisect, which is slow and stops short.
#pragma once

#include <watermove/worlds/triangle.hpp>

#include <glm/glm.hpp>

#include <algorithm>
#include <array>

namespace addon {

/// It is used as `watermove::TriangleSweep` is, and sweeps the capsule that fills the hull.
class CapsuleSweep {
public:
    /// An overlap of up to `slack` at the start counts as touching.
    CapsuleSweep(const glm::vec3& from, const glm::vec3& to, const watermove::Hull& hull, float gap, float slack)
        : from_(from), to_(to), half_extents_(hull.half_extents), gap_(gap), slack_(slack),
          radius_(std::min(half_extents_.x, half_extents_.y)), half_axis_(half_extents_.y - radius_) {}

    [[nodiscard]] watermove::Box bounds() const {
        return watermove::Box{from_, from_}.joined({to_, to_}).grown(half_extents_ + gap_);
    }

    /// The distance is a convex function of time, so Newton's method approaches the contact and never passes it.
    void add(const watermove::Triangle& triangle) {
        constexpr int most_steps = 16;
        constexpr double touching = 1e-5;
        const glm::dvec3 motion = to_ - from_;
        double time = 0;
        for (int steps = 1; time < contact_; ++steps) {
            const glm::dvec3 centre = glm::dvec3(from_) + motion * time;
            const glm::dvec3 apart = to_axis(
                {glm::dvec3(triangle.a) - centre, glm::dvec3(triangle.b) - centre, glm::dvec3(triangle.c) - centre});
            const double distance = glm::length(apart);
            if (time == 0 && distance <= std::max(radius_ - slack_, 0.0)) {
                contact_ = -1;
                return;
            }
            const double approach = -glm::dot(motion, apart) / distance;
            if (approach <= touching) return;
            if (distance - radius_ <= touching || steps == most_steps) {
                contact_ = time;
                normal_ = apart / distance;
                id_ = triangle.id;
                return;
            }
            time += (distance - radius_) / approach;
        }
    }

    [[nodiscard]] watermove::Trace result() const {
        if (contact_ < 0) return watermove::trace_in_solid;
        if (contact_ >= 1) return {};
        watermove::Trace trace = watermove::stop_short(static_cast<float>(contact_), normal_, to_ - from_, gap_);
        trace.id = id_;
        return trace;
    }

private:
    /// The shortest vector from a triangle to the capsule's axis, which is centred on the origin.
    [[nodiscard]] glm::dvec3 to_axis(const std::array<glm::dvec3, 3>& corners) const {
        const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const auto is_over_face = [&](const glm::dvec3& point) {
            bool over = true;
            for (std::size_t i = 0; i < 3; ++i)
                over &= glm::dot(glm::cross(corners[(i + 1) % 3] - corners[i], point - corners[i]), normal) > 0;
            return over;
        };
        // The point of the axis that is nearest to the triangle's plane.
        const double y = normal.y == 0 ? 0 : glm::dot(normal, corners[0]) / normal.y;
        if (const glm::dvec3 point = on_axis(y); is_over_face(point))
            return normal * (glm::dot(normal, point - corners[0]) / glm::dot(normal, normal));

        glm::dvec3 shortest = edge_to_axis(corners[2], corners[0]);
        for (std::size_t i = 0; i < 2; ++i) {
            const glm::dvec3 other = edge_to_axis(corners[i], corners[i + 1]);
            if (glm::dot(other, other) < glm::dot(shortest, shortest)) shortest = other;
        }
        return shortest;
    }

    [[nodiscard]] glm::dvec3 edge_to_axis(const glm::dvec3& start, const glm::dvec3& end) const {
        const glm::dvec3 edge = end - start;
        const auto along_edge = [&](double dot, double squared_length) {
            return start + edge * (squared_length > 0 ? std::clamp(dot / squared_length, 0.0, 1.0) : 0);
        };
        // First as seen from above, and then from the point of the axis that this leads to.
        const glm::dvec3 first = along_edge(-start.x * edge.x - start.z * edge.z, edge.x * edge.x + edge.z * edge.z);
        const glm::dvec3 nearest = along_edge(glm::dot(on_axis(first.y) - start, edge), glm::dot(edge, edge));
        return on_axis(nearest.y) - nearest;
    }

    [[nodiscard]] glm::dvec3 on_axis(double y) const { return {0, std::clamp(y, -half_axis_, half_axis_), 0}; }

    glm::vec3 from_;
    glm::vec3 to_;
    glm::vec3 half_extents_;
    float gap_;
    double slack_;
    double radius_;
    double half_axis_;
    double contact_ = 1; ///< the fraction at which the capsule first touches a triangle; negative in solid
    glm::vec3 normal_{0};
    watermove::Id id_ = watermove::no_id;
};

} // namespace addon
