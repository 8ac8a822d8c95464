// The syntax that GGF and SGF share: (;KEY[value]KEY[value][value]...), in SGF with variations.
#pragma once

#include "formats/draft.h"
#include "formats/source.h"

enum { RV_MAX_NESTING = 1000 };

typedef struct {
    RvStr text;
    RvDraft *draft;
    // In SGF a backslash escapes the character after it.
    bool is_sgf;
    bool cut_short;
    // The property at hand; a list gives its key once for each value.
    RvStr key;
    RvStr value;
    RvStr rest;
} RvProperties;

bool rv_begins_properties(RvSource *source, size_t offset);

// Finds the end of the game that begins the source's text; false where it is past a limit.
bool rv_properties_open(RvProperties *properties, RvSource *source, RvDraft *draft);

// Goes to the next value of the main line, and keeps the draft's line in step.
bool rv_properties_next(RvProperties *properties);
void rv_properties_rewind(RvProperties *properties);

// The place of the key at hand among `keys`, which are small letters parted by spaces, or -1.
int rv_properties_key(const RvProperties *properties, const char *keys);

// The side whose move the property at hand is, or -1.
int rv_properties_mover(const RvProperties *properties);
