#include "support/reading.h"

#include <string.h>

#include "notation/date.h"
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

static void put_start(RvBuffer *out, const RvPosition *start) {
    const RvGame story = game_from(STORY);
    int played = story.length;
    while (played >= 0 &&
           memcmp(story.positions[played].discs, start->discs, sizeof start->discs) != 0) {
        played--;
    }
    rv_put(out, played < 0 ? "@?" : "@");
    if (played >= 0) {
        rv_put_number(out, played);
    }
    rv_put(out, start->turn == RV_BLACK ? "b" : "w");
}

static void put_details(RvBuffer *out, const RvRecord *record) {
    const RvName *names[] = {&record->names[RV_BLACK], &record->names[RV_WHITE], &record->event};
    if (record->game.forfeit != RV_NO_FORFEIT) {
        rv_put(out, record->game.forfeit == RV_RESIGNED ? "/r" : "/t");
        rv_put(out, record->game.loser == RV_BLACK ? "b" : "w");
    }
    if (record->date == 0 && rv_name_is_empty(names[0]) && rv_name_is_empty(names[1]) &&
        rv_name_is_empty(names[2])) {
        return;
    }
    rv_put_char(out, '(');
    for (size_t at = 0; at < RV_COUNT(names); at++) {
        rv_put(out, names[at]->text);
        rv_put_char(out, ',');
    }
    if (record->date != 0) {
        rv_put_date(out, record->date);
    }
    rv_put_char(out, ')');
}

static const char *outline_of(RvStr bytes, bool is_full) {
    static char memory[4096];
    RvBuffer out = RV_BUFFER(memory);
    const Found *found = find_games(bytes);
    for (int at = 0; at < found->count; at++) {
        const RvEntry *entry = &found->entries[at];
        rv_put(&out, at == 0 ? "" : " | ");
        if (is_full && rv_position_handicap(&entry->record.game.start) != 0) {
            put_start(&out, &entry->record.game.start);
        }
        rv_put_transcript(&out, &entry->record.game, entry->record.game.length);
        if (is_full) {
            put_details(&out, &entry->record);
        }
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

const char *outline(RvStr bytes) {
    return outline_of(bytes, false);
}

const char *full_outline(RvStr bytes) {
    return outline_of(bytes, true);
}

static void check_outlines(const ReadingCase *cases, size_t count, bool is_full) {
    int wrong = 0;
    for (size_t at = 0; at < count; at++) {
        const char *read = outline_of(rv_str(cases[at].input), is_full);
        if (strcmp(read, cases[at].outline) != 0) {
            print_error("%s\n    gave   %s\n    wanted %s\n", cases[at].input, read,
                        cases[at].outline);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

void check_cases(const ReadingCase *cases, size_t count) {
    check_outlines(cases, count, false);
}

void check_full_cases(const ReadingCase *cases, size_t count) {
    check_outlines(cases, count, true);
}
