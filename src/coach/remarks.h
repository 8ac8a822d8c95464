// The chat's answers about the game on the board. Each returns the squares that it speaks of.
#pragma once

#include "coach/phrases.h"
#include "coach/verdict.h"

// `value` is that of the game's position.
RvSquares rv_tell_ahead(RvVoice voice, const RvGame *game, const RvValue *value);
RvSquares rv_tell_look(RvVoice voice, const RvGame *game, const RvValue *value);

RvSquares rv_tell_why(RvVoice voice, const RvGame *game, int square);
RvSquares rv_tell_safe(RvVoice voice, const RvGame *game);

// Its squares are on the board after the move.
RvSquares rv_tell_last(RvVoice voice, const RvVerdict *verdict);
