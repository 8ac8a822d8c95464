// A verdict in words and marks.
#pragma once

#include "coach/phrases.h"
#include "coach/verdict.h"

// A few words for a list: "Gave away a corner".
void rv_tell_title(RvVoice voice, const RvVerdict *verdict);

// "From a win by 6 to a loss by 2", for a slip or a mistake; and else nothing.
void rv_tell_cost(RvVoice voice, const RvVerdict *verdict);

// The same as a sentence.
void rv_tell_cost_in_full(RvVoice voice, const RvVerdict *verdict);

// What was better and why, and what to learn from it.
void rv_tell_verdict(RvVoice voice, const RvVerdict *verdict);

// The squares that its reason speaks of, in either line.
RvSquares rv_verdict_squares(const RvVerdict *verdict);

// The members "playedLine", "otherLine" and "proof".
void rv_json_lines(RvJson *json, const RvVerdict *verdict);
