// The computer's levels and a random mover, for the tools that compare them.
#pragma once

#include "coach/opponent.h"
#include "common.h"

enum { RANDOM_MOVER = 0 };

// With the built-in weights; it lasts as long as the program.
RvEngine *shared_engine(void);

Board board_of(const RvPosition *position);

// The set must not be empty.
int pick_square(RvRandom *random, RvSquares squares);

// `player` is a level, or RANDOM_MOVER.
int choose_move(int player, const RvPosition *position, RvRandom *random);

// Plays to the end; `players` are Black and White.
void play_out(RvGame *game, const int players[2], RvRandom *random);
