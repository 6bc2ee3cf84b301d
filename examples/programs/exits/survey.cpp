#include "survey.hpp"

#include "sealed.hpp"
#include "search.hpp"
#include "shore.hpp"

#include <algorithm>

namespace cli {

bool Shore::has_way_out() const {
    return std::ranges::any_of(places, [](const Place& place) { return place.verdict != Verdict::no; });
}

Survey survey(const Level& level, const watermove::Rules& rules, const Progress& progress) {
    Survey found;
    for (Pool& pool : find_pools(level, rules, progress)) {
        Shore shore{std::move(pool), {}};
        shore.places = walk_shore(shore.pool, level, rules, progress);
        if (!shore.has_way_out() && is_sealed(shore.pool, level, rules)) ++found.sealed_spaces;
        else found.shores.push_back(std::move(shore));
    }

    // Counted in ticks and not in time, so that the answer is the same on every machine.
    constexpr std::int64_t all_spare_ticks = 8'000'000;
    const auto doubtful = std::max(std::ptrdiff_t{1}, std::ranges::count(found.shores, false, &Shore::has_way_out));
    for (Shore& shore : found.shores) {
        if (shore.has_way_out()) continue;
        const std::int64_t wanted = 300'000 + 5000 * std::ssize(shore.places);
        Searched searched =
            search(shore.pool, level, rules, std::min(wanted, 100'000 + all_spare_ticks / doubtful), progress);
        if (searched.way_out) shore.places.push_back(std::move(*searched.way_out));
        shore.hazard = searched.hazard;
        shore.searched = searched.finished;
        shore.unsimulated = std::move(searched.unsimulated);
    }
    return found;
}

} // namespace cli
