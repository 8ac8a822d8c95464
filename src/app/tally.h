// The results of one sitting, for each pair of people. Earlier games are summed up; the game in
// play is added only when asked, so undo can never leave the tally wrong.
#pragma once

#include "game/record.h"
#include "notation/problem.h"

enum { RV_NO_PLAYER = 2, RV_MOST_PAIRS = 32, RV_TALLY_BYTES = 6 * 1024 };

typedef struct {
    // Fingerprints of the two players' names; 0 for none.
    int names[2];
    // The wins of player 0 and of player 1, then the draws.
    int results[3];
    // Who lost the last game by a wide margin, or RV_NO_PLAYER; and that game's handicap level.
    int routed;
    int routed_level;
} RvPair;

typedef struct {
    // The pair that played last comes first.
    RvPair pairs[RV_MOST_PAIRS];
    int pair_count;
    // A fingerprint of the line with which the game in play was finished in this sitting, or 0.
    int earned;
    RvUnknownKeys unknown;
} RvTally;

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

// Notes that the game in play has just been finished here. It counts whenever it ends that way.
void rv_tally_earn(RvTally *tally, const RvRecord *in_play);
bool rv_tally_counts(const RvTally *tally, const RvRecord *in_play);

// The results of that game's two players, itself included.
RvPair rv_tally_of(const RvTally *tally, const RvRecord *in_play);

// Sums the game in play up with the earlier ones, as it gives way to another.
void rv_tally_close(RvTally *tally, const RvRecord *in_play);

// After two lopsided games in a row at one level, gives the level a step towards their loser.
bool rv_tally_suggests(const RvTally *tally, const RvRecord *in_play, int *from, int *to);

// Changes nothing unless the whole text is good. Version 1 speaks of the players of `in_play`.
bool rv_tally_read(RvTally *tally, RvStr text, const RvRecord *in_play, RvProblem *problem);
void rv_put_tally(RvBuffer *out, const RvTally *tally);

// A pair of that game's players, with no results.
RvPair rv_pair_for(const RvRecord *record);
