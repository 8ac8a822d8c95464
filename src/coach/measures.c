#include "coach/measures.h"

#include "base/str.h"
#include "coach/facts.h"

// With fewer empty squares than this, a wall no longer means anything.
enum { WALL_EMPTIES = 8 };

typedef enum { OURS, THEIRS } Whose;

typedef struct {
    RvReasonKind kind;
    RvFact *fact;
    Whose whose;
    // The line in which there should be more.
    int larger;
    // Moves are counted only for the side whose turn it is, as the dots on the board are.
    bool on_turn;
} Measure;

typedef struct {
    const Measure *items;
    size_t count;
} Measures;

#define MEASURES(array) ((Measures){array, RV_COUNT(array)})

typedef struct {
    RvReason reason;
    int gap;
} Widest;

static void widen(Widest *widest, const RvGame *const lines[2], Measures measures, int played) {
    if (played > lines[RV_WORSE]->length || played > lines[RV_BETTER]->length) {
        return;
    }
    const RvColor us = rv_game_mover(lines[RV_WORSE], 0);
    for (size_t at = 0; at < measures.count; at++) {
        const Measure *measure = &measures.items[at];
        const RvColor color = measure->whose == OURS ? us : rv_opponent(us);
        RvReason reason = {.kind = measure->kind, .square = RV_NO_SQUARE};
        bool countable = true;
        for (int line = RV_WORSE; line <= RV_BETTER; line++) {
            const RvPosition *position = &lines[line]->positions[played];
            reason.evidence[line] = (RvEvidence){played, measure->fact(position, color)};
            countable &= measure->on_turn
                             ? position->turn == color
                             : rv_squares_count(rv_empty_squares(position)) >= WALL_EMPTIES;
        }
        const int gap = rv_squares_count(reason.evidence[measure->larger].squares) -
                        rv_squares_count(reason.evidence[!measure->larger].squares);
        if (countable && gap > widest->gap) {
            *widest = (Widest){reason, gap};
        }
    }
}

static Widest at_least(int gap) {
    return (Widest){RV_REASONLESS, gap - 1};
}

RvReason rv_find_room(const RvGame *worse, const RvGame *better) {
    static const Measure AFTER_MOVE[] = {
        {RV_REASON_THEIR_MOVES, rv_moves_of, THEIRS, RV_WORSE, true},
        {RV_REASON_THEIR_SAFE_MOVES, rv_safe_moves_of, THEIRS, RV_WORSE, true},
        {RV_REASON_WALL, rv_frontier_of, OURS, RV_WORSE, false},
    };
    static const Measure AFTER_REPLY[] = {
        {RV_REASON_OWN_MOVES, rv_moves_of, OURS, RV_BETTER, true},
        {RV_REASON_OWN_SAFE_MOVES, rv_safe_moves_of, OURS, RV_BETTER, true},
    };
    const RvGame *const lines[2] = {worse, better};
    Widest widest = at_least(2);
    widen(&widest, lines, MEASURES(AFTER_MOVE), 1);
    if (rv_line_has_reply(worse) && rv_line_has_reply(better)) {
        widen(&widest, lines, MEASURES(AFTER_REPLY), 2);
    }
    return widest.reason;
}

RvReason rv_find_room_later(const RvGame *worse, const RvGame *better) {
    static const Measure LATER[] = {
        {RV_REASON_OWN_MOVES_LATER, rv_moves_of, OURS, RV_BETTER, true},
        {RV_REASON_THEIR_MOVES_LATER, rv_moves_of, THEIRS, RV_WORSE, true},
        {RV_REASON_WALL_LATER, rv_frontier_of, OURS, RV_WORSE, false},
    };
    const RvGame *const lines[2] = {worse, better};
    Widest widest = at_least(3);
    for (int played = 2; played <= RV_LINE_MOVES && !widest.reason.kind; played++) {
        widen(&widest, lines, MEASURES(LATER), played);
    }
    return widest.reason;
}
