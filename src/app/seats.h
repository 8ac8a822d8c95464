// What each person at the device reads, as JSON.
#pragma once

#include "app/words.h"
#include "base/json.h"

void rv_json_seats(RvJson *json, const char *key, const RvApp *app);

// The sentence as a string, which is empty where it does not apply.
void rv_json_sentence(RvJson *json, const char *key, RvAudience audience, RvSentence *sentence);

// One audience, or the near and the far one when they sit face to face. Returns how many.
int rv_app_audiences(const RvApp *app, RvAudience audiences[2]);
