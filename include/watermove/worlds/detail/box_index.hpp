// Finds the boxes near a query in a time that depends on their density, not on their number.
#pragma once

#include <watermove/worlds/detail/grid.hpp>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// In game units: a standing hull, and half of the longest trace in an ordinary tick.
inline constexpr Direction usual_reach{32, 32, 56};

class BoxIndex {
public:
    struct Entry {
        Box box;
        std::uint32_t id;
    };

    BoxIndex() = default;

    /// A query that reaches at most `padding` from its centre reads a single cell.
    BoxIndex(std::vector<Entry> entries, const glm::vec3& padding, float finest_cell = 64)
        : entries_(std::move(entries)), padding_(padding) {
        if (entries_.empty()) return;
        const Box bounds = crowded_bounds();
        const auto count = static_cast<float>(entries_.size());
        // Many large boxes would each be listed in every cell, so the grid is coarsened until the lists fit.
        for (float max_cells = 4096 + 32 * count;; max_cells /= 2) {
            grid_ = Grid(bounds, finest_cell, at_least(max_cells, 1.0F));
            if (listings() <= 65536 + 128 * entries_.size()) break;
        }
        starts_.assign(grid_.size() + 1, 0);
        for_each_listing([&](std::size_t cell, std::uint32_t) { ++starts_[cell + 1]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        listed_.resize(starts_.back());
        std::vector<std::uint32_t> next = starts_;
        for_each_listing([&](std::size_t cell, std::uint32_t entry) { listed_[next[cell]++] = entry; });
    }

    /// The id of the first box that holds the point and passes the test, in the order given.
    template <class Test> [[nodiscard]] const Entry* first_at(const glm::vec3& point, const Test& test) const {
        for (const std::uint32_t entry : list(grid_.cell_at(point)))
            if (entries_[entry].box.contains(point) && test(entries_[entry].id)) return &entries_[entry];
        return nullptr;
    }

    /// Calls `visit(id)` once for each box that touches the query, in no particular order.
    template <class Visit> void for_each_touching(const Box& query, const Visit& visit) const {
        if (fits_one_cell(query)) for_each_in_one_cell(query, visit);
        else for_each_in_cells(query, visit);
    }

    /// The same in the order given. A query that reaches beyond the padding tests every box.
    template <class Visit> void for_each_in_order(const Box& query, const Visit& visit) const {
        if (fits_one_cell(query)) for_each_in_one_cell(query, visit);
        else for_each_of_all(query, visit);
    }

private:
    [[nodiscard]] bool fits_one_cell(const Box& query) const {
        const glm::vec3 reach = (query.high - query.low) * 0.5F;
        return reach.x < padding_.x && reach.y < padding_.y && reach.z < padding_.z;
    }

    template <class Visit> void for_each_in_one_cell(const Box& query, const Visit& visit) const {
        for (const std::uint32_t entry : list(grid_.cell_at(query.low + (query.high - query.low) * 0.5F)))
            if (entries_[entry].box.touches(query)) visit(entries_[entry].id);
    }

    template <class Visit> void for_each_of_all(const Box& query, const Visit& visit) const {
        for (const Entry& entry : entries_)
            if (entry.box.touches(query)) visit(entry.id);
    }

    template <class Visit> WATERMOVE_OUT_OF_LINE void for_each_in_cells(const Box& query, const Visit& visit) const {
        const glm::ivec3 first = grid_.cell_at(query.low);
        const glm::ivec3 last = grid_.cell_at(query.high);
        if (cell_count(first, last) > entries_.size()) {
            for_each_of_all(query, visit);
            return;
        }
        Grid::for_each_cell(first, last, [&](const glm::ivec3& cell) {
            for (const std::uint32_t index : list(cell)) {
                const Entry& entry = entries_[index];
                if (!entry.box.touches(query)) continue;
                // A box is in many lists. It counts in the cell with the low corner of the overlap.
                const glm::ivec3 own = grid_.cell_at(entry.box.low);
                if (cell == glm::ivec3{at_least(own.x, first.x), at_least(own.y, first.y), at_least(own.z, first.z)})
                    visit(entry.id);
            }
        });
    }

    [[nodiscard]] std::span<const std::uint32_t> list(const glm::ivec3& cell) const {
        const std::size_t index = grid_.index(cell);
        return {listed_.data() + starts_[index], listed_.data() + starts_[index + 1]};
    }

    /// Around all but the outermost hundredth, so that a vast floor or a far-off box does not stretch the cells.
    [[nodiscard]] Box crowded_bounds() const {
        const std::size_t outliers = entries_.size() / 100;
        std::vector<float> values(entries_.size());
        const auto ranked = [&](glm::vec3 Box::* corner, int axis, std::size_t rank) {
            std::ranges::transform(entries_, values.begin(), [&](const Entry& e) { return (e.box.*corner)[axis]; });
            std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(rank));
            return values[rank];
        };
        Box bounds;
        for (int axis = 0; axis < 3; ++axis) {
            bounds.low[axis] = ranked(&Box::low, axis, outliers);
            bounds.high[axis] = ranked(&Box::high, axis, values.size() - 1 - outliers);
        }
        return bounds;
    }

    /// A little more than the padding covers the rounding of a query's centre.
    [[nodiscard]] std::pair<glm::ivec3, glm::ivec3> cells_of(const Entry& entry) const {
        const Box padded = entry.box.grown(padding_ * (1 + 1.0F / 32));
        return {grid_.cell_at(padded.low), grid_.cell_at(padded.high)};
    }

    static std::size_t cell_count(const glm::ivec3& first, const glm::ivec3& last) {
        const glm::ivec3 span = last - first + 1;
        return static_cast<unsigned>(span.x * span.y * span.z);
    }

    [[nodiscard]] std::uint64_t listings() const {
        std::uint64_t total = 0;
        for (const Entry& entry : entries_) {
            const auto [first, last] = cells_of(entry);
            total += cell_count(first, last);
        }
        return total;
    }

    template <class Visit> void for_each_listing(const Visit& visit) const {
        for (std::uint32_t entry = 0; entry < entries_.size(); ++entry) {
            const auto [first, last] = cells_of(entries_[entry]);
            Grid::for_each_cell(first, last, [&](const glm::ivec3& cell) { visit(grid_.index(cell), entry); });
        }
    }

    std::vector<Entry> entries_;
    glm::vec3 padding_{0};
    Grid grid_;
    std::vector<std::uint32_t> starts_{0, 0}; ///< where each cell's list begins in `listed_`
    std::vector<std::uint32_t> listed_;
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
