// The encodings in which people save text, told apart by their bytes and by what they declare.
#pragma once

#include "base/str.h"

typedef enum {
    // Nothing but ASCII so far.
    RV_ASCII,
    RV_UTF8,
    RV_UTF16_LITTLE,
    RV_UTF16_BIG,
    RV_UTF32_LITTLE,
    RV_UTF32_BIG,
    // Windows code pages 1252 (and so Latin-1), 1251 and 949 (and so EUC-KR).
    RV_WESTERN,
    RV_CYRILLIC,
    RV_KOREAN,
    // Those of which only the ASCII is read: Shift JIS, any other that has characters of two bytes,
    // and any other at all. The rest becomes RV_REPLACEMENT_CHARACTER.
    RV_SHIFT_JIS,
    RV_OTHER_DOUBLE,
    RV_OTHER_SINGLE,
} RvEncoding;

static inline bool rv_is_foreign_encoding(RvEncoding encoding) {
    return encoding == RV_SHIFT_JIS || encoding == RV_OTHER_DOUBLE || encoding == RV_OTHER_SINGLE;
}

enum { RV_LONGEST_CHARACTER = 4 };

// By the start of a file: UTF-16 or UTF-32, or else RV_ASCII.
RvEncoding rv_wide_encoding(RvStr head);

// What the last CA[...], charset= or encoding= in the text names; RV_ASCII where there is none.
RvEncoding rv_declared_encoding(RvStr text);

// For text that is not wide, by a sample that holds its first bytes beyond ASCII. Editors change a
// file's encoding and leave its declaration, so UTF-8 is believed only where the bytes bear it out.
RvEncoding rv_narrow_encoding(RvStr sample, RvEncoding declared);

// Takes one character off `rest`, which must not be empty.
uint32_t rv_decode(RvEncoding encoding, RvStr *rest);
