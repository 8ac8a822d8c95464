// The pairs of moves that the tool `pairs` prints, read back.
#pragma once

#include "coach/verdict.h"

typedef struct {
    int loss; // 0 for two equally good moves
    // The worse line, the better one and the worse again, so that `lines + 1` is the pair reversed.
    RvGame lines[3];
} Pair;

typedef struct {
    Pair *items;
    int count;
    int mistakes;
} Pairs;

// The caller frees `items`.
Pairs read_pairs(const char *path);

// An equal pair is offered as the smallest mistake, which is the easiest to find a reason for.
static inline RvReason reason_for(const RvFit *fit, const Pair *pair, bool reversed) {
    return rv_find_reason_by(fit, pair->lines + reversed, rv_max(pair->loss, RV_MISTAKE_DISCS));
}
