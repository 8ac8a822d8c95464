// The reasons that rest on discs which can never be flipped.
#pragma once

#include "coach/reasons.h"

// Discs that the better move makes safe, or that the reply to the worse one does.
RvReason rv_find_safe_discs(const RvGame *worse, const RvGame *better);

// The same further along the lines, as soon as it shows.
RvReason rv_find_safe_discs_later(const RvGame *worse, const RvGame *better);
