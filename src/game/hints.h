// The last positions of a game at which a hint was seen. The move from one of them counts as
// hinted, whatever comes between the hint and the move: an undo, a reload or another tab.
#pragma once

#include "game/position.h"

enum { RV_HINT_CODE_LETTERS = 6, RV_HINTS_REMEMBERED = 16 };

// A code for each position, newest first, with spaces between.
typedef struct {
    char text[RV_HINTS_REMEMBERED * (RV_HINT_CODE_LETTERS + 1)];
} RvHintsSeen;

void rv_hints_add(RvHintsSeen *seen, const RvPosition *position);
bool rv_hints_include(const RvHintsSeen *seen, const RvPosition *position);
