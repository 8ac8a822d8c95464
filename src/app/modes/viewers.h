// The modes that only look: at the past of the game in play, and at another game. Whatever is
// pressed in them, no record changes until someone chooses to play.
#pragma once

#include "app/state.h"

// With undo turned off, the move list opens up only once the game is decided.
bool rv_can_look(const RvApp *app);

// Shows the shown record after that step. Its present is the game in play again.
void rv_look_at(RvApp *app, int step, unsigned events);

void rv_visit(RvApp *app, const RvRecord *record);
void rv_return_to_play(RvApp *app);

// Begins a new game from the past that is on the board, if there is a move to make.
bool rv_can_play_from_viewpoint(const RvApp *app);
void rv_play_from_viewpoint(RvApp *app);

// For both modes' `next_step`.
int rv_viewer_next_step(const RvApp *app, int direction);
