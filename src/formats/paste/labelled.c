// Lines that say what they hold: "Black: Ann", "Moves = f5d6c3", "Black: 4  White: 1".
#include "formats/letters.h"
#include "formats/paste/chat.h"
#include "formats/paste/form.h"
#include "formats/paste/placing.h"

enum { LONGEST_LABEL = 60, MOST_LABEL_WORDS = 3, MOST_FIELDS = 12, BLOCK_BYTES = 4096 };

typedef struct {
    RvLabel label;
    RvStr value;
    RvStr text;
} Field;

static RvStr trimmed(RvStr value) {
    while (value.size > 0 && rv_is_one_of(value.data[value.size - 1], " \t,|")) {
        value.size--;
    }
    if (value.size >= 3 && rv_str_is(rv_str_skip(value, value.size - 3), " ·")) {
        value.size -= 3;
    }
    // The end of Markdown's **Black:**, and the quotes of YAML or CSV.
    value = rv_str_trim(rv_str_skip(value, rv_begins_with(value, "** ") ? 2 : 0));
    if (value.size >= 2 && rv_is_one_of(value.data[0], "\"'`") &&
        value.data[value.size - 1] == value.data[0]) {
        value = (RvStr){value.data + 1, value.size - 2};
    }
    return value;
}

// Takes the label that begins the line, and the mark after it, which it returns; else 0. A comma or
// a tab parts a label from its value in a table of two columns.
static uint32_t take_label(const RvLexicon *lexicon, RvStr *line, RvLabel *label) {
    const RvStr start = rv_str_skip(*line, rv_begins_with(*line, "|"));
    uint32_t before = 0;
    for (RvStr rest = start; rest.size > 0 && start.size - rest.size < LONGEST_LABEL;) {
        const RvStr head = rv_taken(start, rest);
        const uint32_t mark = rv_take_letter(&rest);
        const uint32_t next = rv_peek_letter(rest);
        const bool in_table =
            mark == '\t' || mark == '|' || ((mark == ',' || mark == ';') && next != ' ');
        if (mark == ':' || mark == '=' || in_table ||
            (mark == '-' && before == ' ' && next == ' ')) {
            *label = rv_read_label(lexicon, head);
            *line = rest;
            return label->kind == RV_LABEL_UNKNOWN ||
                           (mark == ':' && rv_is_digit_letter(before) && rv_is_digit_letter(next))
                       ? 0
                       : mark;
        }
        before = mark;
    }
    return 0;
}

// Where the next label begins in what follows one; its size where there is none.
static size_t find_next_label(const RvLexicon *lexicon, RvStr rest, char mark) {
    for (size_t end = 0; end < rest.size && end < BLOCK_BYTES; end++) {
        if (rest.data[end] != mark || (end > 0 && rv_is_digit(rest.data[end - 1]))) {
            continue;
        }
        size_t found = rest.size;
        size_t start = end;
        for (int words = 0; words < MOST_LABEL_WORDS; words++) {
            while (start > 0 && rest.data[start - 1] == ' ') {
                start--;
            }
            while (start > 0 && !rv_is_one_of(rest.data[start - 1], " \t,;|")) {
                start--;
            }
            const RvStr words_before = {rest.data + start, end - start};
            const uint32_t first = rv_peek_letter(words_before);
            if (rv_str_trim(rv_str_take(rest, start)).size == 0 || rv_is_digit_letter(first) ||
                first == u'·') {
                break;
            }
            found = rv_read_label(lexicon, words_before).kind != RV_LABEL_UNKNOWN ? start : found;
        }
        if (found < rest.size) {
            return found;
        }
    }
    return rest.size;
}

static int find_fields(const RvLexicon *lexicon, RvStr line, Field *fields) {
    int count = 0;
    while (line.size > 0 && count < MOST_FIELDS) {
        Field *field = &fields[count];
        const RvStr start = line;
        const uint32_t mark = take_label(lexicon, &line, &field->label);
        if (mark == 0) {
            break;
        }
        const bool may_be_more = (mark == ':' || mark == '=') && count + 1 < MOST_FIELDS;
        const size_t size = may_be_more ? find_next_label(lexicon, line, (char)mark) : line.size;
        field->value = trimmed(rv_str_take(line, size));
        line = rv_str_skip(line, size);
        field->text = rv_taken(start, line);
        RvStr cells = field->value;
        // More cells after a side make it the heading of a column.
        const bool is_quoted = field->value.size > 0 && field->value.data[-1] == '"';
        if (!may_be_more && mark != '-' && field->label.side >= 0 && !is_quoted &&
            rv_str_cut(&cells, (char)mark).size < field->value.size) {
            break;
        }
        count++;
    }
    return count;
}

// "Black: f5" gives a move, and "Black: R2D2" a name.
static bool gives_move(const RvPaste *paste, const Field *field) {
    RvWord word;
    RvStr value = field->value;
    if ((field->label.kind != RV_LABEL_SIDE && field->label.kind != RV_LABEL_MOVE &&
         (field->label.kind != RV_LABEL_NAME || paste->state == RV_PASTE_IDLE)) ||
        !rv_take_word(&value, &word)) {
        return false;
    }
    const bool in_steps = rv_paste_is_open(paste) && paste->telling.stepwise;
    if (word.kind != RV_WORD_OF_MOVES) {
        // A sentence that names a square is no name.
        for (int words = 1; rv_take_word(&value, &word); words++) {
            if (word.kind == RV_WORD_OF_MOVES && word.squares == word.count &&
                (words > 1 || value.size > 0)) {
                return true;
            }
        }
        return false;
    }
    return word.squares == word.count
               ? word.count > 1 || rv_count_fresh(word.moves, 1) == 1 ||
                     paste->state != RV_PASTE_IDLE
               : (in_steps && word.count == 1) || rv_opens_game(word.moves, word.count);
}

static bool take_board(RvText *text, const Field *field) {
    RvBoard board;
    RvStr rest = field->value;
    if (!rv_read_board(&board, text->paste->draft, &rest)) {
        return false;
    }
    board.role = field->label.kind == RV_LABEL_START ? RV_BOARD_START : RV_BOARD_SHOWN;
    rv_place_board(text->paste, &board);
    rv_read_after_board(text, rest);
    return true;
}

// The lines of a record come in any order, but its start is needed before its moves.
static void take_start_below(RvText *text, RvStr lines) {
    Field fields[MOST_FIELDS];
    rv_str_cut(&lines, '\n');
    while (lines.size > 0 && text->paste->board_state != RV_BOARD_WAITS &&
           text->paste->board_state != RV_BOARD_AHEAD) {
        if (find_fields(&text->paste->lexicon, rv_unquoted(rv_str_cut(&lines, '\n')), fields) ==
                0 ||
            fields->label.kind == RV_LABEL_MOVES) {
            return;
        }
        text->start_taken = fields->label.kind == RV_LABEL_START && take_board(text, fields);
    }
}

static void take_fact(RvText *text, const Field *field) {
    RvPaste *paste = text->paste;
    RvFacts news;
    news.given = 0;
    const RvListener listener = rv_paste_listener(paste, &news);
    const bool is_side = field->label.kind == RV_LABEL_SIDE;
    if (is_side && rv_side_named(&paste->lexicon, field->value) >= 0) {
        rv_read_statement(listener, field->text, RV_BESIDE_BOARD);
        news.given &= RV_FACT(SWAPPED);
    } else if (!(is_side && rv_read_statement(listener, field->text, RV_AMONG_TALK)) &&
               !rv_read_fact(listener, field->label, field->value)) {
        const RvLabelKind kind = field->label.kind;
        const bool is_of_game = kind == RV_LABEL_RESULT || kind == RV_LABEL_DATE ||
                                kind == RV_LABEL_WINNER || kind == RV_LABEL_DISCS ||
                                kind == RV_LABEL_SIZE || kind == RV_LABEL_RULES;
        rv_read_chat(paste, field->text, is_of_game ? RV_CHAT_REMARK : RV_CHAT_PLAIN);
    }
    // A note quotes the label too.
    for (RvFact fact = RV_FACT_BLACK_DISCS; news.given >> fact != 0; fact++) {
        news.stated[fact].span = rv_draft_span(paste->draft, trimmed(field->text));
    }
    if (news.given != 0) {
        rv_paste_learn(paste, &news);
    }
}

static bool has_squares(RvStr value) {
    RvMoves moves;
    rv_is_only_moves(&moves, value);
    return moves.squares > 0;
}

static void take_field(RvText *text, const Field *field) {
    RvPaste *paste = text->paste;
    const RvLabelKind kind = field->label.kind;
    if (kind == RV_LABEL_START && text->start_taken) {
        text->start_taken = false;
    } else if (kind == RV_LABEL_REMARK) {
        rv_read_chat(paste, field->value, RV_CHAT_REMARK);
    } else if (kind != RV_LABEL_ID &&
               ((field->label.side >= 0 && field->value.size < RV_SQUARE_COUNT) ||
                !take_board(text, field))) {
        if (kind == RV_LABEL_GAME
                ? rv_looks_like_game(field->value)
                : kind == RV_LABEL_MOVES && field->label.side < 0 && has_squares(field->value)) {
            rv_read_remark(text, rv_read_chat(paste, field->value, RV_CHAT_MOVES));
        } else {
            take_fact(text, field);
        }
    }
}

// "White to move:" and "Message:" are read as talk is.
static bool is_sentence(RvLabel label) {
    return label.kind == RV_LABEL_INDEX || label.kind == RV_LABEL_TEXT ||
           (label.side >= 0 && (label.kind == RV_LABEL_MOVE || label.kind == RV_LABEL_TURN));
}

bool rv_read_labelled_line(RvText *text, RvStr line) {
    Field fields[MOST_FIELDS];
    const size_t size = line.size;
    int count = find_fields(&text->paste->lexicon, rv_unquoted(line), fields);
    for (int at = 0; at < count; at++) {
        if (gives_move(text->paste, &fields[at])) {
            return false;
        }
    }
    if (count == 0 || (count == 1 && is_sentence(fields->label))) {
        return false;
    }
    rv_end_chat(text->paste);
    if (fields->label.kind == RV_LABEL_MOVES && size < BLOCK_BYTES && has_squares(fields->value)) {
        take_start_below(text, rv_lines_ahead(text->source, BLOCK_BYTES));
        count = find_fields(&text->paste->lexicon,
                            rv_unquoted(rv_source_text(text->source, 0, size)), fields);
    }
    for (int at = 0; at < count; at++) {
        take_field(text, &fields[at]);
    }
    text->after_lead_in = fields[count - 1].value.size == 0;
    text->lead_in = fields[count - 1].label.kind;
    text->caption.size = 0;
    rv_source_skip(text->source, size + 1);
    return true;
}
