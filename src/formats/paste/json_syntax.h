// The syntax of JSON, read as leniently as Python and JavaScript print it: with either quote, bare
// keys, comments and spare commas.
#pragma once

#include "formats/paste/form.h"

typedef enum {
    RV_JSON_END,
    RV_JSON_OBJECT,
    RV_JSON_ARRAY,
    RV_JSON_CLOSER,
    RV_JSON_STRING,
    // A number, true, null, or any other word.
    RV_JSON_WORD,
} RvJsonKind;

typedef struct {
    RvJsonKind kind;
    // Without its quotes or brackets.
    RvStr text;
    // A colon follows it.
    bool is_key;
    // It ends before its closing quote or bracket.
    bool is_cut;
} RvJsonValue;

// Takes a string, a word or one bracket.
RvJsonValue rv_take_json_token(RvStr *rest);

// Takes a whole value, with all that is inside it.
RvJsonValue rv_take_json_value(RvStr *rest);

// Takes the next member off the inside of an object or an array. An element's key is empty.
bool rv_take_json_member(RvStr *rest, RvStr *key, RvJsonValue *value);

static inline bool rv_is_json_scalar(RvJsonValue value) {
    return value.kind == RV_JSON_STRING || value.kind == RV_JSON_WORD;
}

// A scalar without its escapes. Null is empty.
RvValue rv_json_scalar(RvText *text, RvJsonValue value);
