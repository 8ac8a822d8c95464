// The computer as a practice partner. It counts nodes, not time, so a level is the same everywhere.
#pragma once

#include "engine/engine.h"
#include "game/record.h"

typedef struct {
    RvEngine *engine;
    int move; // once the run is over
} RvOpponent;

// The game must not be over. `level` is from 1 to RV_LEVEL_COUNT.
void rv_opponent_start(RvOpponent *opponent, RvEngine *engine, const RvPosition *position,
                       int level, uint64_t seed);

// Searches about `nodes` more nodes, and says whether the move is chosen.
bool rv_opponent_run(RvOpponent *opponent, uint64_t nodes);
