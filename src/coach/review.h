// The review of a game: a glance at every move, then a close look at each. Both go from the end
// backwards, so that the opinion of the position before one move serves as that after the next.
#pragma once

#include "coach/verdict.h"
#include "game/record.h"

typedef struct {
    // Its cursor is at the end of the line.
    RvRecord record;
    // From the first glance on, both are whole whenever they are read.
    RvVerdict verdicts[RV_MAX_MOVES];
    RvValue values[RV_MAX_MOVES + 1]; // of the position after that many moves

    bool glanced;
    // The moves that this pass has yet to judge; one more until it has valued the last position.
    int left;
    RvJudge judge;
} RvReview;

void rv_review_start(RvReview *review, const RvRecord *record);

// For a record with the same moves, whose hints or ending may differ.
void rv_review_take_record(RvReview *review, const RvRecord *record);

// True once it is finished.
bool rv_review_run(RvReview *review, RvProbe *probe);

// All of it at once.
void rv_review_whole(RvReview *review, RvEngine *engine, const RvRecord *record);

// Whether the move, counting from 0, is held against its player. A glance may blame a hint, which
// the close look never does.
bool rv_review_blames(const RvReview *review, int move);

// 0 until there is something to show, and 100 only when it is finished.
int rv_review_progress(const RvReview *review);
