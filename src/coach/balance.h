// What speaks for one line against another, on the whole. Almost any two moves differ in some fact,
// so a fact is a reason only where it lasts and the other facts do not make up for it.
#pragma once

#include "game/game.h"

// In points, for the side that moves first: how much more it has of each in the better line.
typedef struct {
    int corners;
    int wedges;
    int stable;
    int room; // moves to choose from, and few discs on the outside
} RvBalance;

// The lines are those of rv_find_reason.
RvBalance rv_balance(const RvGame lines[2]);

// Whether the facts together favour the better line by `least` points a move, which never holds
// both ways round, and `part` is enough of those points to be named.
bool rv_balance_rests_on(RvBalance balance, int part, int least);
