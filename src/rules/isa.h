// The instruction sets that the hot code is compiled for. All of them give the same answers.
#pragma once

#include <stdbool.h>

#if defined(__x86_64__) && !defined(RV_BASELINE_ONLY)
#define RV_HAS_X86_PATHS 1
#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(RV_BASELINE_ONLY)
#define RV_HAS_NEON_PATH 1
#endif

// Slowest first. The baseline is portable C, or SIMD in a WebAssembly build that allows it.
typedef enum {
    RV_ISA_BASELINE,
#if defined(RV_HAS_X86_PATHS)
    RV_ISA_AVX2,
    RV_ISA_AVX512,
#elif defined(RV_HAS_NEON_PATH)
    RV_ISA_NEON,
#endif
    RV_ISA_COUNT,
} RvIsa;

bool rv_isa_runs_here(RvIsa isa);
RvIsa rv_isa_best(void);
const char *rv_isa_name(RvIsa isa);
