// A hint: something true of the best move that sets it apart from others, and then its square.
#pragma once

#include "coach/phrases.h"

typedef struct {
    const char *key;
    // The {n} of the idea.
    int count;
    // The part of the board to light up. It holds the move.
    RvSquares area;
} RvIdea;

// `lead` is the mover's, in eighths of a disc.
RvIdea rv_idea_of(const RvPosition *position, int best, int lead);
