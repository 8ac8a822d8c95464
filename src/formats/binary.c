#include "formats/binary.h"

#include "formats/letters.h"

typedef struct {
    size_t offset;
    const char *bytes;
} Signature;

static const Signature PICTURES[] = {
    {0, "\x89PNG"}, {0, "\xff\xd8\xff"}, {0, "GIF87a"},   {0, "GIF89a"},   {8, "WEBPVP8"},
    {4, "ftyphei"}, {4, "ftypmif1"},     {4, "ftypavif"}, {4, "JXL \r\n"},
};
// These are short enough to begin a text, so they count only where the rest is not one.
static const Signature SHORT_PICTURES[] = {{0, "BM"}, {0, "II*"}, {0, "MM"}};
static const Signature ARCHIVES[] = {
    {0, "PK\x03\x04"}, {0, "PK\x05\x06"}, {0, "\x1f\x8b"},         {0, "7z\xbc\xaf"},
    {0, "Rar!\x1a"},   {0, "\3757zXZ"},   {0, "\x28\xb5\x2f\xfd"}, {4, "1AY&SY"},
};

static bool has_any(RvStr head, const Signature *signatures, size_t count) {
    for (size_t at = 0; at < count; at++) {
        if (rv_str_starts_with(rv_str_skip(head, signatures[at].offset), signatures[at].bytes)) {
            return true;
        }
    }
    return false;
}

static bool is_svg(RvStr head) {
    head = rv_str_trim(head);
    while (rv_begins_with(head, "<?") || rv_begins_with(head, "<!")) {
        if (rv_begins_with(head, "<!doctype svg")) {
            return true;
        }
        rv_str_cut(&head, '>');
        head = rv_str_trim(head);
    }
    return rv_begins_with(head, "<svg");
}

bool rv_is_binary(RvStr head) {
    size_t controls = 0;
    for (size_t at = 0; at < head.size; at++) {
        const unsigned char byte = (unsigned char)head.data[at];
        controls += byte < '\a' || (byte > '\r' && byte < 0x1a);
    }
    return controls > 2 && controls > head.size / 32;
}

const char *rv_refusal_by_signature(RvStr head) {
    if (has_any(head, PICTURES, RV_COUNT(PICTURES)) || is_svg(head) ||
        (has_any(head, SHORT_PICTURES, RV_COUNT(SHORT_PICTURES)) && rv_is_binary(head))) {
        return "formats.picture";
    }
    if (rv_str_starts_with(head, "%PDF-") || rv_str_starts_with(head, "\xd0\xcf\x11\xe0")) {
        return "formats.document";
    }
    return has_any(head, ARCHIVES, RV_COUNT(ARCHIVES)) ? "formats.archive" : NULL;
}
