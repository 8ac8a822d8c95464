// The review of a game: a glance at every move, then a close look at each. Both go from the end
// backwards, so that what the engine has proved about later positions helps with earlier ones.
#pragma once

#include "coach/verdict.h"
#include "game/record.h"

typedef struct {
    // Its cursor is at the end of the line.
    RvRecord record;
    // From the first glance on, both are whole whenever they are read.
    RvVerdict verdicts[RV_MAX_MOVES];
    RvValue last;

    bool glanced;
    // The moves that this pass has yet to judge; one more until it has valued the last position.
    int left;
    RvValue sharper_last;
    RvJudge judge;
} RvReview;

// For one move, and for the moves of its lines.
extern const RvEffort RV_REVIEW_EFFORT, RV_LINE_EFFORT;

enum { RV_REVIEW_TABLE_BYTES = 8 << 20 };

void rv_review_start(RvReview *review, const RvRecord *record);

// For a record with the same moves, whose hints or ending may differ.
void rv_review_take_record(RvReview *review, const RvRecord *record);

// True once it is finished.
bool rv_review_run(RvReview *review, RvProbe *probe);

// All of it at once.
void rv_review_whole(RvReview *review, RvEngine *engine, const RvRecord *record);

// 0 until there is something to show, and 100 only when it is finished.
int rv_review_progress(const RvReview *review);

// Of the position after that many moves.
static inline const RvValue *rv_review_value(const RvReview *review, int played) {
    return played == review->record.game.length ? &review->last : &review->verdicts[played].value;
}
