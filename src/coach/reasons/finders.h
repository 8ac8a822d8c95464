// One function for each row of RV_RULES, and what they share.
#pragma once

#include "coach/facts.h"
#include "coach/reasons.h"

typedef RvFinding RvFinder(const RvPair *pair);

// corners.c
RvFinder rv_corner_first, rv_takes_corner, rv_gives_corner, rv_x_square, rv_c_square,
    rv_corner_can_wait, rv_sacrifice, rv_loses_corner, rv_wins_corner, rv_safe_beside_corner;
// edges.c
RvFinder rv_wedge, rv_unbalanced_edge, rv_holds_diagonal, rv_gives_diagonal;
// room.c
RvFinder rv_forces_pass, rv_must_pass, rv_spare_move, rv_quiet_move, rv_their_moves,
    rv_their_safe_moves, rv_wall, rv_own_moves, rv_own_safe_moves, rv_own_moves_later,
    rv_their_moves_later, rv_wall_later;
// discs.c
RvFinder rv_wipeout, rv_wins_all, rv_corner_with_discs, rv_gives_corner_with_discs, rv_gains_stable,
    rv_gives_stable, rv_gains_stable_later, rv_gives_stable_later, rv_region_last;

#define RV_NOT_FOUND ((RvFinding){0})

// The board after that many moves of a line, with those marks.
#define RV_SHOWN(played, ...) ((RvEvidence){(played), RV_MARKS(__VA_ARGS__)})
#define RV_UNMARKED(moves) ((RvEvidence){.played = (moves)})

// `squares` holds the one that the sentence names, if it names any.
static inline RvFinding rv_found(RvSquares squares, RvEvidence worse, RvEvidence better) {
    return (RvFinding){.holds = true,
                       .square = squares != 0 ? rv_squares_first(squares) : RV_NO_SQUARE,
                       .other = RV_NO_SQUARE,
                       .evidence = {[RV_WORSE] = worse, [RV_BETTER] = better}};
}

// The squares of a fact after `played` moves of each line, to be counted side by side.
static inline RvFinding rv_counted(int played, RvMarkKind kind, RvSquares worse, RvSquares better) {
    RvFinding finding =
        rv_found(0, RV_SHOWN(played, {kind, worse}), RV_SHOWN(played, {kind, better}));
    finding.counts = true;
    return finding;
}

static inline const RvPosition *rv_end_of(const RvGame *line) {
    return &line->positions[line->length];
}

// The last of that many moves of the line.
static inline RvSquares rv_move_at(const RvGame *line, int played) {
    return rv_square_bit(line->moves[played - 1]);
}

// How many moves of the line are played once the colour has played one of `squares`; 0 for never.
static inline int rv_when_played(const RvGame *line, RvColor color, RvSquares squares) {
    for (int move = 0; move < line->length; move++) {
        if (rv_game_mover(line, move) == color && rv_squares_have(squares, line->moves[move])) {
            return move + 1;
        }
    }
    return 0;
}

static inline bool rv_has_reply(const RvGame *line) {
    return line->length > 1 && !rv_game_passed(line, 1);
}

// What the worse move lets them do at once, and the better one does not.
static inline RvSquares rv_opened(const RvPair *pair, RvFact *fact) {
    return fact(&pair->worse->positions[1], pair->them) &
           ~fact(&pair->better->positions[1], pair->them);
}
