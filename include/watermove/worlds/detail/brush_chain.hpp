// A brush in the form that the tracer takes.
#pragma once

#include <watermove/worlds/brush.hpp>
#include <watermove/worlds/detail/hull_tree.hpp>

#include <array>
#include <bit>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// A solid brush as a hull tree: a chain of its planes (+x, -x, +y, -y, +z, -z, the cuts), each moved outward.
class BrushChain {
public:
    BrushChain(const Brush& brush, const Hull& hull)
        : cuts_(brush.cuts.data()), end_(faces + static_cast<NodeRef>(brush.cuts.size())),
          half_extents_(hull.half_extents) {
        const auto [low, high] = brush.box.grown(hull.half_extents);
        levels_ = {high.x, low.x, high.y, low.y, high.z, low.z};
    }

    /// Leaves out the faces that have all of `reach` on their inner side.
    void prune(const Box& reach) {
        const std::array<bool, faces> crossed{reach.high.x >= levels_[0], reach.low.x <= levels_[1],
                                              reach.high.y >= levels_[2], reach.low.y <= levels_[3],
                                              reach.high.z >= levels_[4], reach.low.z <= levels_[5]};
        kept_ = 1U << crossed.size();
        for (std::size_t face = 0; face < crossed.size(); ++face) kept_ |= (crossed[face] ? 1U : 0U) << face;
    }

    [[nodiscard]] NodeRef root() const { return first_from(0); }
    [[nodiscard]] float height(NodeRef node, const glm::vec3& point) const { return dot(normal(node), point); }

    [[nodiscard]] float level(NodeRef node) const {
        if (node < faces) return levels_[static_cast<std::size_t>(node)];
        const Cut& cut = cuts_[node - faces];
        return cut.distance + dot(absolute(cut.normal), half_extents_);
    }

    [[nodiscard]] glm::vec3 normal(NodeRef node) const {
        static constexpr std::array<Direction, faces> axes{
            {{1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 1}}};
        return node < faces ? glm::vec3(axes[static_cast<std::size_t>(node)]) : cuts_[node - faces].normal;
    }

    // Axial normals are stored positive, so the inside of a low face is in front of it.
    [[nodiscard]] NodeRef child(NodeRef node, bool behind) const {
        const bool is_low_face = node < faces && node % 2 != 0;
        return behind == is_low_face ? empty_leaf : first_from(node + 1);
    }

private:
    static constexpr NodeRef faces = 6;

    [[nodiscard]] NodeRef first_from(NodeRef node) const {
        if (node < faces) node += std::countr_zero(kept_ >> static_cast<unsigned>(node));
        return node == end_ ? solid_leaf : node;
    }

    const Cut* cuts_;
    NodeRef end_;
    unsigned kept_ = ~0U; ///< a bit for each face
    glm::vec3 half_extents_;
    std::array<float, faces> levels_{};
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
