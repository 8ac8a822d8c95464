// Holds a game to the numbers that its moves were written with. They may count moves, pairs of
// moves or lines, with or without the passes; which it is shows as they go.
#pragma once

#include "formats/draft.h"

typedef struct {
    // The last number, or 0, and how many moves had been played at it.
    int last;
    int played;
    // The moves that go with one number: 0 while that is not known, and -1 where the numbers have
    // turned out to count something else.
    int group;
    // How many numbers in a row have been as expected.
    int streak;
    // A gap that the next number will confirm or explain, and the moves played before it.
    RvProblem gap;
    RvSpan gap_span;
    int gap_played;
} RvNumbering;

static inline void rv_numbering_init(RvNumbering *numbering) {
    numbering->last = numbering->group = numbering->streak = numbering->gap_played = 0;
    numbering->gap.key = NULL;
}

// Before the move `written`. A number that is not `sure` may be a time or a score.
void rv_numbering_see(RvNumbering *numbering, RvDraft *draft, int number, bool sure, RvStr written);

// Once the moves have ended or broken.
void rv_numbering_finish(RvNumbering *numbering, RvDraft *draft);
