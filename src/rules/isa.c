#include "rules/isa.h"

bool rv_isa_runs_here(RvIsa isa) {
#ifdef RV_HAS_X86_PATHS
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                      __builtin_cpu_supports("bmi2");
    if (isa == RV_ISA_AVX2) {
        return avx2;
    }
    if (isa == RV_ISA_AVX512) {
        return avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
               __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512cd") &&
               __builtin_cpu_supports("avx512vbmi2") && __builtin_cpu_supports("avx512vpopcntdq");
    }
#endif
    return isa < RV_ISA_COUNT;
}

RvIsa rv_isa_best(void) {
    RvIsa isa = RV_ISA_COUNT - 1;
    while (!rv_isa_runs_here(isa)) {
        isa--;
    }
    return isa;
}

const char *rv_isa_name(RvIsa isa) {
    static const char *const NAMES[RV_ISA_COUNT] = {
#ifdef __wasm_simd128__
        [RV_ISA_BASELINE] = "simd128",
#else
        [RV_ISA_BASELINE] = "portable",
#endif
#if defined(RV_HAS_X86_PATHS)
        [RV_ISA_AVX2] = "avx2",
        [RV_ISA_AVX512] = "avx512",
#elif defined(RV_HAS_NEON_PATH)
        [RV_ISA_NEON] = "neon",
#endif
    };
    return NAMES[isa];
}
