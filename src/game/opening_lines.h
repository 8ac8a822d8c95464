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

// The page fetches these before its first move, so each line is kept as one number. Its digits,
// lowest first, are the places of the moves after f5 among the legal ones, and each digit's base is
// how many those were. The numbers are in order, and the table holds the gaps between them.
extern const uint16_t RV_BALANCED_GAPS[RV_BALANCED_COUNT];

typedef struct {
    char moves[2 * RV_BALANCED_MOVES + 1];
} RvBalancedLine;

RvBalancedLine rv_balanced_line(int index);

// The position at the end of a line.
RvPosition rv_opening_position(const char *line);

// Whether one position is the other, turned or mirrored.
bool rv_same_opening(const RvPosition *left, const RvPosition *right);
