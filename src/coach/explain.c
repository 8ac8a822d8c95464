#include "coach/explain.h"

typedef struct {
    // The titles of the worse move and of the better one.
    const char *titles[2];
    const char *fact;
    const char *lesson;
} Wording;

static const Wording WORDINGS[RV_REASON_COUNT] = {
    [RV_REASON_WIPEOUT] = {{"coach.fault.wipeout", "coach.merit.wipeout"},
                           "coach.fact.wipeout",
                           "coach.lesson.wipeout"},
    [RV_REASON_TAKES_CORNER] = {{"coach.fault.missed-corner", "coach.merit.takes-corner"},
                                "coach.fact.takes-corner",
                                "coach.lesson.corner"},
    [RV_REASON_GIVES_CORNER] = {{"coach.fault.gives-corner", "coach.merit.guards-corner"},
                                "coach.fact.gives-corner",
                                "coach.lesson.gives-corner"},
    [RV_REASON_X_SQUARE] = {{"coach.fault.beside-corner", "coach.merit.guards-corner"},
                            "coach.fact.x-square",
                            "coach.lesson.beside-corner"},
    [RV_REASON_C_SQUARE] = {{"coach.fault.beside-corner", "coach.merit.guards-corner"},
                            "coach.fact.c-square",
                            "coach.lesson.beside-corner"},
    [RV_REASON_WEDGE] = {{"coach.fault.wedge", "coach.merit.wedge"},
                         "coach.fact.wedge",
                         "coach.lesson.wedge"},
    [RV_REASON_LOSES_CORNER] = {{"coach.fault.loses-corner", "coach.merit.guards-corner"},
                                "coach.fact.loses-corner",
                                "coach.lesson.corner"},
    [RV_REASON_WINS_CORNER] = {{"coach.fault.missed-corner", "coach.merit.wins-corner"},
                               "coach.fact.wins-corner",
                               "coach.lesson.corner"},
    [RV_REASON_FORCES_PASS] = {{"coach.fault.forces-pass", "coach.merit.forces-pass"},
                               "coach.fact.forces-pass",
                               "coach.lesson.pass"},
    [RV_REASON_MUST_PASS] = {{"coach.fault.own-moves", "coach.merit.own-moves"},
                             "coach.fact.must-pass",
                             "coach.lesson.pass"},
    [RV_REASON_LAST_IN_REGION] = {{"coach.fault.region", "coach.merit.region"},
                                  "coach.fact.region",
                                  "coach.lesson.region"},
    [RV_REASON_GAINS_STABLE] = {{"coach.fault.gains-stable", "coach.merit.gains-stable"},
                                "coach.fact.gains-stable",
                                "coach.lesson.stable"},
    [RV_REASON_GIVES_STABLE] = {{"coach.fault.gives-stable", "coach.merit.gives-stable"},
                                "coach.fact.gives-stable",
                                "coach.lesson.stable"},
    [RV_REASON_THEIR_MOVES] = {{"coach.fault.their-moves", "coach.merit.their-moves"},
                               "coach.fact.their-moves",
                               "coach.lesson.their-moves"},
    [RV_REASON_THEIR_SAFE_MOVES] = {{"coach.fault.their-moves", "coach.merit.their-moves"},
                                    "coach.fact.their-safe-moves",
                                    "coach.lesson.safe-moves"},
    [RV_REASON_WALL] = {{"coach.fault.wall", "coach.merit.wall"},
                        "coach.fact.wall",
                        "coach.lesson.wall"},
    [RV_REASON_OWN_MOVES] = {{"coach.fault.own-moves", "coach.merit.own-moves"},
                             "coach.fact.own-moves",
                             "coach.lesson.own-moves"},
    [RV_REASON_OWN_SAFE_MOVES] = {{"coach.fault.own-moves", "coach.merit.own-moves"},
                                  "coach.fact.own-safe-moves",
                                  "coach.lesson.safe-moves"},
    [RV_REASON_GAINS_STABLE_LATER] = {{"coach.fault.gains-stable", "coach.merit.gains-stable"},
                                      "coach.fact.gains-stable-later",
                                      "coach.lesson.stable"},
    [RV_REASON_GIVES_STABLE_LATER] = {{"coach.fault.gives-stable", "coach.merit.gives-stable"},
                                      "coach.fact.gives-stable-later",
                                      "coach.lesson.stable"},
    [RV_REASON_THEIR_MOVES_LATER] = {{"coach.fault.their-moves", "coach.merit.their-moves"},
                                     "coach.fact.their-moves-later",
                                     "coach.lesson.their-moves"},
    [RV_REASON_WALL_LATER] = {{"coach.fault.wall", "coach.merit.wall"},
                              "coach.fact.wall-later",
                              "coach.lesson.wall"},
    [RV_REASON_OWN_MOVES_LATER] = {{"coach.fault.own-moves", "coach.merit.own-moves"},
                                   "coach.fact.own-moves-later",
                                   "coach.lesson.own-moves"},
};

static RvColor mover_of(const RvVerdict *verdict) {
    return rv_game_mover(verdict->lines, 0);
}

void rv_tell_title(RvVoice voice, const RvVerdict *verdict) {
    static const char *const GRADES[] = {"coach.grade.forced", "coach.grade.best",
                                         "coach.grade.good", "coach.grade.slip",
                                         "coach.grade.mistake"};
    const char *title = WORDINGS[verdict->reason.kind].titles[rv_played_line(verdict)];
    rv_tell(voice, title != NULL ? title : GRADES[verdict->grade], mover_of(verdict), RV_NO_ARGS);
}

void rv_tell_cost(RvVoice voice, const RvVerdict *verdict) {
    if (verdict->loss > 0) {
        rv_tell(voice, verdict->value.exact ? "coach.cost.exact" : "coach.cost.about",
                mover_of(verdict), RV_ARGS(RV_NUMBER("n", verdict->loss)));
    }
}

static void tell_line(RvVoice voice, const RvGame *line) {
    enum { NAMED_MOVES = 6 };
    char memory[4 * NAMED_MOVES];
    RvBuffer moves = RV_BUFFER(memory);
    for (int move = 0; move < rv_min(line->length, NAMED_MOVES); move++) {
        rv_put(&moves, move > 0 ? ", " : "");
        rv_put_str(&moves, rv_square_word(line->moves[move]));
    }
    rv_tell(voice, "coach.fact.none", rv_game_mover(line, 0),
            RV_ARGS(RV_TEXT("line", rv_buffer_str(&moves))));
}

static void tell_reason(RvVoice voice, const RvVerdict *verdict) {
    const RvReason *reason = &verdict->reason;
    if (reason->kind == RV_NO_REASON) {
        tell_line(voice, &verdict->lines[RV_BETTER]);
        return;
    }
    const int worse = rv_squares_count(reason->evidence[RV_WORSE].squares);
    const int better = rv_squares_count(reason->evidence[RV_BETTER].squares);
    const int played =
        rv_max(reason->evidence[RV_WORSE].played, reason->evidence[RV_BETTER].played);
    // Some languages have another "none" for moves than for discs and squares.
    const bool counts_moves =
        reason->kind != RV_REASON_WALL && reason->kind < RV_REASON_GAINS_STABLE_LATER;
    const char *none = counts_moves ? "coach.count.none" : "coach.count.no-discs";
    char fewer_memory[128];
    char later_memory[128];
    RvBuffer fewer = RV_BUFFER(fewer_memory);
    RvBuffer later = RV_BUFFER(later_memory);
    rv_say(&fewer, voice.catalog, worse > 0 && better > 0 ? "coach.count.only" : none,
           RV_ARGS(RV_NUMBER("n", rv_min(worse, better))));
    rv_say(&later, voice.catalog, "coach.count.later", RV_ARGS(RV_NUMBER("n", played - 1)));
    rv_tell(voice, WORDINGS[reason->kind].fact, mover_of(verdict),
            RV_ARGS(RV_TEXT("bad", rv_square_word(verdict->lines[RV_WORSE].moves[0])),
                    RV_TEXT("good", rv_square_word(verdict->lines[RV_BETTER].moves[0])),
                    RV_TEXT("square", rv_square_word(reason->square)),
                    RV_NUMBER("n", rv_max(worse, better)), RV_TEXT("fewer", rv_buffer_str(&fewer)),
                    RV_TEXT("later", rv_buffer_str(&later))));
    rv_tell(voice, WORDINGS[reason->kind].lesson, mover_of(verdict), RV_NO_ARGS);
}

void rv_tell_verdict(RvVoice voice, const RvVerdict *verdict) {
    const RvColor mover = mover_of(verdict);
    const bool exact = verdict->value.exact;
    const char *opening = exact ? "coach.verdict.best" : "coach.verdict.best-found";
    if (verdict->grade != RV_GRADE_BEST) {
        opening = verdict->grade == RV_GRADE_FORCED ? "coach.verdict.forced"
                  : verdict->grade == RV_GRADE_GOOD ? "coach.verdict.good"
                                                    : "coach.verdict.worse";
    }
    rv_tell(voice, opening, mover, RV_ARGS(RV_TEXT("good", rv_square_word(verdict->value.move))));
    if (verdict->margin > 0) {
        rv_tell(voice, exact ? "coach.verdict.margin" : "coach.verdict.margin-about", mover,
                RV_ARGS(RV_TEXT("bad", rv_square_word(verdict->lines[RV_WORSE].moves[0])),
                        RV_NUMBER("n", verdict->margin)));
    }
    if (rv_verdict_needs_reason(verdict)) {
        tell_reason(voice, verdict);
    }
}

// Discs and moves that are counted after a move would mislead on the board before it.
RvSquares rv_verdict_marks(const RvVerdict *verdict) {
    const RvReason *reason = &verdict->reason;
    return reason->kind < RV_REASON_GAINS_STABLE
               ? reason->evidence[RV_WORSE].squares | reason->evidence[RV_BETTER].squares
               : 0;
}
