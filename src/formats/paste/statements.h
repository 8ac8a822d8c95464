// Facts as people and programs put them: "White to move", "흑 6 : 백 7", "Black wins on time", and
// the value of a label.
#pragma once

#include "formats/paste/facts.h"
#include "formats/paste/labels.h"

typedef enum {
    // A line of chat, which counts only if every word of it is known.
    RV_AMONG_TALK,
    // Beside a board, where the side to move and the discs are picked out of any sentence.
    RV_BESIDE_BOARD,
    // The value of a label that says it is a result.
    RV_AS_RESULT,
} RvStatementPlace;

typedef struct {
    const RvLexicon *lexicon;
    const RvDraft *draft;
    // Where what is said goes, and what was said before, whose names may stand for the sides.
    RvFacts *facts;
    const RvFacts *known;
} RvListener;

// Each returns whether the text said anything.
bool rv_read_statement(RvListener listener, RvStr text, RvStatementPlace place);
bool rv_read_fact(RvListener listener, RvLabel label, RvStr value);

// The side whose player's name begins the text, which is then taken off it; else -1.
int rv_take_player(RvListener listener, RvStr *text);

// "Ann vs Bo" or "Bo (White) – Ann (Black)". A dash counts only if `by_dash`.
bool rv_read_players(RvListener listener, RvStr text, bool by_dash);
