/* Stands in for the SDK's header of this name. The fields have the SDK's names, but not its layout. */
/* NOLINTBEGIN(modernize-*,performance-enum-size,readability-identifier-naming): this is C, with the SDK's names */
enum { PM_NORMAL };

typedef struct {
    float fraction;
    vec3_t endpos;
    struct {
        vec3_t normal;
    } plane;
    qboolean startsolid, allsolid;
    int ent;
} pmtrace_t;

typedef struct {
    struct StandInCommand cmd;
    struct StandInVariables* movevars;
    vec3_t angles;
    float maxspeed, friction;

    vec3_t origin, velocity, basevelocity, view_ofs;
    vec3_t movedir; /* the waterjump's push */
    float waterjumptime, flSwimTime;
    int waterlevel, watertype, onground, usehull, flags;
    qboolean dead;

    pmtrace_t (*PM_PlayerTrace)(float* start, float* end, int mode, int ignored_entity);
    int (*PM_PointContents)(float* point, int* true_contents);
    int (*RandomLong)(int low, int high);
    void (*PM_PlaySound)(int channel, const char* sample, float volume, float attenuation, int flags, int pitch);
} playermove_t;
/* NOLINTEND(modernize-*,performance-enum-size,readability-identifier-naming) */
