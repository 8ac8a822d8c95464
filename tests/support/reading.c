#include "support/reading.h"

#include <string.h>

#include "notation/save.h"
#include "notation/transcript.h"

static RvReadingMemory reader;

static bool keep(void *context, const RvEntry *entry) {
    Found *found = context;
    found->entries[found->count++] = *entry;
    return found->count < KEPT_ENTRIES;
}

static size_t drip(void *context, char *into, size_t most) {
    const RvInput memory = rv_memory_input(context);
    const size_t few = 1 + ((RvStr *)context)->size % 3;
    return memory.read(context, into, few < most ? few : most);
}

void read_all(RvStr bytes, const RvWthorNames *names, RvSink sink) {
    rv_read_games(&reader, rv_memory_input(&bytes), names, sink);
}

const char *save_of(const RvRecord *record) {
    static char memory[2][RV_SAVE_BYTES];
    static int turn;
    turn = !turn;
    RvBuffer out = RV_BUFFER(memory[turn]);
    rv_put_save(&out, record);
    return out.data;
}

const Found *find_games(RvStr bytes) {
    static Found whole;
    static Found dripped;
    whole.count = dripped.count = 0;
    read_all(bytes, NULL, (RvSink){keep, &whole});
    rv_read_games(&reader, (RvInput){drip, &bytes}, NULL, (RvSink){keep, &dripped});
    assert_int_equal(dripped.count, whole.count);
    for (int at = 0; at < whole.count; at++) {
        assert_string_equal(save_of(&dripped.entries[at].record),
                            save_of(&whole.entries[at].record));
        assert_int_equal(dripped.entries[at].line, whole.entries[at].line);
    }
    return &whole;
}

const RvRecord *only_game(const char *text) {
    const Found *found = find_games(rv_str(text));
    if (found->count != 1 || found->entries[0].problem.key != NULL) {
        fail_msg("%s\ngave %s", text, outline(rv_str(text)));
    }
    return &found->entries[0].record;
}

const char *outline(RvStr bytes) {
    static char memory[4096];
    RvBuffer out = RV_BUFFER(memory);
    const Found *found = find_games(bytes);
    for (int at = 0; at < found->count; at++) {
        const RvEntry *entry = &found->entries[at];
        rv_put(&out, at == 0 ? "" : " | ");
        rv_put_transcript(&out, &entry->record.game, entry->record.game.length);
        if (entry->problem.key != NULL) {
            rv_put_char(&out, '!');
            rv_put(&out, strchr(entry->problem.key, '.') + 1);
        }
        if (entry->problem.key != NULL && entry->problem.text[0] != '\0') {
            rv_put_char(&out, ' ');
            rv_put_number(&out, entry->problem.move);
            rv_put_char(&out, ' ');
            rv_put(&out, entry->problem.text);
        }
        for (int note = 0; note < entry->note_count; note++) {
            rv_put_char(&out, '~');
            rv_put(&out, strrchr(entry->notes[note].key, '.') + 1);
        }
    }
    return memory;
}

void check_cases(const ReadingCase *cases, size_t count) {
    int wrong = 0;
    for (size_t at = 0; at < count; at++) {
        const char *read = outline(rv_str(cases[at].input));
        if (strcmp(read, cases[at].outline) != 0) {
            print_error("%s\n    gave   %s\n    wanted %s\n", cases[at].input, read,
                        cases[at].outline);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}
