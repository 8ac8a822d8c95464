// The reasons that are a count: moves to choose from, and discs on the outside.
#pragma once

#include "coach/facts.h"
#include "coach/reasons.h"

static inline bool rv_line_has_reply(const RvGame *line) {
    return line->length > 1 && !rv_game_passed(line, 1);
}

// How much the mover's lead in a count is greater in the better line, summed over its moves. A
// difference that is gone a few moves later is not what separates the two.
int rv_lasting_gap(const RvGame *worse, const RvGame *better, RvFact *fact);

// The count that differs most between the lines, if the difference lasts.
RvReason rv_find_measure(const RvGame *worse, const RvGame *better);
