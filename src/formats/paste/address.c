// Another site's address, with a game in its parameters or its path, or another address inside it.
#include "formats/letters.h"
#include "formats/paste/form.h"
#include "notation/link.h"

enum { FEWEST_SQUARES_IN_PATH = 3 };

RvStr rv_address_at(RvSource *source, size_t offset) {
    size_t end = offset;
    while (end - offset < 3 * RV_LINK_BYTES && rv_source_at(source, end) > ' ' &&
           !rv_is_one_of(rv_source_at(source, end), "<>\"`|[]()")) {
        end++;
    }
    // A position's side is often left after a space that nobody encoded.
    if (end - offset > RV_SQUARE_COUNT && rv_source_at(source, end) == ' ' &&
        rv_is_one_of(rv_source_at(source, end - 1), "-.XOxo*") &&
        rv_is_one_of(rv_source_at(source, end + 1), "XOxo*") &&
        (rv_source_at(source, end + 2) <= ' ' || rv_source_at(source, end + 2) == '&')) {
        for (end += 2; end - offset < 4 * RV_LINK_BYTES && rv_source_at(source, end) > ' '; end++) {
        }
    }
    return rv_source_text(source, offset, end - offset);
}

static RvValue decoded(RvText *text, RvStr value) {
    RvBuffer copy = rv_scratch(text);
    bool differs = false;
    for (size_t at = 0; at < value.size; at++) {
        const int high =
            value.data[at] == '%' && at + 2 < value.size ? rv_hex_value(value.data[at + 1]) : -1;
        const int low = high < 0 ? -1 : rv_hex_value(value.data[at + 2]);
        differs |= low >= 0 || value.data[at] == '+';
        rv_put_char(&copy, (char)(low >= 0                ? high * 16 + low
                                  : value.data[at] == '+' ? ' '
                                                          : value.data[at]));
        at += low >= 0 ? 2 : 0;
    }
    return (RvValue){differs ? rv_keep_scratch(text, &copy) : value, value};
}

static RvStr take_part(RvStr *rest, const char *ends) {
    size_t size = 0;
    while (size < rest->size && !rv_is_one_of(rest->data[size], ends)) {
        size++;
    }
    const RvStr part = rv_str_take(*rest, size);
    *rest = rv_str_skip(*rest, size);
    return part;
}

static void take_path(RvForm *form, RvStr path) {
    RvLabel label = {RV_LABEL_UNKNOWN, -1};
    while (path.size > 0) {
        const RvValue value = decoded(form->text, rv_str_cut(&path, '/'));
        // A folder called "moves" vouches for the next, but other names are only folders.
        if (rv_has_own_format(value.text) ||
            (value.text.size >= RV_SQUARE_COUNT && rv_is_board(value.text)) ||
            (rv_looks_like_game(value.text) &&
             (label.kind == RV_LABEL_MOVES || value.text.size >= 2 * FEWEST_SQUARES_IN_PATH))) {
            rv_form_take(form, (RvLabel){RV_LABEL_UNKNOWN, -1}, value);
        }
        label = rv_read_label(&form->text->paste->lexicon, value.text);
    }
}

// A key means different things at each site, so its value must bear it out.
static void take_parameter(RvForm *form, RvStr key, RvValue value) {
    RvMoves moves;
    RvLabel label = rv_read_label(&form->text->paste->lexicon, decoded(form->text, key).text);
    const bool is_only_moves = rv_is_only_moves(&moves, value.text);
    if (label.kind == RV_LABEL_MOVE && is_only_moves && moves.squares > 1) {
        label.kind = RV_LABEL_MOVES;
    } else if ((label.kind == RV_LABEL_MOVES && moves.squares == 0) ||
               label.kind == RV_LABEL_TEXT || (key.size == 1 && label.side >= 0)) {
        label = (RvLabel){RV_LABEL_UNKNOWN, -1};
    }
    rv_form_take(form, label, value);
}

static void fill(RvForm *form, RvStr address) {
    while (address.size > 0) {
        RvStr value = take_part(&address, "?&#");
        address = rv_str_skip(address, rv_begins_with(address, "&amp;") ? 5 : 1);
        const RvStr key = take_part(&value, "=");
        RvStr folders = key;
        if (value.size == 0 || rv_str_cut(&folders, '/').size < key.size) {
            take_path(form, key);
        }
        if (value.size > 1) {
            take_parameter(form, key, decoded(form->text, rv_str_skip(value, 1)));
        }
    }
}

bool rv_is_game_address(RvText *text, RvStr address) {
    RvForm form;
    RvStr rest = address;
    char *scratch = text->scratch;
    bool has_marks = false;
    for (; rest.size > 0 && !has_marks; rest = rv_str_skip(rest, 1)) {
        has_marks =
            rest.data[0] == '=' || rv_begins_with(rest, "://") || rv_begins_with(rest, "www.");
    }
    if (!has_marks) {
        return false;
    }
    rv_form_init(&form, text);
    fill(&form, address);
    rv_free_scratch(text, scratch);
    return rv_form_has_game(&form);
}

void rv_read_address(RvText *text) {
    RvForm form;
    char *scratch = text->scratch;
    const RvStr address = rv_address_at(text->source, 0);
    rv_form_init(&form, text);
    text->shared.given = 0;
    fill(&form, address);
    rv_form_submit(&form, RV_FORMAT_TRANSCRIPT);
    text->paste->telling.may_be_repeated = true;
    rv_free_scratch(text, scratch);
    rv_source_skip(text->source, address.size);
}
