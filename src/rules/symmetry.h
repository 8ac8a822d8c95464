// The eight ways to turn or mirror the board.
#pragma once

#include "rules/squares.h"

// Bit 0 of a symmetry turns the board half round, bit 1 mirrors it in the diagonal a1-h8, and bit 2
// swaps its top and bottom. The first four leave the standard start as it is.
enum { RV_START_SYMMETRIES = 4, RV_SYMMETRIES = 8 };

static inline int rv_square_turned(int square, int symmetry) {
    square = (symmetry & 1) != 0 ? 63 - square : square;
    square = (symmetry & 2) != 0 ? square % 8 * 8 + square / 8 : square;
    return (symmetry & 4) != 0 ? square ^ 56 : square;
}

static inline RvSquares rv_squares_turned(RvSquares squares, int symmetry) {
    RvSquares turned = 0;
    for (; squares != 0; squares &= squares - 1) {
        turned |= rv_square_bit(rv_square_turned(rv_squares_first(squares), symmetry));
    }
    return turned;
}
