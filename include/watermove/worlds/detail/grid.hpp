// The uniform grid that indexes brushes and maps.
#pragma once

#include <watermove/worlds/box.hpp>

#include <cstddef>

WATERMOVE_EXACT_BEGIN
namespace watermove::detail {

/// Cubic cells over some bounds. The outermost cells also hold everything beyond them.
class Grid {
public:
    Grid() = default;

    /// With cells of `cell_size`, or as much larger as it takes to have at most `max_cells`.
    Grid(const Box& bounds, float cell_size, float max_cells) : low_(bounds.low) {
        const auto last_cell = [&] {
            const glm::vec3 cells = (bounds.high - bounds.low) / cell_size;
            return glm::vec3{floorf(cells.x), floorf(cells.y), floorf(cells.z)};
        };
        for (last_ = last_cell(); (last_.x + 1) * (last_.y + 1) * (last_.z + 1) > max_cells; last_ = last_cell())
            cell_size *= 1.125F;
        cell_size_ = cell_size;
        cells_per_unit_ = 1 / cell_size;
        counts_ = glm::ivec3(last_) + 1;
    }

    [[nodiscard]] glm::ivec3 cell_at(const glm::vec3& point) const {
        const glm::vec3 cell = (point - low_) * cells_per_unit_;
        return {static_cast<int>(clamped(cell.x, first_, last_.x)), static_cast<int>(clamped(cell.y, first_, last_.y)),
                static_cast<int>(clamped(cell.z, first_, last_.z))};
    }
    [[nodiscard]] std::size_t index(const glm::ivec3& cell) const {
        return static_cast<unsigned>((cell.x * counts_.y + cell.y) * counts_.z + cell.z);
    }
    /// All that a block of cells holds.
    [[nodiscard]] Box box_of(const glm::ivec3& first, const glm::ivec3& last) const {
        constexpr float beyond = 1e30F;
        Box box{low_ + glm::vec3(first) * cell_size_, low_ + glm::vec3(last + 1) * cell_size_};
        for (int axis = 0; axis < 3; ++axis) {
            if (first[axis] == 0) box.low[axis] = -beyond;
            if (last[axis] == counts_[axis] - 1) box.high[axis] = beyond;
        }
        return box;
    }
    [[nodiscard]] glm::ivec3 counts() const { return counts_; }
    [[nodiscard]] std::size_t size() const { return index(counts_ - 1) + 1; }

    /// Calls `visit(cell)` from `first` to `last`, both included.
    template <class Visit>
    static void for_each_cell(const glm::ivec3& first, const glm::ivec3& last, const Visit& visit) {
        for (int x = first.x; x <= last.x; ++x)
            for (int y = first.y; y <= last.y; ++y)
                for (int z = first.z; z <= last.z; ++z) visit(glm::ivec3{x, y, z});
    }

private:
    glm::vec3 low_{0};
    float first_ = 0; ///< against a constant, g++ clamps with a branch
    glm::vec3 last_{0};
    glm::ivec3 counts_{1};
    float cell_size_ = 1;
    float cells_per_unit_ = 1;
};

} // namespace watermove::detail
WATERMOVE_EXACT_END
