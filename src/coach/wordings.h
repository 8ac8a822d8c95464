// The messages of each reason.
#pragma once

#include "coach/reasons.h"

typedef struct {
    // The titles of the worse move and of the better one.
    const char *titles[2];
    const char *fact;
    const char *lesson;
    // Where the fact names only the worse move, the better one is named after it.
    enum { RV_NAMES_BETTER, RV_NAMES_WORSE } names;
} RvWording;

// All NULL for RV_NO_REASON.
extern const RvWording RV_WORDINGS[RV_REASON_COUNT];
