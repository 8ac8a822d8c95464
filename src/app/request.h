// The app holds no engine. A reply asks the front end for a hint or for the computer's move, and
// the answer comes back as a command with the request's number. One with another number is dropped.
#pragma once

#include "app/state.h"
#include "base/json.h"

// The question that awaits an answer, or null.
void rv_json_request(RvJson *json, const char *key, const RvApp *app);

// For a hint, `sentences` holds the idea and, on a second line, where to play. An answer without a
// legal square means that the engine could not be had.
void rv_request_answer(RvApp *app, int number, int square, RvStr sentences);
void rv_request_retry(RvApp *app);

bool rv_request_can_hint(const RvApp *app);

// The first call asks for a hint, whose idea is shown when it comes. The next shows the square.
void rv_request_hint(RvApp *app);

// Drops a hint that its player may no longer have, or no longer reads the language of.
void rv_request_follow_settings(RvApp *app);
