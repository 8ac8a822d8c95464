#include "notation/save.h"

#include "notation/date.h"
#include "notation/document.h"
#include "notation/fields.h"

enum { VERSION = 1 };

// What a save holds beyond a link's fields.
typedef enum {
    AT,
    DATE,
    EVENT,
    FIRST_PLAYER,
    BLACK_PAID,
    WHITE_PAID,
    COMPUTER,
    HINTED,
    EXTRA_COUNT
} Extra;

static const char *const EXTRA_NAMES[EXTRA_COUNT] = {
    "at", "date", "event", "first-player", "black-paid", "white-paid", "computer", "hinted",
};

static bool read_color(RvColor *color, RvStr text) {
    *color = rv_str_is(text, "white") ? RV_WHITE : RV_BLACK;
    return rv_str_is(text, rv_color_word(*color));
}

// "white 3": its colour and its level.
static bool read_computer(RvRecord *record, RvStr text) {
    int64_t level = 0;
    if (!read_color(&record->computer, rv_str_cut(&text, ' ')) ||
        !rv_str_number(text, RV_LEVEL_COUNT, &level)) {
        return false;
    }
    record->level = (int)level;
    return level > 0;
}

// "3 17": the numbers of moves, from 1.
static bool read_hinted(RvRecord *record, RvStr text) {
    while (text.size > 0) {
        int64_t move = 0;
        if (!rv_str_number(rv_str_cut(&text, ' '), record->game.length, &move) || move == 0) {
            return false;
        }
        record->hinted |= (uint64_t)1 << (move - 1);
    }
    return true;
}

static void put_computer_and_hints(RvBuffer *out, const RvRecord *record) {
    char memory[3 * RV_MAX_MOVES + 1];
    RvBuffer value = RV_BUFFER(memory);
    if (record->level > 0) {
        rv_put(&value, rv_color_word(record->computer));
        rv_put_char(&value, ' ');
        rv_put_number(&value, record->level);
        rv_put_document_line(out, EXTRA_NAMES[COMPUTER], rv_buffer_str(&value));
        rv_buffer_clear(&value);
    }
    for (int move = 0; move < record->game.length; move++) {
        if (record->hinted >> move & 1) {
            rv_put(&value, value.size > 0 ? " " : "");
            rv_put_number(&value, move + 1);
        }
    }
    rv_put_document_line(out, EXTRA_NAMES[HINTED], rv_buffer_str(&value));
}

static bool read_extra(RvRecord *record, Extra extra, RvStr value) {
    int64_t number = 0;
    switch (extra) {
    case AT:
        return rv_str_number(value, RV_MAX_MOVES + 1, &number) &&
               rv_game_seek(&record->game, (int)number);
    case DATE:
        return rv_date_read(&record->date, value);
    case EVENT:
        return rv_name_set(&record->event, value);
    case FIRST_PLAYER:
        return read_color(&record->first_player, value);
    case COMPUTER:
        return read_computer(record, value);
    case HINTED:
        return read_hinted(record, value);
    default:
        if (!rv_str_number(value, RV_MAX_MOVES, &number)) {
            return false;
        }
        record->clocks[extra - BLACK_PAID].paid_moves = (int)number;
        return true;
    }
}

bool rv_save_read(RvRecord *record, RvStr text, RvProblem *problem) {
    RvStr values[RV_FIELD_COUNT] = {0};
    // The lines are kept, to name the right one if its value proves bad.
    RvDocument extras[EXTRA_COUNT] = {0};
    RvDocument document;
    rv_record_init(record, rv_standard_start());
    if (!rv_document_open(&document, text, RV_SAVE_KIND, VERSION, problem)) {
        return false;
    }
    while (rv_document_next(&document)) {
        const int field = rv_str_choice(document.key, RV_FIELD_NAMES, RV_FIELD_COUNT);
        const int extra = rv_str_choice(document.key, EXTRA_NAMES, EXTRA_COUNT);
        if (field >= 0 && values[field].data == NULL) {
            values[field] = document.value;
        } else if (extra >= 0 && extras[extra].line_number == 0) {
            extras[extra] = document;
        } else {
            return rv_document_refuse(&document, problem);
        }
    }
    if (!rv_document_close(&document, problem) || !rv_fields_read(record, values, problem)) {
        return false;
    }
    for (Extra extra = AT; extra < EXTRA_COUNT; extra++) {
        if (extras[extra].line_number != 0 && !read_extra(record, extra, extras[extra].value)) {
            return rv_document_refuse(&extras[extra], problem);
        }
    }
    return true;
}

void rv_put_save(RvBuffer *out, const RvRecord *record) {
    const RvGame *game = &record->game;
    char memory[RV_FIELD_BYTES];
    RvBuffer value = RV_BUFFER(memory);
    rv_put_document_start(out, RV_SAVE_KIND, VERSION);
    if (record->date != 0) {
        rv_put_date(&value, record->date);
        rv_put_document_line(out, EXTRA_NAMES[DATE], rv_buffer_str(&value));
    }
    rv_put_document_line(out, EXTRA_NAMES[EVENT], rv_str(record->event.text));
    for (RvField field = RV_FIELD_MOVES; field < RV_FIELD_COUNT; field++) {
        rv_buffer_clear(&value);
        rv_put_field(&value, record, field, rv_game_steps(game));
        rv_put_document_line(out, RV_FIELD_NAMES[field], rv_buffer_str(&value));
    }
    if (game->cursor != rv_game_steps(game)) {
        rv_put_document_number(out, EXTRA_NAMES[AT], game->cursor);
    }
    if (record->first_player == RV_WHITE) {
        rv_put_document_line(out, EXTRA_NAMES[FIRST_PLAYER], rv_str("white"));
    }
    for (int color = RV_BLACK; color <= RV_WHITE; color++) {
        if (record->clocks[color].increment_ms > 0) {
            rv_put_document_number(out, EXTRA_NAMES[BLACK_PAID + color],
                                   record->clocks[color].paid_moves);
        }
    }
    put_computer_and_hints(out, record);
    rv_put_document_end(out);
}
