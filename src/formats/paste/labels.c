#include "formats/paste/labels.h"

enum { LONGEST_LABEL = 80 };

// The first row whose terms the label has any of decides: "Tournament score" is a score.
static const struct {
    uint64_t terms;
    RvLabelKind kind;
} MEANINGS[] = {
    {RV_TERM(SIZE), RV_LABEL_SIZE},
    {RV_TERM(WIN), RV_LABEL_WINNER},
    {RV_TERM(LOSE), RV_LABEL_LOSER},
    {RV_TERM(DISCS) | RV_TERM(SCORE), RV_LABEL_DISCS},
    {RV_TERM(DATE), RV_LABEL_DATE},
    {RV_TERM(TIME), RV_LABEL_ID},
    {RV_TERM(INDEX), RV_LABEL_INDEX},
    {RV_TERM(TURN) | RV_TERM(SIDE), RV_LABEL_TURN},
    {RV_TERM(START), RV_LABEL_START},
    {RV_TERM(BOARD), RV_LABEL_BOARD},
    {RV_TERM(MOVES), RV_LABEL_MOVES},
    {RV_TERM(MOVE), RV_LABEL_MOVE},
    {RV_TERM(EVENT), RV_LABEL_EVENT},
    {RV_TERM(RESULT) | RV_TERM(FINAL), RV_LABEL_RESULT},
    {RV_TERM(RULES), RV_LABEL_RULES},
    {RV_TERM(GAME), RV_LABEL_GAME},
    {RV_TERM(NAME), RV_LABEL_NAME},
    {RV_TERM(TEXT), RV_LABEL_TEXT},
    {RV_TERM(BLACK) | RV_TERM(WHITE), RV_LABEL_SIDE},
};

static int side_of(const RvTerms *terms) {
    const uint64_t sides = terms->kinds & (RV_TERM(BLACK) | RV_TERM(WHITE));
    const RvTerm *last = &terms->items[terms->count - 1];
    if (sides == 0 && (terms->kinds & RV_TERM(NAME)) != 0 && last->kind == RV_TERM_NUMBER) {
        return last->numbers[0] == 1 || last->numbers[0] == 2 ? last->numbers[0] - 1 : -1;
    }
    return sides == RV_TERM(BLACK) ? 0 : sides == RV_TERM(WHITE) ? 1 : -1;
}

static bool has_all(const RvTerms *terms, uint64_t kinds) {
    return (terms->kinds & kinds) == kinds;
}

RvLabel rv_read_label(const RvLexicon *lexicon, RvStr text) {
    RvTerms terms;
    rv_read_terms(lexicon, text.size > LONGEST_LABEL ? rv_str("") : text, &terms);
    if (has_all(&terms, RV_TERM(REMARK)) || has_all(&terms, RV_TERM(ID))) {
        return (RvLabel){has_all(&terms, RV_TERM(ID)) ? RV_LABEL_ID : RV_LABEL_REMARK, -1};
    }
    if (terms.count == 0 || has_all(&terms, RV_TERM(UNKNOWN))) {
        return (RvLabel){RV_LABEL_UNKNOWN, -1};
    }
    RvLabel label = {RV_LABEL_UNKNOWN, side_of(&terms)};
    for (size_t at = 0; at < RV_COUNT(MEANINGS) && label.kind == RV_LABEL_UNKNOWN; at++) {
        label.kind = (terms.kinds & MEANINGS[at].terms) != 0 ? MEANINGS[at].kind : label.kind;
    }
    // "Game no.", "To move" and "Current player" mean more than their words do.
    const bool is_to_move = label.kind == RV_LABEL_MOVE && terms.items[0].kind == RV_TERM_FILLER;
    if (label.kind == RV_LABEL_INDEX && has_all(&terms, RV_TERM(GAME))) {
        label.kind = RV_LABEL_GAME;
    } else if (label.side < 0 && (is_to_move || has_all(&terms, RV_TERM(FINAL) | RV_TERM(NAME)))) {
        label.kind = RV_LABEL_TURN;
    }
    return label;
}
