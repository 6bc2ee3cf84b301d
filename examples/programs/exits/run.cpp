#include "run.hpp"

namespace cli {

using namespace watermove;

void Run::tick(const Command& command) {
    if (log_ != nullptr) log_->push_back(command);
    waterjumped |= simulator_.tick(command).waterjump_ended != 0;
    climbed |= player().on_ladder;
    pushed |= player().pushed;
    teleported |= level_->teleport_at(player().origin, player().hull).has_value();
}

Player at_rest(const glm::vec3& origin, const Level& level, const Rules& rules) {
    const bool ducked = is_blocked(origin, rules.hull(false), level);
    Player player{.origin = origin,
                  .hull = rules.hull(ducked),
                  .eye_height = rules.eye(ducked),
                  .ducked = ducked,
                  .duck_held = ducked};
    measure_water(player, level, rules);
    return player;
}

} // namespace cli
