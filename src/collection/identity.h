// Ids for games that came without one, and for copies that have gone their own way. Each follows
// from the game alone, so that every device and every import finds the same.
#pragma once

#include "game/record.h"

// Whether the date is known to the second, as it is for every game that was played here.
static inline bool rv_is_moment(RvDate date) {
    return date % 1000000 != 0;
}

// From the start and all the moves: what a game keeps in any format.
RvId rv_id_of_moves(const RvRecord *record);

// Its own; or else one from the moment that it began, which stays as it goes on; or from its moves.
RvId rv_id_for(const RvRecord *record);

// Makes the record another game of its family.
void rv_record_fork(RvRecord *record);
