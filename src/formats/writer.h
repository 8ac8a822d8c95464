// Writes a game, as it stands, for other programs.
#pragma once

#include "formats/entry.h"

// Room for any one game in any format.
enum { RV_WRITTEN_GAME_BYTES = 12 * 1024 };

bool rv_format_is_written(RvFormat format);

// `format` must be one that is written. The text ends a line, so that games can
// follow one another. Returns false, and writes nothing, where the format cannot hold the start.
bool rv_write_game(RvBuffer *out, RvFormat format, const RvRecord *record, RvProblem *problem);
