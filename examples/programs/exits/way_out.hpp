// What `exits` finds.
#pragma once

#include <watermove/player.hpp>

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cli {

/// What a way out takes, from the plainest on.
enum class Verdict : std::uint8_t { swim, duck, fall, ladder, teleport, jump, dive, crouch, push, no };

struct VerdictName {
    Verdict verdict;
    std::string_view name;
    std::string_view meaning;
};

/// In the order in which they are listed.
inline constexpr std::array<VerdictName, 10> verdicts{{{Verdict::swim, "swim", "swim at it"},
                                                       {Verdict::duck, "duck", "duck in the air"},
                                                       {Verdict::no, "no", "no way out here"},
                                                       {Verdict::fall, "fall", "swim out and drop"},
                                                       {Verdict::ladder, "ladder", "climb it"},
                                                       {Verdict::teleport, "teleport", "touch it"},
                                                       {Verdict::jump, "jump", "hold jump"},
                                                       {Verdict::dive, "dive", "swim elsewhere first"},
                                                       {Verdict::crouch, "crouch", "duck in the water"},
                                                       {Verdict::push, "push", "ride a push"}}};

constexpr std::string_view name_of(Verdict verdict) {
    for (const VerdictName& entry : verdicts)
        if (entry.verdict == verdict) return entry.name;
    return {};
}

/// The commands that take a player from rest in the pool to out of it.
struct Proof {
    watermove::Player start{};
    std::vector<watermove::Command> commands{};
};

struct Place {
    glm::vec3
        position;   ///< of a swimmer's origin against the shore, at the height of the surface; or of a search's start
    float yaw = 0;  ///< facing the shore
    float bank = 0; ///< above the position
    Verdict verdict = Verdict::no;
    float min_depth = 0; ///< of the origin, at the shallowest and the deepest start that got out
    float max_depth = 0;
    float drop = 0; ///< from the surface to where the feet land, for a fall
    Proof proof{};
};

} // namespace cli
