// One move, judged: what it cost, what was better, and why.
#pragma once

#include "coach/probe.h"
#include "coach/reasons.h"

// In whole discs: from these up, a loss is a slip and a mistake.
enum { RV_SLIP_DISCS = 3, RV_MISTAKE_DISCS = 6 };

typedef enum {
    RV_GRADE_FORCED,
    RV_GRADE_BEST,
    RV_GRADE_GOOD,
    RV_GRADE_SLIP,
    RV_GRADE_MISTAKE,
} RvGrade;

typedef struct {
    // Of the position before the move. Its move is the one played if nothing was better.
    RvValue value;
    RvGrade grade;
    int loss; // in whole discs
    // For a best move: how many discs the move of lines[RV_WORSE] would have cost.
    int margin;
    bool margin_exact;
    // The played move's line is the better one for a best or forced move, and else the worse one.
    // The other is empty where there is nothing to set against it.
    RvGame lines[2];
    RvReason reason;
} RvVerdict;

typedef struct {
    RvEffort effort;
    // For the moves of a line, and for finding a move to set against a best one.
    RvEffort side_effort;
    RvValue after;
    RvValue before;
    RvValue other;
    RvValue after_other;
    bool weighed;
    RvVerdict verdict;
} RvJudge;

static inline int rv_played_line(const RvVerdict *verdict) {
    return verdict->loss == 0 ? RV_BETTER : RV_WORSE;
}

static inline bool rv_verdict_needs_reason(const RvVerdict *verdict) {
    return verdict->grade >= RV_GRADE_SLIP || verdict->margin > 0;
}

// The move must be legal. A caller that knows the value after it may then set `judge->after`.
void rv_judge_start(RvJudge *judge, const RvPosition *position, int move, RvEffort effort,
                    RvEffort side_effort);

// True once `judge->verdict` is whole.
bool rv_judge_run(RvJudge *judge, RvProbe *probe);

// Plays on with the best moves, until the line is as long as reasons need.
bool rv_line_extend(RvGame *line, RvProbe *probe, RvEffort effort);
