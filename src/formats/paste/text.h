// Goes through a text, finds the structure of each part, and hands it to the reader of that shape.
// Only what has no structure is read as chat.
#pragma once

#include "formats/paste/paste.h"

// The most text that may pass with no game in it.
enum { RV_MAX_IDLE_BYTES = 2 * 1024 * 1024 };

typedef struct {
    RvPaste paste;
    // For the unescaped copies of values.
    char scratch[RV_MAX_PIECE_BYTES];
} RvTextMemory;

// Reads to the end of the draft's source.
void rv_read_text(RvTextMemory *memory, RvDraft *draft);
