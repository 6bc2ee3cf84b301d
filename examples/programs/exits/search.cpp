// The pool is flooded along a lattice: without simulation while the way is straight and clear, since any such place is
// as good a start as another, and by swimming where it is not. From each place at a wall or an edge the player plays at
// random, and each state that is new becomes a place to go on from. So every way out is one that was simulated.
#include "search.hpp"

#include "lattice.hpp"
#include "moves.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace cli {

using namespace watermove;

namespace {

constexpr std::int64_t max_ticks = 60'000'000;
constexpr std::size_t max_states = 1'000'000;
constexpr std::size_t max_points = 8'000'000;
constexpr std::size_t no_parent = SIZE_MAX;
constexpr std::array<glm::vec3, 4> level_ways{{{1, 0, 0}, {0, 1, 0}, {-1, 0, 0}, {0, -1, 0}}};

class Search {
public:
    Search(const Pool& pool, const Level& level, const Rules& rules, Keys allowed)
        : level_(level), rules_(rules), allowed_(allowed), lattice_(level, rules.hull(allowed.duck)),
          starts_(pool.starts.begin(), pool.starts.end()) {
        const Landmarks landmarks = landmarks_of(*level.world);
        bounds_ = landmarks.bounds.grown(glm::vec3{1000});
        lures_ = landmarks.ladders;
        for (const Teleport& teleport : landmarks.teleports) lures_.push_back(teleport.bounds);
        for (const MapEntity& hazard : landmarks.hazards) lures_.push_back(hazard.bounds);
        unmet_ = landmarks.movers;
        unmet_.insert(unmet_.end(), landmarks.left_out.begin(), landmarks.left_out.end());
    }

    Searched run(std::int64_t spare_ticks, const Progress& progress) && {
        for (std::int64_t spare = spare_ticks; !result_.way_out && result_.finished;) {
            if (!starts_.empty()) {
                const glm::vec3 start = starts_.front();
                starts_.pop_front();
                if (const Player player = at_rest(start, level_, rules_); player.swimming())
                    go_on_from({player}, no_parent);
            } else if (next_ < states_.size()) {
                const std::size_t index = next_++;
                if (states_[index].parent != no_parent) go_on_from(states_[index], index);
            } else if (spare > 0 && !promising_.empty()) {
                const std::int64_t before = ticks_;
                const auto [index, favoured_yaw] = promising_[seed_ % promising_.size()];
                play(index, favoured_yaw);
                spare -= ticks_ - before + 1;
            } else {
                break;
            }
            progress("searching a pool",
                     1 - static_cast<double>(std::max<std::int64_t>(spare, 0)) / static_cast<double>(spare_ticks));
            result_.finished = ticks_ < max_ticks && states_.size() < max_states && points_.size() < max_points;
        }
        return std::move(result_);
    }

private:
    struct State {
        Player player;
        std::size_t parent = no_parent;
        Move move{};
    };

    static constexpr std::uint8_t most_tries = 6; ///< at one point of the lattice; this many also means "reached"

    /// A start is stored only once something is simulated from it.
    std::size_t stored(const State& state, std::size_t& index) {
        if (index == no_parent) {
            index = states_.size();
            states_.push_back(state);
        }
        return index;
    }

    void go_on_from(const State& state, std::size_t index) {
        const Player& player = state.player;
        note_hazard(player);
        if (player.swimming()) spread(state, index);
        if (state.parent == no_parent && !is_new(player)) return;
        const Box reach = Box{player.origin, player.origin}.grown(player.hull.half_extents + Lattice::spacing);
        note_entities(reach);
        if (player.swimming()) follow_lures(state, index, reach);

        const auto push_yaw = push_nearby(player);
        const auto wall_yaw = nearest_wall(player);
        const bool near_air = !is_wet(detail::raised(player.origin, 40)) || player.water_level < WaterLevel::eyes;
        const bool is_swept = player.pushed || level_.push_at(player.origin, player.hull);
        const bool promises = is_swept || player.on_ladder || (wall_yaw && near_air);
        if (promises) promising_.emplace_back(stored(state, index), wall_yaw);
        for (int plays = (promises ? 2 : 0) + (promises || wall_yaw ? 1 : 0); plays > 0; --plays)
            play(stored(state, index), wall_yaw);
        if (!push_yaw) return;
        promising_.emplace_back(stored(state, index), push_yaw);
        play(index, push_yaw);
    }

    /// Once from each cell, or else every arrival at a lure would set out for it again.
    void follow_lures(const State& state, std::size_t& index, const Box& reach) {
        const glm::vec3 origin = state.player.origin;
        const auto is_near = [&](const Box& lure) { return lure.touches(reach); };
        if (std::ranges::none_of(lures_, is_near) || !lured_.insert(Lattice::key_of(Lattice::nearest(origin))).second)
            return;
        for (const Box& lure : lures_)
            if (is_near(lure)) swim_to(stored(state, index), glm::clamp(origin, lure.low, lure.high));
    }

    /// To the points of the lattice around a swimmer.
    void spread(const State& state, std::size_t& index) {
        const glm::ivec3 here = Lattice::nearest(state.player.origin);
        for (const glm::ivec3& point : Lattice::around(here)) {
            std::uint8_t& tries = points_[Lattice::key_of(point)];
            if (tries < most_tries) tries = settle(state, index, here, point) ? most_tries : tries + 1;
        }
    }

    /// Whether the point is dealt with: reached, or no place for a swimmer.
    bool settle(const State& state, std::size_t& index, const glm::ivec3& here, const glm::ivec3& point) {
        const auto target = lattice_.fit(Lattice::place_of(point));
        if (!target) return true;
        if (!is_wet(*target)) {
            if (point.z <= here.z) swim_to(stored(state, index), *target); // the water may just end
            return true;
        }
        if (state.parent == no_parent && is_plain(state.player.origin, *target)) {
            starts_.push_back(*target);
            return true;
        }
        if (swim_to(stored(state, index), *target)) return true;
        const auto opening = lattice_.opening(Lattice::place_of(here), Lattice::place_of(point));
        return opening && swim_to(index, *opening) && swim_to(states_.size() - 1, *target);
    }

    [[nodiscard]] bool is_wet(const glm::vec3& point) const { return is_liquid(level_.contents(point)); }

    [[nodiscard]] bool is_plain(const glm::vec3& from, const glm::vec3& to) const {
        const Hull hull = rules_.hull(false);
        return lattice_.is_clear(from, to) && is_wet((from + to) / 2.0F) && at_rest(to, level_, rules_).swimming() &&
               !level_.push_at(to, hull) && !level_.teleport_at(to, hull);
    }

    /// Toward a wall, a floor that rises, or the end of the water, within a stroke or two.
    [[nodiscard]] std::optional<float> nearest_wall(const Player& player) const {
        std::optional<float> yaw;
        float nearest = 2;
        for (const glm::vec3& way : level_ways) {
            const glm::vec3 end = player.origin + way * (Lattice::spacing + 2);
            const Trace wall = level_.trace(player.origin, end, player.hull);
            if (wall.fraction >= nearest || (!wall.hit() && (is_wet(end) || !player.swimming()))) continue;
            nearest = wall.fraction;
            yaw = yaw_of(wall.hit() ? -wall.normal : way);
        }
        return yaw;
    }

    /// Toward a push that a swimmer can enter with a run-up, and so leave with speed.
    [[nodiscard]] std::optional<float> push_nearby(const Player& player) const {
        if (!player.swimming() || level_.push_at(player.origin, player.hull)) return std::nullopt;
        for (const glm::vec3& way : level_ways)
            if (level_.push_at(player.origin + way * Lattice::spacing, player.hull)) return yaw_of(way);
        return std::nullopt;
    }

    void note_hazard(const Player& player) {
        result_.hazard = std::max(result_.hazard, level_.hazard_at(player.origin, player.hull));
    }

    void note_entities(const Box& reach) {
        const auto is_met = [&](const MapEntity& entity) { return entity.bounds.touches(reach); };
        std::ranges::copy_if(unmet_, std::back_inserter(result_.unsimulated), is_met);
        std::erase_if(unmet_, is_met);
    }

    /// Out of the water a little makes a difference, so the cells there are smaller.
    bool is_new(const Player& player) {
        const bool afloat = player.swimming() && !player.on_ladder;
        const glm::ivec3 cell = Lattice::nearest(afloat ? player.origin : player.origin * glm::vec3{1, 1, 3});
        const unsigned kind =
            (afloat ? 1U : 0U) + (player.on_ladder ? 2U : 0U) + (player.water_level == WaterLevel::eyes ? 4U : 0U);
        return seen_.insert(Lattice::key_of(cell) << 3U | kind).second;
    }

    /// True if the swimmer gets there; that state is then the last one stored.
    bool swim_to(std::size_t from, const glm::vec3& target) {
        const bool must_duck = is_blocked(target, rules_.hull(false), level_);
        return (!must_duck && perform(from, {.target = target})) || perform(from, {.target = target, .ducked = true});
    }

    void play(std::size_t from, std::optional<float> favoured_yaw) {
        perform(from, {.seed = ++seed_, .favoured_yaw = favoured_yaw});
    }

    bool perform(std::size_t from, Move move) {
        Run run(states_[from].player, level_, rules_);
        Mover mover(move, rules_, allowed_);
        while (!result_.way_out && bounds_.contains(run.player().origin)) {
            const auto command = mover.next(run.player());
            if (!command) break;
            run.tick(*command);
            note_hazard(run.player());
            ++move.ticks;
            ++ticks_;
            if (run.is_out()) result_.way_out = way_out({run.player(), from, move});
            else if (move.ticks % 4 == 0 && is_new(run.player())) states_.push_back({run.player(), from, move});
        }
        if (!mover.has_arrived(run.player())) return false;
        states_.push_back({run.player(), from, move});
        return true;
    }

    /// Makes the moves again with as few keys as will do, and names the way by what it needs.
    [[nodiscard]] std::optional<Place> way_out(const State& last) const {
        std::deque<Move> moves;
        const State* state = &last;
        for (; state->parent != no_parent; state = &states_[state->parent]) moves.push_front(state->move);

        for (const Keys keys : {Keys{false, false}, {true, false}, {false, true}, {true, true}}) {
            Proof proof{state->player};
            Run run(proof.start, level_, rules_, &proof.commands);
            bool crouched = false;
            for (const Move& move : moves) {
                Mover mover(move, rules_, keys);
                for (int tick = 0; (tick < move.ticks || &move == &moves.back()) && !run.is_out(); ++tick) {
                    const auto command = mover.next(run.player());
                    if (!command) break;
                    run.tick(*command);
                    crouched |= run.player().ducked && run.player().swimming();
                }
            }
            if (!run.is_out()) continue;
            const float feet = run.player().origin.z - run.player().hull.half_extents.z;
            return Place{.position = proof.start.origin,
                         .yaw = proof.commands.front().yaw,
                         .bank = feet - proof.start.origin.z,
                         .verdict = verdict_of(run, keys, crouched),
                         .proof = std::move(proof)};
        }
        return std::nullopt;
    }

    static Verdict verdict_of(const Run& run, Keys keys, bool crouched) {
        if (run.teleported) return Verdict::teleport;
        if (run.climbed) return Verdict::ladder;
        if (run.pushed) return Verdict::push;
        if (crouched) return Verdict::crouch;
        return keys.jump ? Verdict::jump : Verdict::dive;
    }

    const Level& level_;
    const Rules& rules_;
    Keys allowed_;
    Lattice lattice_;
    Box bounds_; ///< beyond which a player only falls
    std::vector<MapEntity> unmet_;
    std::vector<Box> lures_; ///< which may be too small to meet by chance

    std::deque<glm::vec3> starts_;
    std::deque<State> states_; ///< whose references stay valid as it grows
    std::size_t next_ = 0;     ///< the first state not yet gone on from
    std::vector<std::pair<std::size_t, std::optional<float>>> promising_;
    std::unordered_map<std::uint64_t, std::uint8_t> points_;
    std::unordered_set<std::uint64_t> seen_;
    std::unordered_set<std::uint64_t> lured_;
    std::uint32_t seed_ = 0;
    std::int64_t ticks_ = 0;
    Searched result_;
};

} // namespace

Searched search(const Pool& pool, const Level& level, const Rules& rules, std::int64_t spare_ticks,
                const Progress& progress) {
    Searched found = Search(pool, level, rules, {}).run(spare_ticks, progress);
    // The way that chance finds first need not be the plainest.
    if (found.way_out && (found.way_out->verdict == Verdict::crouch || found.way_out->verdict == Verdict::jump))
        if (Searched plain = Search(pool, level, rules, {false, false}).run(spare_ticks / 10, progress); plain.way_out)
            return plain;
    return found;
}

} // namespace cli
