// The results of one sitting, by player. Earlier games are summed up; the game in play is added
// only when asked, so undo can never leave the tally wrong.
#pragma once

#include "game/record.h"
#include "notation/problem.h"

// What the end of the game in play counts for.
typedef enum { RV_NOT_EARNED, RV_EARNED, RV_TAKEN_BACK } RvCredit;

enum { RV_NO_PLAYER = 2 };

typedef struct {
    // The wins of player 0 and of player 1, then the draws.
    int results[3];
    RvCredit credit;
    // Who lost the last game by a wide margin, or RV_NO_PLAYER; and that game's handicap level.
    int routed;
    int routed_level;
} RvTally;

enum { RV_TALLY_BYTES = 256 };

static inline int rv_player_of(const RvRecord *record, RvColor color) {
    return color == record->first_player ? 0 : 1;
}

static inline RvColor rv_color_of(const RvRecord *record, int player) {
    return player == 0 ? record->first_player : rv_opponent(record->first_player);
}

// Corners given to player 0; negative where they go to player 1.
static inline int rv_handicap_level(int corners, int black_player) {
    return black_player == 0 ? corners : -corners;
}

void rv_tally_init(RvTally *tally);

// The tally with the game in play closed and summed up. Practice counts for nothing.
RvTally rv_tally_settled(const RvTally *tally, const RvRecord *in_play);

// After two lopsided games in a row at one level, gives the level a step towards their loser.
bool rv_tally_suggests(const RvTally *tally, const RvRecord *in_play, int *level);

// Changes nothing unless the whole text is good.
bool rv_tally_read(RvTally *tally, RvStr text, RvProblem *problem);
void rv_put_tally(RvBuffer *out, const RvTally *tally);
