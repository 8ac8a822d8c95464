#include "formats/reader.h"

#include "formats/ggf.h"
#include "formats/letters.h"
#include "formats/own.h"
#include "formats/pgn.h"
#include "formats/position.h"
#include "formats/sgf.h"

enum { HEAD_BYTES = 256, LINK_HEAD_BYTES = 8 };

typedef void ReadGame(RvSource *source, RvDraft *draft);

static void read_properties(RvSource *source, RvDraft *draft) {
    RvProperties properties;
    if (!rv_properties_open(&properties, source, draft)) {
        return;
    }
    rv_draft_begin(draft, properties.is_sgf ? RV_FORMAT_SGF : RV_FORMAT_GGF);
    (properties.is_sgf ? rv_read_sgf : rv_read_ggf)(&properties);
    if (properties.cut_short) {
        draft->line = draft->entry.line;
        rv_draft_refuse(draft, "formats.cut-short", rv_str(""), 0);
    }
    rv_draft_settle_clocks(draft);
    rv_draft_deliver(draft);
    rv_source_skip(source, properties.text.size);
}

static bool begins_link(RvSource *source, size_t offset) {
    // Without its #, a link is taken only as a word of its own.
    return (rv_source_at(source, offset) == '#' || offset == 0 ||
            rv_source_at(source, offset - 1) == ' ') &&
           rv_begins_link(rv_source_text(source, offset, LINK_HEAD_BYTES));
}

// Goes along the line to where a game in a marked format begins, and returns its reader; or else to
// the end of the line.
static ReadGame *find_marked_game(RvSource *source, size_t *offset) {
    for (size_t at = 0;; at++) {
        const int byte = rv_source_at(source, at);
        *offset = at;
        if (byte == '\n' || byte == RV_END_OF_TEXT) {
            return NULL;
        }
        if (byte == '(' && rv_begins_properties(source, at)) {
            return read_properties;
        }
        if (byte == '[' && rv_begins_pgn(source, at)) {
            return rv_read_pgn;
        }
        if ((byte == '#' || byte == 'm' || byte == 'M') && begins_link(source, at)) {
            return rv_read_link;
        }
    }
}

static void read_line(RvSource *source, RvPaste *paste) {
    size_t size = 0;
    ReadGame *read = find_marked_game(source, &size);
    if (source->overrun) {
        return;
    }
    if (read == NULL && rv_begins_save(rv_source_text(source, 0, size))) {
        read = rv_read_save;
        size = 0;
    }
    if (size > 0 && rv_read_position(source, size, paste)) {
        return;
    }
    rv_paste_line(paste, rv_source_text(source, 0, size));
    rv_source_skip(source, size + (read == NULL));
    if (read != NULL) {
        rv_paste_close(paste, false);
        read(source, paste->draft);
    }
}

static void read_text(RvSource *source, RvDraft *draft) {
    RvPaste paste;
    rv_paste_init(&paste, draft);
    int64_t idle_since = 0;
    while (!draft->stopped && rv_source_at(source, 0) != RV_END_OF_TEXT) {
        const int64_t delivered = draft->delivered;
        draft->line = source->line;
        read_line(source, &paste);
        idle_since = draft->delivered > delivered ? source->skipped : idle_since;
        if (source->overrun || source->skipped - idle_since > RV_MAX_IDLE_BYTES) {
            rv_paste_close(&paste, false);
            draft->line = source->line;
            rv_draft_give_up(draft, source->overrun ? "formats.limit.piece" : "formats.limit.idle",
                             (source->overrun ? RV_MAX_PIECE_BYTES : RV_MAX_IDLE_BYTES) >> 20);
        }
    }
    rv_paste_close(&paste, true);
}

static bool is_binary(RvStr head) {
    size_t controls = 0;
    for (size_t at = 0; at < head.size; at++) {
        const unsigned char byte = (unsigned char)head.data[at];
        controls += byte < '\a' || (byte > '\r' && byte < 0x1a);
    }
    return controls > 2 && controls > head.size / 32;
}

void rv_read_games(RvReadingMemory *memory, RvInput input, const RvWthorNames *names, RvSink sink) {
    RvSource *source = &memory->source;
    RvDraft *draft = &memory->draft;
    *draft = (RvDraft){.sink = sink};
    rv_source_open(source, input);
    const RvStr head = rv_source_peek_bytes(source, HEAD_BYTES);
    source->encoding = rv_wide_encoding(head);
    if (rv_is_wthor(head)) {
        rv_read_wthor(source, names != NULL ? names : &(RvWthorNames){0}, draft);
    } else if (source->encoding == RV_ASCII && is_binary(head)) {
        rv_draft_give_up(draft, "formats.binary", 0);
    } else {
        read_text(source, draft);
    }
    if (draft->delivered == 0) {
        rv_draft_give_up(draft, "formats.no-game", 0);
    }
}
