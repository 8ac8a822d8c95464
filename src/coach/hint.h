// A hint: something true of the best move that sets it apart from others, and then its square.
#pragma once

#include "coach/phrases.h"
#include "coach/probe.h"

typedef struct {
    const char *idea_key;
    // NULL where there is nothing more to teach.
    const char *lesson_key;
    // The {n} and the {square} of the idea.
    int count;
    int corner;
    // What can be shown of the idea without giving the square away.
    RvSquares marks;
} RvIdea;

extern const RvEffort RV_HINT_EFFORT;

RvIdea rv_idea_of(const RvPosition *position, int best);

void rv_tell_idea(RvVoice voice, const RvPosition *position, RvIdea idea);
