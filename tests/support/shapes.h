// Writes a game or a position in each shape that is read, in a style picked at random. It shares no
// code with the readers.
#pragma once

#include "game/record.h"
#include "support/testing.h"

enum { NO_DAMAGE = -1 };

typedef struct {
    RvRandom *random;
    RvBuffer out;
    const RvRecord *record;
    // The move that is written as `damage`, or left out where that is empty.
    int damaged_move;
    const char *damage;
    // What the shape that was written holds. It is numbered if its labels give the place of each
    // line, so that a lost line shows.
    bool has_names;
    bool is_numbered;
    // The style.
    int language;
    bool upper_squares;
    int label_case;
} Writing;

typedef struct {
    const char *name;
    void (*write)(Writing *writing);
    // It writes only where the game stands.
    bool is_position;
} Shape;

extern const Shape SHAPES[];
extern const size_t SHAPE_COUNT;

// Picks the style, and writes.
void write_shape(Writing *writing, const Shape *shape);
