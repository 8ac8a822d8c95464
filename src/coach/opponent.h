// The computer as a practice partner. It counts nodes, not time, so a level is the same everywhere:
// a move depends only on the position, the level and the seed.
#pragma once

#include "engine/engine.h"
#include "game/record.h"

// The most of the engine's table that it uses. With a smaller one it may choose other moves.
enum { RV_OPPONENT_TABLE_BYTES = 4 << 20 };

typedef struct {
    RvEngine *engine;
    int move; // once the run is over
    bool searching;
    // What each legal move is worth to this player before any search, in eighths of a disc.
    int appeal[RV_SQUARE_COUNT];
} RvOpponent;

// The side to move must have a move. `level` is from 1 to RV_LEVEL_COUNT. The engine forgets what
// it knew, and is left with a smaller table.
void rv_opponent_start(RvOpponent *opponent, RvEngine *engine, const RvPosition *position,
                       int level, uint64_t seed);

// Searches about `nodes` more nodes, and says whether the move is chosen.
bool rv_opponent_run(RvOpponent *opponent, uint64_t nodes);
