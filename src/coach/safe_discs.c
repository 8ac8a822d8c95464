#include "coach/safe_discs.h"

#include "coach/facts.h"

// With fewer empty squares left, a count of safe discs would only repeat the result.
enum { LEAST_DISCS = 3, LEAST_EMPTIES = 2 };

// Discs that are safe for good at that point of one line, and that the other line shows not to be.
// None, unless they are more than the other line makes safe in their place.
static RvSquares made_safe(const RvGame *line, const RvGame *other, int played, RvColor color) {
    if (played > line->length || played > other->length) {
        return 0;
    }
    RvSquares held = ~(RvSquares)0;
    for (int at = played; at <= other->length; at++) {
        held &= other->positions[at].discs[color];
    }
    const RvSquares safe = rv_stable_of(&line->positions[played], color);
    const RvSquares safe_there = rv_stable_of(&other->positions[played], color);
    return rv_squares_count(safe) > rv_squares_count(safe_there) + 1 ? safe & ~held : 0;
}

static RvReason larger(RvReason gained, RvReason given) {
    const int ours = rv_squares_count(gained.evidence[RV_BETTER].squares);
    const int theirs = rv_squares_count(given.evidence[RV_WORSE].squares);
    if (ours < LEAST_DISCS && theirs < LEAST_DISCS) {
        return RV_REASONLESS;
    }
    return ours >= theirs ? gained : given;
}

RvReason rv_find_safe_discs(const RvGame *worse, const RvGame *better) {
    const RvColor us = rv_game_mover(worse, 0);
    const RvSquares gained = made_safe(better, worse, 1, us);
    const RvSquares given =
        rv_line_has_reply(worse) ? made_safe(worse, better, 2, rv_opponent(us)) : 0;
    return larger((RvReason){RV_REASON_GAINS_STABLE, RV_NO_SQUARE, {[RV_BETTER] = {1, gained}}},
                  (RvReason){RV_REASON_GIVES_STABLE, worse->moves[1], {[RV_WORSE] = {2, given}}});
}

RvReason rv_find_safe_discs_later(const RvGame *worse, const RvGame *better) {
    const RvColor us = rv_game_mover(worse, 0);
    const int last = rv_squares_count(rv_empty_squares(&worse->positions[0])) - LEAST_EMPTIES;
    RvReason reason = RV_REASONLESS;
    for (int played = 2; played <= last && !reason.kind; played++) {
        const RvEvidence gained = {played, made_safe(better, worse, played, us)};
        const RvEvidence given = {played, made_safe(worse, better, played, rv_opponent(us))};
        reason =
            larger((RvReason){RV_REASON_GAINS_STABLE_LATER, RV_NO_SQUARE, {[RV_BETTER] = gained}},
                   (RvReason){RV_REASON_GIVES_STABLE_LATER, RV_NO_SQUARE, {[RV_WORSE] = given}});
    }
    return reason;
}
