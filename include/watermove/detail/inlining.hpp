// A tick is many small functions, and g++ inlines too few of them. These hints change no result.
#pragma once

#if defined(__GNUC__)
#define WATERMOVE_INLINE [[gnu::always_inline]] inline
#define WATERMOVE_INLINE_ALL [[gnu::flatten]]
#define WATERMOVE_OUT_OF_LINE [[gnu::noinline, gnu::flatten]]
#define WATERMOVE_PURE [[gnu::pure]] // it writes nothing, so what was loaded before the call still holds
#define WATERMOVE_RARE [[gnu::noinline, gnu::cold]]
#else
#define WATERMOVE_INLINE inline
#define WATERMOVE_INLINE_ALL
#define WATERMOVE_OUT_OF_LINE
#define WATERMOVE_PURE
#define WATERMOVE_RARE
#endif
