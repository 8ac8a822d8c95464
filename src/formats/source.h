// Input of any length, seen through a window of fixed size: as bytes, or as UTF-8 text whose lines
// end in \n whatever the file's encoding and line ends, with plain spaces and no colour codes.
#pragma once

#include "formats/encoding.h"

// The most that a reader may look at before it moves on: one line, or one game.
enum { RV_MAX_PIECE_BYTES = 1024 * 1024 };
enum { RV_CHUNK_BYTES = 32 * 1024, RV_END_OF_TEXT = -1 };

typedef struct {
    // Returns how many bytes it gave, and 0 only at the end.
    size_t (*read)(void *context, char *into, size_t most);
    void *context;
} RvInput;

typedef struct {
    size_t used;
    size_t written;
} RvRewritten;

// Rewrites the beginning of `text` in place, to no more than its size. Unless the text is the
// `last`, it may leave up to RV_CHUNK_BYTES for the next call.
typedef RvRewritten RvRewrite(int *state, char *text, size_t size, bool last);

typedef struct {
    char chunk[RV_CHUNK_BYTES];
    // A piece ahead, a piece kept behind, and room to read on without moving them.
    char window[3 * RV_MAX_PIECE_BYTES];
} RvSourceMemory;

typedef struct {
    RvInput input;
    // NULL for a source of text that is already in memory.
    RvSourceMemory *memory;
    bool input_ended;
    RvStr bytes;
    RvEncoding encoding;
    RvEncoding declared;
    bool after_return;
    // The text not yet skipped is window[start] to window[end], and begins on `line`. What follows,
    // up to window[decoded], still waits to be rewritten.
    const char *window;
    size_t start;
    size_t end;
    size_t decoded;
    int64_t line;
    int64_t skipped;
    // The place from which skipped text is kept, or -1.
    int64_t kept_from;
    RvRewrite *rewrite;
    int rewrite_state;
    // Set once a reader has looked past RV_MAX_PIECE_BYTES.
    bool overrun;
} RvSource;

// Reads from `*rest`, which must outlive the input.
RvInput rv_memory_input(RvStr *rest);

void rv_source_open(RvSource *source, RvSourceMemory *memory, RvInput input);

// For text that was found inside other text.
void rv_source_open_text(RvSource *source, RvStr text, int64_t line);

// Passes all text that has not been skipped through `rewrite`. Returns false, and does nothing, for
// a source that has no memory of its own or is being rewritten already.
bool rv_source_rewrite(RvSource *source, RvRewrite *rewrite);

// The next `size` bytes, at most RV_CHUNK_BYTES; fewer only at the end.
RvStr rv_source_peek_bytes(RvSource *source, size_t size);
RvStr rv_source_take_bytes(RvSource *source, size_t size);

// Text may move when more is read, so a view lasts until a later offset is asked for.
int rv_source_reach(RvSource *source, size_t offset);

static inline int rv_source_at(RvSource *source, size_t offset) {
    return offset < source->end - source->start && offset < RV_MAX_PIECE_BYTES
               ? (unsigned char)source->window[source->start + offset]
               : rv_source_reach(source, offset);
}

// Up to `size` bytes of text from `offset`.
RvStr rv_source_text(RvSource *source, size_t offset, size_t size);

// From `offset` to the end of that line, without the \n.
RvStr rv_source_line(RvSource *source, size_t offset);

// The number of the line at an offset that has been reached.
int64_t rv_source_line_at(const RvSource *source, size_t offset);

void rv_source_skip(RvSource *source, size_t size);

// While a game is being read, up to RV_MAX_PIECE_BYTES of skipped text is kept; otherwise a few
// lines.
static inline void rv_source_keep(RvSource *source, bool keeps) {
    source->kept_from = keeps ? source->skipped : -1;
}

// All the text that is at hand, skipped or not, and the place in the input at which it begins.
RvStr rv_source_kept_text(const RvSource *source, int64_t *place);

// The place in the input of a view of this source's text; -1 for any other view.
static inline int64_t rv_source_place_of(const RvSource *source, RvStr text) {
    const uintptr_t at = (uintptr_t)text.data - (uintptr_t)source->window;
    return at < source->end ? source->skipped + (int64_t)at - (int64_t)source->start : -1;
}
