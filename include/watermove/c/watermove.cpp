// The one C++ file of the C interface.
#define WATERMOVE_IMPLEMENTATION
#include <watermove/watermove.h>
