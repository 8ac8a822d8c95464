// The rules as inline functions, for code that is compiled once for each instruction set.
//
// A file defines RV_KERNEL_AVX2, RV_KERNEL_AVX512 or RV_KERNEL_NEON, or none for the baseline, and
// includes this header. Every function from there to RV_KERNEL_END is compiled for that set, and
// may call:
//
//   legal_moves(own, other), flips_of(own, other, square)    one board
//   lanes_take, lanes_count, lanes_flips, lanes_legal_moves  LANE_COUNT boards side by side
//   stable_discs(own, other)
//   least_rise(keys, floor)                                  the least of 8 keys minus floor, mod
//   2^16
#pragma once

#include "rules/squares.h"

#define RV_PRAGMA(words) _Pragma(#words)

#if defined(RV_KERNEL_AVX2) || defined(RV_KERNEL_AVX512)
#include <immintrin.h>
#ifdef __clang__
#define RV_KERNEL_BEGIN(features)                                                                  \
    RV_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define RV_KERNEL_END RV_PRAGMA(clang attribute pop)
#else
#define RV_KERNEL_BEGIN(features) RV_PRAGMA(GCC push_options) RV_PRAGMA(GCC target(features))
#define RV_KERNEL_END RV_PRAGMA(GCC pop_options)
#endif
#else
#define RV_KERNEL_END
#endif

#if defined(RV_KERNEL_AVX512)
RV_KERNEL_BEGIN("popcnt,bmi,bmi2,avx512vl,avx512bw,avx512dq,avx512cd,avx512vbmi2,avx512vpopcntdq")
#include "rules/kernel/avx512.h"
#elif defined(RV_KERNEL_AVX2)
RV_KERNEL_BEGIN("popcnt,bmi,bmi2,avx2")
#include "rules/kernel/avx2.h"
#elif defined(RV_KERNEL_NEON)
#include "rules/kernel/neon.h"
#elif defined(__wasm_simd128__)
#include "rules/kernel/simd128.h"
#else
#include "rules/kernel/portable.h"
#endif

#include "rules/kernel/stable.h"
