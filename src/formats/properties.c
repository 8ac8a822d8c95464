#include "formats/properties.h"

#include "formats/letters.h"

enum { LONGEST_OPENING = 64, HEAD_BYTES = 256 };

static size_t skip_blanks(RvSource *source, size_t offset, size_t end) {
    while (offset < end && (rv_is_space((char)rv_source_at(source, offset)) ||
                            rv_source_at(source, offset) == '>')) {
        offset++;
    }
    return offset;
}

// A wink in a message is no game, so a property must follow the "(;".
bool rv_begins_properties(RvSource *source, size_t offset) {
    const size_t end = offset + LONGEST_OPENING;
    offset = skip_blanks(source, offset + 1, end);
    if (rv_source_at(source, offset) != ';') {
        return false;
    }
    while (offset < end && rv_source_at(source, offset) == ';') {
        offset = skip_blanks(source, offset + 1, end);
    }
    const size_t key = offset;
    while (offset < end && rv_is_letter((char)rv_source_at(source, offset))) {
        offset++;
    }
    return offset > key && rv_source_at(source, skip_blanks(source, offset, end)) == '[';
}

// GGF names its game in words where SGF numbers it, and has no nodes.
static bool is_sgf(RvProperties head) {
    bool ggf = false;
    while (rv_properties_next(&head) && rv_properties_mover(&head) < 0) {
        const int key = rv_properties_key(&head, "gm bo ty ff sz ab");
        if (key >= 3) {
            return true;
        }
        ggf |= key > 0 || (key == 0 && !rv_is_digit_letter(rv_peek_letter(head.value)));
    }
    return !ggf;
}

// Returns the offset of the closing bracket, or of what shows that the value was cut off.
static size_t find_value_end(RvSource *source, size_t offset, bool escapes) {
    bool wrapped = false;
    for (;; offset++) {
        const int byte = rv_source_at(source, offset);
        wrapped |= byte == '\n';
        if (byte == ']' || byte == RV_END_OF_TEXT ||
            (byte == '(' && wrapped && !escapes && rv_begins_properties(source, offset))) {
            return offset;
        }
        offset += byte == '\\' && escapes;
    }
}

// A game that was cut off ends where the next one begins.
static bool begins_next_game(RvSource *source, size_t offset, bool sgf) {
    const RvStr key = rv_source_text(source, offset + 2, 3);
    const bool is_root = rv_begins_with(key, "gm[") || rv_begins_with(key, "ff[");
    return (is_root || !sgf) && rv_begins_properties(source, offset);
}

bool rv_properties_open(RvProperties *properties, RvSource *source, RvDraft *draft) {
    *properties = (RvProperties){.text = rv_source_text(source, 0, HEAD_BYTES), .is_sgf = true};
    rv_properties_rewind(properties);
    properties->is_sgf = is_sgf(*properties);
    properties->draft = draft;
    size_t size = 1;
    for (int depth = 1; depth > 0; size++) {
        if (rv_source_at(source, size) == '[') {
            size = find_value_end(source, size + 1, properties->is_sgf);
        }
        const int byte = rv_source_at(source, size);
        if (byte == RV_END_OF_TEXT ||
            (byte == '(' && begins_next_game(source, size, properties->is_sgf))) {
            properties->cut_short = true;
            break;
        }
        depth += (byte == '(') - (byte == ')');
        if (depth > RV_MAX_NESTING) {
            rv_draft_give_up(draft, "formats.limit.nesting", RV_MAX_NESTING);
            return false;
        }
    }
    properties->text = rv_source_text(source, 0, size);
    properties->rest = properties->text;
    return !source->overrun;
}

void rv_properties_rewind(RvProperties *properties) {
    properties->rest = properties->text;
    properties->key = (RvStr){NULL, 0};
    if (properties->draft != NULL) {
        properties->draft->line = properties->draft->entry.line;
    }
}

static char take_byte(RvProperties *properties) {
    const char byte = properties->rest.data[0];
    properties->rest = (RvStr){properties->rest.data + 1, properties->rest.size - 1};
    if (byte == '\n' && properties->draft != NULL) {
        properties->draft->line++;
    }
    return byte;
}

static bool take_value(RvProperties *properties) {
    const RvStr start = properties->rest;
    while (properties->rest.size > 0) {
        const char byte = take_byte(properties);
        if (byte == ']') {
            properties->value =
                rv_str_trim((RvStr){start.data, start.size - properties->rest.size - 1});
            return true;
        }
        if (byte == '\\' && properties->is_sgf && properties->rest.size > 0) {
            take_byte(properties);
        }
    }
    return false;
}

// The main line is always the first variation, so it ends at the first closing bracket.
bool rv_properties_next(RvProperties *properties) {
    bool in_key = false;
    while (properties->rest.size > 0 && properties->rest.data[0] != ')') {
        const char *place = properties->rest.data;
        const char byte = take_byte(properties);
        if (byte == '[') {
            return take_value(properties);
        }
        if (rv_is_letter(byte)) {
            properties->key = in_key ? (RvStr){properties->key.data, properties->key.size + 1}
                                     : (RvStr){place, 1};
        } else if (byte == ';') {
            properties->key.size = 0;
        }
        in_key = rv_is_letter(byte);
    }
    return false;
}

int rv_properties_key(const RvProperties *properties, const char *keys) {
    return properties->key.size == 2 ? rv_place_among(properties->key, keys) : -1;
}

int rv_properties_mover(const RvProperties *properties) {
    const char letter = (char)(properties->key.size == 1 ? rv_lower(properties->key.data[0]) : 0);
    return letter == 'b' ? RV_BLACK : letter == 'w' ? RV_WHITE : -1;
}
