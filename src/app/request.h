// The app holds no engine. A reply asks the front end for a hint or for the computer's move, and
// the answer comes back as a command with the request's number. One with another number is dropped.
#pragma once

#include "app/state.h"
#include "base/json.h"

// Whether it is the engine's turn to move.
bool rv_request_awaits_move(const RvApp *app);

// The question that awaits an answer, or null.
void rv_json_request(RvJson *json, const char *key, const RvApp *app);

// For a hint, `sentences` holds three lines: the idea, where to play, and any squares to light. An
// answer without a legal square means that the engine could not be had.
void rv_request_answer(RvApp *app, int number, int square, RvStr sentences);
void rv_request_retry(RvApp *app);

// Makes any answer that is still on its way a stale one, and takes a hint off the screen.
void rv_request_drop(RvApp *app);

bool rv_request_can_hint(const RvApp *app);

// The first call asks for a hint, whose idea is shown when it comes. The next shows the square.
void rv_request_hint(RvApp *app);

// Drops a hint that its player may no longer have, and asks again for one in a new language.
void rv_request_follow_settings(RvApp *app);
