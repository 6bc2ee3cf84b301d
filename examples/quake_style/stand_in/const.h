/* Stands in for the SDK's header of this name. The numbers of the sound constants are our own. */
/* NOLINTBEGIN(modernize-*,performance-enum-size): this is C, also where a C++ test includes it */
typedef int qboolean;

enum { CONTENTS_EMPTY = -1, CONTENTS_SOLID = -2, CONTENTS_WATER = -3, CONTENTS_SLIME = -4, CONTENTS_LAVA = -5 };
enum { CHAN_BODY = 11, PITCH_NORM = 12 };

#define ATTN_NORM 0.25
#define IN_JUMP 2
#define FL_WATERJUMP 2048
/* NOLINTEND(modernize-*,performance-enum-size) */
