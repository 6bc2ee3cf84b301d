#pragma once

#include <random.hpp>
#include <testing.hpp>

#include <rapidcheck.h>

#include <cstdlib>

// Seeded, unless the caller's own RC_PARAMS asks for another seed or more cases.
inline const int seeded = setenv("RC_PARAMS", "seed=1 max_success=100", 0);

/// RapidCheck's numbers, so that a failing case shrinks.
inline int rapid_dice(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

/// For the thousands of queries of one case, which need no shrinking.
inline chance::SeededDice bulk_dice() {
    return {std::mt19937(static_cast<unsigned>(rapid_dice(0, 1'000'000)))};
}
