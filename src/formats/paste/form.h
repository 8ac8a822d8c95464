// The fields of one game, or of one move, as a row, an object or an address gives them.
#pragma once

#include "formats/paste/shapes.h"

typedef struct {
    RvStr text;
    // As it stands in the input, with its escapes.
    RvStr original;
} RvValue;

typedef struct {
    RvText *text;
    RvFacts facts;
    RvMoves moves;
    bool has_moves;
    RvStr moves_original;
    bool has_start;
    bool has_board;
    RvBoard start;
    RvBoard board;
    // A value with no telling label that looks like a game, one that holds a text of its own, and
    // one that looks like moves and is not the game.
    RvValue guess;
    bool guess_is_remark;
    RvValue inner;
    RvStr spare;
    // A part that holds other games.
    RvStr unread;
    // For a move: where its moves begin, its labels, a square with no telling label, and its game.
    int step_start;
    RvMoveLabel step_label;
    RvStr step_guess;
    uint32_t game;
} RvForm;

void rv_form_init(RvForm *form, RvText *text);
void rv_form_take(RvForm *form, RvLabel label, RvValue value);
void rv_form_add_moves(RvForm *form, RvValue value);
bool rv_form_has_game(const RvForm *form);

// Opens the game, which then takes no more moves.
void rv_form_submit(RvForm *form, RvFormat format);

// The same for the fields of a move or a pair of moves, which are added to the form's.
void rv_form_take_step(RvForm *form, RvLabel label, RvStr value);
void rv_form_end_step(RvForm *form);

// Plays the form's moves after the steps before it, or as a new game where its labels say so.
void rv_form_submit_step(RvForm *form);

// Whether a value with no telling label is a game's moves, good or bad.
bool rv_looks_like_game(RvStr value);

// Whether a value is a link, or a game in a format of its own.
bool rv_has_own_format(RvStr value);

// Room for the unescaped copy of a value. rv_keep_scratch then keeps what was written to it, until
// the text's `scratch` is put back as it was.
static inline RvBuffer rv_scratch(const RvText *text) {
    return rv_buffer(text->scratch, text->scratch_size);
}

static inline RvStr rv_keep_scratch(RvText *text, const RvBuffer *buffer) {
    text->scratch += buffer->size;
    text->scratch_size -= buffer->size;
    return rv_buffer_str(buffer);
}

static inline void rv_free_scratch(RvText *text, char *as_it_was) {
    text->scratch_size += (size_t)(text->scratch - as_it_was);
    text->scratch = as_it_was;
}
