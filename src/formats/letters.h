// Characters as people type them, folded to the ASCII that they stand for.
#pragma once

#include "base/str.h"

// Takes one character off `rest`, and any invisible ones before it; 0 at the end. Full-width forms,
// dashes and wide spaces become ASCII, and Latin and Cyrillic capitals become small letters.
uint32_t rv_take_unusual_letter(RvStr *rest);

static inline uint32_t rv_take_letter(RvStr *rest) {
    if (rest->size == 0 || (unsigned char)rest->data[0] >= 0x80) {
        return rv_take_unusual_letter(rest);
    }
    const char letter = rv_lower(rest->data[0]);
    *rest = (RvStr){rest->data + 1, rest->size - 1};
    return (uint32_t)letter;
}

static inline uint32_t rv_peek_letter(RvStr text) {
    return rv_take_letter(&text);
}

static inline bool rv_is_digit_letter(uint32_t letter) {
    return letter >= '0' && letter <= '9';
}

// The Latin letter that a folded one looks like, or whose key types it on a Korean keyboard.
uint32_t rv_latin_twin(uint32_t letter);

// Whether `text`, folded, is one of `words`, which are in small letters and parted by spaces.
bool rv_is_among(RvStr text, const char *words);

// The place of `text` among `words`, or -1.
int rv_place_among(RvStr text, const char *words);

// Whether `text` begins with the ASCII `prefix`, in any case.
bool rv_begins_with(RvStr text, const char *prefix);

static inline bool rv_is_one_of(int byte, const char *marks) {
    while (*marks != '\0' && *marks != byte) {
        marks++;
    }
    return *marks != '\0';
}

// -1 for anything but a hexadecimal digit.
static inline int rv_hex_value(char digit) {
    const char letter = rv_lower(digit);
    return rv_is_digit(digit)               ? digit - '0'
           : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10
                                            : -1;
}

// From the start of `first` to the end of `last`, which are views of one text.
static inline RvStr rv_through(RvStr first, RvStr last) {
    return (RvStr){first.data, (size_t)(last.data - first.data) + last.size};
}

// Without the spaces and > marks that quoting puts before a line, or the spaces after it.
RvStr rv_unquoted(RvStr line);

// What was taken off `text` to leave `rest`.
static inline RvStr rv_taken(RvStr text, RvStr rest) {
    return (RvStr){text.data, text.size - rest.size};
}
