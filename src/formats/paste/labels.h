// What a label says its value is: the key in JSON, the heading of a column, the name of a link's
// parameter, or what stands before the colon in a line.
#pragma once

#include "formats/paste/terms.h"

typedef enum {
    // Only its value can tell.
    RV_LABEL_UNKNOWN,
    // Its value is never played, whatever it looks like.
    RV_LABEL_REMARK,
    RV_LABEL_ID,
    RV_LABEL_TEXT,
    RV_LABEL_MOVES,
    RV_LABEL_MOVE,
    RV_LABEL_INDEX,
    RV_LABEL_GAME,
    RV_LABEL_START,
    // The start or the end, as the moves show.
    RV_LABEL_BOARD,
    RV_LABEL_TURN,
    // A side alone, whose value may be its player, its discs or its move.
    RV_LABEL_SIDE,
    RV_LABEL_NAME,
    RV_LABEL_DISCS,
    RV_LABEL_EVENT,
    RV_LABEL_DATE,
    RV_LABEL_RESULT,
    RV_LABEL_WINNER,
    RV_LABEL_LOSER,
    RV_LABEL_SIZE,
    RV_LABEL_RULES,
} RvLabelKind;

typedef struct {
    RvLabelKind kind;
    // The side that it speaks of, or -1.
    int side;
} RvLabel;

RvLabel rv_read_label(const RvLexicon *lexicon, RvStr text);
