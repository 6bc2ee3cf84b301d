// Code between WATERMOVE_EXACT_BEGIN and WATERMOVE_EXACT_END rounds every operation as IEEE 754 says, in the order
// written, whatever the host's flags are. The host's own code, outside, keeps its flags.
#pragma once

#if (defined(__FLT_EVAL_METHOD__) && (__FLT_EVAL_METHOD__ == 2 || __FLT_EVAL_METHOD__ == -1) &&                        \
     !defined(__clang__)) ||                                                                                           \
    (defined(__i386__) && !defined(__SSE2_MATH__)) || (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error                                                                                                                 \
    "watermove cannot give the same bits with x87 arithmetic: compile this file with -msse2 -mfpmath=sse or /arch:SSE2"
#endif

#if defined(__wasm__) // has no fused multiply-add, and clang has no float_control for it
#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__
#error "watermove cannot turn -ffast-math off on WebAssembly: compile this file without it"
#endif
#define WATERMOVE_EXACT_BEGIN
#define WATERMOVE_EXACT_END

#elif defined(__clang__) // obeys these unless -ffp-contract=fast, which the CMake target turns back to its default
#define WATERMOVE_EXACT_BEGIN _Pragma("float_control(precise, on, push)") _Pragma("clang fp contract(off)")
#define WATERMOVE_EXACT_END _Pragma("float_control(pop)")

#elif defined(_MSC_VER) // untested; float_control does not restore fp_contract
#define WATERMOVE_EXACT_BEGIN __pragma(float_control(precise, on, push)) __pragma(fp_contract(off))
#if defined(_M_FP_FAST) || defined(_M_FP_CONTRACT)
#define WATERMOVE_EXACT_END __pragma(float_control(pop)) __pragma(fp_contract(on))
#else
#define WATERMOVE_EXACT_END __pragma(float_control(pop))
#endif

// g++ inlines less across differing options, so only a build that could fuse or reorder gets them.
#elif __GCC_IEC_559 == 0 || defined(__FP_FAST_FMAF)
#define WATERMOVE_HAS_OWN_OPTIONS
#define WATERMOVE_EXACT_BEGIN _Pragma("GCC push_options") _Pragma("GCC optimize(\"no-fast-math\", \"fp-contract=off\")")
#define WATERMOVE_EXACT_END _Pragma("GCC pop_options")

#else
#define WATERMOVE_EXACT_BEGIN
#define WATERMOVE_EXACT_END
#endif
