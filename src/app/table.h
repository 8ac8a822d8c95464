// Which game is on the table: new ones, visits to others, and handing the old one over to be kept.
#pragma once

#include "app/state.h"

// Sets up the game in play from the settings, dropping what was there but for a computer opponent
// and an opening that was drawn.
void rv_table_lay(RvApp *app);

// Each retires the game in play and starts the next: for two people, against the computer as the
// settings have it, or with the opponent of the shown game.
void rv_table_start(RvApp *app);
void rv_table_practise(RvApp *app);
void rv_table_restart(RvApp *app);

// A restart, with colours swapped if the players take turns at Black.
void rv_table_rematch(RvApp *app);

// Asks first if a game is under way.
void rv_table_request_new(RvApp *app);

// Follows a change of settings: names at once, and the rest while no move has been made.
void rv_table_follow_settings(RvApp *app, RvStr key);

void rv_table_visit(RvApp *app, const RvRecord *record);
void rv_table_leave(RvApp *app);

// Retires the game in play and goes on with `record`, its clocks paused.
void rv_table_continue(RvApp *app, const RvRecord *record);

// Retires the game in play and begins a new one, without clocks, from where `record` stands.
void rv_table_branch(RvApp *app, const RvRecord *record);

// Makes the shown game one that may change: a visited or a finished game is copied, never altered.
void rv_table_take_over(RvApp *app);
