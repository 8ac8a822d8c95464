#include "formats/paste/json_game.h"

#include "formats/letters.h"

// How far inside a game its parts are looked for.
enum { DEEPEST_PART = 4, ROW = 8 };

static const RvLabel NO_LABEL = {RV_LABEL_UNKNOWN, -1};

RvLabel rv_json_label(RvText *text, RvStr key) {
    char *scratch = text->scratch;
    const RvStr plain =
        rv_json_scalar(text, (RvJsonValue){.kind = RV_JSON_STRING, .text = key}).text;
    const RvLabel label = key.size == 0 ? NO_LABEL : rv_read_label(&text->paste->lexicon, plain);
    rv_free_scratch(text, scratch);
    return label;
}

static bool is_muted(RvLabel label) {
    return label.kind == RV_LABEL_REMARK || label.kind == RV_LABEL_ID;
}

static bool names_board(RvLabel label) {
    return label.kind == RV_LABEL_BOARD || label.kind == RV_LABEL_START;
}

static bool is_one_move(RvJsonValue value) {
    RvMoves moves;
    return rv_is_json_scalar(value) && value.text.size <= ROW &&
           rv_is_only_moves(&moves, value.text) && moves.count == 1;
}

// A move, an object with one in it, or a pair of them.
static bool is_step(RvText *text, RvJsonValue value, bool is_named) {
    RvStr rest = value.text;
    RvStr key;
    RvJsonValue member;
    int count = 0;
    bool has_move = false;
    if (rv_is_json_scalar(value)) {
        return is_one_move(value);
    }
    for (; rv_take_json_member(&rest, &key, &member); count++) {
        const RvLabel label = rv_json_label(text, key);
        const bool may_be = is_named || label.kind == RV_LABEL_MOVE ||
                            label.kind == RV_LABEL_BOARD || label.kind == RV_LABEL_SIDE ||
                            value.kind == RV_JSON_ARRAY;
        if (label.kind == RV_LABEL_MOVES && !is_one_move(member) &&
            !(member.kind == RV_JSON_WORD)) {
            return false;
        }
        has_move |= may_be && !is_muted(label) && is_one_move(member);
    }
    return has_move && (value.kind == RV_JSON_OBJECT || count <= 2 || (is_named && count <= 4));
}

static bool is_move_list(RvText *text, RvJsonValue array, RvLabel label) {
    RvStr rest = array.text;
    RvMoves moves;
    const bool is_named = label.kind == RV_LABEL_MOVES || label.kind == RV_LABEL_MOVE;
    const RvJsonValue first = rv_take_json_value(&rest);
    const RvJsonValue second = rv_take_json_value(&rest);
    if (first.kind == RV_JSON_END || label.side >= 0) {
        return is_named && label.side < 0;
    }
    if (rv_is_json_scalar(first) && is_named) {
        // ["f5 d6", "c3 d3"] is one game, and ["f5d6c3", "f5f6e6"] two.
        rv_is_only_moves(&moves, first.text);
        return moves.count <= 2 &&
               (moves.count < 2 || !rv_is_json_scalar(second) || !rv_looks_like_game(second.text));
    }
    if (is_named) {
        return is_step(text, first, true) || is_step(text, second, true);
    }
    // With no label to vouch for them, they must begin as a game does.
    rv_moves_clear(&moves);
    if (rv_is_json_scalar(first)) {
        rv_read_moves(&moves, first.text);
    }
    return is_step(text, first, false) &&
           (!rv_is_json_scalar(first) || rv_count_fresh(moves.items, 1) == 1 ||
            (array.text.size > 5 * ROW && is_one_move(second))) &&
           (second.kind != RV_JSON_ARRAY || is_step(text, second, false));
}

// Writes the squares of a board that is an array, of rows or not.
static void put_cells(RvText *text, RvBuffer *out, RvStr rest) {
    for (RvJsonValue token = rv_take_json_token(&rest);
         token.kind != RV_JSON_END && !out->overflowed; token = rv_take_json_token(&rest)) {
        if (!rv_is_json_scalar(token)) {
            continue;
        }
        const RvStr cell = rv_str_trim(rv_json_scalar(text, token).text);
        const int side =
            cell.size > 1 && cell.size < ROW ? rv_side_named(&text->paste->lexicon, cell) : -1;
        rv_put_str(out, side >= 0 ? rv_str(side == RV_BLACK ? "X" : "O")
                        : cell.size == 0 || rv_is_among(cell, "empty") ? rv_str("-")
                                                                       : cell);
        rv_put_char(out, ' ');
    }
}

static bool is_board_array(RvText *text, RvJsonValue array, RvBuffer *cells) {
    char *scratch = text->scratch;
    put_cells(text, cells, rv_str_take(array.text, 4 * cells->capacity));
    rv_free_scratch(text, scratch);
    return !cells->overflowed && cells->size < 4 * 2 * RV_SQUARE_COUNT &&
           rv_is_board(rv_buffer_str(cells)) &&
           rv_str_cut(&(RvStr){cells->data, cells->size}, ' ').size < RV_SQUARE_COUNT;
}

typedef struct {
    // Games that their labels vouch for, games that only look like it, and games further in.
    int named;
    int guessed;
    int inner;
} Count;

static RvJsonContent content_of(RvText *text, RvJsonValue value, RvLabel label, int depth);

static void count_member(RvText *text, Count *count, RvJsonValue member, RvLabel label, int depth) {
    if (label.kind == RV_LABEL_ID || (is_muted(label) && !rv_is_json_scalar(member))) {
        return;
    }
    if (!rv_is_json_scalar(member)) {
        const RvJsonContent content = content_of(text, member, label, depth + 1);
        const bool is_own = content == RV_HOLDS_GAME && member.kind == RV_JSON_ARRAY &&
                            (label.kind == RV_LABEL_MOVES || names_board(label));
        count->named += is_own;
        count->inner += is_own ? 0 : content == RV_HOLDS_GAMES ? 2 : content == RV_HOLDS_GAME;
        return;
    }
    char *scratch = text->scratch;
    const RvStr scalar = rv_json_scalar(text, member).text;
    int64_t number = 0;
    if ((label.kind == RV_LABEL_MOVES && label.side < 0 && member.kind == RV_JSON_STRING &&
         !rv_str_number(scalar, INT64_MAX, &number)) ||
        (!is_muted(label) && (names_board(label) || scalar.size >= RV_SQUARE_COUNT) &&
         member.kind == RV_JSON_STRING &&
         (rv_is_board(scalar) || (names_board(label) && scalar.size > RV_SQUARE_COUNT)))) {
        count->named++;
    } else if (label.side < 0 && (!is_muted(label) || count->guessed == 0) &&
               member.kind == RV_JSON_STRING) {
        count->guessed += rv_looks_like_game(scalar);
    }
    rv_free_scratch(text, scratch);
}

static RvJsonContent content_of(RvText *text, RvJsonValue value, RvLabel label, int depth) {
    char memory[16 * RV_SQUARE_COUNT];
    RvBuffer cells = RV_BUFFER(memory);
    Count count = {0};
    RvStr key;
    RvJsonValue member;
    if (depth > DEEPEST_PART) {
        return RV_HOLDS_NOTHING;
    }
    if (value.kind == RV_JSON_ARRAY &&
        (is_move_list(text, value, label) || is_board_array(text, value, &cells))) {
        return RV_HOLDS_GAME;
    }
    for (RvStr rest = value.text; rv_take_json_member(&rest, &key, &member);) {
        count_member(text, &count, member, rv_json_label(text, key), depth);
        if (value.kind == RV_JSON_ARRAY && count.named + count.guessed + count.inner > 0) {
            return RV_HOLDS_GAMES;
        }
    }
    if (count.named > 0 || count.guessed + count.inner == 1) {
        return RV_HOLDS_GAME;
    }
    if (count.guessed + count.inner > 1) {
        return RV_HOLDS_GAMES;
    }
    return depth == 0 && value.kind == RV_JSON_OBJECT && is_step(text, value, false)
               ? RV_HOLDS_MOVE
               : RV_HOLDS_NOTHING;
}

RvJsonContent rv_json_content(RvText *text, RvJsonValue value, RvLabel label) {
    return content_of(text, value, label, 0);
}

void rv_json_fill_step(RvForm *form, RvJsonValue value) {
    static const RvLabel MOVE = {RV_LABEL_MOVE, -1};
    RvStr key;
    RvJsonValue member;
    if (rv_is_json_scalar(value)) {
        const RvStr text = rv_json_scalar(form->text, value).text;
        // Squares are numbered in too many ways for a number to be read as one.
        if (value.kind == RV_JSON_WORD && text.size > 0 && rv_is_digit(text.data[0])) {
            rv_moves_add(&form->moves, (RvWrittenMove){.square = RV_NO_SQUARE, .text = text});
        } else {
            rv_form_take_step(form, MOVE, text);
        }
    }
    for (RvStr rest = value.text;
         !rv_is_json_scalar(value) && rv_take_json_member(&rest, &key, &member);) {
        const bool is_time = value.kind == RV_JSON_ARRAY && member.kind == RV_JSON_WORD &&
                             form->moves.count > form->step_start;
        if (rv_is_json_scalar(member) && !is_time) {
            rv_form_take_step(form,
                              value.kind == RV_JSON_ARRAY ? MOVE : rv_json_label(form->text, key),
                              rv_json_scalar(form->text, member).text);
        }
    }
    rv_form_end_step(form);
}

// A player as an object: {"name": "Ann", "color": "black", "score": 33}.
static void fill_player(RvForm *form, RvJsonValue player, int side) {
    RvStr key;
    RvJsonValue member;
    RvValue name = {0};
    bool is_named = false;
    if (rv_is_json_scalar(player)) {
        name = rv_json_scalar(form->text, player);
    }
    for (RvStr rest = player.text;
         player.kind == RV_JSON_OBJECT && rv_take_json_member(&rest, &key, &member);) {
        const RvLabel label = rv_json_label(form->text, key);
        if (member.kind != RV_JSON_STRING) {
            continue;
        }
        const RvValue value = rv_json_scalar(form->text, member);
        if (label.kind == RV_LABEL_TURN &&
            rv_side_named(&form->text->paste->lexicon, value.text) >= 0) {
            side = rv_side_named(&form->text->paste->lexicon, value.text);
        } else if (!is_named && (label.kind == RV_LABEL_NAME || label.kind == RV_LABEL_ID)) {
            name = value;
            is_named = label.kind == RV_LABEL_NAME;
        }
    }
    if (side == RV_BLACK || side == RV_WHITE) {
        rv_read_fact(rv_paste_listener(form->text->paste, &form->facts),
                     (RvLabel){RV_LABEL_NAME, side}, name.text);
    }
}

static void fill_value(RvForm *form, RvJsonValue value, RvLabel label, int depth);

static void fill_array(RvForm *form, RvJsonValue array, RvLabel label, int depth) {
    char memory[16 * RV_SQUARE_COUNT];
    RvBuffer cells = RV_BUFFER(memory);
    RvStr rest = array.text;
    const bool is_pair =
        label.side < 0 && (label.kind == RV_LABEL_NAME || label.kind == RV_LABEL_DISCS);
    if (is_pair) {
        for (int side = RV_BLACK; side <= RV_WHITE; side++) {
            const RvJsonValue one = rv_take_json_value(&rest);
            if (label.kind == RV_LABEL_NAME) {
                fill_player(form, one, side);
            } else if (rv_is_json_scalar(one)) {
                rv_form_take(form, (RvLabel){RV_LABEL_DISCS, side},
                             rv_json_scalar(form->text, one));
            }
        }
    } else if (form->moves.count == 0 && is_move_list(form->text, array, label)) {
        form->has_moves = true;
        form->moves_original = array.text;
        for (RvJsonValue step = rv_take_json_value(&rest); step.kind != RV_JSON_END;
             step = rv_take_json_value(&rest)) {
            rv_json_fill_step(form, step);
        }
    } else if (is_board_array(form->text, array, &cells)) {
        rv_form_take(form, names_board(label) ? label : (RvLabel){RV_LABEL_BOARD, -1},
                     (RvValue){rv_buffer_str(&cells), array.text});
    } else if (content_of(form->text, array, label, depth) == RV_HOLDS_GAMES) {
        form->unread = array.text;
    }
}

// What a key means inside an object that has a label of its own.
static RvLabel within(RvLabel outer, RvLabel inner) {
    if (outer.kind == RV_LABEL_EVENT && inner.kind == RV_LABEL_NAME) {
        return outer;
    }
    if (outer.side >= 0 && inner.kind == RV_LABEL_DISCS) {
        return (RvLabel){RV_LABEL_DISCS, outer.side};
    }
    if (inner.kind == RV_LABEL_SIDE) {
        const bool may_be_player = outer.kind == RV_LABEL_UNKNOWN || outer.kind == RV_LABEL_GAME ||
                                   outer.kind == RV_LABEL_NAME;
        return may_be_player ? inner : (RvLabel){RV_LABEL_DISCS, inner.side};
    }
    return outer.kind == RV_LABEL_START && inner.kind == RV_LABEL_BOARD ? outer
           : outer.side >= 0                                            ? (RvLabel){RV_LABEL_ID, -1}
                                                                        : inner;
}

static void fill_value(RvForm *form, RvJsonValue value, RvLabel label, int depth) {
    RvStr key;
    RvJsonValue member;
    if (rv_is_json_scalar(value)) {
        const RvValue scalar = rv_json_scalar(form->text, value);
        if (scalar.text.size > 0 || value.kind == RV_JSON_STRING) {
            rv_form_take(form, label, scalar);
        }
    } else if (is_muted(label) || depth > DEEPEST_PART) {
        return;
    } else if (value.kind == RV_JSON_ARRAY) {
        fill_array(form, value, label, depth);
    } else if (value.kind == RV_JSON_OBJECT) {
        if (label.side >= 0 && label.kind != RV_LABEL_DISCS) {
            fill_player(form, value, label.side);
        }
        for (RvStr rest = value.text; rv_take_json_member(&rest, &key, &member);) {
            fill_value(form, member, within(label, rv_json_label(form->text, key)), depth + 1);
        }
    }
}

void rv_json_fill(RvForm *form, RvJsonValue value, RvLabel label) {
    fill_value(form, value, value.kind == RV_JSON_OBJECT ? NO_LABEL : label, 0);
}
