// A verdict in words.
#pragma once

#include "coach/phrases.h"
#include "coach/verdict.h"

// A few words for a list: "Gave away a corner".
void rv_tell_title(RvVoice voice, const RvVerdict *verdict);

// "Cost about 8 discs", or nothing.
void rv_tell_cost(RvVoice voice, const RvVerdict *verdict);

// What was better and why, and what to learn from it.
void rv_tell_verdict(RvVoice voice, const RvVerdict *verdict);

// The squares to highlight on the board before the move.
RvSquares rv_verdict_marks(const RvVerdict *verdict);
