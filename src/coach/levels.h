// What sets the computer's levels apart. docs/practice.md describes them and their ladder.
#pragma once

#include <stdint.h>

// What draws a player to a move, in eighths of a disc.
typedef struct {
    int flip; // for each disc seen to turn
    int edge, corner;
    int x_square, c_square; // beside an empty corner
    int gives_corner;
    // The chance, in percent, of missing a line, for each step of its difficulty.
    int oversight;
} RvHabits;

typedef struct {
    RvHabits habits;
    // Plies of search whose score is added to the habits; 0 for none.
    int depth;
    // A move's worth varies by up to this many eighths of a disc, mostly by much less.
    int whim;
    // From this many empty squares down, it plays perfectly.
    int exact_empties;
    // If not 0, it plays the best move that so many nodes find, once the opening is over.
    uint32_t nodes;
} RvLevel;

// `level` is from 1 to RV_LEVEL_COUNT.
const RvLevel *rv_level(int level);
