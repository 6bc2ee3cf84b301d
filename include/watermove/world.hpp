// The queries that the library makes of your world. The full contract is in docs/policy.md.
#pragma once

#include <watermove/detail/vector.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

WATERMOVE_EXACT_BEGIN
namespace watermove {

enum class Contents : std::uint8_t { empty, water, slime, lava, solid };

constexpr bool is_liquid(Contents contents) {
    return contents >= Contents::water && contents <= Contents::lava;
}

/// An axis-aligned box around the origin. All zero is a point.
struct Hull {
    glm::vec3 half_extents{0};

    bool operator==(const Hull&) const = default;
};

/// Your own number for a thing, such as an entity's index or a body's id.
using Id = std::int64_t;
inline constexpr Id no_id = 0;

/// How far a hull got along a segment. The default means that nothing was hit.
struct Trace {
    float fraction = 1;       ///< share of the segment covered, stopping a little short of a hit
    glm::vec3 normal{0};      ///< of the surface hit: unit length, facing the start
    bool start_solid = false; ///< the hull was already in solid; the fraction is then 0
    bool all_solid = false;   ///< the hull stayed in solid all the way
    Id id = no_id;            ///< optional: what was hit
    glm::vec3 velocity{
        0}; ///< optional: of what was hit, at that point; `player_move` takes moving ground for a conveyor
    // Optional, and read only by the swim controller.
    bool no_climb = false; ///< it blocks the body, but is never climbed or landed on: another player, or debris
    bool conveyor = false; ///< `velocity` moves only the surface, and the shape stays where it is

    [[nodiscard]] constexpr bool hit() const { return fraction < 1; }

    [[nodiscard]] GLM_CONSTEXPR glm::vec3 end(const glm::vec3& from, const glm::vec3& to) const {
        using namespace detail;
        return hit() ? from + (to - from) * fraction : to;
    }

    bool operator==(const Trace&) const = default;
};

/// The result for a hull that starts in solid and stays there.
WATERMOVE_CONSTEXPR const Trace trace_in_solid{.fraction = 0, .start_solid = true, .all_solid = true};

/// For a policy on a physics engine, whose sweep along `motion` touched a surface at the fraction `contact`:
/// stops `gap` short of it, measured along the normal. Leaving a surface is no hit.
WATERMOVE_CONSTEXPR Trace stop_short(float contact, const glm::vec3& normal, const glm::vec3& motion, float gap) {
    const float approach = -detail::dot(motion, normal);
    if (approach <= 0) return {};
    return {detail::at_least(contact - gap / approach, 0.0F), normal};
}

template <class W>
concept HasTrace = requires(const W& world, glm::vec3 from, glm::vec3 to, Hull hull) {
    { world.trace(from, to, hull) } -> std::same_as<Trace>;
};

template <class W>
concept HasContents = requires(const W& world, glm::vec3 point) {
    { world.contents(point) } -> std::same_as<Contents>;
};

/// Optional: the velocity of the liquid at a point.
template <class W>
concept HasFlow = requires(const W& world, glm::vec3 point) {
    { world.flow(point) } -> std::convertible_to<glm::vec3>;
};

/// Optional: the first ladder that a hull overlaps, or `no_id`. And that ladder's normal, facing the player.
template <class W>
concept HasLadders = requires(const W& world, glm::vec3 origin, Hull hull, Id ladder) {
    { world.ladder_at(origin, hull) } -> std::convertible_to<Id>;
    { world.ladder_normal(ladder, origin) } -> std::convertible_to<glm::vec3>;
};

/// Optional: the sum of the pushes that a hull overlaps, or nothing if there are none.
template <class W>
concept HasPushes = requires(const W& world, glm::vec3 origin, Hull hull) {
    { world.push_at(origin, hull) } -> std::same_as<std::optional<glm::vec3>>;
};

// An optional callback with the wrong signature, such as a missing const, would silently be ignored.
template <class W>
concept FlowIsCallableOrAbsent = HasFlow<W> || !requires { &W::flow; };
template <class W>
concept LaddersAreCallableOrAbsent = HasLadders<W> || !requires { &W::ladder_at; };
template <class W>
concept PushesAreCallableOrAbsent = HasPushes<W> || !requires { &W::push_at; };

template <class W>
concept World = HasTrace<W> && HasContents<W> && FlowIsCallableOrAbsent<W> && LaddersAreCallableOrAbsent<W> &&
                PushesAreCallableOrAbsent<W>;

namespace detail {

/// Turns a policy that is no `World` into one line for each thing that it lacks.
template <class W> struct WhatIsMissing {
    static_assert(HasTrace<W>,
                  "the policy needs: watermove::Trace trace(glm::vec3 from, glm::vec3 to, watermove::Hull hull) const");
    static_assert(HasContents<W>, "the policy needs: watermove::Contents contents(glm::vec3 point) const");
    static_assert(FlowIsCallableOrAbsent<W>, "the policy's flow must be: glm::vec3 flow(glm::vec3 point) const");
    static_assert(LaddersAreCallableOrAbsent<W>,
                  "ladders need both: watermove::Id ladder_at(glm::vec3 origin, watermove::Hull hull) const, and "
                  "glm::vec3 ladder_normal(watermove::Id ladder, glm::vec3 origin) const");
    static_assert(
        PushesAreCallableOrAbsent<W>,
        "the policy's push_at must be: std::optional<glm::vec3> push_at(glm::vec3 origin, watermove::Hull hull) const");
    static constexpr bool told = true;
};

} // namespace detail
} // namespace watermove
WATERMOVE_EXACT_END
