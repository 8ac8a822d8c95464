#include "formats/paste/cells.h"

#include "formats/letters.h"

enum { LONGEST_QUOTED = 16 * 1024 };

static RvStr without_spaces(RvStr text, char delimiter) {
    while (text.size > 0 && (text.data[0] == ' ' || (text.data[0] == '\t' && delimiter != '\t'))) {
        text = rv_str_skip(text, 1);
    }
    return text;
}

static bool ends_cell(RvStr rest, char delimiter) {
    return rest.size == 0 || rest.data[0] == delimiter || rest.data[0] == '\n';
}

// A quote that is not closed at the end of a cell is a part of the text.
static bool take_quoted(RvStr *rest, char delimiter, RvStr *cell) {
    if (rest->size == 0 || rest->data[0] != '"') {
        return false;
    }
    for (size_t at = 1; at < rest->size && at < LONGEST_QUOTED; at++) {
        if (rest->data[at] != '"') {
            continue;
        }
        if (at + 1 < rest->size && rest->data[at + 1] == '"') {
            at++;
            continue;
        }
        const RvStr after = without_spaces(rv_str_skip(*rest, at + 1), delimiter);
        if (!ends_cell(after, delimiter)) {
            return false;
        }
        *cell = (RvStr){rest->data + 1, at - 1};
        *rest = after;
        return true;
    }
    return false;
}

void rv_take_cells(RvCells *cells, RvStr *rest, char delimiter) {
    while (rest->size > 0 && (rest->data[0] == '>' || rest->data[0] == ' ')) {
        *rest = rv_str_skip(*rest, 1);
    }
    // The bars of a drawn table also stand at its edges.
    const bool has_border = delimiter == '|' && rest->size > 0 && rest->data[0] == '|';
    *rest = rv_str_skip(*rest, has_border);
    cells->count = 0;
    for (bool more = true; more;) {
        RvStr cell;
        *rest = without_spaces(*rest, delimiter);
        if (!take_quoted(rest, delimiter, &cell)) {
            cell = rv_str_take(*rest, 0);
            while (cell.size < rest->size && rest->data[cell.size] != delimiter &&
                   rest->data[cell.size] != '\n') {
                cell.size++;
            }
            *rest = rv_str_skip(*rest, cell.size);
        }
        more = rest->size > 0 && rest->data[0] == delimiter;
        *rest = rv_str_skip(*rest, 1);
        cell = rv_str_trim(cell);
        if (cells->count < RV_MAX_COLUMNS && (more || !has_border || cell.size > 0)) {
            cells->items[cells->count++] = cell;
        }
    }
}

bool rv_leaves_quote_open(RvStr line) {
    bool open = false;
    for (size_t at = 0; at < line.size; at++) {
        open ^= line.data[at] == '"';
    }
    return open;
}

RvValue rv_cell_value(RvText *text, RvStr cell) {
    RvStr rest = cell;
    if (rv_str_cut(&rest, '"').size == cell.size) {
        return (RvValue){cell, cell};
    }
    RvBuffer copy = rv_scratch(text);
    for (size_t at = 0; at < cell.size; at++) {
        rv_put_char(&copy, cell.data[at]);
        at += cell.data[at] == '"' && at + 1 < cell.size && cell.data[at + 1] == '"';
    }
    return (RvValue){rv_keep_scratch(text, &copy), cell};
}
