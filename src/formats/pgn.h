// Portable Game Notation, as Edax, PlayOK and conversions of WTHOR write it for Reversi.
#pragma once

#include "formats/draft.h"
#include "formats/source.h"

// Whether a tag such as [Black "Mira"] stands at `offset`.
bool rv_begins_pgn(RvSource *source, size_t offset);

// Reads the game that begins the source's text, delivers it and skips it.
void rv_read_pgn(RvSource *source, RvDraft *draft);

bool rv_write_pgn(RvBuffer *out, const RvRecord *record, RvProblem *problem);
