// The tracer that brushes and maps share. A hull is a binary tree of planes, already grown by the
// player's half extents, so that only the origin is traced.
#pragma once

#include <watermove/world.hpp>
#include <watermove/worlds/detail/grid.hpp>

#include <concepts>
#include <cstdint>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// A node's index or, when negative, a leaf holding GoldSrc's contents code.
using NodeRef = std::int32_t;
inline constexpr NodeRef empty_leaf = -1;
inline constexpr NodeRef solid_leaf = -2;

/// A segment is cut this far short of a plane.
inline constexpr float gap = 1.0F / 32;

/// What a trace learns from one tree. Being small, it stays in registers where a `Trace` would not.
struct Hit {
    float fraction = 1;
    glm::vec3 normal{0};
    bool start_solid = false;
    bool all_solid = false;
    std::uint32_t model = 0; ///< for the world to fill in

    [[nodiscard]] Trace trace(Id id = no_id, const glm::vec3& velocity = glm::vec3{0}) const {
        return {fraction, normal, start_solid, all_solid, id, velocity, false, !is_zero(velocity)};
    }
};

/// A point is behind a node's plane if its `height` along the normal is less than the plane's `level`.
template <class Tree>
concept HullTree = requires(const Tree& tree, NodeRef node, glm::vec3 point, bool behind) {
    { tree.height(node, point) } -> std::same_as<float>;
    { tree.level(node) } -> std::same_as<float>;
    { tree.normal(node) } -> std::convertible_to<glm::vec3>;
    { tree.child(node, behind) } -> std::same_as<NodeRef>;
};

/// [PM_HullPointContents]
template <HullTree Tree> NodeRef leaf_at(const Tree& tree, NodeRef node, const glm::vec3& point) {
    while (node >= 0) node = tree.child(node, tree.height(node, point) < tree.level(node));
    return node;
}

/// Goes down while both points are on one side: to their leaf, or to the first plane between them.
template <HullTree Tree>
WATERMOVE_INLINE NodeRef descend(const Tree& tree, NodeRef node, const glm::vec3& a, const glm::vec3& b) {
    while (node >= 0) {
        const float level = tree.level(node);
        const float height_a = tree.height(node, a);
        const float height_b = tree.height(node, b);
        if (height_a >= level) {
            if (height_b < level) break;
            node = tree.child(node, false);
        } else {
            if (height_b >= level) break;
            node = tree.child(node, true);
        }
    }
    return node;
}

/// A plane's normal, turned to the side that a trace came from.
inline glm::vec3 facing(const glm::vec3& normal, bool behind) {
    return behind ? glm::vec3{0} - normal : normal;
}

/// One segment on its way through one tree. [PM_RecursiveHullCheck]
// NOLINTBEGIN(misc-no-recursion): the depth of a tree is limited at load
template <HullTree Tree> class Sweep {
public:
    /// A part of the segment, with the fractions of the whole at its ends.
    struct Piece {
        glm::vec3 from;
        glm::vec3 to;
        float from_fraction = 0;
        float to_fraction = 1;

        [[nodiscard]] glm::vec3 point(float share) const { return from + (to - from) * share; }
        [[nodiscard]] float fraction(float share) const {
            return from_fraction + (to_fraction - from_fraction) * share;
        }
    };

    Sweep(const Tree& tree, NodeRef root) : tree_(&tree), root_(root) {}

    /// `node` is where `descend` stopped for this piece. False once the segment has met solid.
    bool follow(NodeRef node, Piece piece) {
        while (node >= 0) {
            const float start = tree_->height(node, piece.from) - tree_->level(node);
            const float end = tree_->height(node, piece.to) - tree_->level(node);
            const bool behind = start < 0;
            const float share = clamped((behind ? start + gap : start - gap) / (start - end), 0.0F, 1.0F);
            const glm::vec3 cut = piece.point(share);

            const NodeRef first = descend(*tree_, tree_->child(node, behind), piece.from, cut);
            if (first < 0) visit(first);
            else if (!follow(first, {piece.from, cut, piece.from_fraction, piece.fraction(share)})) return false;

            const NodeRef beyond = tree_->child(node, !behind);
            if (leaf_at(*tree_, beyond, cut) == solid_leaf) {
                if (started_in_solid_) return false;
                hit_.normal = facing(tree_->normal(node), behind);
                hit_.fraction = piece.fraction(
                    leaf_at(*tree_, root_, cut) == solid_leaf ? backed_up(*tree_, root_, piece, share) : share);
                return false;
            }
            piece.from_fraction = piece.fraction(share);
            piece.from = cut;
            node = descend(*tree_, beyond, piece.from, piece.to);
        }
        visit(node);
        return true;
    }

    [[nodiscard]] Hit result() const { return started_in_solid_ ? Hit{0, glm::vec3{0}, true, !reached_open_} : hit_; }

private:
    static constexpr float back_up_share = 0.05F;

    void visit(NodeRef leaf) {
        started_in_solid_ |= leaf == solid_leaf;
        reached_open_ |= leaf != solid_leaf;
    }

    /// The share for a cut that lies in some other part of the solid.
    static float backed_up(const Tree& tree, NodeRef root, const Piece& piece, float share) {
        while (share - back_up_share >= 0) {
            share -= back_up_share;
            if (leaf_at(tree, root, piece.point(share)) != solid_leaf) break;
        }
        return share;
    }

    const Tree* tree_;
    NodeRef root_;
    Hit hit_;
    bool started_in_solid_ = false;
    bool reached_open_ = false;
};
// NOLINTEND(misc-no-recursion)

template <HullTree Tree>
WATERMOVE_PURE WATERMOVE_OUT_OF_LINE Hit sweep(const Tree& tree, NodeRef root, NodeRef node, glm::vec3 from,
                                               glm::vec3 to) {
    Sweep sweep(tree, root);
    sweep.follow(node, {from, to});
    return sweep.result();
}

template <HullTree Tree>
WATERMOVE_INLINE Hit trace_tree(const Tree& tree, NodeRef root, const glm::vec3& from, const glm::vec3& to) {
    const NodeRef node = descend(tree, root, from, to);
    if (node < 0) return node == solid_leaf ? Hit{0, glm::vec3{0}, true, true} : Hit{};

    // Most hits are of a hull at rest against the plane. The cut is then the start itself, and needs no sweep.
    const float start = tree.height(node, from) - tree.level(node);
    const bool behind = start < 0;
    if (absolute(start) <= gap && leaf_at(tree, tree.child(node, !behind), from) == solid_leaf &&
        leaf_at(tree, tree.child(node, behind), from) != solid_leaf)
        return {0, facing(tree.normal(node), behind)};
    return sweep(tree, root, node, from, to);
}

/// The normal of a ladder with these bounds, from a point trace toward its centre. From inside it, or if that misses,
/// it is the normal of the nearest upright face of the bounds.
inline glm::vec3 ladder_normal(const Hit& toward_centre, const Box& bounds, const glm::vec3& origin) {
    if (toward_centre.fraction < 1 && !toward_centre.start_solid) return toward_centre.normal;
    const glm::vec3 below = bounds.low - origin;
    const glm::vec3 above = origin - bounds.high;
    if (at_least(below.x, above.x) >= at_least(below.y, above.y)) return {below.x >= above.x ? -1 : 1, 0, 0};
    return {0, below.y >= above.y ? -1 : 1, 0};
}

/// Among models the smallest fraction wins, and the earlier model on a tie. But a start in solid beats
/// a mere touch: the games let the touch hide it, and then put a swimmer inside the wall.
inline bool is_nearer(const Hit& a, const Hit& b) {
    return a.fraction < b.fraction || (a.start_solid && !b.start_solid);
}

} // namespace watermove::detail
WATERMOVE_EXACT_END
