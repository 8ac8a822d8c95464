// The words that people and programs put around a game, by what they mean.
#pragma once

#include "base/str.h"

typedef enum {
    RV_TERM_UNKNOWN,
    RV_TERM_BLACK,
    RV_TERM_WHITE,
    RV_TERM_FILLER,
    RV_TERM_NAME,
    RV_TERM_DISCS,
    RV_TERM_SCORE,
    RV_TERM_MOVES,
    RV_TERM_MOVE,
    RV_TERM_TURN,
    RV_TERM_SIDE,
    RV_TERM_START,
    RV_TERM_BOARD,
    RV_TERM_FINAL,
    RV_TERM_EVENT,
    RV_TERM_DATE,
    RV_TERM_RESULT,
    RV_TERM_WIN,
    RV_TERM_LOSE,
    RV_TERM_DRAW,
    RV_TERM_RESIGN,
    RV_TERM_TIME,
    RV_TERM_TIMEOUT,
    RV_TERM_UNFINISHED,
    RV_TERM_VERSUS,
    RV_TERM_INDEX,
    RV_TERM_GAME,
    RV_TERM_ID,
    RV_TERM_SIZE,
    RV_TERM_RULES,
    RV_TERM_TEXT,
    // Whatever shows that the squares or the side beside it are only spoken of.
    RV_TERM_REMARK,
    // These two are written in digits: 33, and 33-31 or 33:31.
    RV_TERM_NUMBER,
    RV_TERM_PAIR,
} RvTermKind;

enum { RV_MOST_TERMS = 32, RV_LEXICON_SLOTS = 2048 };

typedef struct {
    RvTermKind kind;
    RvStr text;
    int numbers[2];
    // A side that is shown as its disc, such as X or ○, and not named.
    bool is_disc;
    // Terms with the same number have no comma or full stop between them.
    int clause;
} RvTerm;

typedef struct {
    RvTerm items[RV_MOST_TERMS];
    int count;
    // One bit for each kind among them.
    uint64_t kinds;
} RvTerms;

// A hash table of the words.
typedef struct {
    uint16_t places[RV_LEXICON_SLOTS];
    uint8_t kinds[RV_LEXICON_SLOTS];
} RvLexicon;

void rv_lexicon_init(RvLexicon *lexicon);

// Text with more terms than fit counts as having an unknown one.
void rv_read_terms(const RvLexicon *lexicon, RvStr text, RvTerms *terms);

#define RV_TERM(kind) ((uint64_t)1 << RV_TERM_##kind)

static inline bool rv_term_is_side(const RvTerm *term) {
    return term->kind == RV_TERM_BLACK || term->kind == RV_TERM_WHITE;
}

// The side that is all the text names, or -1.
int rv_side_named(const RvLexicon *lexicon, RvStr text);
