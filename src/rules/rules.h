// The rules on a chosen instruction set. A game needs only moves.h.
#pragma once

#include "rules/isa.h"
#include "rules/squares.h"

typedef struct {
    RvSquares (*legal_moves)(RvSquares own, RvSquares other);
    RvSquares (*flips)(RvSquares own, RvSquares other, int square);
    // Discs of `own` that can never be turned over; not always all of them.
    RvSquares (*stable_discs)(RvSquares own, RvSquares other);
    // The lines of play of `depth` plies. A pass is a ply, and a finished game counts once.
    uint64_t (*perft)(RvSquares own, RvSquares other, int depth);
} RvRules;

extern const RvRules RV_RULES_BASELINE, RV_RULES_AVX2, RV_RULES_AVX512, RV_RULES_NEON;

// The instruction set must run here.
static inline const RvRules *rv_rules(RvIsa isa) {
#ifdef RV_HAS_X86_PATHS
    if (isa != RV_ISA_BASELINE) {
        return isa == RV_ISA_AVX2 ? &RV_RULES_AVX2 : &RV_RULES_AVX512;
    }
#elif defined(RV_HAS_NEON_PATH)
    if (isa == RV_ISA_NEON) {
        return &RV_RULES_NEON;
    }
#endif
    (void)isa;
    return &RV_RULES_BASELINE;
}
