// The tracer that brushes and maps share. A hull is a binary tree of planes, already grown by the
// player's half extents, so that only the origin is traced.
#pragma once

#include <watermove/detail/math.hpp>
#include <watermove/world.hpp>

#include <concepts>
#include <cstdint>

namespace watermove::detail {

/// A node's index or, when negative, a leaf holding GoldSrc's contents code.
using NodeRef = std::int32_t;
inline constexpr NodeRef empty_leaf = -1;
inline constexpr NodeRef solid_leaf = -2;

template <class Tree>
concept HullTree = requires(const Tree& tree, NodeRef node, glm::vec3 point, bool behind) {
    { tree.distance(node, point) } -> std::same_as<float>;
    { tree.normal(node) } -> std::convertible_to<glm::vec3>;
    { tree.child(node, behind) } -> std::same_as<NodeRef>;
};

/// [PM_HullPointContents]
template <HullTree Tree> NodeRef leaf_at(const Tree& tree, NodeRef node, const glm::vec3& point) {
    while (node >= 0) node = tree.child(node, tree.distance(node, point) < 0);
    return node;
}

/// Goes down while both points are on one side: to their leaf, or to the first plane between them.
template <HullTree Tree> NodeRef descend(const Tree& tree, NodeRef node, const glm::vec3& a, const glm::vec3& b) {
    while (node >= 0) {
        const bool behind = tree.distance(node, a) < 0;
        if (behind != (tree.distance(node, b) < 0)) break;
        node = tree.child(node, behind);
    }
    return node;
}

/// One segment on its way through one tree. [PM_RecursiveHullCheck]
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

    Sweep(const Tree& tree, NodeRef root) : tree_(tree), root_(root) {}

    /// `node` is where `descend` stopped for this piece. False once the segment has met solid.
    bool follow(NodeRef node, Piece piece) { // NOLINT(misc-no-recursion): depth is limited at load
        while (node >= 0) {
            const float start = tree_.distance(node, piece.from);
            const float end = tree_.distance(node, piece.to);
            const bool behind = start < 0;
            const float share = clamped((behind ? start + gap : start - gap) / (start - end), 0.0F, 1.0F);
            const glm::vec3 cut = piece.point(share);
            const float cut_fraction = piece.fraction(share);

            const NodeRef first = descend(tree_, tree_.child(node, behind), piece.from, cut);
            if (first < 0) visit(first);
            else if (!follow(first, {piece.from, cut, piece.from_fraction, cut_fraction})) return false;

            const NodeRef beyond = tree_.child(node, !behind);
            if (leaf_at(tree_, beyond, cut) == solid_leaf) {
                trace_.normal = behind ? glm::vec3{0} - tree_.normal(node) : tree_.normal(node);
                trace_.fraction = leaf_at(tree_, root_, cut) == solid_leaf ? backed_up(piece, share) : cut_fraction;
                return false;
            }
            piece.from = cut;
            piece.from_fraction = cut_fraction;
            node = descend(tree_, beyond, piece.from, piece.to);
        }
        visit(node);
        return true;
    }

    [[nodiscard]] Trace result() const {
        return started_in_solid_ ? Trace{0, glm::vec3{0}, true, !reached_open_} : trace_;
    }

private:
    static constexpr float gap = 1.0F / 32;
    static constexpr float back_up_share = 0.05F;

    void visit(NodeRef leaf) { (leaf == solid_leaf ? started_in_solid_ : reached_open_) = true; }

    /// The fraction for a cut that lies in some other part of the solid.
    [[nodiscard]] float backed_up(const Piece& piece, float share) const {
        while (share - back_up_share >= 0) {
            share -= back_up_share;
            if (leaf_at(tree_, root_, piece.point(share)) != solid_leaf) break;
        }
        return piece.fraction(share);
    }

    Tree tree_;
    NodeRef root_;
    Trace trace_;
    bool started_in_solid_ = false;
    bool reached_open_ = false;
};

template <HullTree Tree> Trace trace_tree(const Tree& tree, NodeRef root, const glm::vec3& from, const glm::vec3& to) {
    const NodeRef node = descend(tree, root, from, to);
    if (node < 0) return node == solid_leaf ? trace_in_solid : Trace{};
    Sweep sweep(tree, root);
    sweep.follow(node, {from, to});
    return sweep.result();
}

/// Among models the smallest fraction wins, and the earlier model on a tie. But a start in solid beats
/// a mere touch: the games let the touch hide it, and then put a swimmer inside the wall.
inline bool is_nearer(const Trace& a, const Trace& b) {
    return a.fraction < b.fraction || (a.start_solid && !b.start_solid);
}

} // namespace watermove::detail
