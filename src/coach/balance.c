#include "coach/balance.h"

#include "coach/facts.h"
#include "coach/reasons.h"

// The points are rounded from a logistic fit that tells mistakes from equally good moves.
enum { CORNER_MOVE = 18, WEDGE = 11, STABLE = 9, FRONTIER = 9, MOVE = 6, SAFE_MOVE = 4 };

static RvSquares corners_of(const RvPosition *position, RvColor color) {
    return position->discs[color] & RV_CORNERS;
}

static RvSquares corner_moves_of(const RvPosition *position, RvColor color) {
    return rv_moves_of(position, color) & RV_CORNERS;
}

static RvSquares risky_x_squares_of(const RvPosition *position, RvColor color) {
    return position->discs[color] & RV_X_SQUARES & rv_risky_squares(position);
}

// The first mover's lead, added up over the line. A game that has ended stays as it is.
static int summed_lead(const RvGame *line, RvFact *fact) {
    const RvColor us = rv_game_mover(line, 0);
    int lead = 0;
    for (int played = 1; played <= RV_LINE_MOVES; played++) {
        const RvPosition *position =
            &line->positions[played < line->length ? played : line->length];
        lead += rv_squares_count(fact(position, us)) -
                rv_squares_count(fact(position, rv_opponent(us)));
    }
    return lead;
}

RvBalance rv_balance(const RvGame *worse, const RvGame *better) {
#define GAP(fact) (summed_lead(better, fact) - summed_lead(worse, fact))
    // A corner is worth more the more of the game is still to come.
    const int empties = rv_squares_count(rv_empty_squares(&worse->positions[0]));
    return (RvBalance){
        .corners = CORNER_MOVE * GAP(corner_moves_of) +
                   empties * (5 * GAP(corners_of) - 3 * GAP(risky_x_squares_of)) / 6,
        .wedges = WEDGE * GAP(rv_wedges_of),
        .stable = STABLE * GAP(rv_stable_of),
        .room = MOVE * GAP(rv_moves_of) + SAFE_MOVE * GAP(rv_safe_moves_of) -
                FRONTIER * GAP(rv_frontier_of),
    };
}

bool rv_balance_rests_on(RvBalance balance, int part, int least) {
    const int total = balance.corners + balance.wedges + balance.stable + balance.room;
    return total >= least * RV_LINE_MOVES && (3 * part >= total || part >= least * RV_LINE_MOVES);
}
