#include "coach/balance.h"

#include "coach/facts.h"
#include "coach/reasons.h"

// The points are rounded from a logistic fit that tells mistakes from equally good moves.
enum { CORNER_MOVE = 15, WEDGE = 11, FRONTIER = 8, STABLE = 7, MOVE = 7, SAFE_MOVE = 3 };
enum { STABLE_AT_LAST = 2 * RV_WEIGHED_MOVES };

static RvSquares corners_of(const RvPosition *position, RvColor color) {
    return position->discs[color] & RV_CORNERS;
}

static RvSquares corner_moves_of(const RvPosition *position, RvColor color) {
    return rv_moves_of(position, color) & RV_CORNERS;
}

static RvSquares risky_x_squares_of(const RvPosition *position, RvColor color) {
    return position->discs[color] & RV_X_SQUARES & rv_risky_squares(position);
}

// The first mover's, after that many moves. A game that has ended stays as it is.
static int lead_after(const RvGame *line, int played, RvFact *fact) {
    const RvColor us = rv_game_mover(line, 0);
    const RvPosition *position = &line->positions[rv_min(played, line->length)];
    return rv_squares_count(fact(position, us)) - rv_squares_count(fact(position, rv_opponent(us)));
}

static int gap_after(const RvGame lines[2], int played, RvFact *fact) {
    return lead_after(&lines[RV_BETTER], played, fact) - lead_after(&lines[RV_WORSE], played, fact);
}

static int gap(const RvGame lines[2], RvFact *fact) {
    int sum = 0;
    for (int played = 1; played <= RV_WEIGHED_MOVES; played++) {
        sum += gap_after(lines, played, fact);
    }
    return sum;
}

RvBalance rv_balance(const RvGame lines[2]) {
    // A corner is worth more the more of the game is still to come.
    const int empties = rv_squares_count(rv_empty_squares(&lines->positions[0]));
    return (RvBalance){
        .corners = CORNER_MOVE * gap(lines, corner_moves_of) +
                   empties * (gap(lines, corners_of) - gap(lines, risky_x_squares_of)) / 2,
        .wedges = WEDGE * gap(lines, rv_wedges_of),
        .stable = STABLE * gap(lines, rv_stable_of) +
                  STABLE_AT_LAST * gap_after(lines, RV_WEIGHED_MOVES, rv_stable_of),
        .room = MOVE * gap(lines, rv_moves_of) + SAFE_MOVE * gap(lines, rv_safe_moves_of) -
                FRONTIER * gap(lines, rv_frontier_of),
    };
}

bool rv_balance_rests_on(RvBalance balance, int part, int least) {
    const int total = balance.corners + balance.wedges + balance.stable + balance.room;
    return total >= least * RV_WEIGHED_MOVES &&
           (3 * part >= total || part >= least * RV_WEIGHED_MOVES);
}
