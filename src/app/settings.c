#include "app/settings.h"

#include "notation/document.h"

enum { VERSION = 1, ONE = 1, EACH = 2 };
static const char KIND[] = "reversi-settings";

typedef struct {
    const char *key;
    int holders;
    int usual;
    int least;
    int most;
} Row;

#define OPTION_ROW(id, ...) {__VA_ARGS__},
#define LABEL_ROW(id, name, count) {.key = (name), .holders = (count)},
static const Row ROWS[] = {RV_OPTIONS(OPTION_ROW) RV_LABELS(LABEL_ROW)};

// One value of one row: the table's, or one player's.
typedef struct {
    int row;
    int player;
    // The row among the labels; negative for an option.
    int label;
    char key[24];
} Slot;

// Goes from a zeroed slot to the first, and then through them all.
static bool next_slot(Slot *slot) {
    if (slot->key[0] != '\0' && ++slot->player == ROWS[slot->row].holders) {
        slot->player = 0;
        slot->row++;
    }
    if (slot->row == (int)RV_COUNT(ROWS)) {
        return false;
    }
    RvBuffer key = RV_BUFFER(slot->key);
    rv_put(&key, ROWS[slot->row].key);
    if (ROWS[slot->row].holders == EACH) {
        rv_put(&key, slot->player == 0 ? "-0" : "-1");
    }
    slot->label = slot->row - RV_OPTION_COUNT;
    return true;
}

static bool find_slot(Slot *slot, RvStr key) {
    for (*slot = (Slot){0}; next_slot(slot);) {
        if (rv_str_is(key, slot->key)) {
            return true;
        }
    }
    return false;
}

void rv_settings_init(RvSettings *settings) {
    *settings = (RvSettings){0};
    for (int option = 0; option < RV_OPTION_COUNT; option++) {
        settings->options[option][0] = settings->options[option][1] = ROWS[option].usual;
    }
}

bool rv_settings_set(RvSettings *settings, RvStr key, RvStr value, RvProblem *problem) {
    Slot slot;
    int64_t number = 0;
    const bool is_known = find_slot(&slot, key);
    if (is_known && slot.label >= 0) {
        return rv_name_set(&settings->labels[slot.label][slot.player], value) ||
               rv_refuse_number(problem, "problem.name-too-long", value, RV_NAME_CHARACTERS);
    }
    if (!is_known || !rv_str_number(value, ROWS[slot.row].most, &number) ||
        number < ROWS[slot.row].least) {
        return rv_refuse(problem, "problem.setting", key);
    }
    settings->options[slot.row][slot.player] = (int)number;
    return true;
}

bool rv_settings_read(RvSettings *settings, RvStr text, RvProblem *problem) {
    RvSettings read;
    RvDocument document;
    rv_settings_init(&read);
    if (!rv_document_open(&document, text, KIND, VERSION, problem)) {
        return false;
    }
    for (Slot slot; rv_document_next(&document);) {
        if (find_slot(&slot, document.key)
                ? !rv_settings_set(&read, document.key, document.value, problem)
                : !rv_document_keep(&document, &read.unknown, problem)) {
            return rv_document_refuse(&document, problem);
        }
    }
    if (!rv_document_close(&document, problem)) {
        return false;
    }
    *settings = read;
    return true;
}

void rv_put_settings(RvBuffer *out, const RvSettings *settings) {
    rv_put_document_start(out, KIND, VERSION);
    for (Slot slot = {0}; next_slot(&slot);) {
        if (slot.label >= 0) {
            rv_put_document_line(out, slot.key,
                                 rv_str(settings->labels[slot.label][slot.player].text));
        } else if (settings->options[slot.row][slot.player] != ROWS[slot.row].usual) {
            rv_put_document_number(out, slot.key, settings->options[slot.row][slot.player]);
        }
    }
    rv_put(out, settings->unknown.text);
    rv_put_document_end(out);
}

void rv_json_settings(RvJson *json, const char *key, const RvSettings *settings) {
    rv_json_object(json, key);
    for (Slot slot = {0}; next_slot(&slot);) {
        if (slot.label >= 0) {
            rv_json_text(json, slot.key, settings->labels[slot.label][slot.player].text);
        } else {
            rv_json_number(json, slot.key, settings->options[slot.row][slot.player]);
        }
    }
    rv_json_end_object(json);
}
