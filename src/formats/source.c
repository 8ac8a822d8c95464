#include "formats/source.h"

#include "base/utf8.h"

enum { SAMPLE_BYTES = 2048, BYTE_ORDER_MARK = 0xfeff, NO_BREAK_SPACE = 0xa0 };
enum { ALWAYS_KEPT_BYTES = 4096, MOST_UNSEEN_BYTES = 8 * RV_MAX_PIECE_BYTES };
enum { ESCAPE = 0x1b, LONGEST_COLOR_CODE = 32 };
// No byte grows to more than three, and the buffer that writes them ends with a NUL.
enum { ROOM_FOR_A_CHUNK = 3 * RV_CHUNK_BYTES + 2 * RV_LONGEST_CHARACTER };

static size_t read_memory(void *context, char *into, size_t most) {
    RvStr *rest = context;
    const RvStr piece = rv_str_take(*rest, most);
    if (piece.size > 0) {
        __builtin_memcpy(into, piece.data, piece.size);
    }
    *rest = rv_str_skip(*rest, piece.size);
    return piece.size;
}

RvInput rv_memory_input(RvStr *rest) {
    return (RvInput){read_memory, rest};
}

void rv_source_open(RvSource *source, RvSourceMemory *memory, RvInput input) {
    *source = (RvSource){.input = input,
                         .memory = memory,
                         .bytes = {memory->chunk, 0},
                         .window = memory->window,
                         .line = 1,
                         .kept_from = -1};
}

void rv_source_open_text(RvSource *source, RvStr text, int64_t line) {
    *source = (RvSource){.input_ended = true,
                         .window = text.data,
                         .end = text.size,
                         .decoded = text.size,
                         .line = line,
                         .kept_from = -1};
}

RvStr rv_source_peek_bytes(RvSource *source, size_t size) {
    RvStr *bytes = &source->bytes;
    while (bytes->size < size && !source->input_ended) {
        char *chunk = source->memory->chunk;
        __builtin_memmove(chunk, bytes->data, bytes->size);
        const size_t got = source->input.read(source->input.context, chunk + bytes->size,
                                              RV_CHUNK_BYTES - bytes->size);
        *bytes = (RvStr){chunk, bytes->size + got};
        source->input_ended = got == 0;
    }
    return rv_str_take(*bytes, size);
}

RvStr rv_source_take_bytes(RvSource *source, size_t size) {
    const RvStr taken = rv_source_peek_bytes(source, size);
    source->bytes = rv_str_skip(source->bytes, size);
    return taken;
}

static void copy_plain_bytes(RvSource *source) {
    const RvStr bytes = source->bytes;
    size_t size = 0;
    while (size < bytes.size && (unsigned char)bytes.data[size] < 0x80 &&
           bytes.data[size] != '\r' && bytes.data[size] != ESCAPE) {
        size++;
    }
    __builtin_memcpy(source->memory->window + source->decoded, bytes.data, size);
    source->decoded += size;
    source->bytes = rv_str_skip(bytes, size);
}

// Text saved from a terminal keeps its colours, as ESC [ 1;32 m.
static bool skip_color_code(RvSource *source) {
    rv_source_peek_bytes(source, LONGEST_COLOR_CODE * RV_LONGEST_CHARACTER);
    RvStr rest = source->bytes;
    for (int at = 0; at < LONGEST_COLOR_CODE && rest.size > 0; at++) {
        const uint32_t character = rv_decode(source->encoding, &rest);
        if (at > 0 && character == 'm') {
            source->bytes = rest;
            return true;
        }
        if (at == 0 ? character != '[' : character < '0' || character > ';') {
            break;
        }
    }
    return false;
}

static void find_declaration(RvSource *source, RvStr text) {
    const RvEncoding declared = rv_declared_encoding(text);
    source->declared = declared != RV_ASCII ? declared : source->declared;
}

static void choose_encoding(RvSource *source) {
    // The byte before shows whether the first letter stands in a Latin word.
    char sample[SAMPLE_BYTES + 1];
    const RvStr ahead = rv_source_peek_bytes(source, SAMPLE_BYTES);
    const size_t behind = source->decoded < ALWAYS_KEPT_BYTES ? source->decoded : ALWAYS_KEPT_BYTES;
    sample[0] = (char)(behind > 0 ? source->window[source->decoded - 1] : ' ');
    __builtin_memcpy(sample + 1, ahead.data, ahead.size);
    find_declaration(source, ahead);
    find_declaration(source, (RvStr){source->window + source->decoded - behind, behind});
    source->encoding = rv_narrow_encoding((RvStr){sample, ahead.size + 1}, source->declared);
}

static void decode_character(RvSource *source) {
    if (source->encoding == RV_ASCII && (unsigned char)source->bytes.data[0] >= 0x80) {
        choose_encoding(source);
    }
    rv_source_peek_bytes(source, source->encoding == RV_ASCII ? 1 : RV_LONGEST_CHARACTER);
    const uint32_t character = rv_decode(source->encoding, &source->bytes);
    if (character == ESCAPE && skip_color_code(source)) {
        return;
    }
    const bool ends_line = character == '\r' || character == 0x85 || character >> 1 == 0x2028 >> 1;
    if (character != BYTE_ORDER_MARK && !(character == '\n' && source->after_return)) {
        RvBuffer out =
            rv_buffer(source->memory->window + source->decoded, RV_LONGEST_CHARACTER + 1);
        rv_put_utf8(&out, ends_line ? '\n' : character == NO_BREAK_SPACE ? ' ' : character);
        source->decoded += out.size;
    }
    source->after_return = character == '\r';
}

static size_t kept_size(const RvSource *source) {
    const int64_t wanted =
        ALWAYS_KEPT_BYTES + (source->kept_from < 0 ? 0 : source->skipped - source->kept_from);
    const size_t most = source->start < RV_MAX_PIECE_BYTES ? source->start : RV_MAX_PIECE_BYTES;
    return wanted < (int64_t)most ? (size_t)wanted : most;
}

// Moving little and often keeps the window's used part small; a long piece moves only once.
static void make_room(RvSource *source) {
    const size_t dropped = source->start - kept_size(source);
    if (dropped >= source->decoded - dropped ||
        sizeof source->memory->window - source->decoded < ROOM_FOR_A_CHUNK) {
        __builtin_memmove(source->memory->window, source->window + dropped,
                          source->decoded - dropped);
        source->start -= dropped;
        source->end -= dropped;
        source->decoded -= dropped;
    }
}

static void show_decoded(RvSource *source, bool last) {
    if (source->rewrite == NULL) {
        source->end = source->decoded;
        return;
    }
    char *text = source->memory->window + source->end;
    const size_t size = source->decoded - source->end;
    const RvRewritten done = source->rewrite(&source->rewrite_state, text, size, last);
    if (done.written < done.used) {
        __builtin_memmove(text + done.written, text + done.used, size - done.used);
    }
    source->end += done.written;
    source->decoded -= done.used - done.written;
}

bool rv_source_rewrite(RvSource *source, RvRewrite *rewrite) {
    if (source->memory == NULL || source->rewrite != NULL) {
        return false;
    }
    if (source->encoding == RV_ASCII) {
        find_declaration(source, rv_source_text(source, 0, ALWAYS_KEPT_BYTES));
    }
    source->rewrite = rewrite;
    source->end = source->start;
    return true;
}

// Returns how many bytes of the input it went through, or 0 at the end.
static size_t decode_more(RvSource *source) {
    const size_t waiting = source->decoded - source->end;
    if (waiting > RV_CHUNK_BYTES || rv_source_peek_bytes(source, 1).size == 0) {
        show_decoded(source, waiting <= RV_CHUNK_BYTES);
        return waiting;
    }
    make_room(source);
    const bool wide = source->encoding >= RV_UTF16_LITTLE && source->encoding <= RV_UTF32_BIG;
    const size_t enough = source->decoded + RV_CHUNK_BYTES;
    size_t steps = 0;
    for (; source->bytes.size > 0 && source->decoded < enough && steps < RV_CHUNK_BYTES; steps++) {
        decode_character(source);
        if (!wide && !source->after_return) {
            copy_plain_bytes(source);
        }
    }
    const size_t size = source->decoded + RV_CHUNK_BYTES - enough;
    show_decoded(source, false);
    return size > steps ? size : steps;
}

static size_t load(RvSource *source, size_t wanted) {
    const size_t most = wanted < RV_MAX_PIECE_BYTES ? wanted : RV_MAX_PIECE_BYTES;
    // Markup and colour codes give no text, and may not go on for ever either.
    for (size_t read = 0; source->end - source->start < most && !source->overrun;) {
        const size_t more = decode_more(source);
        if (more == 0) {
            break;
        }
        read += more;
        source->overrun = read > MOST_UNSEEN_BYTES;
    }
    return source->end - source->start < most ? source->end - source->start : most;
}

int rv_source_reach(RvSource *source, size_t offset) {
    const size_t loaded = load(source, offset + 1);
    source->overrun |= offset >= loaded && loaded == RV_MAX_PIECE_BYTES;
    return offset < loaded ? (unsigned char)source->window[source->start + offset] : RV_END_OF_TEXT;
}

RvStr rv_source_text(RvSource *source, size_t offset, size_t size) {
    const size_t loaded = load(source, offset + size);
    return rv_str_skip((RvStr){source->window + source->start, loaded}, offset);
}

RvStr rv_source_line(RvSource *source, size_t offset) {
    size_t end = offset;
    while (rv_source_at(source, end) != '\n' && rv_source_at(source, end) != RV_END_OF_TEXT) {
        end++;
    }
    return rv_source_text(source, offset, end - offset);
}

int64_t rv_source_line_at(const RvSource *source, size_t offset) {
    const size_t left = source->end - source->start;
    const char *text = source->window + source->start;
    int64_t line = source->line;
    for (size_t at = 0, size = offset < left ? offset : left; at < size; at++) {
        line += text[at] == '\n';
    }
    return line;
}

void rv_source_skip(RvSource *source, size_t size) {
    const size_t left = source->end - source->start;
    source->line = rv_source_line_at(source, size);
    size = size < left ? size : left;
    source->start += size;
    source->skipped += (int64_t)size;
}

RvStr rv_source_kept_text(const RvSource *source, int64_t *place) {
    const size_t kept = kept_size(source);
    *place = source->skipped - (int64_t)kept;
    return (RvStr){source->window + source->start - kept, source->end - source->start + kept};
}
