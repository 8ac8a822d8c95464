// The messages of each reason.
#pragma once

#include "coach/reasons.h"

typedef struct {
    // The titles of the worse move and of the better one.
    const char *titles[2];
    const char *fact;
    const char *lesson;
    // The fact names only the worse move, so the better one is best named after it.
    bool fault_only;
} RvWording;

// All NULL for RV_NO_REASON.
extern const RvWording RV_WORDINGS[RV_REASON_COUNT];
