#include "timeline.hpp"

#include <watermove/explain.hpp>
#include <watermove/player_move.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <utility>

namespace cli {

using namespace watermove;

namespace {

/// A wall is near if the hull would meet it within this, along the view.
constexpr float near_wall = 12;
/// Refusals less than this many seconds apart are one stretch, so that a bob does not break it.
constexpr double longest_pause = 0.3;

class Teller {
public:
    Teller(const Recording& recording, const Level& level)
        : rows_(&recording.rows), rules_(&recording.rules), level_(level), times_(times_of(recording)) {}

    std::vector<Entry> tell(const std::vector<Events>& events) && {
        add(0, "", "starts " + situation(player(0)));
        for (std::size_t row = 1; row < rows_->size(); ++row) {
            if (!flight_ && !events[row].waterjump_began && !player(row).on_ladder) note_refusal(row);
            note_ladder(row, events[row]);
            note_push(row);
            note_teleport(row);
            note_water(row, events[row]);
            note_flight(row, events[row]);
        }
        end_stretch();
        add(rows_->size() - 1, "", "ends " + situation(rows_->back().player));
        return std::move(entries_);
    }

private:
    /// From the start of a waterjump until the player lands or swims again.
    struct Flight {
        float surface;
        std::optional<float> bank;
        std::size_t highest_row;
        bool past_apex = false;
    };

    struct Reason {
        std::size_t first_row;
        std::string words;
        int ticks = 0;
    };

    [[nodiscard]] const Player& player(std::size_t row) const { return (*rows_)[row].player; }
    [[nodiscard]] float feet(std::size_t row) const { return player(row).origin.z - player(row).hull.half_extents.z; }

    void add(std::size_t row, std::string label, std::string words) {
        entries_.insert(std::ranges::upper_bound(entries_, row, {}, &Entry::row),
                        {row, times_[row], std::move(label), std::move(words)});
    }

    static std::string situation(const Player& player) {
        const char* footing = player.on_ground ? "on the ground" : "in the air";
        if (player.on_ladder) return "on a ladder";
        if (player.water_level == WaterLevel::dry) return footing;
        return fmt::format("{}, in {} at level {}", player.swimming() ? "swimming" : footing, name_of(player.liquid),
                           static_cast<int>(player.water_level));
    }

    static std::string against_surface(float height) {
        return fmt::format("{:.2f} {} the surface", std::abs(height), height < 0 ? "under" : "above");
    }

    /// The player as the tick's waterjump check met it.
    [[nodiscard]] Player before_the_move(Player player, const Command& command) const {
        release_base_velocity(player, command.ms / 1000);
        Events events;
        Intent intent = command;
        if (detail::begin_tick(detail::Tick<Level>{player, intent, level_, *rules_, events}))
            duck(player, intent, level_, *rules_, events);
        return player;
    }

    void note_refusal(std::size_t row) {
        Faults ignored;
        const Command command = detail::repaired((*rows_)[row].command, ignored);
        const Intent intent = command;
        const Player checked = before_the_move(player(row - 1), command);
        if (command.ms == 0 || checked.water_level == WaterLevel::dry || checked.waterjumping() ||
            is_blocked(checked.origin, checked.hull, level_))
            return;

        const Trace ahead =
            level_.trace(checked.origin, checked.origin + intent.flat_forward() * near_wall, checked.hull);
        const bool at_wall = ahead.hit() && ahead.normal.z < rules_->ground_normal_z;
        if (!at_wall && check_waterjump(checked, intent, level_, *rules_).refusal <= Refusal::no_wall) return;
        const Explanation why = explain_waterjump(checked, command, level_, *rules_);
        if (why.refusal == Refusal::none) return;

        if (times_[row] - last_refusal_ > longest_pause) end_stretch();
        last_refusal_ = times_[row];
        const std::tuple kind{why.refusal, why.deeper > 0, why.closer > 0};
        ++stretch_.try_emplace(kind, row, describe(why)).first->second.ticks;
    }

    /// Each reason is told once, with the numbers of its first tick.
    void end_stretch() {
        for (const auto& [kind, reason] : stretch_)
            add(reason.first_row, "",
                fmt::format("refused for {} tick{}: {}", reason.ticks, reason.ticks == 1 ? "" : "s", reason.words));
        stretch_.clear();
    }

    void note_ladder(std::size_t row, const Events& events) {
        if (events.got_on_ladder) {
            end_stretch();
            flight_.reset();
            add(row, "ladder", fmt::format("got on a ladder, with the feet at z {:.0f}", feet(row - 1)));
        }
        if (events.got_off_ladder)
            add(row, "off",
                fmt::format("{} the ladder, with the feet at z {:.0f}",
                            (*rows_)[row].command.jump ? "jumped off" : "left", feet(row - 1)));
    }

    void note_push(std::size_t row) {
        const Player& now = player(row);
        const glm::vec3 push = now.base_velocity;
        if (now.pushed && (!player(row - 1).pushed || push != player(row - 1).base_velocity)) {
            const char* source = level_.push_at(now.origin, now.hull) ? "pushed" : "carried by a conveyor";
            add(row, "pushed",
                fmt::format("{} at ({}, {}, {}) u/s", source, std::lround(push.x), std::lround(push.y),
                            std::lround(push.z)));
        }
        if (!now.pushed && player(row - 1).pushed)
            add(row, "let go",
                fmt::format("no longer pushed; {:.0f} u/s of it becomes the player's own", detail::length(push)));
    }

    void note_teleport(std::size_t row) {
        const auto arrival = level_.teleport_at(player(row).origin, player(row).hull);
        if (arrival && (row == 1 || !level_.teleport_at(player(row - 1).origin, player(row - 1).hull)))
            add(row, "teleport",
                fmt::format("touched a teleport to ({:.0f}, {:.0f}, {:.0f})", arrival->x, arrival->y, arrival->z));
    }

    void note_water(std::size_t row, const Events& events) {
        if (flight_) return;
        if (events.entered_liquid)
            add(row, "entered",
                fmt::format("entered the {}, falling at {:.0f} u/s", name_of(events.liquid), events.impact_speed));
        if (events.left_liquid) add(row, "left", fmt::format("left the {}", name_of(events.liquid)));
        if (events.landed && !player(row).swimming())
            add(row, "landed",
                fmt::format("landed at {:.0f} u/s, at water level {}", events.landing_speed,
                            static_cast<int>(events.landing_level)));
        if (events.stuck && !std::exchange(stuck_, true)) add(row, "stuck", "stuck in solid");
    }

    void note_flight(std::size_t row, const Events& events) {
        if (flight_) follow_flight(*flight_, row, events);
        if (!events.waterjump_began) return;
        end_stretch();
        const glm::vec3 origin = player(row - 1).origin;
        const float surface = level_.surface_above(origin);
        const auto bank = level_.bank_height(
            origin, Intent((*rows_)[row].command).flat_forward() * rules_->waterjump_reach, surface, *rules_);
        flight_ = {surface, bank, row};
        add(row, "waterjump",
            fmt::format("waterjump began, with the origin {}{}", against_surface(origin.z - surface),
                        bank ? " and the bank " + against_surface(*bank) : ""));
    }

    void follow_flight(Flight& flight, std::size_t row, const Events& events) {
        const Player& now = player(row);
        if (events.waterjump_ended && now.water_level == WaterLevel::dry)
            add(row, "feet clear", "left the water; the waterjump ended");
        else if (events.waterjump_ended) add(row, "ended", "the waterjump ended before the feet were clear");
        if (feet(row) > feet(flight.highest_row)) flight.highest_row = row;
        if (now.waterjumping() && !events.waterjump_began) return;

        const bool over = now.on_ground || now.swimming();
        if (!flight.past_apex && (over || now.velocity.z < 0)) {
            flight.past_apex = true;
            const float peak = feet(flight.highest_row) - flight.surface;
            add(flight.highest_row, "apex", "apex: the feet are " + against_surface(peak));
        }
        if (!over) return;
        if (now.swimming()) {
            const float shortfall = flight.bank.value_or(-max_coordinate) - (feet(flight.highest_row) - flight.surface);
            add(row, "fell back",
                shortfall > 0 ? fmt::format("fell back: the feet peaked {:.2f} short of the bank", shortfall)
                              : "fell back: high enough, but never carried over the bank");
        } else {
            add(row, "landed", "landed, with the feet " + against_surface(feet(row) - flight.surface));
        }
        flight_.reset();
    }

    const std::vector<Row>* rows_;
    const Rules* rules_;
    Level level_;
    std::vector<double> times_;
    std::vector<Entry> entries_;
    std::optional<Flight> flight_;
    std::map<std::tuple<Refusal, bool, bool>, Reason> stretch_;
    double last_refusal_ = 0;
    bool stuck_ = false;
};

} // namespace

std::vector<Entry> tell(const Recording& recording, const std::vector<Events>& events, const Level& level) {
    return Teller(recording, level).tell(events);
}

std::vector<double> times_of(const Recording& recording) {
    std::vector<double> times;
    times.reserve(recording.rows.size());
    for (const Row& row : recording.rows)
        times.push_back(times.empty() ? 0 : times.back() + std::clamp(row.command.ms, 0.0F, max_command_ms) / 1000.0);
    return times;
}

} // namespace cli
