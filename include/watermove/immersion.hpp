// A swim controller for any character controller: wading, floating, swimming and, if you give it a world to trace,
// climbing out. It is not GoldSrc's movement.
//
//   immersion/mode.hpp      the fraction under water and the mode; it is light, and can be included alone
//   immersion/settings.hpp  every number
//   immersion/swimmer.hpp   the state, the command and the result
//   immersion/water.hpp     what your water policy returns
//   immersion/refusal.hpp   why a climb did not start
#pragma once

#include <watermove/immersion/detail/step.hpp>

WATERMOVE_EXACT_BEGIN
namespace watermove::immersion {

/// Measures the immersion, picks the mode and, when swimming, works out the move.
/// The space is the one that the water names, or Z-up metres.
template <Place P, Water W>
Step step(Swimmer& swimmer, const P& place, const Command& command, const W& water,
          const CheckedSettings& settings = {}) {
    return detail::run_step(swimmer, place.position, std::same_as<P, Centre> ? 0.5F : 0, command, water,
                            detail::NoWorld{}, settings);
}

/// The same, and a swimmer who pushes toward a bank climbs onto it. The space is the world's.
template <Place P, Water W, HasTrace Solids>
Step step(Swimmer& swimmer, const P& place, const Command& command, const W& water, const Solids& world,
          const CheckedSettings& settings = {}) {
    static_assert(HasSpace<Solids>, "say what the world's axes and units are, as in: static constexpr watermove::Space "
                                    "space = watermove::z_up_metres;");
    static_assert(!HasSpace<W> || space_of<W> == space_of<Solids>, "the water and the world name different spaces");
    return detail::run_step(swimmer, place.position, std::same_as<P, Centre> ? 0.5F : 0, command, water, world,
                            settings);
}

} // namespace watermove::immersion
WATERMOVE_EXACT_END
