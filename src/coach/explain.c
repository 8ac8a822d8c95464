#include "coach/explain.h"

#include "coach/wordings.h"

static RvColor mover_of(const RvVerdict *verdict) {
    return rv_game_mover(verdict->lines, 0);
}

void rv_tell_title(RvVoice voice, const RvVerdict *verdict) {
    static const char *const GRADES[] = {"coach.grade.forced", "coach.grade.best",
                                         "coach.grade.good", "coach.grade.slip",
                                         "coach.grade.mistake"};
    const char *title = RV_WORDINGS[verdict->reason.kind].titles[rv_played_line(verdict)];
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
    const RvColor mover = rv_game_mover(line, 0);
    const bool ends = line->length <= NAMED_MOVES && rv_game_is_over(line);
    rv_tell(voice, ends ? "coach.fact.counting" : "coach.fact.none", mover,
            RV_ARGS(RV_TEXT("line", rv_buffer_str(&moves)),
                    RV_NUMBER("n", rv_squares_count(rv_game_position(line)->discs[mover]))));
}

// How the smaller of two counts is said.
static const char *fewer_key(RvReasonKind kind, int fewer, int more) {
    if (fewer > 0) {
        return 3 * fewer <= 2 * more ? "coach.count.only" : "coach.count.plain";
    }
    // Some languages have another "none" for moves than for discs and squares.
    const bool counts_moves = kind != RV_REASON_WALL && kind < RV_REASON_GAINS_STABLE_LATER;
    return counts_moves ? "coach.count.none" : "coach.count.no-discs";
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
    char fewer_memory[128];
    char later_memory[128];
    RvBuffer fewer = RV_BUFFER(fewer_memory);
    RvBuffer later = RV_BUFFER(later_memory);
    rv_say(&fewer, voice.catalog,
           fewer_key(reason->kind, rv_min(worse, better), rv_max(worse, better)),
           RV_ARGS(RV_NUMBER("n", rv_min(worse, better))));
    rv_say(&later, voice.catalog, "coach.count.later", RV_ARGS(RV_NUMBER("n", played - 1)));
    rv_tell(voice, RV_WORDINGS[reason->kind].fact, mover_of(verdict),
            RV_ARGS(RV_TEXT("bad", rv_square_word(verdict->lines[RV_WORSE].moves[0])),
                    RV_TEXT("good", rv_square_word(verdict->lines[RV_BETTER].moves[0])),
                    RV_TEXT("square", rv_square_word(reason->square)),
                    RV_NUMBER("n", rv_max(worse, better)), RV_TEXT("fewer", rv_buffer_str(&fewer)),
                    RV_TEXT("later", rv_buffer_str(&later))));
    rv_tell(voice, RV_WORDINGS[reason->kind].lesson, mover_of(verdict), RV_NO_ARGS);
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
    const bool reason_first =
        verdict->loss > 0 && RV_WORDINGS[verdict->reason.kind].names == RV_NAMES_WORSE;
    if (reason_first) {
        tell_reason(voice, verdict);
    }
    rv_tell(voice, opening, mover, RV_ARGS(RV_TEXT("good", rv_square_word(verdict->value.move))));
    if (verdict->margin > 0) {
        rv_tell(voice,
                verdict->margin_exact ? "coach.verdict.margin" : "coach.verdict.margin-about",
                mover,
                RV_ARGS(RV_TEXT("bad", rv_square_word(verdict->lines[RV_WORSE].moves[0])),
                        RV_NUMBER("n", verdict->margin)));
    }
    if (rv_verdict_needs_reason(verdict) && !reason_first) {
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
