// Why one move is worse than another from the same position: a fact that holds after one and not
// after the other, and can be drawn. The rules see the two lines of play, and of the engine's
// scores only the size of the loss, which can rule a fact out but never in.
#pragma once

#include "coach/balance.h"
#include "coach/marks.h"

// Where a line shows the fact: on the board after that many of its moves.
typedef struct {
    int played;
    RvBoardMarks marks;
} RvEvidence;

typedef struct {
    bool holds;
    // Only for a fact that compares two counts: those of each line's first mark.
    bool counts;
    // The squares that its sentence names, besides the two moves.
    int square, other;
    RvEvidence evidence[2];
} RvFinding;

typedef struct {
    // From one position, and cut to the moves that can be shown.
    const RvGame *worse, *better;
    const RvPosition *before;
    RvColor us, them;
    RvSquares bad, good; // the first move of each
    int loss;
} RvPair;

typedef struct {
    // Public, in `reversi review --json`.
    const char *key;
    RvFinding (*find)(const RvPair *pair);
    // The parts of the balance that it speaks for, and how clear the balance must be. With no parts
    // it needs no balance.
    unsigned parts;
    RvClarity clarity;
    // The greatest loss that it can explain; 0 for any.
    int most_loss;
    // The titles of the worse move and of the better one, the fact, and what to learn from it.
    const char *titles[2];
    const char *fact;
    const char *lesson;
} RvRule;

// The plainest first.
extern const RvRule RV_RULES[];
extern const size_t RV_RULE_COUNT;

typedef struct {
    const RvRule *rule; // NULL where there is no reason
    RvFinding finding;
} RvReason;

// lines[RV_WORSE] and lines[RV_BETTER] start from one position with the two moves, and go on with
// good play for RV_WEIGHED_MOVES moves or to the end of the game.
RvReason rv_find_reason(const RvGame lines[2], int loss);

// The same with another fit than the built-in one, for the tool that makes it.
RvReason rv_find_reason_by(const RvFit *fit, const RvGame lines[2], int loss);
