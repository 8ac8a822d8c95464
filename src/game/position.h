// The discs on the board and the side to move.
#pragma once

#include "rules/squares.h"

typedef enum { RV_BLACK, RV_WHITE } RvColor;

enum { RV_MAX_HANDICAP = 4 };

typedef struct {
    RvSquares discs[2];
    RvColor turn;
} RvPosition;

static inline RvColor rv_opponent(RvColor color) {
    return color == RV_BLACK ? RV_WHITE : RV_BLACK;
}

// "black" or "white", as saves, links and JSON name the sides.
static inline const char *rv_color_word(RvColor color) {
    return color == RV_BLACK ? "black" : "white";
}

RvPosition rv_standard_start(void);

// Black also holds the first `corners` of a1, h8, h1 and a8, and White moves first. No corners is
// the standard start.
RvPosition rv_handicap_start(int corners);

// How many corners of handicap the position starts with: 0 if it is the standard start, and -1 if
// it is some other position.
int rv_position_handicap(const RvPosition *position);

bool rv_position_equals(const RvPosition *left, const RvPosition *right);
uint64_t rv_position_hash(const RvPosition *position);
RvSquares rv_position_moves(const RvPosition *position);
