#include "formats/paste/statements.h"

#include "formats/letters.h"

typedef struct {
    RvListener listener;
    RvStr text;
    RvTerms terms;
    // One bit for each side that has been given to a number or a verb.
    uint32_t used;
    unsigned said;
} Statement;

static bool has(const Statement *statement, uint64_t kinds) {
    return (statement->terms.kinds & kinds) != 0;
}

static RvTermKind kind_at(const Statement *statement, int at) {
    return at >= 0 && at < statement->terms.count ? statement->terms.items[at].kind
                                                  : RV_TERM_FILLER;
}

static bool is_free_side(const Statement *statement, int at) {
    return at >= 0 && at < statement->terms.count && (statement->used >> at & 1) == 0 &&
           rv_term_is_side(&statement->terms.items[at]);
}

static int side_at(const Statement *statement, int at) {
    return kind_at(statement, at) == RV_TERM_WHITE;
}

static RvStated *say(Statement *statement, RvFact fact, int64_t value) {
    statement->said |= 1U << fact;
    return rv_facts_state(statement->listener.facts, statement->listener.draft, fact, value,
                          statement->text);
}

// The side next to a number, past words such as "discs"; else -1.
static int side_beside(const Statement *statement, int at, int step) {
    const uint64_t between = RV_TERM(DISCS) | RV_TERM(SCORE) | RV_TERM(FILLER);
    do {
        at += step;
    } while (at >= 0 && at < statement->terms.count &&
             (between >> kind_at(statement, at) & 1) != 0);
    return is_free_side(statement, at) ? at : -1;
}

// "Black 4, White 1", "4 black, 1 white", "Black 4 - 1 White", "*: discs = 5".
static void read_counts(Statement *statement) {
    int counts[2] = {-1, -1};
    uint32_t used = 0;
    bool sure = has(statement, RV_TERM(DISCS) | RV_TERM(SCORE)) ||
                (statement->terms.count == 2 && rv_term_is_side(statement->terms.items));
    for (int at = 0; at < statement->terms.count; at++) {
        const RvTerm *term = &statement->terms.items[at];
        const int before = side_beside(statement, at, -1);
        const int after = side_beside(statement, at, 1);
        const int side = before >= 0 && (used >> before & 1) == 0 ? before : after;
        if (side < 0 || term->numbers[0] > RV_SQUARE_COUNT || term->numbers[1] > RV_SQUARE_COUNT) {
            continue;
        }
        if (term->kind == RV_TERM_NUMBER && counts[side_at(statement, side)] < 0) {
            counts[side_at(statement, side)] = term->numbers[0];
            used |= 1U << side;
            // "X 2 Black" names its side twice.
            sure |= before >= 0 && after >= 0 &&
                    side_at(statement, before) == side_at(statement, after);
        } else if (term->kind == RV_TERM_PAIR && before >= 0 && after >= 0 &&
                   side_at(statement, before) != side_at(statement, after) &&
                   counts[side_at(statement, before)] < 0 && term->text.data[0] != '0') {
            counts[side_at(statement, before)] = term->numbers[0];
            counts[side_at(statement, after)] = term->numbers[1];
            used |= 1U << before | 1U << after;
        }
    }
    if (!sure && (counts[RV_BLACK] < 0 || counts[RV_WHITE] < 0)) {
        return;
    }
    statement->used |= used;
    for (int side = RV_BLACK; side <= RV_WHITE; side++) {
        if (counts[side] >= 0) {
            say(statement, (RvFact)(RV_FACT_BLACK_DISCS + side), counts[side]);
        }
    }
}

// The nearest free side in the verb's clause, looking back first; else -1.
static int take_subject(Statement *statement, int verb) {
    const RvTerm *items = statement->terms.items;
    for (int step = -1; step <= 1; step += 2) {
        for (int at = verb + step;
             at >= 0 && at < statement->terms.count && items[at].clause == items[verb].clause;
             at += step) {
            if (is_free_side(statement, at)) {
                statement->used |= 1U << at;
                return at;
            }
        }
    }
    return -1;
}

// "Black has no move" and "Last move: White" give no turn.
static bool is_denied(const Statement *statement, int verb) {
    for (int at = 0; at < statement->terms.count; at++) {
        const RvTerm *term = &statement->terms.items[at];
        if (term->clause == statement->terms.items[verb].clause &&
            (term->kind == RV_TERM_REMARK || (term->kind == RV_TERM_INDEX && at == verb - 1))) {
            return true;
        }
    }
    return false;
}

static void read_turn(Statement *statement) {
    const uint64_t verbs = RV_TERM(TURN) | RV_TERM(MOVE) | RV_TERM(MOVES) | RV_TERM(SIDE);
    for (int at = 0; at < statement->terms.count; at++) {
        // In "moves = 11" and "9 moves" they are only counted.
        const RvTerm *term = &statement->terms.items[at];
        const bool counted =
            (kind_at(statement, at - 1) == RV_TERM_NUMBER && term[-1].clause == term->clause) ||
            (kind_at(statement, at + 1) == RV_TERM_NUMBER &&
             kind_at(statement, at - 1) != RV_TERM_FILLER);
        const bool is_verb = (verbs >> kind_at(statement, at) & 1) != 0 &&
                             (!counted || kind_at(statement, at) == RV_TERM_TURN) &&
                             !is_denied(statement, at);
        const int subject = is_verb ? take_subject(statement, at) : -1;
        if (subject >= 0) {
            say(statement, RV_FACT_TURN, side_at(statement, subject))->is_loose =
                statement->terms.items[subject].is_disc;
            return;
        }
    }
}

// A disc that stands only beside the other side's name: "O = Black".
static void read_legend(Statement *statement) {
    for (int at = 0; at < statement->terms.count; at++) {
        const RvTerm *disc = &statement->terms.items[at];
        int named[2] = {0};
        for (int step = -1; step <= 1 && rv_term_is_side(disc) && disc->is_disc; step += 2) {
            const int place = at + step * (kind_at(statement, at + step) == RV_TERM_NUMBER ||
                                                   kind_at(statement, at + step) == RV_TERM_FILLER
                                               ? 2
                                               : 1);
            const RvTerm *name = place >= 0 && place < statement->terms.count
                                     ? &statement->terms.items[place]
                                     : disc;
            if (rv_term_is_side(name) && !name->is_disc && name->clause == disc->clause) {
                named[name->kind == disc->kind]++;
            }
        }
        // A bullet is drawn as a black disc or a star too.
        if (named[0] > 0 && named[1] == 0 &&
            (at > 0 || disc->kind == RV_TERM_WHITE || rv_is_among(disc->text, "x"))) {
            say(statement, RV_FACT_SWAPPED, 1);
        }
    }
}

// The side of the first verb of those kinds; RV_SOMEBODY if it has none, and -1 if there is none.
static int subject_of(Statement *statement, uint64_t kinds) {
    for (int at = 0; at < statement->terms.count; at++) {
        if ((kinds >> kind_at(statement, at) & 1) != 0) {
            const int subject = take_subject(statement, at);
            return subject < 0 ? RV_SOMEBODY : side_at(statement, subject);
        }
    }
    return -1;
}

static bool is_side(int subject) {
    return subject == RV_BLACK || subject == RV_WHITE;
}

static void read_outcome(Statement *statement, bool is_result) {
    const int winner = subject_of(statement, RV_TERM(WIN));
    const bool on_time = has(statement, RV_TERM(TIMEOUT)) ||
                         (has(statement, RV_TERM(TIME)) &&
                          (is_result || has(statement, RV_TERM(WIN) | RV_TERM(LOSE))));
    const int loser = subject_of(statement, RV_TERM(LOSE) | RV_TERM(RESIGN) | RV_TERM(TIMEOUT));
    if (is_side(winner) || is_side(loser)) {
        say(statement, RV_FACT_WINNER, is_side(winner) ? winner : 1 - loser);
    } else if (has(statement, RV_TERM(DRAW))) {
        say(statement, RV_FACT_WINNER, RV_NOBODY);
    }
    if (has(statement, RV_TERM(RESIGN)) ||
        (on_time && (is_result || is_side(winner) || is_side(loser)))) {
        say(statement, RV_FACT_FORFEIT,
            has(statement, RV_TERM(RESIGN)) ? RV_RESIGNED : RV_OUT_OF_TIME);
    }
}

static bool looks_like_time(RvStr pair) {
    return rv_str_cut(&pair, ':').size <= 2 && pair.size == 2;
}

// "33-31" is Black's first where it is labelled so, but people also put the winner's first.
static void read_score(Statement *statement, bool is_result) {
    const bool is_labelled = is_result || has(statement, RV_TERM(SCORE) | RV_TERM(RESULT) |
                                                             RV_TERM(WIN) | RV_TERM(DRAW));
    for (int at = 0; at < statement->terms.count; at++) {
        const RvTerm *term = &statement->terms.items[at];
        const int total = term->numbers[0] + term->numbers[1];
        if (term->kind != RV_TERM_PAIR || total > RV_SQUARE_COUNT ||
            (!is_labelled && (total < RV_SQUARE_COUNT || looks_like_time(term->text))) ||
            (statement->said & (RV_FACT(BLACK_DISCS) | RV_FACT(WHITE_DISCS))) != 0) {
            continue;
        }
        if (total == 1 && (statement->said & RV_FACT(WINNER)) == 0) {
            say(statement, RV_FACT_WINNER, RV_SOMEBODY);
        }
        for (int side = RV_BLACK; side <= RV_WHITE && total > 3; side++) {
            say(statement, (RvFact)(RV_FACT_BLACK_DISCS + side), term->numbers[side])->is_loose =
                !is_result || has(statement, RV_TERM(WIN) | RV_TERM(UNKNOWN));
        }
    }
}

// "B+4", "W+R" or "B+Time", as SGF has it.
static bool read_short_result(Statement *statement) {
    RvStr how = statement->text;
    const int winner = rv_side_named(statement->listener.lexicon, rv_str_cut(&how, '+'));
    const int forfeit = rv_place_among(rv_str_trim(how), "r t resign time");
    int64_t margin = 0;
    const bool by_discs =
        rv_str_number(rv_str_trim(rv_str_cut(&how, '.')), RV_SQUARE_COUNT, &margin);
    if (winner < 0 || (forfeit < 0 && !by_discs)) {
        return false;
    }
    say(statement, RV_FACT_WINNER, winner);
    say(statement, by_discs ? RV_FACT_MARGIN : RV_FACT_FORFEIT,
        by_discs           ? margin
        : forfeit % 2 == 0 ? RV_RESIGNED
                           : RV_OUT_OF_TIME);
    return true;
}

// "Ann wins" is read as "Black wins", but a name alone says nothing.
static void read_terms(Statement *statement) {
    RvTerms *terms = &statement->terms;
    RvStr rest = statement->text;
    const int side = rv_take_player(statement->listener, &rest);
    rv_read_terms(statement->listener.lexicon, rest, terms);
    if (side < 0 || terms->count == 0 || terms->count == RV_MOST_TERMS ||
        (rv_term_is_side(terms->items) && rv_peek_letter(rest) != ':')) {
        return;
    }
    if (rv_peek_letter(rest) != ':') {
        __builtin_memmove(terms->items + 1, terms->items,
                          (size_t)terms->count++ * sizeof *terms->items);
        terms->items[0] = (RvTerm){.kind = side == RV_BLACK ? RV_TERM_BLACK : RV_TERM_WHITE,
                                   .text = rv_taken(statement->text, rest)};
    } else {
        // The player is only speaking.
        terms->kinds |= RV_TERM(UNKNOWN);
    }
}

bool rv_read_statement(RvListener listener, RvStr text, RvStatementPlace place) {
    Statement statement;
    statement.listener = listener;
    statement.text = rv_str_trim(text);
    statement.used = statement.said = 0;
    read_terms(&statement);
    const bool is_result = place == RV_AS_RESULT;
    const bool is_known = !has(&statement, RV_TERM(UNKNOWN));
    if (statement.terms.count == 0 || (place == RV_AMONG_TALK && !is_known)) {
        return false;
    }
    if (is_result && read_short_result(&statement)) {
        return true;
    }
    read_counts(&statement);
    read_turn(&statement);
    if (place == RV_BESIDE_BOARD) {
        read_legend(&statement);
        if (statement.terms.count == 1 && is_free_side(&statement, 0)) {
            say(&statement, RV_FACT_TURN, side_at(&statement, 0))->is_loose =
                statement.terms.items[0].is_disc;
        }
    }
    // "White to play and win" and "Draw?" are no results.
    const bool is_asked = statement.text.data[statement.text.size - 1] == '?';
    if ((is_known || is_result) && !is_asked &&
        !has(&statement, RV_TERM(REMARK) | RV_TERM(UNFINISHED)) &&
        (statement.said & RV_FACT(TURN)) == 0) {
        read_outcome(&statement, is_result);
        read_score(&statement, is_result);
    }
    return statement.said != 0;
}
