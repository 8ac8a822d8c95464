// Tells whether some lines are a table, and what each of its columns holds.
#pragma once

#include "formats/paste/cells.h"

// `lines` begin with the header, if the table has one, or else with its first row. Returns false
// where they are no table of games or of moves.
bool rv_find_columns(RvTable *table, const RvLexicon *lexicon, RvStr lines);

// Whether the row is only empty cells or dashes.
bool rv_is_empty_row(const RvCells *cells);
