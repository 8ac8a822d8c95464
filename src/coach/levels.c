#include "coach/levels.h"

#include "game/record.h"

static const RvLevel LEVELS[RV_LEVEL_COUNT] = {
    // Grabs discs and heads for the corners, without knowing what that gives away.
    {.habits = {.flip = 8, .edge = 6, .corner = 10, .x_square = 8, .c_square = 6, .oversight = 20},
     .whim = 16},
    // Knows that corners are good.
    {.habits = {.flip = 8, .edge = 10, .corner = 64, .x_square = -4, .oversight = 10}, .whim = 16},
    // Keeps away from the squares beside them.
    {.habits = {.flip = 4,
                .edge = 10,
                .corner = 96,
                .x_square = -40,
                .c_square = -16,
                .gives_corner = -40,
                .oversight = 5},
     .whim = 16},
    // Has a feel for the position, but greed often wins.
    {.habits = {.flip = 24, .edge = 24, .corner = 48, .oversight = 5}, .depth = 1, .whim = 128},
    {.habits = {.flip = 12, .edge = 12, .corner = 24, .oversight = 2}, .depth = 2, .whim = 72},
    {.habits = {.flip = 4, .edge = 4}, .depth = 3, .whim = 40, .exact_empties = 8},
    {.depth = 6, .whim = 16, .exact_empties = 14},
    {.depth = 12, .whim = 8, .exact_empties = 20, .nodes = 1500000},
};

const RvLevel *rv_level(int level) {
    return &LEVELS[level - 1];
}
