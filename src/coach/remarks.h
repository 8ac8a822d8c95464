// The chat's answers about the game on the board. Each returns what to draw on that board. They are
// for the player whom the voice calls "you", and else for the side to move.
#pragma once

#include "coach/phrases.h"
#include "coach/verdict.h"

// `value` is that of the game's position.
RvBoardMarks rv_tell_ahead(RvVoice voice, const RvGame *game, const RvValue *value);

// What matters at this stage of the game. It knows no best move, so it is no hint.
RvBoardMarks rv_tell_look(RvVoice voice, const RvGame *game);

RvBoardMarks rv_tell_why(RvVoice voice, const RvGame *game, int square);
RvBoardMarks rv_tell_safe(RvVoice voice, const RvGame *game);

// Its lines carry its marks.
void rv_tell_last(RvVoice voice, const RvVerdict *verdict);
