// The figures of the shown game, each with its label apart from its value.
#pragma once

#include "app/words.h"

typedef struct {
    const char *label_key;
    RvSentence *value;
    // A quieter line under it, or NULL.
    RvSentence *detail;
} RvFigure;

enum { RV_FIGURE_COUNT = 3 };
extern const RvFigure RV_FIGURES[RV_FIGURE_COUNT];

RvSentence rv_put_opening;
