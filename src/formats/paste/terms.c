#include "formats/paste/terms.h"

#include "base/utf8.h"
#include "formats/letters.h"
#include "formats/paste/vocabulary.h"
#include "formats/words.h"

enum { LONGEST_WORD = 48, MOST_PARTS = 4, LARGEST_NUMBER = 99999 };

#define WORDS_OF(kind, words) " " words
static const char WORDS[] = RV_VOCABULARY(WORDS_OF) " ";

static size_t first_slot(RvStr word) {
    uint32_t hash = 0;
    for (size_t at = 0; at < word.size; at++) {
        hash = (hash + (unsigned char)word.data[at]) * 0x9e3779b1U;
    }
    return (hash >> 16) % RV_LEXICON_SLOTS;
}

static RvStr word_at(size_t place) {
    RvStr rest = {WORDS + place, sizeof WORDS - 1 - place};
    return rv_str_cut(&rest, ' ');
}

void rv_lexicon_init(RvLexicon *lexicon) {
#define GROUP_OF(kind, words) {RV_TERM_##kind, sizeof(words)},
    static const struct {
        uint8_t kind;
        uint16_t size;
    } GROUPS[] = {RV_VOCABULARY(GROUP_OF)};
    *lexicon = (RvLexicon){0};
    size_t place = 1;
    for (size_t group = 0; group < RV_COUNT(GROUPS); group++) {
        for (const size_t end = place + GROUPS[group].size; place < end;) {
            const RvStr word = word_at(place);
            size_t slot = first_slot(word);
            while (lexicon->places[slot] != 0) {
                slot = (slot + 1) % RV_LEXICON_SLOTS;
            }
            lexicon->places[slot] = (uint16_t)place;
            lexicon->kinds[slot] = GROUPS[group].kind;
            place += word.size + 1;
        }
    }
}

static RvTermKind look_up(const RvLexicon *lexicon, RvStr word) {
    for (size_t slot = first_slot(word); lexicon->places[slot] != 0;
         slot = (slot + 1) % RV_LEXICON_SLOTS) {
        if (rv_str_compare(word_at(lexicon->places[slot]), word) == 0) {
            return (RvTermKind)lexicon->kinds[slot];
        }
    }
    return RV_TERM_UNKNOWN;
}

// Takes the longest known word off the front. Single letters make no compounds, or "Bo" would be
// one.
static RvTermKind take_part(const RvLexicon *lexicon, RvStr *word, bool is_whole) {
    for (size_t size = word->size; size > 0; size--) {
        const RvStr part = rv_str_take(*word, size);
        RvStr after_first = part;
        const bool is_letter = rv_utf8_next(&after_first) < 0x3040 && after_first.size == 0;
        const RvTermKind kind = look_up(lexicon, part);
        if (kind != RV_TERM_UNKNOWN && (!is_letter || (is_whole && size == word->size))) {
            *word = rv_str_skip(*word, size);
            return kind;
        }
    }
    return RV_TERM_UNKNOWN;
}

static void add(RvTerms *terms, RvTerm term) {
    if (terms->count == RV_MOST_TERMS) {
        term.kind = RV_TERM_UNKNOWN;
    } else {
        terms->items[terms->count++] = term;
    }
    terms->kinds |= (uint64_t)1 << term.kind;
}

static void add_word(const RvLexicon *lexicon, RvTerms *terms, RvTerm term, RvStr folded) {
    RvTermKind parts[MOST_PARTS];
    int count = 0;
    term.is_disc = rv_is_among(folded, "x o");
    while (folded.size > 0 && count < MOST_PARTS) {
        parts[count] = take_part(lexicon, &folded, count == 0);
        if (parts[count++] == RV_TERM_UNKNOWN) {
            break;
        }
    }
    for (int at = 0; at < (folded.size > 0 ? 1 : count); at++) {
        term.kind = folded.size > 0 ? RV_TERM_UNKNOWN : parts[at];
        add(terms, term);
    }
}

static bool is_word_letter(uint32_t letter) {
    return letter < 0x80 ? rv_is_letter((char)letter)
                         : (letter >= 0xc0 && letter < 0x2000 && letter != u'×') ||
                               (letter >= 0x3040 && letter <= 0xd7ff && letter != u'・');
}

static void take_word(const RvLexicon *lexicon, RvStr *rest, RvTerms *terms, int clause) {
    char memory[LONGEST_WORD];
    RvBuffer folded = RV_BUFFER(memory);
    const RvStr start = *rest;
    uint32_t last = 0;
    for (RvStr after = start; after.size > 0; *rest = after) {
        uint32_t letter = rv_take_letter(&after);
        const bool in_word = (letter == '\'' || letter == u'’') && last >= 0x400 && last < 0x500;
        if (!is_word_letter(letter) && !in_word) {
            break;
        }
        letter = in_word ? '\'' : letter >= 0xc0 && letter < 0xdf ? letter + 0x20 : letter;
        rv_put_utf8(&folded, last = letter);
    }
    RvStr digits = *rest;
    // The b of "b4" is no side.
    if (folded.size == 1 && rv_square_of(last, rv_take_letter(&digits)) >= 0 &&
        !rv_is_digit_letter(rv_peek_letter(digits))) {
        rv_put_char(&folded, '?');
    } else if (folded.size == 2 && (last == u'х' || last == u'о')) {
        rv_buffer_clear(&folded);
        rv_put_char(&folded, (char)rv_latin_twin(last));
    }
    add_word(lexicon, terms, (RvTerm){.text = rv_taken(start, *rest), .clause = clause},
             rv_buffer_str(&folded));
}

static int take_digits(RvStr *rest) {
    int value = 0;
    for (RvStr after = *rest; after.size > 0; *rest = after) {
        const uint32_t letter = rv_take_letter(&after);
        if (!rv_is_digit_letter(letter)) {
            break;
        }
        value = value > LARGEST_NUMBER ? value : value * 10 + (int)(letter - '0');
    }
    return value;
}

static void take_number(RvStr *rest, RvTerms *terms, int clause) {
    const RvStr start = *rest;
    RvTerm term = {.kind = RV_TERM_NUMBER, .numbers = {take_digits(rest)}, .clause = clause};
    RvStr after = rv_str_trim(*rest);
    const uint32_t mark = rv_take_letter(&after);
    after = rv_str_trim(after);
    if ((mark == '-' || mark == ':' || mark == u'대') &&
        rv_is_digit_letter(rv_peek_letter(after))) {
        term.kind = RV_TERM_PAIR;
        term.numbers[1] = take_digits(&after);
        *rest = rv_str_skip(*rest, (size_t)(after.data - rest->data));
    }
    term.text = rv_taken(start, *rest);
    add(terms, term);
}

// A star is Black's disc where it stands by itself, and otherwise emphasis.
static RvTermKind kind_of_sign(uint32_t before, uint32_t sign, uint32_t after) {
    const bool alone =
        (before == ' ' || before == '(') && (after == 0 || rv_is_one_of((int)after, " :)"));
    if (sign == u'●' || sign == u'⚫' || (sign == '*' && alone)) {
        return RV_TERM_BLACK;
    }
    if (sign == u'○' || sign == u'⚪') {
        return RV_TERM_WHITE;
    }
    return sign == '#' || sign == u'№' ? RV_TERM_INDEX : RV_TERM_UNKNOWN;
}

void rv_read_terms(const RvLexicon *lexicon, RvStr text, RvTerms *terms) {
    terms->count = 0;
    terms->kinds = 0;
    uint32_t before = ' ';
    for (int clause = 0; text.size > 0;) {
        RvStr after = text;
        const uint32_t letter = rv_take_letter(&after);
        if (terms->count == RV_MOST_TERMS) {
            terms->kinds |= RV_TERM(UNKNOWN);
            return;
        }
        if (is_word_letter(letter)) {
            take_word(lexicon, &text, terms, clause);
        } else if (rv_is_digit_letter(letter)) {
            take_number(&text, terms, clause);
        } else {
            const RvTermKind kind = kind_of_sign(before, letter, rv_peek_letter(after));
            if (kind != RV_TERM_UNKNOWN) {
                add(terms,
                    (RvTerm){kind, rv_taken(text, after), .is_disc = true, .clause = clause});
            }
            clause += letter == u'·' || letter == u'。' ||
                      (letter < 0x80 && rv_is_one_of((int)letter, ",;.!?|"));
            text = after;
        }
        before = letter;
    }
}

int rv_side_named(const RvLexicon *lexicon, RvStr text) {
    RvTerms terms;
    rv_read_terms(lexicon, text, &terms);
    const uint64_t kinds = terms.kinds & ~RV_TERM(FILLER);
    return kinds == RV_TERM(BLACK) ? 0 : kinds == RV_TERM(WHITE) ? 1 : -1;
}
