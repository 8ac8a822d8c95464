// Where a board belongs: it is a position, the start of the moves after it, or a picture of the
// game beside it.
#pragma once

#include "formats/paste/paste.h"

// For a board that the text has come to.
void rv_place_board(RvPaste *paste, const RvBoard *board);

// Makes the board the start of the open game, or what its moves should reach.
void rv_start_from_board(RvPaste *paste, const RvBoard *board);
void rv_expect_board(RvPaste *paste, const RvBoard *board);

// Before moves are fitted to a waiting board. They may show whose turn it is, or be the game that
// led to it; then the open game goes back to the standard start, and true is returned.
bool rv_prepare_board(RvPaste *paste, const RvWrittenMove *moves, int count);

// Where the game is only the boards that a terminal drew: if the moves lead from the standard start
// to the last of them, they become the game.
bool rv_retell_boards(RvPaste *paste, const RvWrittenMove *moves, int count);

// Takes a waiting board as the start, with a note or a refusal for what it leaves in doubt.
void rv_settle_board(RvPaste *paste);

// Once the moves have ended: notes a board that they should have reached and did not.
void rv_check_board(RvPaste *paste);

// Delivers, ahead of the game, a board that stood above it and has nothing to do with it.
void rv_deliver_unrelated_board(RvPaste *paste);
