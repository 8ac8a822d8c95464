// One move, judged: what it cost, what was better, and why.
#pragma once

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

// How the game ends with the best play: the mover's lead in whole discs.
typedef struct {
    int lead;
    bool exact;
} RvProspect;

typedef struct {
    RvGrade grade;
    int best;   // the move played, if nothing was better
    int loss;   // in whole discs
    bool exact; // `best` and `loss` are proved
    // The played move's line is the better one for a best or forced move, and else the worse one.
    // The other is empty where there is nothing to set against it. Both are cut to what is shown.
    RvGame lines[2];
    RvProspect prospects[2];
    RvReason reason;
} RvVerdict;

typedef struct {
    const RvCare *care;
    RvPosition position;
    int move;
    RvOpinion before, after;
    RvValue runner_up;
    RvOpinion after_other;
    RvVerdict verdict;
} RvJudge;

static inline int rv_played_line(const RvVerdict *verdict) {
    return verdict->loss == 0 ? RV_BETTER : RV_WORSE;
}

static inline bool rv_is_costly(const RvVerdict *verdict) {
    return verdict->grade == RV_GRADE_SLIP || verdict->grade == RV_GRADE_MISTAKE;
}

// For a best move: how many discs the move of lines[RV_WORSE] would have cost, or 0.
static inline int rv_margin(const RvVerdict *verdict) {
    return verdict->loss == 0 && verdict->lines[RV_WORSE].length > 0
               ? verdict->prospects[RV_BETTER].lead - verdict->prospects[RV_WORSE].lead
               : 0;
}

// The move must be legal. A caller that has the opinion after it may then set `judge->after`.
void rv_judge_start(RvJudge *judge, const RvPosition *position, int move, const RvCare *care);

// True once `judge->verdict` is whole.
bool rv_judge_run(RvJudge *judge, RvProbe *probe);
