#include "coach/levels.h"

#include "game/record.h"

static const RvLevel LEVELS[RV_LEVEL_COUNT] = {
    // Grabs discs and is drawn towards the corners, without knowing what that gives away.
    {.habits = {.flip = 10, .edge = 6, .corner = 12, .x_square = 9, .c_square = 6, .oversight = 14},
     .whim = 12},
    // Knows that corners are good.
    {.habits = {.flip = 8, .edge = 10, .corner = 64, .x_square = -4, .oversight = 10}, .whim = 12},
    // Keeps away from the squares beside them, and often sees when a move gives one away.
    {.habits = {.flip = 6,
                .edge = 10,
                .corner = 96,
                .x_square = -32,
                .c_square = -12,
                .gives_corner = -32,
                .oversight = 8},
     .whim = 16},
    // From here on it has a feel for the position, and greed gets the better of it less and less.
    {.habits = {.flip = 28, .edge = 28, .corner = 200, .x_square = -40, .oversight = 5},
     .depth = 1,
     .whim = 144},
    {.habits = {.flip = 16, .edge = 16, .corner = 96, .oversight = 2}, .depth = 2, .whim = 88},
    {.habits = {.flip = 6, .edge = 6, .corner = 24}, .depth = 3, .whim = 48, .exact_empties = 6},
    {.depth = 5, .whim = 24, .exact_empties = 12},
    {.depth = 14, .whim = 8, .exact_empties = 20, .nodes = 2500000},
};

const RvLevel *rv_level(int level) {
    return &LEVELS[level - 1];
}
