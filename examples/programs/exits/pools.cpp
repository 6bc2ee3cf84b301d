#include "pools.hpp"

#include <watermove/goldsrc/ground.hpp>

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <span>
#include <stdexcept>

namespace cli {

using namespace watermove;

namespace {

constexpr double max_columns = 4e6;
constexpr double max_samples = 1e9;
constexpr float height_step = 4;
constexpr std::array<glm::vec3, 4> compass{{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}}};

/// A stretch of one column along which a ducked player's origin is in liquid and free.
struct Shaft {
    glm::ivec2 column;
    glm::vec3 top;
    float bottom;
    bool afloat; ///< a standing player fits at the top, and it is the surface
};

int column_at(float coordinate) {
    return static_cast<int>(std::floor(coordinate / column_spacing));
}

class PoolFinder {
public:
    PoolFinder(const Level& level, const Rules& rules)
        : level_(level), landmarks_(landmarks_of(*level.world)), standing_(rules.hull(false)),
          ducked_(rules.hull(true)) {}

    std::vector<Pool> run(const Progress& progress) && {
        const std::vector<Range> ranges = ranges_to_search();
        for (std::size_t i = 0; i < ranges.size(); ++i) {
            progress("finding the water", static_cast<double>(i) / static_cast<double>(ranges.size()));
            search(ranges[i]);
        }
        leaders_.resize(shafts_.size());
        std::iota(leaders_.begin(), leaders_.end(), 0);
        for (std::size_t i = 0; i < shafts_.size(); ++i) {
            progress("joining it into pools", static_cast<double>(i) / static_cast<double>(shafts_.size()));
            join_with_neighbours(i);
        }
        return gather();
    }

private:
    struct Range {
        int x;
        int y;
        float low;
        float high;
        auto operator<=>(const Range&) const = default;
    };

    /// In the order of the columns, without overlaps.
    [[nodiscard]] std::vector<Range> ranges_to_search() const {
        double columns = 0;
        double samples = 0;
        for (const Box& box : landmarks_.liquids) {
            const glm::dvec3 size =
                (box.high - box.low) / glm::vec3{column_spacing, column_spacing, 2 * height_step} + 1.0F;
            columns += size.x * size.y;
            samples += size.x * size.y * size.z;
        }
        if (columns > max_columns || samples > max_samples)
            throw std::length_error("too much liquid to search: the limit is 32000 by 32000 units of it, 2000 deep");

        std::vector<Range> ranges;
        for (const Box& box : landmarks_.liquids)
            for (int x = column_at(box.low.x); x <= column_at(box.high.x); ++x)
                for (int y = column_at(box.low.y); y <= column_at(box.high.y); ++y)
                    ranges.push_back({x, y, box.low.z, box.high.z});
        std::ranges::sort(ranges, std::less{});

        std::vector<Range> merged;
        for (const Range& range : ranges) {
            Range* last = merged.empty() ? nullptr : &merged.back();
            if (last && last->x == range.x && last->y == range.y && range.low <= last->high + 2 * height_step)
                last->high = std::max(last->high, range.high);
            else merged.push_back(range);
        }
        return merged;
    }

    [[nodiscard]] bool is_wet(const glm::vec3& point) const { return is_liquid(level_.contents(point)); }

    void search(const Range& range) {
        glm::vec3 point{(glm::vec2(range.x, range.y) + 0.5F) * column_spacing, range.high - height_step / 2};
        while (point.z > range.low) {
            if (!is_wet(point)) {
                point.z -= 2 * height_step;
                continue;
            }
            const glm::vec3 top{point.x, point.y, level_.surface_above(point) - afloat_depth};
            while (point.z > range.low && is_wet(point)) point.z -= 2 * height_step;
            add_shafts({range.x, range.y}, top, point.z + 2 * height_step);
        }
    }

    [[nodiscard]] bool floats_at(const glm::vec3& origin) const {
        return !is_blocked(origin, standing_, level_) && is_wet(origin);
    }

    void add_shafts(glm::ivec2 column, glm::vec3 top, float bottom) {
        // A channel may have room for the hull only between two columns' centres.
        bool afloat = floats_at(top);
        for (int i = 0; i < 9 && !afloat; ++i) {
            const glm::vec3 shifted = top + glm::vec3(glm::ivec3{i % 3 - 1, i / 3 - 1, 0}) * (column_spacing / 3);
            afloat = floats_at(shifted);
            if (afloat) top = shifted;
        }
        while (top.z > bottom) {
            const glm::vec3 below{top.x, top.y, bottom};
            const Trace down = level_.trace(top, below, ducked_);
            if (!down.start_solid) shafts_.push_back({column, top, down.end(top, below).z, afloat});
            top.z = down.end(top, below).z - height_step;
            afloat = false;
        }
    }

    [[nodiscard]] auto next_to(const Shaft& shaft, const glm::vec3& way) const {
        const auto key = [](const glm::ivec2& column) { return std::pair{column.x, column.y}; };
        return std::ranges::equal_range(shafts_, key(shaft.column + glm::ivec2(way)), {},
                                        [&](const Shaft& other) { return key(other.column); });
    }

    [[nodiscard]] bool can_pass(const Shaft& from, const Shaft& to, float z, const Hull& hull) const {
        return !level_.trace({from.top.x, from.top.y, z}, {to.top.x, to.top.y, z}, hull).hit();
    }

    std::size_t leader_of(std::size_t shaft) {
        while (leaders_[shaft] != shaft) shaft = leaders_[shaft] = leaders_[leaders_[shaft]];
        return shaft;
    }

    void join_with_neighbours(std::size_t index) {
        const Shaft& shaft = shafts_[index];
        for (const glm::vec3& way : std::span(compass).first(2)) {
            for (const Shaft& other : next_to(shaft, way)) {
                const std::size_t own = leader_of(index);
                const std::size_t theirs = leader_of(static_cast<std::size_t>(&other - shafts_.data()));
                float z = std::min(shaft.top.z, other.top.z);
                const float lowest = std::max(shaft.bottom, other.bottom);
                while (own != theirs && z >= lowest && !can_pass(shaft, other, z, ducked_)) z -= height_step;
                if (z >= lowest) leaders_[std::max(own, theirs)] = std::min(own, theirs);
            }
        }
    }

    [[nodiscard]] Afloat afloat_in(const Shaft& shaft) const {
        Afloat place{shaft.top, {}};
        const auto is_open_water = [&](const Shaft& other) {
            return other.afloat && std::abs(other.top.z - shaft.top.z) < 1 &&
                   can_pass(shaft, other, shaft.top.z, standing_);
        };
        for (const glm::vec3& way : compass)
            if (std::ranges::none_of(next_to(shaft, way), is_open_water)) place.shores.push_back(way);
        return place;
    }

    std::vector<Pool> gather() {
        struct Found {
            Pool pool;
            bool roomy = false; ///< for a standing player
        };
        std::map<std::size_t, Found> by_leader;
        for (std::size_t i = 0; i < shafts_.size(); ++i) {
            const Shaft& shaft = shafts_[i];
            const Box box{{shaft.top.x, shaft.top.y, shaft.bottom}, shaft.top};
            auto& [pool, roomy] =
                by_leader.try_emplace(leader_of(i), Pool{level_.contents(shaft.top), box, {}}).first->second;
            pool.bounds = pool.bounds.joined(box);
            pool.starts.push_back(shaft.top);
            if (shaft.afloat) pool.surface.push_back(afloat_in(shaft));
            roomy = roomy || shaft.afloat || !is_blocked((box.low + box.high) / 2.0F, standing_, level_);

            const Box in_reach = box.grown(standing_.half_extents + column_spacing);
            pool.has_ladder = pool.has_ladder || std::ranges::any_of(landmarks_.ladders, [&](const Box& ladder) {
                                  return ladder.touches(in_reach);
                              });
        }
        std::vector<Pool> pools;
        for (auto& [leader, found] : by_leader)
            if (found.roomy) pools.push_back(std::move(found.pool));
        return pools;
    }

    Level level_;
    Landmarks landmarks_;
    Hull standing_;
    Hull ducked_;
    std::vector<Shaft> shafts_;        ///< in the order of the columns
    std::vector<std::size_t> leaders_; ///< union-find over the shafts
};

} // namespace

std::vector<Pool> find_pools(const Level& level, const Rules& rules, const Progress& progress) {
    return PoolFinder(level, rules).run(progress);
}

} // namespace cli
