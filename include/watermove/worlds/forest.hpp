// Trees cut down to a box. A plane that is dropped has the whole box on one side, so for a query
// within the box the tracer meets the same planes in the same order, and its answer keeps its bits.
#pragma once

#include <watermove/worlds/map.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace watermove::detail {

/// What a tree is for. Points need fewer planes than sweeps, which are cut at every plane that they cross.
enum class Use : std::uint8_t { sweeps, points };

/// Adds nodes to an array, storing equal subtrees once.
class Forest {
public:
    explicit Forest(std::vector<Node>& nodes) : nodes_(&nodes), slots_(1024, vacant) {}

    [[nodiscard]] std::size_t size() const { return nodes_->size(); }
    [[nodiscard]] std::int64_t visits() const { return visits_; }

    /// Copies a tree of `source`, with each leaf replaced by the tree `replacement(leaf)`.
    template <class Replacement>
    NodeRef graft(const std::vector<Node>& source, NodeRef root, Use use,
                  const Replacement& replacement) { // NOLINT(misc-no-recursion): depth is limited at load
        if (root < 0) return replacement(root);
        ++visits_;
        const Node node = source[static_cast<std::size_t>(root)];
        const NodeRef front = graft(source, node.children[0], use, replacement);
        return join(node, front, graft(source, node.children[1], use, replacement), use);
    }

    template <class Replacement>
    NodeRef graft(NodeRef root, Use use, const Replacement& replacement) { // NOLINT(misc-no-recursion): as above
        return graft(*nodes_, root, use, replacement);
    }

    NodeRef prune(NodeRef root, const Box& box, Use use) { // NOLINT(misc-no-recursion): as above
        const glm::vec3 centre = (box.low + box.high) / 2.0F;
        const glm::vec3 half = (box.high - box.low) / 2.0F + rounding_margin;
        for (++visits_; root >= 0; ++visits_) {
            const Node node = (*nodes_)[static_cast<std::size_t>(root)];
            const float distance = dot(node.normal, centre) - node.distance;
            if (std::abs(distance) > dot(absolute(node.normal), half)) {
                root = node.children[distance < 0 ? 1 : 0];
                continue;
            }
            const auto [ahead, behind] = node.split(box);
            const NodeRef front = prune(node.children[0], ahead, use);
            const NodeRef back = prune(node.children[1], behind, use);
            return front == node.children[0] && back == node.children[1] ? root : join(node, front, back, use);
        }
        return root;
    }

private:
    static constexpr NodeRef vacant = -1;
    /// Covers rounding at the largest coordinates, and a cut point's 1/32 on the wrong side of its plane.
    static constexpr float rounding_margin = 0.75F;

    NodeRef join(Node node, NodeRef front, NodeRef back, Use use) {
        // Between two solid leaves a plane stays too: a sweep that starts in solid ends at it.
        if (front == back && (use == Use::points || front == empty_leaf)) return front;
        node.children = {front, back};
        NodeRef& slot = slot_for(node);
        if (slot != vacant) return slot;

        const auto added = slot = static_cast<NodeRef>(size());
        nodes_->push_back(node);
        if (2 * size() > slots_.size()) {
            slots_.assign(2 * slots_.size(), vacant);
            for (std::size_t i = 0; i < size(); ++i) slot_for((*nodes_)[i]) = static_cast<NodeRef>(i);
        }
        return added;
    }

    // Open addressing: with std::unordered_map a map takes twice the time and memory to load.
    NodeRef& slot_for(const Node& node) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : std::bit_cast<std::array<std::uint64_t, 3>>(node))
            hash = std::rotl((hash ^ word) * 0x9E37'79B9'7F4A'7C15, 29);
        for (;; ++hash) {
            NodeRef& slot = slots_[static_cast<std::size_t>(hash) & (slots_.size() - 1)];
            if (slot == vacant || (*nodes_)[static_cast<std::size_t>(slot)] == node) return slot;
        }
    }

    std::vector<Node>* nodes_;
    std::vector<NodeRef> slots_;
    std::int64_t visits_ = 0;
};

} // namespace watermove::detail
