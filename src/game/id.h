// What a game is known by, wherever it travels. Two copies that were played on in different ways
// become two games of one family: the second's id is the family's, a full stop and a suffix.
#pragma once

#include "base/buffer.h"

enum { RV_FAMILY_LETTERS = 12, RV_SUFFIX_LETTERS = 6 };

// Empty for a game that has none yet.
typedef struct {
    char text[RV_FAMILY_LETTERS + 1 + RV_SUFFIX_LETTERS + 1];
} RvId;

static inline bool rv_id_is_empty(const RvId *id) {
    return id->text[0] == '\0';
}

static inline RvStr rv_id_family(const RvId *id) {
    return rv_str_take(rv_str(id->text), RV_FAMILY_LETTERS);
}

// The first of a new family, and another of the same family.
RvId rv_id_new(uint64_t bits);
RvId rv_id_sibling(const RvId *id, uint64_t bits);

// Returns false, and leaves the id as it was, for a text of another shape.
bool rv_id_read(RvId *id, RvStr text);

bool rv_id_equals(const RvId *left, const RvId *right);
bool rv_id_is_kin(const RvId *left, const RvId *right);
