/* .ci/c.sh compiles this with stdcall as the default. A mismatch is then an error. */
#include <watermove/watermove.h>

#ifdef __i386__
#define CDECL __attribute__((cdecl))
#else
#define CDECL
#endif

typedef int32_t(CDECL* Contents)(void*, const float*);
typedef void(CDECL* Shift)(watermove_swimmer*, const float*);

Contents a_callback(const watermove_world* world) {
    return world->contents;
}

Shift a_function(void) {
    return watermove_shift;
}
