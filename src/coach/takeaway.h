// What a player can take from a whole game: one thing to work on, and one thing done well.
#pragma once

#include "coach/marks.h"
#include "coach/phrases.h"
#include "coach/review.h"

typedef struct {
    const char *key;        // NULL where there is nothing to say
    const char *lesson_key; // NULL where there is nothing to add
    // Bit n is set for each move that it speaks of, counting from 0. Its {n} is how many they are.
    uint64_t moves;
    // The one of them to look at first, and what to draw on the board before it.
    int move;
    RvBoardMarks marks;
} RvTakeaway;

RvTakeaway rv_takeaway(const RvReview *review, RvColor color);
RvTakeaway rv_praise(const RvReview *review, RvColor color);

void rv_tell_takeaway(RvVoice voice, const RvReview *review, RvTakeaway takeaway);
