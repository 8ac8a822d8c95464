// One person, whose friend plays at another device. Each move travels as a link.
#pragma once

#include "app/state.h"

// Whether the game in play has a move for the friend: one not yet sent, or one to send again.
bool rv_can_send_move(const RvApp *app);

// Counts the moves as sent. A game that came by link becomes a game by link.
void rv_send_move(RvApp *app);

// Takes a link in. It advances a game by link among `kin` or in play, and is otherwise a visit.
void rv_receive_link(RvApp *app, RvRecord *link, RvStr kin);
