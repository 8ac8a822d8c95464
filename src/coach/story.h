// A whole game out of its verdicts: who was ahead when, where it turned, and the moves that stood
// out. Moves are numbered from 1 here, and 0 is none.
#pragma once

#include "coach/phrases.h"
#include "coach/review.h"

enum { RV_MOST_COSTLY = 3 };

typedef struct {
    int best;
    int costly[RV_MOST_COSTLY]; // the dearest first
} RvHighlights;

// 1 where Black is ahead and -1 where White is. An estimate within a slip of even counts as even.
int rv_standing(const RvValue *value);

// The move after which the standing never changed, if it was a person's slip or mistake.
int rv_turning_move(const RvReview *review);

RvHighlights rv_highlights(const RvReview *review, RvColor color);

// At the cursor.
void rv_tell_result(RvVoice voice, const RvGame *game);

// Who won, and where the game turned.
void rv_tell_summary(RvVoice voice, const RvReview *review);

// The player's name, "Computer", "You", or else the colour.
void rv_tell_name(RvVoice voice, const RvRecord *record, RvColor color);

// What stands in for highlights that a player lacks; or nothing.
void rv_tell_note(RvVoice voice, const RvReview *review, RvColor color);

// The stretch with one standing that begins with the move `first`. Returns the move after it.
int rv_tell_stretch(RvVoice voice, const RvReview *review, int first);
