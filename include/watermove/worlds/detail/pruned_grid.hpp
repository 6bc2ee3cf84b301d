// Grids whose cells hold a map's trees, pruned to what a query from that cell can reach.
#pragma once

#include <watermove/worlds/detail/forest.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// One model's tree, or what is left of it.
struct Part {
    NodeRef root = empty_leaf;
    std::uint32_t model = 0; ///< its place in `Map::models`
};

/// A cell holds a lone tree's root or, from this number on, the place of a list of parts.
inline constexpr NodeRef first_list = 1 << 30;

/// A leaf of a contents tree: the `Contents`, and above them which current it is, if any.
constexpr NodeRef filling(Contents contents, int current = 0) {
    return -1 - (static_cast<int>(contents) + 8 * current);
}
constexpr Contents contents_of(NodeRef filling) {
    return static_cast<Contents>(static_cast<unsigned>(-1 - filling) % 8);
}
constexpr std::size_t current_of(NodeRef filling) {
    return static_cast<std::size_t>(-1 - filling) / 8;
}

/// Of two models' fillings the first that is not empty wins, but solid beats both.
constexpr NodeRef combined(NodeRef first, NodeRef second) {
    return first == empty_leaf || second == filling(Contents::solid) ? second : first;
}

/// Each cell has a tree in each layer: one for each hull's solids, one for the contents, and one for the ladders,
/// pushes and teleports of both of the player's hulls.
struct PrunedGrid {
    static constexpr std::size_t contents_layer = map_hulls.size();
    static constexpr std::size_t volumes_layer = contents_layer + 1;

    Grid grid;
    std::vector<std::array<NodeRef, volumes_layer + 1>> cells;

    PrunedGrid() = default;
    explicit PrunedGrid(const Grid& shape) : grid(shape), cells(shape.size()) {}

    [[nodiscard]] NodeRef at(const glm::vec3& point, std::size_t layer) const {
        return cells[grid.index(grid.cell_at(point))][layer];
    }
};

/// Fills one layer of a grid, for queries that reach at most `padding` from the point that picks the cell.
class LayerBuilder {
public:
    LayerBuilder(Forest& forest, std::span<const PlacedModel> models, std::vector<Part>& lists, PrunedGrid& grid,
                 std::size_t layer, const glm::vec3& padding)
        : forest_(&forest), models_(models), lists_(&lists), grid_(&grid), layer_(layer), padding_(padding),
          use_(layer >= PrunedGrid::contents_layer ? Use::points : Use::sweeps),
          last_visit_(forest.visits() + max_visits) {}

    /// Blocks of up to `sharing` cells a side get one tree, which is quicker to build and slower to ask.
    void build(const std::vector<Part>& parts, int sharing = 1) && {
        sharing_ = sharing;
        std::ranges::copy_if(parts, std::back_inserter(stack_),
                             [](const Part& part) { return part.root != empty_leaf; });
        whole_ = store(0);
        fill(0, glm::ivec3{0}, grid_->grid.counts() - 1);
    }

private:
    /// Ten times what real maps take. Past these, the remaining cells get the whole trees: slower, as exact.
    static constexpr std::int64_t max_visits = 20'000'000;
    static constexpr std::size_t max_stored = 1'500'000;

    /// Halves the block of cells until it is small enough, or no plane is left. Its parent's parts are on the stack
    /// from `wider` on.
    void fill(std::size_t wider, glm::ivec3 first, glm::ivec3 last) { // NOLINT(misc-no-recursion): halves
        if (forest_->visits() > last_visit_ || forest_->size() + lists_->size() > max_stored) {
            set_cells(first, last, whole_);
            return;
        }
        const Box box = grid_->grid.box_of(first, last).grown(padding_);
        const std::size_t drafts = forest_->draft_count();
        const std::size_t own = stack_.size();
        bool has_planes = false;
        for (std::size_t i = wider; i < own; ++i) {
            const Part part = stack_[i];
            const NodeRef root = forest_->prune(part.root, placement(part).into_model(box), use_);
            if (root != empty_leaf) stack_.push_back({root, part.model});
            has_planes |= root >= 0;
        }

        const glm::ivec3 span = last - first;
        int axis = span.x >= span.y ? 0 : 1;
        if (span.z > span[axis]) axis = 2;
        if (span[axis] < sharing_ || !has_planes) {
            if (layer_ == PrunedGrid::contents_layer) merge_fillings(own, box);
            set_cells(first, last, store(own));
        } else {
            glm::ivec3 lower_last = last;
            glm::ivec3 upper_first = first;
            lower_last[axis] = first[axis] + span[axis] / 2;
            upper_first[axis] = lower_last[axis] + 1;
            fill(own, first, lower_last);
            fill(own, upper_first, last);
        }
        stack_.resize(own);
        forest_->discard_drafts_from(drafts);
    }

    [[nodiscard]] const Placement& placement(const Part& part) const { return models_[part.model].placement; }

    /// A trace tells which entity it hit, but contents do not.
    [[nodiscard]] bool needs_no_name(const Part& part) const {
        return layer_ == PrunedGrid::contents_layer ? placement(part).in_place() : part.model == 0;
    }

    void set_cells(const glm::ivec3& first, const glm::ivec3& last, NodeRef cell) {
        Grid::for_each_cell(first, last,
                            [&](const glm::ivec3& at) { grid_->cells[grid_->grid.index(at)][layer_] = cell; });
    }

    /// Makes one tree of the last parts, as long as they share an origin and the product of their sizes is small.
    void merge_fillings(std::size_t own, const Box& box) {
        constexpr std::int64_t max_product = 256;
        const auto leaves = [&](NodeRef root) {
            const std::int64_t before = forest_->visits();
            forest_->graft(root, use_, [](NodeRef leaf) { return leaf; });
            return 1 + forest_->visits() - before;
        };
        while (stack_.size() >= own + 2) {
            const Part second = stack_.back();
            Part& first = stack_[stack_.size() - 2];
            if (placement(first).origin != placement(second).origin ||
                leaves(first.root) * leaves(second.root) > max_product)
                return;
            const NodeRef both = forest_->graft(first.root, use_, [&](NodeRef a) {
                return forest_->graft(second.root, use_, [&](NodeRef b) { return combined(a, b); });
            });
            first.root = forest_->prune(both, placement(first).into_model(box), use_);
            stack_.pop_back();
            if (first.root == empty_leaf) stack_.pop_back();
        }
    }

    NodeRef store(std::size_t from) {
        for (Part& part : std::span(stack_).subspan(from)) part.root = forest_->keep(part.root, use_);
        if (stack_.size() == from) return empty_leaf;
        if (stack_.size() == from + 1 && needs_no_name(stack_[from])) return stack_[from].root;
        const auto place = static_cast<NodeRef>(lists_->size());
        lists_->insert(lists_->end(), stack_.begin() + static_cast<std::ptrdiff_t>(from), stack_.end());
        lists_->emplace_back(); // an empty leaf ends the list
        return first_list + place;
    }

    Forest* forest_;
    std::span<const PlacedModel> models_;
    std::vector<Part>* lists_;
    PrunedGrid* grid_;
    std::size_t layer_;
    glm::vec3 padding_;
    Use use_;
    std::int64_t last_visit_;
    std::vector<Part> stack_;
    int sharing_ = 1;
    NodeRef whole_ = empty_leaf;
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
