// Pieces that all the coach's sentences use.
#pragma once

#include "base/json.h"
#include "game/position.h"
#include "notation/side.h"
#include "text/catalog.h"

// Room for the longest text, in any language.
enum { RV_COACH_TEXT_BYTES = 2048 };

typedef struct {
    RvBuffer *out;
    const RvCatalog *catalog;
} RvVoice;

// "d3", in memory that lasts; "" for RV_NO_SQUARE.
RvStr rv_square_word(int square);

// Adds a sentence, after a space if it is not the first. {side} is that colour and {rival} the
// other.
void rv_tell(RvVoice voice, const char *key, RvColor color, RvArgs args);

// A member that holds what `voice.out` has, which is then emptied for the next.
void rv_json_told(RvJson *json, const char *key, RvVoice voice);

void rv_json_board(RvJson *json, const RvPosition *position, RvSquares marks);
