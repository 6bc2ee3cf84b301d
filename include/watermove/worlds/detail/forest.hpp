// Trees cut down to a box. A plane that is dropped has the whole box on one side, so for a query
// within the box the tracer meets the same planes in the same order, and its answer keeps its bits.
#pragma once

#include <watermove/worlds/detail/map.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// What a tree is for. Points need fewer planes than sweeps, which are cut at every plane that they cross.
enum class Use : std::uint8_t { sweeps, points };

/// Makes trees as drafts, which are cheap to throw away, and keeps those that are wanted, equal subtrees once.
// NOLINTBEGIN(misc-no-recursion): the depth of a map's trees is limited at load
class Forest {
public:
    explicit Forest(std::vector<Node>& kept) : kept_(&kept), slots_(1024, vacant) {}

    [[nodiscard]] std::size_t size() const { return kept_->size() + drafts_.size(); }
    [[nodiscard]] std::int64_t visits() const { return visits_; }
    [[nodiscard]] std::size_t draft_count() const { return drafts_.size(); }
    void discard_drafts_from(std::size_t count) { drafts_.resize(count); }

    /// Copies a tree, with each leaf replaced by the tree `replacement(leaf)`. It is one of `source`, or else our own.
    template <class Replacement>
    NodeRef graft(NodeRef root, Use use, const Replacement& replacement, const Node* source = nullptr) {
        if (root < 0) return replacement(root);
        ++visits_;
        const Node node = source != nullptr ? source[root] : at(root);
        const NodeRef front = graft(node.children[0], use, replacement, source);
        return draft(node, front, graft(node.children[1], use, replacement, source), use);
    }

    NodeRef prune(NodeRef root, const Box& box, Use use) {
        const Box reach = box.grown(glm::vec3{margin});
        for (++visits_; root >= 0; ++visits_) {
            const Node node = at(root);
            // Rounding never reverses an order, so no point of the box gets a height beyond these two corners'.
            if (dot(node.normal, reach.corner_along(-node.normal)) >= node.distance) {
                root = node.children[0];
            } else if (dot(node.normal, reach.corner_along(node.normal)) < node.distance) {
                root = node.children[1];
            } else {
                const auto [ahead, behind] = node.split(box);
                const NodeRef front = prune(node.children[0], ahead, use);
                const NodeRef back = prune(node.children[1], behind, use);
                return front == node.children[0] && back == node.children[1] ? root : draft(node, front, back, use);
            }
        }
        return root;
    }

    NodeRef keep(NodeRef root, Use use) {
        if (root < first_draft) return root;
        Node node = at(root);
        node.children = {keep(node.children[0], use), keep(node.children[1], use)};
        if (is_needless(node, use)) return node.children[0];
        NodeRef& slot = slot_for(node);
        if (slot != vacant) return slot;

        const auto added = slot = static_cast<NodeRef>(kept_->size());
        kept_->push_back(node);
        if (2 * kept_->size() > slots_.size()) {
            slots_.assign(2 * slots_.size(), vacant);
            for (NodeRef i = 0; i <= added; ++i) slot_for(at(i)) = i;
        }
        return added;
    }

private:
    static constexpr NodeRef vacant = -1;
    static constexpr NodeRef first_draft = 1 << 29;
    /// For the rounding of a query's middle and its cut points, which may lie 1/32 on the wrong side of their plane.
    static constexpr float margin = 0.5F;

    [[nodiscard]] const Node& at(NodeRef node) const {
        return node < first_draft ? (*kept_)[static_cast<std::size_t>(node)]
                                  : drafts_[static_cast<std::size_t>(node - first_draft)];
    }

    /// A plane between two solid leaves is needed too: a sweep that starts in solid ends at it.
    static bool is_needless(const Node& node, Use use) {
        return node.children[0] == node.children[1] && (use == Use::points || node.children[0] == empty_leaf);
    }

    NodeRef draft(Node node, NodeRef front, NodeRef back, Use use) {
        node.children = {front, back};
        if (is_needless(node, use)) return front;
        drafts_.push_back(node);
        return first_draft + static_cast<NodeRef>(drafts_.size() - 1);
    }

    // Open addressing: std::unordered_map would take several times the memory of the nodes themselves.
    NodeRef& slot_for(const Node& node) {
        std::uint64_t hash = 0;
        const auto pair = [](auto a, auto b) { return std::bit_cast<std::uint64_t>(std::array{a, b}); };
        for (const std::uint64_t word : {pair(node.normal.x, node.normal.y), pair(node.normal.z, node.distance),
                                         pair(node.children[0], node.children[1])})
            hash = std::rotl((hash ^ word) * 0x9E37'79B9'7F4A'7C15, 29);
        for (;; ++hash) {
            NodeRef& slot = slots_[static_cast<std::size_t>(hash) & (slots_.size() - 1)];
            if (slot == vacant || at(slot) == node) return slot;
        }
    }

    std::vector<Node>* kept_;
    std::vector<Node> drafts_;
    std::vector<NodeRef> slots_;
    std::int64_t visits_ = 0;
};
// NOLINTEND(misc-no-recursion)

} // namespace watermove::detail
WATERMOVE_EXACT_END
