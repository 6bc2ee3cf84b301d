// A tick is many small functions, and g++ inlines too few of them. These hints change no result.
// WATERMOVE_STEP_THROUGH turns them off, which also compiles faster.
#pragma once

#include <watermove/detail/exact.hpp>

#if (defined(__GNUC__) || defined(__clang__)) && !defined(WATERMOVE_STEP_THROUGH)
#define WATERMOVE_OPERATOR [[gnu::always_inline]]
#define WATERMOVE_INLINE_ALL [[gnu::flatten]]
#define WATERMOVE_OUT_OF_LINE [[gnu::noinline, gnu::flatten]]
#define WATERMOVE_NEVER_INLINE [[gnu::noinline]]
#define WATERMOVE_PURE [[gnu::pure]] // it writes nothing, so what was loaded before the call still holds
#define WATERMOVE_RARE [[gnu::noinline, gnu::cold]]
#else
#define WATERMOVE_OPERATOR
#define WATERMOVE_INLINE_ALL
#define WATERMOVE_OUT_OF_LINE
#define WATERMOVE_NEVER_INLINE
#define WATERMOVE_PURE
#define WATERMOVE_RARE
#endif

// With g++, a function that is forced into the host's code would take on the host's options.
#if defined(__clang__) && !defined(WATERMOVE_STEP_THROUGH)
#define WATERMOVE_INLINE [[gnu::always_inline]] inline
#else
#define WATERMOVE_INLINE inline
#endif

// The exact region for the files that a tick runs through. clang's flatten goes only one call deep, so each function
// there gets it.
#if defined(__clang__) && defined(__OPTIMIZE__) && !defined(WATERMOVE_STEP_THROUGH)
#define WATERMOVE_HOT_BEGIN                                                                                            \
    WATERMOVE_EXACT_BEGIN                                                                                              \
    _Pragma("clang attribute push(__attribute__((flatten)), apply_to = function)")
#define WATERMOVE_HOT_END _Pragma("clang attribute pop") WATERMOVE_EXACT_END
#else
#define WATERMOVE_HOT_BEGIN WATERMOVE_EXACT_BEGIN
#define WATERMOVE_HOT_END WATERMOVE_EXACT_END
#endif
