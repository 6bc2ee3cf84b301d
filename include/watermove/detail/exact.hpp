// Code between WATERMOVE_EXACT_BEGIN and WATERMOVE_EXACT_END rounds every operation as IEEE 754 says, in the order
// written, whatever the host's flags are. The host's own code, outside, keeps its flags.
#pragma once

// clang-format off
#if (defined(__FLT_EVAL_METHOD__) && (__FLT_EVAL_METHOD__ == 2 || __FLT_EVAL_METHOD__ == -1) && !defined(__clang__)) || \
    (defined(__i386__) && !defined(__SSE2_MATH__)) || (defined(_M_IX86_FP) && _M_IX86_FP < 2)
#error "watermove cannot give the same bits with x87 arithmetic: compile this file with -msse2 -mfpmath=sse or /arch:SSE2"
#endif

#if defined(__clang__) && (defined(__x86_64__) || defined(__i386__)) && (defined(__FMA__) || defined(__FMA4__) || defined(__FAST_MATH__))
// -ffp-contract=fast, which -ffast-math implies, overrides contract(off). It does not fuse operations that may trap.
#define WATERMOVE_EXACT_BEGIN _Pragma("float_control(precise, on, push)") _Pragma("clang fp contract(off) exceptions(maytrap)")
#define WATERMOVE_EXACT_END _Pragma("float_control(pop)")

#elif defined(__clang__) && (defined(__x86_64__) || defined(__i386__) || (defined(__aarch64__) && __clang_major__ >= 16))
// On ARM no pragma overrides -ffp-contract=fast, and no macro shows whether a later flag has taken it back.
#if !defined(__aarch64__) || defined(WATERMOVE_FP_CONTRACT_ON)
#elif defined(__FAST_MATH__) || defined(WATERMOVE_CMAKE_SAW_CONTRACT_FAST)
#error "watermove cannot give the same bits with clang's -ffast-math or -ffp-contract=fast on ARM: add -ffp-contract=on -DWATERMOVE_FP_CONTRACT_ON after it"
#else // clang rejects the next pragma under partial fast math, which has no macro
#pragma float_control(except, on, push) // watermove: add -ffp-contract=on -DWATERMOVE_FP_CONTRACT_ON after fast math
#pragma float_control(pop)
#endif
#define WATERMOVE_EXACT_BEGIN _Pragma("float_control(precise, on, push)") _Pragma("clang fp contract(off)")
#define WATERMOVE_EXACT_END _Pragma("float_control(pop)")

#elif defined(__clang__) // WebAssembly, 32-bit ARM and others, for which clang has no float_control
#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__ || defined(WATERMOVE_CMAKE_SAW_CONTRACT_FAST)
#error "watermove cannot give the same bits with clang's -ffast-math or -ffp-contract=fast on this target: compile this file without it"
#elif __clang_major__ >= 15          // clang rejects this pragma under partial fast math, which has no macro
namespace watermove::detail {
inline void reject_partial_fast_math() {
#pragma clang fp eval_method(source) // watermove cannot give the same bits with fast math on this target
}
} // namespace watermove::detail
#endif
#if defined(__wasm__) || (defined(__arm__) && !defined(__ARM_FEATURE_FMA)) // nothing to fuse with
#define WATERMOVE_EXACT_BEGIN
#define WATERMOVE_EXACT_END
#else
#define WATERMOVE_EXACT_BEGIN _Pragma("STDC FP_CONTRACT OFF")
#define WATERMOVE_EXACT_END _Pragma("STDC FP_CONTRACT DEFAULT")
#endif

#elif defined(_MSC_VER) // untested; float_control does not restore fp_contract
#define WATERMOVE_EXACT_BEGIN __pragma(float_control(precise, on, push)) __pragma(fp_contract(off))
#if defined(_M_FP_FAST) || defined(_M_FP_CONTRACT)
#define WATERMOVE_EXACT_END __pragma(float_control(pop)) __pragma(fp_contract(on))
#else
#define WATERMOVE_EXACT_END __pragma(float_control(pop))
#endif

#else // g++, with any flags: a host's `#pragma GCC target` or `optimize` can turn fusing on, and no macro shows it
#if defined(__OPTIMIZE__) || defined(WATERMOVE_STEP_THROUGH)
#define WATERMOVE_GCC_OPTIONS _Pragma("GCC optimize(\"no-fast-math,fp-contract=off\")")
#else // a debug build gets an optimised library, unless the programmer asks to step through it
#define WATERMOVE_GCC_OPTIONS _Pragma("GCC optimize(\"O2,inline,no-fast-math,fp-contract=off\")")
#endif
// g++ would also warn that a template's parameter, such as `world`, shadows a global that the host declares later.
#define WATERMOVE_EXACT_BEGIN _Pragma("GCC push_options") WATERMOVE_GCC_OPTIONS \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wshadow\"")
#define WATERMOVE_EXACT_END _Pragma("GCC diagnostic pop") _Pragma("GCC pop_options")
#endif
// clang-format on
