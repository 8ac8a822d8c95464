// What a run of moves in chat is: talk, more of the open game, or the start of another.
#pragma once

#include "formats/paste/paste.h"
#include "formats/paste/runs.h"

// Few people name three squares in a row in passing, and nobody names six.
enum { RV_LIKELY_A_GAME = 3, RV_SURELY_A_GAME = 6 };

// How many of a run's moves are legal after the open game, and from the standard start.
typedef struct {
    int onward;
    int fresh;
} RvFit;

RvFit rv_fit_of(const RvPaste *paste, const RvRun *run);

// Whether the run is meant as moves, good or bad, rather than as talk.
bool rv_is_meant(const RvPaste *paste, const RvRun *run, RvFit fit);

// For a run that is meant: whether it belongs to the open game.
bool rv_joins(const RvPaste *paste, const RvRun *run, RvFit fit);

// For a run that joins: whether it is told so differently from the moves before it that it may be
// only a comment on them.
bool rv_is_doubtful(const RvPaste *paste, const RvRun *run);

// Whether a word in the middle of a run begins another game: "f5d6c3, f5f6e6".
bool rv_begins_another(const RvPaste *paste, const RvWrittenMove *moves, int count);
