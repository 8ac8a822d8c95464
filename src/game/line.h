// The steps of a game as text, two letters each, so that lines can be compared and remembered. A
// move is its square; a forfeit is r (resigned) or t (time) and b or w for the loser.
#pragma once

#include "base/buffer.h"
#include "game/game.h"

typedef struct {
    char text[2 * (RV_MAX_MOVES + 1) + 1];
} RvLine;

// The first `steps`.
RvLine rv_line_of(const RvGame *game, int steps);

// With the steps kept for redo.
static inline RvLine rv_whole_line(const RvGame *game) {
    return rv_line_of(game, rv_game_steps(game));
}

int rv_line_shared_steps(const RvLine *left, const RvLine *right);

// Whether `line` is `beginning`, or goes on from it.
bool rv_line_continues(const RvLine *line, const RvLine *beginning);

// Lines that were taken back and then left for another move: "0:f5d6c3 2:c5". Each is the number of
// steps that it shares with the one before it, and the rest.
typedef struct {
    char text[1024];
} RvDroppedLines;

// When they fill their room, the earlier ones are forgotten.
void rv_dropped_add(RvDroppedLines *dropped, const RvLine *line);
void rv_dropped_add_all(RvDroppedLines *dropped, const RvDroppedLines *others);
bool rv_dropped_continue(const RvDroppedLines *dropped, const RvLine *beginning);
