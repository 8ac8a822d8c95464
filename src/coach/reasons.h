// Why one move is worse than another from the same position: a fact that holds after one and not
// after the other. The rules see only the two lines of play, never the engine's scores.
#pragma once

#include "engine/score.h"
#include "game/game.h"

typedef enum {
    RV_NO_REASON,
    RV_REASON_WIPEOUT,
    RV_REASON_WINS_ALL,
    RV_REASON_TAKES_CORNER,
    RV_REASON_GIVES_CORNER,
    RV_REASON_X_SQUARE,
    RV_REASON_C_SQUARE,
    RV_REASON_WEDGE,
    RV_REASON_LOSES_CORNER,
    RV_REASON_WINS_CORNER,
    RV_REASON_FORCES_PASS,
    RV_REASON_MUST_PASS,
    RV_REASON_LAST_IN_REGION,
    // From here on, the fact is a count.
    RV_REASON_GAINS_STABLE,
    RV_REASON_GIVES_STABLE,
    RV_REASON_THEIR_MOVES,
    RV_REASON_THEIR_SAFE_MOVES,
    RV_REASON_WALL,
    RV_REASON_OWN_MOVES,
    RV_REASON_OWN_SAFE_MOVES,
    // These are counted further along the lines.
    RV_REASON_GAINS_STABLE_LATER,
    RV_REASON_GIVES_STABLE_LATER,
    RV_REASON_THEIR_MOVES_LATER,
    RV_REASON_WALL_LATER,
    RV_REASON_OWN_MOVES_LATER,
    RV_REASON_COUNT,
} RvReasonKind;

enum { RV_WORSE, RV_BETTER };
// A line is weighed over more moves than a player is shown, and a fact must lie in those shown.
enum { RV_LINE_MOVES = 12, RV_WEIGHED_MOVES = 16 };

// Where a line shows the fact: these squares, once that many of its moves are played.
typedef struct {
    int played;
    RvSquares squares;
} RvEvidence;

typedef struct {
    RvReasonKind kind;
    // The corner, wedge or last square that the fact is about, or RV_NO_SQUARE.
    int square;
    RvEvidence evidence[2];
} RvReason;

#define RV_REASONLESS ((RvReason){.kind = RV_NO_REASON, .square = RV_NO_SQUARE})

static inline bool rv_line_has_reply(const RvGame *line) {
    return line->length > 1 && !rv_game_passed(line, 1);
}

static inline void rv_line_cut_to_shown(RvGame *line) {
    rv_game_seek(line, rv_min(line->length, RV_LINE_MOVES));
    rv_game_truncate(line);
}

// lines[RV_WORSE] and lines[RV_BETTER] start from one position with the two moves, and go on with
// good play for RV_WEIGHED_MOVES moves or to the end of the game.
RvReason rv_find_reason(const RvGame lines[2]);
