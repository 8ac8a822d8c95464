// Openings: their common names, and even ones to start a game from.
#pragma once

#include "game/game.h"

// The message key of the last named position that the game reached in its first `played` moves, in
// any symmetry and by any order of moves; NULL if there is none.
const char *rv_opening_key(const RvGame *game, int played);

enum { RV_BALANCED_MOVES = 8 };

// A position after RV_BALANCED_MOVES moves that favours neither side. Black is to move.
RvPosition rv_balanced_start(uint64_t seed);
