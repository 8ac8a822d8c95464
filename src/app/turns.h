// What happens within a game, in any mode: moves, steps back and forth, resignation and time.
#pragma once

#include "app/state.h"

// Runs the clock up to `now`, which may end the game.
void rv_turn_advance(RvApp *app, RvMoment now);

// Plays the move that the engine has chosen, if it is due.
void rv_turn_tick(RvApp *app);

void rv_turn_play(RvApp *app, int square);
void rv_turn_undo(RvApp *app);
void rv_turn_redo(RvApp *app);
void rv_turn_look(RvApp *app, int step);

// The first call arms a resignation, and a second one in time carries it out.
void rv_turn_resign(RvApp *app);

void rv_turn_pause(RvApp *app);
void rv_turn_resume(RvApp *app);

// What the modes are made of.

// Plays the square in the game in play, or refuses it. Returns whether it was played.
bool rv_turn_try(RvApp *app, int square);
void rv_turn_refuse(RvApp *app, int square, const char *key);

// One step of the game in play, back where the settings allow undo, or on.
int rv_turn_next_step(const RvApp *app, int direction);

// Tells of a step that the board has made, with any pass or end that it brings.
void rv_turn_note_step(RvApp *app, unsigned events);

// Withdraws what was about the position before: a question, a warning, a hint.
void rv_turn_clear_prompts(RvApp *app);
