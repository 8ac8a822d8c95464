#include "coach/measures.h"

#include "base/str.h"

enum { LEAST_GAP = 2, LEAST_LASTING = 8 };

typedef struct {
    RvReasonKind kind;
    RvFact *fact;
    bool theirs;
    // The line in which there should be more.
    int larger;
    // Counted after the move, or after the reply too.
    int played;
} Measure;

static const Measure MEASURES[] = {
    {RV_REASON_THEIR_MOVES, rv_moves_of, true, RV_WORSE, 1},
    {RV_REASON_THEIR_SAFE_MOVES, rv_safe_moves_of, true, RV_WORSE, 1},
    {RV_REASON_WALL, rv_frontier_of, false, RV_WORSE, 1},
    {RV_REASON_OWN_MOVES, rv_moves_of, false, RV_BETTER, 2},
    {RV_REASON_OWN_SAFE_MOVES, rv_safe_moves_of, false, RV_BETTER, 2},
};

// A game that has ended stays as it is.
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

int rv_lasting_gap(const RvGame *worse, const RvGame *better, RvFact *fact) {
    return summed_lead(better, fact) - summed_lead(worse, fact);
}

static RvEvidence count(const Measure *measure, const RvGame *line) {
    const RvColor us = rv_game_mover(line, 0);
    return (RvEvidence){measure->played, measure->fact(&line->positions[measure->played],
                                                       measure->theirs ? rv_opponent(us) : us)};
}

RvReason rv_find_measure(const RvGame *worse, const RvGame *better) {
    RvReason widest = {.kind = RV_NO_REASON, .square = RV_NO_SQUARE};
    int widest_gap = LEAST_GAP - 1;
    if (rv_lasting_gap(worse, better, rv_safe_moves_of) < LEAST_LASTING) {
        return widest;
    }
    const int countable = rv_line_has_reply(worse) && rv_line_has_reply(better) ? 2 : 1;
    for (size_t at = 0; at < RV_COUNT(MEASURES); at++) {
        const Measure *measure = &MEASURES[at];
        if (measure->played > countable) {
            continue;
        }
        const RvReason reason = {
            measure->kind, RV_NO_SQUARE, {count(measure, worse), count(measure, better)}};
        const int gap = rv_squares_count(reason.evidence[measure->larger].squares) -
                        rv_squares_count(reason.evidence[!measure->larger].squares);
        if (gap > widest_gap) {
            widest = reason;
            widest_gap = gap;
        }
    }
    return widest;
}
