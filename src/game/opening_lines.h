// The tables behind opening.h. A line is a transcript that begins with f5 and has no pass.
#pragma once

#include "game/opening.h"

typedef struct {
    const char *key;
    const char *line;
} RvNamedOpening;

// Ends with a null key.
extern const RvNamedOpening RV_NAMED_OPENINGS[];

enum { RV_BALANCED_COUNT = 256 };

extern const char RV_BALANCED_LINES[RV_BALANCED_COUNT][2 * RV_BALANCED_MOVES + 1];

// The position at the end of a line.
RvPosition rv_opening_position(const char *line);

// Whether one position is the other, turned or mirrored.
bool rv_same_opening(const RvPosition *left, const RvPosition *right);
