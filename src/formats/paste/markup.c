// HTML and XML. The source is rewritten as the text that a browser would show, with a table's cells
// parted by tabs, and the other shapes then read that.
#include "base/utf8.h"
#include "formats/letters.h"
#include "formats/paste/shapes.h"

enum { LONGEST_TAG = 16 * 1024, LONGEST_ENTITY = 12, FEWEST_HIDDEN_SQUARES = 3 };
// The state that lasts from one piece of the text to the next.
enum { IN_ROW = 1, AFTER_CELL = 2, IN_CODE = 4, IN_COMMENT = 8, LINE_HAS_TEXT = 16 };

static const char BLOCKS[] =
    "html head body title p div br hr h1 h2 h3 h4 h5 h6 ul ol li dl pre table thead tbody "
    "caption section article header footer main nav blockquote textarea form option figure "
    "figcaption";
static const char INLINES[] = "a b i u s em strong span code tt kbd samp font small big sub sup "
                              "mark abbr label time wbr img input meta link button";
// Elements and attributes with these names give their value as a labelled line.
static const char LABELS[] = "moves transcript kifu black white event date result board position";

typedef struct {
    RvStr rest;
    char *out;
    int state;
} Markup;

// What is written never passes what has been read, as each piece is shorter than its markup.
static void put(Markup *markup, RvStr text) {
    if (text.size > 0) {
        const bool has_text = text.data[text.size - 1] != '\n';
        __builtin_memmove(markup->out, text.data, text.size);
        markup->out += text.size;
        markup->state = has_text ? markup->state | LINE_HAS_TEXT : markup->state & ~LINE_HAS_TEXT;
    }
}

static void break_line(Markup *markup) {
    put(markup, rv_str((markup->state & IN_ROW) != 0          ? " "
                       : (markup->state & LINE_HAS_TEXT) != 0 ? "\n"
                                                              : ""));
}

static RvStr name_at(RvStr text) {
    size_t size = 0;
    while (size < text.size &&
           (rv_is_letter(text.data[size]) ||
            (size > 0 && (rv_is_digit(text.data[size]) || rv_is_one_of(text.data[size], "-_"))))) {
        size++;
    }
    return rv_str_take(text, size);
}

// The size of the tag that begins the text, or 0.
static size_t tag_size(RvStr text) {
    const RvStr inside =
        rv_str_skip(text, 1 + (text.size > 1 && rv_is_one_of(text.data[1], "/!?")));
    const RvStr name = name_at(inside);
    // "<https://example.org>" and "<ann@example.org>" are no tags.
    if (name.size == 0 || name.size == inside.size ||
        !rv_is_one_of(inside.data[name.size], " \t\n/>")) {
        return 0;
    }
    for (size_t at = 1; at < text.size && at < LONGEST_TAG && text.data[at] != '<'; at++) {
        if (text.data[at] == '>') {
            return at + 1;
        }
    }
    return 0;
}

static size_t squares_at(RvStr text) {
    size_t size = 0;
    while (size + 1 < text.size && size < 2 * RV_WORD_MOVES &&
           rv_square_of((uint32_t)rv_lower(text.data[size]), (uint32_t)text.data[size + 1]) >= 0) {
        size += 2;
    }
    return size;
}

static bool opens_game(RvStr text) {
    RvMoves moves;
    const size_t size = squares_at(text);
    return size >= 2 * FEWEST_HIDDEN_SQUARES && rv_is_only_moves(&moves, rv_str_take(text, size)) &&
           rv_count_fresh(moves.items, moves.count) >= FEWEST_HIDDEN_SQUARES;
}

static bool holds_game(RvStr value) {
    for (size_t at = 0; at < value.size; at++) {
        const RvStr rest = rv_str_skip(value, at);
        if ((at == 0 || rv_is_one_of(value.data[at - 1], "=/")) && opens_game(rest)) {
            return true;
        }
        if (rv_begins_with(rest, "moves=") || rv_begins_with(rest, "moves%3d") ||
            rv_begins_with(rest, "kifu=") || (value.data[at] == '#' && rv_begins_link(rest))) {
            return true;
        }
    }
    return false;
}

// A link's target, or an attribute such as data-moves, may hold the game that the page shows.
static void put_attributes(Markup *markup, RvStr rest) {
    while (rest.size > 0) {
        RvStr name = rv_str_trim(rv_str_cut(&rest, '='));
        for (size_t at = name.size; at-- > 0;) {
            if (rv_is_space(name.data[at]) || name.data[at] == '-') {
                name = rv_str_skip(name, at + 1);
                break;
            }
        }
        if (rest.size == 0 || !rv_is_one_of(rest.data[0], "\"'")) {
            continue;
        }
        const char quote = rest.data[0];
        rest = rv_str_skip(rest, 1);
        const RvStr value = rv_str_cut(&rest, quote);
        const bool is_labelled = rv_is_among(name, LABELS) && (markup->state & IN_ROW) == 0;
        if (is_labelled || holds_game(value)) {
            break_line(markup);
            put(markup, is_labelled ? name : rv_str(""));
            put(markup, rv_str(is_labelled ? ":" : ""));
            put(markup, value);
            break_line(markup);
        }
    }
}

static void take_tag(Markup *markup, RvStr tag) {
    const bool closes = tag.data[1] == '/';
    const RvStr name = name_at(rv_str_skip(tag, 1 + closes));
    const RvStr attributes = rv_str_skip(rv_str_take(tag, tag.size - 1), 1 + closes + name.size);
    if (rv_is_among(name, "script style")) {
        markup->state |= closes || tag.data[tag.size - 2] == '/' ? 0 : IN_CODE;
    } else if (rv_is_among(name, "tr dt table") && (!closes || !rv_is_among(name, "dt"))) {
        const bool opens_row = !closes && !rv_is_among(name, "table");
        markup->state &= ~(IN_ROW | AFTER_CELL);
        break_line(markup);
        markup->state |= opens_row ? IN_ROW : 0;
    } else if (rv_is_among(name, "td th dd")) {
        const bool ends_row = closes && rv_is_among(name, "dd");
        const bool parts =
            !closes && ((markup->state & AFTER_CELL) != 0 || rv_is_among(name, "dd"));
        markup->state = ends_row ? markup->state & ~IN_ROW : markup->state | AFTER_CELL;
        put(markup, rv_str(ends_row ? "\n" : parts ? "\t" : ""));
    } else if (!closes && rv_is_among(name, LABELS)) {
        break_line(markup);
        put(markup, name);
        put(markup, rv_str(":"));
        return;
    } else if (!rv_is_among(name, INLINES) && !rv_is_among(name, "dt")) {
        break_line(markup);
    }
    put_attributes(markup, attributes);
}

static void take_entity(Markup *markup) {
    static const uint16_t NAMED[] = {'&',  '<',  '>',  '"',  '\'', ' ',  u'–',
                                     u'—', u'·', u'•', u'×', u'→', u'←', u'…'};
    RvStr after = rv_str_skip(rv_str_take(markup->rest, LONGEST_ENTITY), 1);
    const size_t most = after.size;
    const RvStr name = rv_str_cut(&after, ';');
    const int known = rv_place_among(
        name, "amp lt gt quot apos nbsp ndash mdash middot bull times rarr larr hellip");
    const bool is_hex = rv_begins_with(name, "#x");
    uint32_t character = known >= 0 ? NAMED[known] : 0;
    for (size_t at = 1 + is_hex; at < name.size && name.data[0] == '#'; at++) {
        character = character * (is_hex ? 16 : 10) + (uint32_t)rv_hex_value(name.data[at]);
    }
    const bool is_entity = name.size < most && character != 0 && character <= 0x10ffff;
    char memory[8];
    RvBuffer text = RV_BUFFER(memory);
    rv_put_utf8(&text, !is_entity ? '&' : character == 0xa0 || character == '\r' ? ' ' : character);
    markup->rest = rv_str_skip(markup->rest, is_entity ? name.size + 2 : 1);
    put(markup, rv_str_take(rv_buffer_str(&text), name.size + 2));
}

// Of a script, only a transcript in quotes is kept.
static void take_hidden(Markup *markup) {
    const RvStr rest = markup->rest;
    const bool in_comment = (markup->state & IN_COMMENT) != 0;
    markup->rest = rv_str_skip(rest, 1);
    if (in_comment ? rv_begins_with(rest, "-->")
                   : rv_begins_with(rest, "</script") || rv_begins_with(rest, "</style")) {
        markup->state &= ~(IN_CODE | IN_COMMENT);
        markup->rest = in_comment ? rv_str_skip(rest, 3) : rest;
    } else if (!in_comment && rv_is_one_of(rest.data[0], "\"'") && opens_game(markup->rest)) {
        RvStr game = rv_str_take(markup->rest, 4 * RV_WORD_MOVES);
        const size_t most = game.size;
        game = rv_str_cut(&game, rest.data[0]);
        if (game.size < most) {
            markup->rest = rv_str_skip(markup->rest, game.size + 1);
            break_line(markup);
            put(markup, game);
            break_line(markup);
        }
    }
}

static void take_next(Markup *markup) {
    const RvStr rest = markup->rest;
    const char byte = rest.data[0];
    const size_t size = byte == '<' ? tag_size(rest) : 0;
    if ((markup->state & (IN_CODE | IN_COMMENT)) != 0) {
        take_hidden(markup);
    } else if (byte == '<' && (rv_begins_with(rest, "<!--") || rv_begins_with(rest, "<![cdata["))) {
        markup->state |= rest.data[2] == '-' ? IN_COMMENT : 0;
        markup->rest = rv_str_skip(rest, rest.data[2] == '-' ? 4 : sizeof "<![cdata[" - 1);
    } else if (size > 0) {
        markup->rest = rv_str_skip(rest, size);
        take_tag(markup, rv_str_take(rest, size));
    } else if (byte == '&') {
        take_entity(markup);
    } else {
        markup->rest = rv_str_skip(rest, 1);
        put(markup, (markup->state & IN_ROW) != 0 && rv_is_space(byte) ? rv_str(" ")
                                                                       : rv_str_take(rest, 1));
    }
}

static RvRewritten rewrite(int *state, char *text, size_t size, bool last) {
    Markup markup = {{text, size}, text, *state};
    while (markup.rest.size > (last ? 0 : LONGEST_TAG)) {
        take_next(&markup);
    }
    *state = markup.state;
    return (RvRewritten){size - markup.rest.size, (size_t)(markup.out - text)};
}

// A speaker's name such as <mira> is no markup, so a tag must be one of HTML's, or a closing one.
static bool has_markup(RvStr line) {
    for (bool first = true; line.size > 0; first = false) {
        const bool leads = rv_str_trim(rv_str_cut(&line, '<')).size == 0 && first;
        const bool closes = rv_begins_with(line, "/");
        const RvStr name = name_at(rv_str_skip(line, closes));
        const RvStr after = rv_str_skip(line, closes + name.size);
        const bool is_tag =
            name.size > 0 && (after.size == 0 || rv_is_one_of(after.data[0], closes ? ">" : " />"));
        const bool is_known = rv_is_among(name, BLOCKS) ||
                              rv_is_among(name, "tr td th script style meta") ||
                              (rv_begins_with(after, " ") && rv_is_among(name, INLINES));
        if (rv_begins_with(line, "!doctype ") || rv_begins_with(line, "?xml ") ||
            rv_begins_with(line, "!--") ||
            (is_tag && (closes || ((leads || rv_is_among(name, "br")) && is_known)))) {
            return true;
        }
    }
    return false;
}

bool rv_begin_markup(RvText *text, RvStr line) {
    return has_markup(line) && rv_source_rewrite(text->source, rewrite);
}
