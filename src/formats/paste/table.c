// A table, parted by tabs, bars, semicolons or commas, with a game or a move in each row.
#include "formats/letters.h"
#include "formats/paste/columns.h"

enum { SURVEYED_BYTES = 32 * 1024 };

static bool has_byte(RvStr text, char byte) {
    return rv_str_cut(&(RvStr){text.data, text.size}, byte).size < text.size;
}

// Whether the line could be a header or a row, which is known before any more is waited for.
static bool could_begin(const RvLexicon *lexicon, RvStr line, char delimiter) {
    RvCells cells;
    rv_take_cells(&cells, &line, delimiter);
    for (int at = 0; at < cells.count && cells.count > 1; at++) {
        if (rv_read_label(lexicon, cells.items[at]).kind != RV_LABEL_UNKNOWN) {
            return true;
        }
    }
    return rv_is_mixed_row(&cells);
}

bool rv_begin_table(RvText *text, RvStr line) {
    const size_t size = line.size;
    for (const char *delimiter = "\t|;,"; *delimiter != '\0' && size < SURVEYED_BYTES;
         delimiter++) {
        line = rv_source_text(text->source, 0, size);
        if (!has_byte(line, *delimiter) || !could_begin(&text->paste->lexicon, line, *delimiter)) {
            continue;
        }
        text->table.delimiter = *delimiter;
        if (rv_find_columns(&text->table, &text->paste->lexicon,
                            rv_lines_ahead(text->source, SURVEYED_BYTES))) {
            if (text->table.by_game || text->paste->state != RV_PASTE_OPEN) {
                rv_begin_list(text);
            } else {
                text->steps = (RvSteps){0};
                text->shared.given = 0;
            }
            if (text->table.has_header) {
                rv_source_skip(text->source, size + 1);
            } else if (!rv_read_table_row(text, rv_source_text(text->source, 0, size))) {
                return false;
            }
            return true;
        }
    }
    text->table.delimiter = 0;
    return false;
}

static RvLabel label_of(const RvTable *table, int column) {
    return column < table->count ? table->columns[column] : (RvLabel){RV_LABEL_UNKNOWN, -1};
}

// Files that were joined end to end repeat their header.
static bool is_header(const RvText *text, const RvCells *cells) {
    for (int at = 0; at < cells->count; at++) {
        const RvLabelKind kind = label_of(&text->table, at).kind;
        if (kind == RV_LABEL_MOVES || kind == RV_LABEL_MOVE || kind == RV_LABEL_BOARD) {
            const RvLabelKind written = rv_read_label(&text->paste->lexicon, cells->items[at]).kind;
            return written == RV_LABEL_MOVES || written == RV_LABEL_MOVE ||
                   written == RV_LABEL_SIDE || written == RV_LABEL_BOARD ||
                   written == RV_LABEL_GAME;
        }
    }
    return false;
}

static bool read_game(RvForm *form, const RvCells *cells) {
    const RvTable *table = &form->text->table;
    for (int at = 0; at < cells->count; at++) {
        const RvLabel label = label_of(table, at);
        const RvValue value = rv_cell_value(form->text, cells->items[at]);
        const bool is_one_of_many = label_of(table, at + 1).kind == RV_LABEL_MOVE ||
                                    (at > 0 && label_of(table, at - 1).kind == RV_LABEL_MOVE);
        if (label.kind == RV_LABEL_MOVE && is_one_of_many) {
            rv_form_add_moves(form, value);
        } else if (value.text.size > 0) {
            rv_form_take(form, label, value);
        }
    }
    const bool has_players =
        rv_facts_have(&form->facts, RV_FACT_BLACK) && rv_facts_have(&form->facts, RV_FACT_WHITE);
    const bool is_talk =
        form->has_moves && form->moves.squares == 0 && !form->has_board && !form->has_start;
    if (is_talk ? !table->has_header || cells->count != table->count
                : !rv_form_has_game(form) && !has_players) {
        return !is_talk && cells->count == table->count;
    }
    const bool is_empty = !rv_form_has_game(form);
    form->has_moves |= is_empty;
    rv_form_submit(form, RV_FORMAT_TRANSCRIPT);
    if (is_empty) {
        rv_draft_note(form->text->paste->draft, "formats.note.no-moves",
                      rv_through(cells->items[0], cells->items[cells->count - 1]), 0);
    }
    return true;
}

static bool read_step(RvForm *form, const RvCells *cells) {
    for (int at = 0; at < cells->count; at++) {
        const RvLabel label = label_of(&form->text->table, at);
        if (label.kind == RV_LABEL_INDEX && rv_looks_like_game(cells->items[at])) {
            return false;
        }
        rv_form_take_step(form, label, cells->items[at]);
    }
    const bool is_numbered = form->step_label.number > 0;
    rv_form_end_step(form);
    // A last row may give a total or the result, and a line of talk may have a comma in it.
    if (form->moves.squares == 0 && !is_numbered && !rv_facts_have(&form->facts, RV_FACT_FORFEIT) &&
        (form->moves.count == 0 ||
         (form->moves.items[0].square == RV_NO_SQUARE && form->moves.items[0].text.size > 3))) {
        return form->moves.count == 0 && cells->count == form->text->table.count;
    }
    rv_form_submit_step(form);
    return true;
}

bool rv_read_table_row(RvText *text, RvStr line) {
    RvCells cells;
    RvForm form;
    const size_t wanted = line.size + (rv_leaves_quote_open(line) ? SURVEYED_BYTES : 0);
    char *scratch = text->scratch;
    if (!text->table.by_game && rv_read_sheet(text, line)) {
        return true;
    }
    const RvStr ahead = rv_source_text(text->source, 0, wanted);
    RvStr rest = ahead;
    rv_take_cells(&cells, &rest, text->table.delimiter);
    rv_form_init(&form, text);
    const bool is_row =
        rv_is_empty_row(&cells) || (cells.count > 1 && !is_header(text, &cells) &&
                                    (text->table.by_game ? read_game : read_step)(&form, &cells));
    rv_free_scratch(text, scratch);
    if (!is_row) {
        text->table.delimiter = 0;
        return false;
    }
    const size_t size = ahead.size - rest.size;
    rv_source_skip(text->source, size + (size == 0 || ahead.data[size - 1] != '\n'));
    return true;
}
