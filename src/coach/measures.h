// The reasons that are a count: moves to choose from, and discs on the outside.
#pragma once

#include "coach/reasons.h"

// The count of moves or outside discs that differs most, right after the move or the reply.
RvReason rv_find_room(const RvGame *worse, const RvGame *better);

// The first such count that differs clearly further along the lines.
RvReason rv_find_room_later(const RvGame *worse, const RvGame *better);
