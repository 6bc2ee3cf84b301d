/* Stands in for the SDK's header of this name. Like the other four, it has only what the glue may rely on. */
typedef float vec3_t[3]; /* NOLINT(modernize-*): this is C, also where a C++ test includes it */
