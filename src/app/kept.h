// The texts that a front end stores, and which of them have changed since it last heard.
#pragma once

#include "app/state.h"

enum { RV_KEPT_BYTES = RV_SETTINGS_BYTES };

// Empty for a usual game with no step yet, and for no visit.
void rv_put_kept(RvBuffer *out, const RvApp *app, RvKept kept);

// Writes the text and counts it as stored. Returns whether it had changed.
bool rv_kept_take(RvBuffer *out, RvApp *app, RvKept kept);

// Counts the text as stored, as it is when it has just been loaded.
void rv_kept_settle(RvApp *app, RvKept kept);
