// When two records are one game, and what that game then is. Tabs, links, imports and the move from
// an older release all come here, so that none of them can lose a move or double a game.
#pragma once

#include "game/record.h"

// Takes the next that can be read from saves with a NUL between each and the next.
bool rv_take_save(RvStr *saves, RvRecord *record);

// Whether they are one game: related by id or by content, and one's moves are or were the other's.
bool rv_is_same_game(const RvRecord *kept, const RvRecord *arriving);

// Makes `kept`, which is the same game, the later of the two with every detail that either knows.
void rv_merge(RvRecord *kept, const RvRecord *arriving);

typedef enum { RV_ADDED, RV_UPDATED, RV_ALREADY_KEPT } RvPlaced;

// Merges the record into the first of `kin` that is the same game, and leaves the result in it. If
// there is none, it gets an id, which may be one that is taken: see rv_record_fork.
RvPlaced rv_place(RvRecord *record, RvStr kin);
