// Grids whose cells hold a map's trees, pruned to the planes that cross the padded cell. A plane that is
// dropped has every point of a short query on one side, so the tracer's answers keep their bits.
#pragma once

#include <watermove/worlds/map.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

namespace watermove::detail {

/// One model's tree, or what is left of it.
struct Part {
    NodeRef root = empty_leaf;
    glm::vec3 origin{0};
};

/// The pruned trees of all grids. Equal subtrees are stored once.
struct Forest {
    /// A cell holds a lone tree's root or, from this number on, the place of a list of parts.
    static constexpr NodeRef first_list = 1 << 30;

    std::vector<Node> nodes;
    std::vector<Part> parts; ///< each list ends with an empty leaf

    [[nodiscard]] NodeTree tree() const { return {nodes.data()}; }
    [[nodiscard]] const Part* list(NodeRef cell) const { return parts.data() + (cell - first_list); }
};

struct PrunedGrid {
    Grid grid;
    std::vector<NodeRef> cells;

    [[nodiscard]] NodeRef at(const glm::vec3& point) const { return cells[grid.index(grid.cell_at(point))]; }
};

class ForestBuilder {
public:
    using Parts = std::vector<Part>;

    ForestBuilder(const Map& map, Forest& forest) : map_(&map), forest_(&forest) {}

    /// Copies one of the map's trees, with each leaf replaced by `leaf_for(leaf)`.
    template <class LeafFor>
    NodeRef copy(NodeRef root, const LeafFor& leaf_for) { // NOLINT(misc-no-recursion): depth is limited at load
        if (root < 0) return leaf_for(root);
        const Node& node = map_->nodes[static_cast<std::size_t>(root)];
        const NodeRef front = copy(node.children[0], leaf_for);
        return join(node, front, copy(node.children[1], leaf_for));
    }

    /// What a cell holds for these parts.
    NodeRef store(Parts parts) {
        std::erase_if(parts, [](const Part& part) { return part.root == empty_leaf; });
        if (parts.empty()) return empty_leaf;
        if (parts.size() == 1 && is_zero(parts[0].origin)) return parts[0].root;
        const auto place = static_cast<NodeRef>(forest_->parts.size());
        forest_->parts.insert(forest_->parts.end(), parts.begin(), parts.end());
        forest_->parts.emplace_back();
        return Forest::first_list + place;
    }

    /// For queries that reach at most `padding` from the point that picks the cell.
    PrunedGrid index(const Parts& parts, float cell_size, float padding) {
        const Box& bounds = map_->landmarks.bounds;
        cell_size = Grid(bounds, cell_size, max_cells).cell_size();
        // The outermost cells hold all that lies beyond the map, and so keep the whole trees.
        PrunedGrid result{
            Grid(bounds.grown(glm::vec3{1.5F * cell_size}), cell_size, std::numeric_limits<float>::infinity()), {}};
        result.cells.assign(result.grid.size(), store(parts));
        effort_left_ = max_effort;
        fill(result, parts, glm::ivec3{1}, result.grid.counts() - 2, padding + rounding_margin);
        return result;
    }

private:
    static constexpr float max_cells = 160'000;
    static constexpr float rounding_margin = 1;
    /// Ten times what real maps take. Past these, cells keep the coarser trees that they have: slower, as exact.
    static constexpr std::int64_t max_effort = 20'000'000;
    static constexpr std::size_t max_stored = 1'500'000;

    struct Key {
        std::int32_t plane;
        std::array<NodeRef, 2> children;
        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const noexcept {
            const auto word = [](std::int32_t value) {
                return static_cast<std::size_t>(static_cast<std::uint32_t>(value));
            };
            return (word(key.plane) * 1'000'003 + word(key.children[0])) * 999'983 + word(key.children[1]);
        }
    };

    NodeRef join(Node node, NodeRef front, NodeRef back) {
        // A plane between two solid leaves stays: a trace that starts in solid ends at it.
        if (front == back && front < 0 && front != solid_leaf) return front;
        node.children = {front, back};
        const auto [entry, added] =
            known_.try_emplace({node.plane, node.children}, static_cast<NodeRef>(forest_->nodes.size()));
        if (added) forest_->nodes.push_back(node);
        return entry->second;
    }

    NodeRef prune(NodeRef root, const glm::vec3& centre, const glm::vec3& half) { // NOLINT(misc-no-recursion): as copy
        while (root >= 0) {
            --effort_left_;
            const Node node = forest_->nodes[static_cast<std::size_t>(root)];
            const float distance = dot(node.normal, centre) - node.distance;
            if (std::abs(distance) > dot(absolute(node.normal), half)) {
                root = node.children[distance < 0 ? 1 : 0];
                continue;
            }
            const NodeRef front = prune(node.children[0], centre, half);
            const NodeRef back = prune(node.children[1], centre, half);
            return front == node.children[0] && back == node.children[1] ? root : join(node, front, back);
        }
        return root;
    }

    /// Halves the block of cells until it is one cell, or no plane is left.
    void fill(PrunedGrid& result, const Parts& wider, glm::ivec3 first, glm::ivec3 last,
              float padding) { // NOLINT(misc-no-recursion): halves
        const glm::vec3 low = result.grid.corner(first);
        const glm::vec3 half = (result.grid.corner(last + 1) - low) * 0.5F;
        Parts parts;
        bool has_planes = false;
        for (const Part& part : wider) {
            const NodeRef root = prune(part.root, low + half - part.origin, half + padding);
            if (root != empty_leaf) parts.push_back({root, part.origin});
            has_planes |= root >= 0;
            --effort_left_;
        }

        if (first == last || !has_planes || effort_left_ < 0 ||
            forest_->nodes.size() + forest_->parts.size() > max_stored) {
            const NodeRef cell = store(std::move(parts));
            Grid::for_each_cell(first, last, [&](const glm::ivec3& at) { result.cells[result.grid.index(at)] = cell; });
            return;
        }
        const glm::ivec3 span = last - first;
        int axis = span.x >= span.y ? 0 : 1;
        if (span.z > span[axis]) axis = 2;
        glm::ivec3 middle_last = last;
        glm::ivec3 middle_first = first;
        middle_last[axis] = first[axis] + span[axis] / 2;
        middle_first[axis] = middle_last[axis] + 1;
        fill(result, parts, first, middle_last, padding);
        fill(result, parts, middle_first, last, padding);
    }

    const Map* map_;
    Forest* forest_;
    std::unordered_map<Key, NodeRef, KeyHash> known_;
    std::int64_t effort_left_ = 0;
};

} // namespace watermove::detail
