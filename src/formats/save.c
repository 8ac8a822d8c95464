#include "formats/own.h"

#include "formats/letters.h"
#include "notation/save.h"

// Case and spacing mean nothing in these values. Any other, such as a name or the value of a key
// from a later release, is passed on as it stands.
static const char CASELESS_KEYS[] =
    "moves start end black-clock white-clock at date first-player computer hinted";

static RvStr take_key(RvStr *line) {
    size_t size = 0;
    while (size < line->size && !rv_is_space(line->data[size])) {
        size++;
    }
    const RvStr key = rv_str_take(*line, size);
    *line = rv_str_trim(rv_str_skip(*line, size));
    return key;
}

bool rv_begins_save(RvStr line) {
    int64_t version = 0;
    line = rv_unquoted(line);
    return rv_begins_with(line, RV_SAVE_KIND) && rv_is_among(take_key(&line), RV_SAVE_KIND) &&
           rv_str_number(line, INT64_MAX, &version);
}

// As rv_put_save would have written it, whatever was done to its case and spacing.
static void put_tidy(RvBuffer *out, RvStr text) {
    for (size_t at = 0; at < text.size; at++) {
        const char byte = text.data[at];
        if (!rv_is_space(byte)) {
            rv_put_char(out, rv_lower(byte));
        } else if (at > 0 && !rv_is_space(text.data[at - 1])) {
            rv_put_char(out, ' ');
        }
    }
}

void rv_read_save(RvSource *source, RvDraft *draft) {
    char memory[2 * RV_SAVE_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    size_t offset = 0;
    for (bool closed = false; !closed && rv_source_at(source, offset) != RV_END_OF_TEXT;) {
        const RvStr line = rv_source_line(source, offset);
        if (offset > 0 && rv_begins_save(line)) {
            break;
        }
        RvStr value = rv_unquoted(line);
        const RvStr key = take_key(&value);
        put_tidy(&text, key);
        rv_put(&text, value.size > 0 ? " " : "");
        if (rv_is_among(key, CASELESS_KEYS)) {
            put_tidy(&text, value);
        } else {
            rv_put_str(&text, value);
        }
        rv_put_char(&text, '\n');
        closed = rv_is_among(key, "done");
        offset += line.size + 1;
    }
    RvProblem *problem = &draft->entry.problem;
    rv_draft_begin(draft, RV_FORMAT_SAVE);
    if (!rv_save_read(&draft->entry.record, rv_buffer_str(&text), problem) && problem->line > 0) {
        problem->line += draft->line - 1;
    }
    if (!source->overrun) {
        rv_draft_deliver(draft);
        rv_source_skip(source, offset);
    }
}
