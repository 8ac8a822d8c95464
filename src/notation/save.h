// A whole record as versioned text, with the steps kept for redo. See docs/links-and-saves.md.
#pragma once

#include "game/record.h"
#include "notation/problem.h"

#define RV_SAVE_KIND "reversi-game"

// Room for any save that rv_put_save writes.
enum { RV_SAVE_BYTES = 8 * 1024 };

bool rv_save_read(RvRecord *record, RvStr text, RvProblem *problem);
void rv_put_save(RvBuffer *out, const RvRecord *record);

// A fingerprint of all that a save holds but its id and its revision.
uint64_t rv_save_digest(const RvRecord *record);
