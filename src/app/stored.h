// The texts that a front end stores, and which of them have changed since it last heard.
#pragma once

#include "app/state.h"
#include "base/json.h"

enum { RV_STORED_BYTES = 8 * 1024 };

// Counts the text as stored, as it is when it has just been loaded.
void rv_count_as_stored(RvApp *app, RvStored stored);

// Has the text handed over with the next reply, whether it has changed or not.
void rv_store_again(RvApp *app, RvStored stored);

// What has changed, and the games that were set aside. They count as stored from then on.
void rv_json_store(RvJson *json, const char *key, RvApp *app);
