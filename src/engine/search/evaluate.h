// The evaluation; engine/weights.h describes the network.
#pragma once

#include "engine/search/vectors.h"
#include "engine/worker.h"

enum {
    FEATURE_VECTORS = 2 * RV_FEATURE_COUNT / VECTOR_BYTES,
    ROW_VECTORS = RV_ROW_SIZE / VECTOR_BYTES,
    UNIT_VECTORS = 4 * RV_HEAD_UNITS / VECTOR_BYTES,
    // Only a finished game scores all 64 discs.
    EVALUATION_MAX = RV_SCORE_MAX - RV_DISC,
};

typedef union {
    Halves vectors[FEATURE_VECTORS];
    uint16_t states[RV_VIEW_COUNT][RV_PATTERN_COUNT];
} Features;

// The views added up, in the order of rv_head_input.
typedef union {
    Halves vectors[2][ROW_VECTORS];
    uint32_t pairs[RV_ROW_SIZE / 2];
} Pooled;

// States are linear in the discs, so they are summed a row at a time, with no branch.
RV_INLINE void add_discs(Features *features, const RvWeights *weights, RvSquares discs) {
    UNROLLED for (int row = 0; row < 8; row++) {
        const Halves *part = (const Halves *)weights->board_rows[row][discs >> 8 * row & 255];
        UNROLLED for (int i = 0; i < FEATURE_VECTORS; i++) {
            features->vectors[i] += part[i];
        }
    }
}

static void find_features(Features *restrict features, const RvWeights *weights, RvSquares own,
                          RvSquares other) {
    *features = (Features){0};
    add_discs(features, weights, other);
    UNROLLED for (int i = 0; i < FEATURE_VECTORS; i++) {
        features->vectors[i] *= 2;
    }
    add_discs(features, weights, own);
}

// Sums wrap in 8 bits; training keeps them from doing so in all but very lopsided positions.
RV_INLINE void pool_views(Pooled *pooled, const RvNetwork *network, const Features *features,
                          int empties, int mobility) {
    const Bytes *by_empties = (const Bytes *)network->empties_rows[empties];
    const Bytes *by_mobility = (const Bytes *)network->mobility_rows[mobility];
    for (int view = 0; view < RV_VIEW_COUNT; view++) {
        Bytes sums[ROW_VECTORS];
        UNROLLED for (int i = 0; i < ROW_VECTORS; i++) {
            sums[i] = by_empties[i] + by_mobility[i];
        }
        UNROLLED for (int pattern = 0; pattern < RV_PATTERN_COUNT; pattern++) {
            const size_t offset =
                (size_t)RV_PATTERNS[pattern].first_state * RV_ROW_SIZE +
                (size_t)features->states[view][pattern] * (RV_ROW_SIZE / RV_STATE_SCALE);
            const Bytes *row = (const Bytes *)((const char *)&network->state_rows + offset);
            UNROLLED for (int i = 0; i < ROW_VECTORS; i++) {
                sums[i] += row[i];
            }
        }
        UNROLLED for (int i = 0; i < ROW_VECTORS; i++) {
            const Halves both = (Halves)clip_bytes(sums[i], RV_ROW_SUM_MAX);
            pooled->vectors[0][i] += (both & 255) * (both & 255);
            pooled->vectors[1][i] += (both >> 8) * (both >> 8);
        }
    }
}

RV_INLINE uint32_t apply_head(const RvHead *head, const Pooled *pooled) {
    Words total = {0};
    UNROLLED for (int i = 0; i < UNIT_VECTORS; i++) {
        DotSums dots = {0};
        UNROLLED for (int pair = 0; pair < RV_ROW_SIZE / 2; pair++) {
            dots = dot_add(dots, (Words){0} + pooled->pairs[pair],
                           ((const Words *)head->inputs[pair])[i]);
        }
        const Words sums = dot_total(dots) + ((const Words *)head->biases)[i];
        const SignedWords units = (SignedWords)sums >> RV_UNIT_SHIFT;
        const SignedWords kept = (units > 0) | (SignedWords){i == 0 ? -1 : 0};
        total += (Words)(units & kept) * ((const Words *)head->outputs)[i];
    }
    uint32_t sum = 0;
    UNROLLED for (int lane = 0; lane < VECTOR_BYTES / 4; lane++) {
        sum += total[lane];
    }
    return sum;
}

// Kept out of line so that the states are read back from memory, which is quicker than taking them
// out of the vectors one by one.
static __attribute__((noinline)) int weigh(const RvNetwork *network, const Features *features,
                                           RvNode node) {
    const int empties = rv_min(rv_empties(node.own, node.other), RV_MAX_EMPTIES);
    Pooled pooled = {0};
    pool_views(&pooled, network, features, empties,
               rv_min(rv_squares_count(node.moves), RV_MOBILITY_COUNT - 1));
    const uint32_t sum = apply_head(&network->heads[rv_head_for(empties)], &pooled) +
                         (uint32_t)network->output_biases[empties];
    return rv_clamp((int32_t)sum >> RV_OUTPUT_SHIFT, -EVALUATION_MAX, EVALUATION_MAX);
}

RV_INLINE RvNode after_pass(RvNode node) {
    return (RvNode){node.other, node.own, legal_moves(node.other, node.own)};
}

static int evaluate(const RvWeights *weights, RvNode node) {
    if (node.moves == 0) {
        const RvNode passed = after_pass(node);
        return passed.moves == 0 ? RV_DISC * rv_final_discs(node.own, node.other)
                                 : -evaluate(weights, passed);
    }
    Features features;
    find_features(&features, weights, node.own, node.other);
    return weigh(&weights->network, &features, node);
}

// The score of a move for the side that made it. `before` are the features of the position that it
// was made in, as the other side sees them, so that only the flips and the new disc are missing.
RV_INLINE int evaluate_move(const RvWeights *weights, const Features *before, RvNode parent,
                            RvNode child) {
    if (child.moves == 0) {
        return -evaluate(weights, child);
    }
    const unsigned square = (unsigned)rv_squares_first(child.other & ~(parent.own | parent.other));
    const Halves *placed = (const Halves *)weights->board_rows[square / 8][1U << square % 8];
    Features features;
    UNROLLED for (int i = 0; i < FEATURE_VECTORS; i++) {
        features.vectors[i] = before->vectors[i] + 2 * placed[i];
    }
    add_discs(&features, weights, parent.other ^ child.own);
    return -weigh(&weights->network, &features, child);
}
