// Tells whether some lines are a table, and what each of its columns holds.
#pragma once

#include "formats/paste/cells.h"

// `lines` begin with the header, if the table has one, or else with its first row. Returns false
// where they are no table of games or of moves.
bool rv_find_columns(RvTable *table, const RvLexicon *lexicon, RvStr lines);

// Whether the row has moves and also something else, such as a number, a name or an id. A row of
// nothing but moves is chat.
bool rv_is_mixed_row(const RvCells *cells);

// Whether the row is only empty cells or dashes.
bool rv_is_empty_row(const RvCells *cells);
