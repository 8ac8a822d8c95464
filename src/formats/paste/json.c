// JSON of any size. It is gone through a token at a time, down to the values that are one game
// each, and only those are held whole.
#include "formats/letters.h"
#include "formats/paste/json_game.h"

enum { LONGEST_OPENING = 160, FIRST_LOOK = 1024, FIRST_ELEMENTS = 64 * 1024 };

static const RvLabel NO_LABEL = {RV_LABEL_UNKNOWN, -1};

static size_t skip_blanks(RvSource *source, size_t offset, size_t end) {
    while (offset < end && (rv_is_space((char)rv_source_at(source, offset)) ||
                            rv_source_at(source, offset) == '>')) {
        offset++;
    }
    return offset;
}

bool rv_begins_json(RvSource *source, size_t offset) {
    const size_t end = offset + LONGEST_OPENING;
    size_t at = offset;
    int bracket = 0;
    while (at < end && (rv_source_at(source, at) == '[' ||
                        (rv_source_at(source, at) == '{' && bracket != '{'))) {
        bracket = rv_source_at(source, at);
        at = skip_blanks(source, at + 1, end);
    }
    const int first = rv_source_at(source, at);
    const bool is_quoted = first == '"' || first == '\'' || first == 0xe2;
    if (!is_quoted && (bracket != '{' || !rv_is_letter((char)first))) {
        return false;
    }
    RvStr rest = rv_source_text(source, at, LONGEST_OPENING);
    const RvJsonValue token = rv_take_json_token(&rest);
    if (bracket == '[') {
        return token.kind == RV_JSON_STRING &&
               (token.is_cut ? rest.size == 0
                             : rv_is_one_of((int)rv_peek_letter(rv_str_trim(rest)), ",]"));
    }
    // "{note: a good move}" is a remark, unless its value is written as JSON's are.
    return token.is_key &&
           (token.kind == RV_JSON_STRING ||
            rv_is_one_of((int)rv_peek_letter(rv_str_trim(rv_str_skip(rv_str_trim(rest), 1))),
                         "\"'[{"));
}

// Takes the value that begins the source's text, looking no further than `most`. `*size` is 0 where
// it does not end by then.
static RvJsonValue look(RvSource *source, size_t most, size_t *size) {
    for (size_t wanted = FIRST_LOOK;; wanted *= 4) {
        const RvStr ahead = rv_source_text(source, 0, wanted < most ? wanted : most);
        RvStr rest = ahead;
        const RvJsonValue value = rv_take_json_value(&rest);
        // Whether a colon follows must be seen too.
        const bool is_whole =
            (ahead.size < wanted && ahead.size < most) || rv_str_trim(rest).size > 0;
        if (is_whole || wanted >= most) {
            *size = is_whole ? ahead.size - rest.size : 0;
            return value;
        }
    }
}

static void read_game(RvText *text, RvJsonValue value, RvJsonContent content) {
    RvForm form;
    rv_form_init(&form, text);
    if (content == RV_HOLDS_MOVE) {
        rv_json_fill_step(&form, value);
        rv_form_submit_step(&form);
    } else {
        rv_json_fill(&form, value, text->json.label);
        rv_form_submit(&form, RV_FORMAT_TRANSCRIPT);
    }
    if (value.is_cut && rv_paste_holds_game(text->paste)) {
        rv_draft_refuse(text->paste->draft, "formats.cut-short", rv_str(""), 0);
    }
}

static void read_scalar(RvText *text, RvJsonValue scalar) {
    RvJsonPlace *place = &text->json;
    const RvLabel label = place->label;
    const RvValue value = rv_json_scalar(text, scalar);
    RvMoves moves;
    if (label.kind == RV_LABEL_ID || value.text.size == 0) {
        return;
    }
    const bool is_listed = !place->has_key && scalar.kind == RV_JSON_STRING &&
                           rv_is_only_moves(&moves, value.text) &&
                           (moves.squares > 2 || rv_count_fresh(moves.items, 1) == 1);
    if (label.side < 0 && (is_listed || rv_looks_like_game(value.text) ||
                           (value.text.size >= RV_SQUARE_COUNT && rv_is_board(value.text)))) {
        place->label.kind = RV_LABEL_MOVES;
        read_game(text, scalar, RV_HOLDS_GAME);
    } else if (label.kind == RV_LABEL_TEXT || rv_has_own_format(value.text) ||
               (!place->has_key && scalar.kind == RV_JSON_STRING)) {
        rv_read_inner_text(text, value.text, value.original);
    } else if (label.kind == RV_LABEL_EVENT || label.kind == RV_LABEL_DATE ||
               label.kind == RV_LABEL_NAME || label.kind == RV_LABEL_SIDE ||
               label.kind == RV_LABEL_SIZE || label.kind == RV_LABEL_RULES) {
        place->shared_depth = text->shared.given == 0 ? place->depth : place->shared_depth;
        rv_read_fact(rv_paste_listener(text->paste, &text->shared), label, value.text);
    }
}

// Returns how much of the text it read: the whole value, or only its opening bracket.
static size_t read_container(RvText *text, bool is_array) {
    RvJsonPlace *place = &text->json;
    size_t size = 0;
    const RvJsonValue value =
        look(text->source, is_array ? FIRST_ELEMENTS : RV_MAX_PIECE_BYTES - 1, &size);
    const RvJsonContent content =
        size == 0 ? RV_HOLDS_GAMES : rv_json_content(text, value, place->label);
    if (content == RV_HOLDS_GAME || content == RV_HOLDS_MOVE) {
        if (is_array && place->label.kind == RV_LABEL_REMARK) {
            return size;
        }
        read_game(text, value, content);
        return size;
    }
    if (++place->depth > RV_MAX_JSON_DEPTH) {
        rv_paste_finish(text->paste, false);
        rv_draft_give_up(text->paste->draft, "formats.limit.depth", RV_MAX_JSON_DEPTH);
    }
    return 1;
}

void rv_read_json(RvText *text) {
    RvSource *source = text->source;
    RvJsonPlace *place = &text->json;
    char *scratch = text->scratch;
    size_t size = 0;
    if (place->depth == 0) {
        // One object a line goes on with the list that the line before began.
        if (text->steps.entry == 0 || text->steps.entry != text->paste->draft->entry.number) {
            rv_begin_list(text);
        }
        *place = (RvJsonPlace){.label = NO_LABEL};
    }
    while (size < FIRST_LOOK && (rv_is_space((char)rv_source_at(source, size)) ||
                                 rv_is_one_of(rv_source_at(source, size), ",:>"))) {
        size++;
    }
    const int first = rv_source_at(source, 0);
    if (size > 0 || first == '/') {
        rv_source_skip(source, size > 0 ? size : rv_source_line(source, 0).size);
        return;
    }
    if (first == '{' || first == '[') {
        size = read_container(text, first == '[');
    } else {
        const RvJsonValue token = look(source, RV_MAX_PIECE_BYTES - 1, &size);
        source->overrun |= size == 0;
        if (token.kind == RV_JSON_CLOSER) {
            text->shared.given = place->depth-- <= place->shared_depth ? 0 : text->shared.given;
        } else if (token.is_key) {
            place->label = rv_json_label(text, token.text);
            place->has_key = true;
            rv_source_skip(source, size);
            return;
        } else if (size > 0) {
            read_scalar(text, token);
        }
    }
    place->label = NO_LABEL;
    place->has_key = false;
    rv_free_scratch(text, scratch);
    rv_source_skip(source, size);
}
