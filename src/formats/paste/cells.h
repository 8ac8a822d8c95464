// One row of a table as its cells, with the quoting of CSV.
#pragma once

#include "formats/paste/form.h"

typedef struct {
    int count;
    // Without their quotes, but with any inside them still doubled.
    RvStr items[RV_MAX_COLUMNS];
} RvCells;

// Takes one row off `rest`. A quoted cell may run over several lines.
void rv_take_cells(RvCells *cells, RvStr *rest, char delimiter);

// Whether the line leaves a quote open, so that its row may go on below.
bool rv_leaves_quote_open(RvStr line);

RvValue rv_cell_value(RvText *text, RvStr cell);
