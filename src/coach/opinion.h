// The coach's one opinion of a position. It depends on nothing but the position, so the hint, the
// chat and the review cannot disagree, whatever was asked before and on whichever device.
#pragma once

#include "coach/probe.h"
#include "game/game.h"

// A line is weighed over more moves than a player is shown, and a fact must lie in those shown.
enum { RV_LINE_MOVES = 12, RV_WEIGHED_MOVES = 24 };

typedef struct {
    RvEffort position;
    // For the next moves of a line, and for those too far on to be shown much.
    RvEffort near, far;
    // For finding a move to set against the best one.
    RvEffort runner_up;
} RvCare;

// RV_GLANCE is only for the review's first results.
extern const RvCare RV_CLOSE_LOOK, RV_GLANCE;

// All zero to begin with.
typedef struct {
    RvValue value;
    // The best play from the position: one move short of a weighed line, or to the end of the game.
    RvGame line;
} RvOpinion;

// True once it is whole. Its value alone is rv_probe with `care->position`.
bool rv_opinion_run(RvOpinion *opinion, RvProbe *probe, const RvPosition *position,
                    const RvCare *care);

// The move, and then the line of the opinion of the position that it leads to.
void rv_line_through(RvGame *line, const RvPosition *position, int move, const RvOpinion *after);

RvPosition rv_position_after(const RvPosition *position, int move);
