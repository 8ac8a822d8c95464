#include "formats/encoding.h"

#include "base/utf8.h"
#include "formats/code_pages.h"
#include "formats/letters.h"

static unsigned byte_at(RvStr text, size_t at) {
    return at < text.size ? (unsigned char)text.data[at] : 0;
}

RvEncoding rv_wide_encoding(RvStr head) {
    const unsigned first = byte_at(head, 0) << 8 | byte_at(head, 1);
    const unsigned second = byte_at(head, 2) << 8 | byte_at(head, 3);
    if (first == 0xfffe) {
        return second == 0 && head.size >= 4 ? RV_UTF32_LITTLE : RV_UTF16_LITTLE;
    }
    if (first == 0xfeff || (first == 0 && second == 0xfeff)) {
        return first == 0 ? RV_UTF32_BIG : RV_UTF16_BIG;
    }
    // With no byte order mark, ASCII letters and spaces show as a zero in one half of a pair.
    size_t zeros[2] = {0};
    for (size_t at = 0; at < head.size; at++) {
        zeros[at % 2] += head.data[at] == 0;
    }
    if (zeros[0] + zeros[1] <= head.size / 16) {
        return RV_ASCII;
    }
    if (zeros[1] > 4 * zeros[0]) {
        return RV_UTF16_LITTLE;
    }
    return zeros[0] > 4 * zeros[1] ? RV_UTF16_BIG : RV_ASCII;
}

static bool is_mostly_utf8(RvStr sample) {
    int lead = 0;
    while (sample.size > 0) {
        const size_t before = sample.size;
        if (rv_utf8_next(&sample) >= 0x80) {
            lead += before - sample.size > 1 ? 1 : -1;
        }
    }
    return lead > 0;
}

static bool is_mostly_korean(RvStr sample) {
    int lead = 0;
    for (size_t at = 0; at < sample.size; at++) {
        const unsigned byte = byte_at(sample, at);
        if (byte >= 0x80) {
            const unsigned next = byte_at(sample, at + 1);
            const bool fits = next > 0xa0 && rv_korean_character(byte, next) != 0;
            lead += fits ? 1 : -2;
            at += fits;
        }
    }
    return lead > 0;
}

// An accented letter stands among ASCII letters; a Cyrillic one among its own kind or before a row.
static bool is_mostly_cyrillic(RvStr sample) {
    int lead = 0;
    for (size_t at = 0; at < sample.size; at++) {
        if (byte_at(sample, at) >= 0xc0) {
            const char next = (char)byte_at(sample, at + 1);
            const bool by_latin =
                rv_is_letter(next) || (at > 0 && rv_is_letter(sample.data[at - 1]));
            lead += by_latin ? -1 : (unsigned char)next >= 0xb2 || rv_is_digit(next);
        }
    }
    return lead > 0;
}

// Its kana and commonest kanji begin with bytes that the other code pages keep for punctuation.
static bool has_shift_jis(RvStr sample) {
    for (size_t at = 0; at < sample.size; at++) {
        if (byte_at(sample, at) >= 0x80) {
            return byte_at(sample, at) - 0x81 < 0x1f && byte_at(sample, at + 1) >= 0x40 &&
                   byte_at(sample, at + 2) - 0x81 < 0x1f && byte_at(sample, at + 3) >= 0x40 &&
                   byte_at(sample, at + 1) != byte_at(sample, at);
        }
    }
    return false;
}

static RvEncoding encoding_named(RvStr text) {
    static const struct {
        const char *names;
        RvEncoding encoding;
    } KNOWN[] = {
        {"iso88591 iso885915 latin1 windows1252 cp1252", RV_WESTERN},
        {"windows1251 cp1251", RV_CYRILLIC},
        {"euckr cp949 ms949 windows949 uhc ksc56011987", RV_KOREAN},
        {"shiftjis sjis xsjis cp932 ms932 windows31j", RV_SHIFT_JIS},
        {"eucjp gb2312 gbk gb18030 cp936 big5 cp950", RV_OTHER_DOUBLE},
        {"iso88592 iso88595 iso88597 iso88599 latin2 windows1250 windows1253 windows1254 "
         "windows1257 cp1250 cp866 koi8r koi8u tis620",
         RV_OTHER_SINGLE},
    };
    char memory[16];
    RvBuffer name = RV_BUFFER(memory);
    text = rv_str_skip(text, rv_begins_with(text, "\"") || rv_begins_with(text, "'"));
    for (size_t at = 0; at < text.size && at < sizeof memory; at++) {
        if (rv_is_letter(text.data[at]) || rv_is_digit(text.data[at])) {
            rv_put_char(&name, text.data[at]);
        } else if (text.data[at] != '-' && text.data[at] != '_') {
            break;
        }
    }
    for (size_t at = 0; at < RV_COUNT(KNOWN); at++) {
        if (rv_is_among(rv_buffer_str(&name), KNOWN[at].names)) {
            return KNOWN[at].encoding;
        }
    }
    return RV_ASCII;
}

RvEncoding rv_declared_encoding(RvStr text) {
    static const char *const OPENINGS[] = {"ca[", "charset=", "encoding="};
    RvEncoding declared = RV_ASCII;
    for (; text.size > 0; text = rv_str_skip(text, 1)) {
        for (size_t at = 0; at < RV_COUNT(OPENINGS); at++) {
            if (rv_lower(text.data[0]) == OPENINGS[at][0] && rv_begins_with(text, OPENINGS[at])) {
                declared = encoding_named(rv_str_skip(text, rv_str(OPENINGS[at]).size));
            }
        }
    }
    return declared;
}

RvEncoding rv_narrow_encoding(RvStr sample, RvEncoding declared) {
    if (is_mostly_utf8(sample)) {
        return RV_UTF8;
    }
    if (declared != RV_ASCII) {
        return declared;
    }
    if (is_mostly_korean(sample)) {
        return RV_KOREAN;
    }
    if (has_shift_jis(sample)) {
        return RV_SHIFT_JIS;
    }
    return is_mostly_cyrillic(sample) ? RV_CYRILLIC : RV_WESTERN;
}

static uint32_t take_unit(RvStr *rest, size_t size, bool little) {
    uint32_t unit = 0;
    for (size_t at = 0; at < size; at++) {
        unit = unit << 8 | byte_at(*rest, little ? size - 1 - at : at);
    }
    const bool whole = rest->size >= size;
    *rest = rv_str_skip(*rest, size);
    return whole ? unit : RV_REPLACEMENT_CHARACTER;
}

static uint32_t take_utf16(RvStr *rest, bool little) {
    const uint32_t high = take_unit(rest, 2, little);
    RvStr after = *rest;
    const uint32_t low = take_unit(&after, 2, little);
    if (high >> 10 != 0xd800 >> 10 || low >> 10 != 0xdc00 >> 10) {
        return high;
    }
    *rest = after;
    return 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
}

static uint32_t take_korean(RvStr *rest) {
    const unsigned lead = take_unit(rest, 1, true);
    const uint32_t character = lead < 0x80 ? lead : rv_korean_character(lead, byte_at(*rest, 0));
    if (lead >= 0x80 && (character != 0 || byte_at(*rest, 0) >= 0x80)) {
        *rest = rv_str_skip(*rest, 1);
    }
    return lead >= 0x80 && character == 0 ? RV_REPLACEMENT_CHARACTER : character;
}

// The second byte of a character may be that of \ or ], so the two are passed over together.
static uint32_t take_foreign(RvEncoding encoding, RvStr *rest) {
    const unsigned lead = take_unit(rest, 1, true);
    const bool single =
        encoding == RV_OTHER_SINGLE || (encoding == RV_SHIFT_JIS && lead - 0xa0 < 0x40);
    if (lead >= 0x80 && !single && byte_at(*rest, 0) >= 0x40) {
        *rest = rv_str_skip(*rest, 1);
    }
    return lead < 0x80 ? lead : RV_REPLACEMENT_CHARACTER;
}

// Files pieced together from several sources mix Latin-1 into UTF-8.
static uint32_t take_utf8(RvStr *rest) {
    const RvStr text = *rest;
    const uint32_t character = rv_utf8_next(rest);
    return text.size - rest->size == 1 ? rv_western_character(byte_at(text, 0)) : character;
}

uint32_t rv_decode(RvEncoding encoding, RvStr *rest) {
    switch (encoding) {
    case RV_UTF16_LITTLE:
    case RV_UTF16_BIG:
        return take_utf16(rest, encoding == RV_UTF16_LITTLE);
    case RV_UTF32_LITTLE:
    case RV_UTF32_BIG:
        return take_unit(rest, 4, encoding == RV_UTF32_LITTLE);
    case RV_WESTERN:
        return rv_western_character(take_unit(rest, 1, true));
    case RV_CYRILLIC:
        return rv_cyrillic_character(take_unit(rest, 1, true));
    case RV_KOREAN:
        return take_korean(rest);
    default:
        return rv_is_foreign_encoding(encoding) ? take_foreign(encoding, rest) : take_utf8(rest);
    }
}
