// A JSON value that is one game, or one move of one.
#pragma once

#include "formats/paste/json_syntax.h"

typedef enum { RV_HOLDS_NOTHING, RV_HOLDS_MOVE, RV_HOLDS_GAME, RV_HOLDS_GAMES } RvJsonContent;

// For an object or an array that stands under `label`.
RvJsonContent rv_json_content(RvText *text, RvJsonValue value, RvLabel label);

// Fills the form from a value that holds a game, or a move.
void rv_json_fill(RvForm *form, RvJsonValue value, RvLabel label);
void rv_json_fill_step(RvForm *form, RvJsonValue value);

RvLabel rv_json_label(RvText *text, RvStr key);
