// What happens within a game: moves, steps back and forth, resignation and the passing of time.
#pragma once

#include "app/state.h"

// Runs the clock up to `now`, which may end the game.
void rv_turn_advance(RvApp *app, RvMoment now);

// On the computer's turn no square is played: it only sets a computer that stands waiting to work.
void rv_turn_play(RvApp *app, int square);

// Plays the move that the computer has chosen, if it is due.
void rv_turn_let_computer_move(RvApp *app);

// Against the computer, both go from one turn of the person's to the next.
void rv_turn_undo(RvApp *app);
void rv_turn_redo(RvApp *app);

// Unlike undo, a jump only looks: a result stays on the tally, and the clocks pause.
void rv_turn_jump(RvApp *app, int step);

// The first call arms a resignation, and a second one in time carries it out.
void rv_turn_resign(RvApp *app);

void rv_turn_pause(RvApp *app, bool paused);
