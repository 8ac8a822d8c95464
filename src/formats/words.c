#include "formats/words.h"

#include "formats/letters.h"

static const char PASSES[] =
    "pa pas pass ps p passes passed skip пас пропуск пропускає пропускають "
    "패스 통과 쉼 한수쉼 パス";
static const char FILLERS[] =
    "black white b w чорні білі 흑 백 黒 白 x o move turn ply and then хід ходу і й та потім далі "
    "수 번 번째 수째 한 그리고 다음";
// The first fillers name Black and White by turns.
enum { SIDE_WORDS = 10, LONGEST_BRACKETED = 400 };

// Korean, Japanese and Chinese are written right against moves, so they make words of their own.
typedef enum { GAP, ALPHABET, SYLLABLES } Script;

bool rv_is_pass_word(RvStr text) {
    return rv_is_among(text, PASSES);
}

int rv_square_of(uint32_t letter, uint32_t digit) {
    const uint32_t column = (letter < 0x80 ? letter : rv_latin_twin(letter)) - 'a';
    const uint32_t row = digit - '1';
    return column < 8 && row < 8 ? (int)(row * 8 + column) : RV_NO_SQUARE;
}

static Script script_of(uint32_t letter, RvStr after) {
    if (letter < 0x80) {
        return rv_is_letter((char)letter) || rv_is_digit((char)letter) ? ALPHABET : GAP;
    }
    if (letter >= 0x3040 && letter <= 0xd7ff && letter != u'・') {
        const bool typed_as_move = rv_square_of(letter, rv_peek_letter(after)) != RV_NO_SQUARE;
        return typed_as_move ? ALPHABET : SYLLABLES;
    }
    return letter >= 0xc0 && letter < 0x2000 && letter != u'×' ? ALPHABET : GAP;
}

static Script skip_gap(RvStr *rest, RvWord *word) {
    word->after_label = false;
    word->bracket = (RvStr){NULL, 0};
    word->side = -1;
    word->gap = (RvStr){rest->data, 0};
    for (RvStr after = *rest; after.size > 0; *rest = after) {
        const uint32_t letter = rv_take_letter(&after);
        const Script script = script_of(letter, after);
        if (script != GAP) {
            word->gap.size = (size_t)(rest->data - word->gap.data);
            return script;
        }
        word->after_label |= letter == ':' || letter == ']' || letter == '>';
        if (letter == '(' || letter == '{' || letter == '[') {
            word->bracket = after;
        } else if (letter == ')' || letter == '}' || letter == ']') {
            word->bracket = (RvStr){NULL, 0};
        } else if (letter == u'○' || letter == u'⚪' || letter == u'⚫') {
            word->side = letter == u'⚫' ? RV_BLACK : RV_WHITE;
        }
    }
    return GAP;
}

// Letters or digits in a row, with the place and value of the last one.
typedef struct {
    RvStr text;
    int count;
    uint32_t first;
    uint32_t last;
    RvStr from_last;
} Stretch;

static inline Stretch take_stretch(RvStr *rest, Script script, bool digits) {
    const RvStr start = *rest;
    Stretch stretch = {.from_last = start};
    for (RvStr after = start; after.size > 0; *rest = after) {
        const uint32_t letter = rv_take_letter(&after);
        if (rv_is_digit_letter(letter) != digits || script_of(letter, after) != script) {
            break;
        }
        stretch.first = stretch.count++ == 0 ? letter : stretch.first;
        stretch.last = letter;
        stretch.from_last = *rest;
    }
    stretch.text = rv_taken(start, *rest);
    return stretch;
}

static int value_of(RvStr digits) {
    int value = 0;
    while (digits.size > 0 && value < INT16_MAX / 10) {
        value = value * 10 + (int)(rv_take_letter(&digits) - '0');
    }
    return value < 0 ? 0 : value;
}

static void add_move(RvWord *word, int square, RvStr text) {
    if (word->count < RV_WORD_MOVES) {
        word->moves[word->count++] = (RvWrittenMove){.square = square, .text = text};
        word->squares += square >= 0;
    }
}

// Letters that are no column: a pass, or else junk, whose size it returns.
static int add_letters(RvWord *word, RvStr text, int count) {
    const bool pass = rv_is_pass_word(text) || rv_is_among(text, "papa passpass");
    add_move(word, pass ? RV_WRITTEN_PASS : RV_NO_SQUARE, text);
    return pass ? 0 : count;
}

// In "1.f52.d6" the 2 numbers the next move.
static bool runs_into_number(Stretch digits, RvStr rest) {
    const uint32_t mark = rv_take_letter(&rest);
    const uint32_t letter = rv_take_letter(&rest);
    return digits.count <= 3 && digits.last + digits.first != '1' + '0' &&
           (mark == '.' || mark == ')') &&
           rv_square_of(letter, rv_peek_letter(rest)) != RV_NO_SQUARE;
}

// Returns how many of its letters fit no move.
static int take_moves(RvStr *rest, RvWord *word) {
    int junk = 0;
    for (;;) {
        const Stretch letters = take_stretch(rest, ALPHABET, false);
        const Stretch digits = take_stretch(rest, ALPHABET, true);
        if (digits.count == 0) {
            const int column = letters.count == 1 ? rv_square_of(letters.last, '1') : -1;
            word->loose_column = column;
            return junk + (letters.count > 0 ? add_letters(word, letters.text, letters.count) : 0);
        }
        const bool has_row = digits.count == 1 || runs_into_number(digits, *rest);
        const int square = has_row ? rv_square_of(letters.last, digits.first) : RV_NO_SQUARE;
        const bool names_side = letters.count == 2 && square >= 0 && word->count == 0 &&
                                (letters.first == 'b' || letters.first == 'w');
        if (letters.count > 1 && !names_side) {
            const RvStr before = {letters.text.data,
                                  (size_t)(letters.from_last.data - letters.text.data)};
            junk += add_letters(word, before, letters.count - 1);
        }
        if (names_side) {
            word->side = letters.first == 'b' ? RV_BLACK : RV_WHITE;
        }
        if (has_row && digits.count > 1) {
            RvStr number = digits.text;
            rv_take_letter(&number);
            word->number_after = value_of(number);
        }
        junk += has_row || digits.count == 2 ? 0 : digits.count;
        add_move(word, square, rv_taken(letters.from_last, *rest));
    }
}

static RvWordKind judge(RvWord *word, int junk) {
    if (word->count == 0) {
        return RV_WORD_NUMBER;
    }
    // Mail addresses and hashes are full of what looks like squares.
    if ((word->next == '@' && (word->count > word->squares || word->count == 1)) ||
        (junk > 0 && word->number >= 0 && word->moves[0].square < 0)) {
        return RV_WORD_TALK;
    }
    if (junk == 0) {
        return word->number >= 0 && word->squares == 0 ? RV_WORD_TALK : RV_WORD_OF_MOVES;
    }
    const bool opens_well =
        word->count > 2 && word->moves[0].square >= 0 && word->moves[1].square >= 0;
    if (opens_well || (word->squares >= 3 && junk < word->squares * 2)) {
        return RV_WORD_OF_MOVES;
    }
    const int filler = rv_place_among(word->text, FILLERS);
    word->side = filler >= 0 && filler < SIDE_WORDS ? filler % 2 : -1;
    return filler >= 0 ? RV_WORD_FILLER : RV_WORD_TALK;
}

static bool take_address(RvStr *rest) {
    if (!rv_begins_with(*rest, "http://") && !rv_begins_with(*rest, "https://") &&
        !rv_begins_with(*rest, "www.")) {
        return false;
    }
    size_t size = 0;
    while (size < rest->size && (unsigned char)rest->data[size] > ' ') {
        size++;
    }
    *rest = rv_str_skip(*rest, size);
    return true;
}

// Its hexadecimal digits often look like squares.
static bool take_uuid(RvStr *rest) {
    static const char SHAPE[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    if (rest->size < sizeof SHAPE - 1 || rest->data[8] != '-') {
        return false;
    }
    bool is_squares = true;
    for (size_t at = 0; SHAPE[at] != '\0'; at++) {
        if (SHAPE[at] == '-' ? rest->data[at] != '-' : rv_hex_value(rest->data[at]) < 0) {
            return false;
        }
        is_squares &= at < 24 || rv_is_digit(rest->data[at]) == (at % 2 == 1);
    }
    *rest = rv_str_skip(*rest, is_squares ? 0 : sizeof SHAPE - 1);
    return !is_squares;
}

static void clear(RvWord *word) {
    word->count = word->squares = word->number_after = 0;
    word->number = word->loose_column = -1;
}

bool rv_take_word(RvStr *rest, RvWord *word) {
    const Script script = skip_gap(rest, word);
    const RvStr start = *rest;
    clear(word);
    if (script == GAP) {
        return false;
    }
    int junk = 1;
    if (take_address(rest) || take_uuid(rest)) {
        add_move(word, RV_NO_SQUARE, start);
    } else if (script == SYLLABLES) {
        junk = add_letters(word, take_stretch(rest, SYLLABLES, false).text, 1);
    } else {
        const Stretch digits = take_stretch(rest, ALPHABET, true);
        if (digits.count > 0) {
            word->number = value_of(digits.text);
        }
        junk = take_moves(rest, word);
    }
    word->text = rv_taken(start, *rest);
    word->next = rv_peek_letter(*rest);
    word->kind = judge(word, junk);
    word->moves[0].opens_word = word->count;
    return true;
}

// Not part of a time, a date, a decimal or a signed score.
static bool stands_alone(const RvWord *word, RvStr rest) {
    const char before = (char)(word->gap.size > 0 ? word->gap.data[word->gap.size - 1] : ' ');
    const bool runs_on = word->next != ' ' && word->next != '\t' && word->next != ',' &&
                         word->next != ';' && word->next != '|' &&
                         rv_is_digit_letter(rv_peek_letter(rv_str_skip(rest, 1)));
    return !runs_on && before != '+' && before != '-' && before != '$' &&
           (word->gap.size != 1 || (before != ':' && before != '.' && before != '/'));
}

void rv_label_word(RvMoveLabel *label, RvWord *word, RvStr rest, bool begins_line) {
    if (word->kind == RV_WORD_TALK) {
        *label = (RvMoveLabel){0};
        return;
    }
    if (word->number >= 0 && stands_alone(word, rest)) {
        const bool dotted =
            word->kind == RV_WORD_NUMBER &&
            (word->next == '.' || (word->next == ')' && word->bracket.data == NULL));
        if (dotted || !label->sure) {
            *label = (RvMoveLabel){.number = (int16_t)word->number, .sure = dotted || begins_line};
        }
    }
    if (word->side >= 0 && word->kind != RV_WORD_NUMBER) {
        label->has_side = true;
        label->side = (RvColor)word->side;
    }
    if (word->kind == RV_WORD_OF_MOVES) {
        label->has_side &= word->count == 1;
        word->moves[0].label = *label;
        *label =
            (RvMoveLabel){.number = (int16_t)word->number_after, .sure = word->number_after > 0};
    }
}

RvStr rv_take_bracketed(const RvWord *word, RvStr *rest) {
    RvStr after = word->bracket;
    for (int depth = 1; after.size > 0 && word->bracket.size - after.size < LONGEST_BRACKETED;) {
        const RvStr inside = rv_taken(word->bracket, after);
        const uint32_t letter = rv_take_letter(&after);
        depth += (letter == '(' || letter == '{' || letter == '[') -
                 (letter == ')' || letter == '}' || letter == ']');
        if (depth == 0) {
            *rest = after.size < rest->size ? after : *rest;
            return inside;
        }
    }
    return (RvStr){NULL, 0};
}

bool rv_read_spaced_moves(RvStr line, RvWord *word) {
    clear(word);
    while (skip_gap(&line, word) != GAP) {
        const RvStr start = line;
        const Stretch letters = take_stretch(&line, ALPHABET, false);
        const size_t before_gap = line.size;
        skip_gap(&line, word);
        const bool parted = line.size < before_gap;
        const Stretch digits = take_stretch(&line, ALPHABET, true);
        if (letters.count != 1 || digits.count != 1 || (word->count == 0 && !parted)) {
            return false;
        }
        add_move(word, rv_square_of(letters.last, digits.last), rv_taken(start, line));
    }
    word->kind = RV_WORD_OF_MOVES;
    // "B 1" alone is more likely a heading.
    return word->squares >= 2 || (word->squares == 1 && word->moves[0].square % 8 != 1);
}
