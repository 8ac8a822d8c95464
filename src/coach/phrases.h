// Pieces that all the coach's sentences use.
#pragma once

#include "base/json.h"
#include "game/record.h"
#include "notation/side.h"
#include "text/catalog.h"

// Room for the longest text, in any language and with the longest names.
enum { RV_COACH_TEXT_BYTES = 2048 };

enum { RV_NOBODY = -1 };

typedef struct {
    RvBuffer *out;
    const RvCatalog *catalog;
    // Whose names to use; with NULL, the players go by their colours.
    const RvRecord *record;
    // The colour that is spoken to as "you", or RV_NOBODY.
    int you;
} RvVoice;

// Against the computer, the person is "you" whoever is said to ask.
RvVoice rv_voice(RvBuffer *out, const RvCatalog *catalog, const RvRecord *record, int asker);

// "d3", in memory that lasts; "" for RV_NO_SQUARE.
RvStr rv_square_word(int square);

// Adds a sentence, after a space if it is not the first. {side} is the player of that colour and
// {rival} the other. {side:has|have} is the first word for a name or a colour, and the last for
// "you"; of three words, the second is for a colour. A * in a word stands for the player.
void rv_tell(RvVoice voice, const char *key, RvColor color, RvArgs args);

// A member that holds what `voice.out` has, which is then emptied for the next.
void rv_json_told(RvJson *json, const char *key, RvVoice voice);
