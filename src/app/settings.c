#include "app/settings.h"

#include "game/record.h"
#include "notation/document.h"

enum { VERSION = 1 };
static const char KIND[] = "reversi-settings";

static const struct {
    const char *key;
    int usual;
    int most;
} OPTIONS[RV_OPTION_COUNT] = {
    [RV_OPTION_THEME] = {"theme", 0, 2},
    [RV_OPTION_CONTRAST] = {"contrast", 0, 1},
    [RV_OPTION_SOUND] = {"sound", 1, 1},
    [RV_OPTION_VIBRATION] = {"vibration", 1, 1},
    [RV_OPTION_FACE_TO_FACE] = {"face-to-face", 0, 1},
    [RV_OPTION_NEAR_PLAYER] = {"near-player", 0, 1},
    [RV_OPTION_BLACK_PLAYER] = {"black-player", 0, 1},
    [RV_OPTION_ALTERNATE] = {"alternate", 0, 1},
    [RV_OPTION_CORNERS] = {"corners", 0, RV_MAX_HANDICAP},
    [RV_OPTION_OFFERS] = {"offers", 1, 1},
    [RV_OPTION_UNDO] = {"undo", 1, 1},
    [RV_OPTION_STUDY] = {"study", 0, 1},
    [RV_OPTION_RANDOM_OPENING] = {"random-opening", 0, 1},
    [RV_OPTION_PRACTICE_LEVEL] = {"practice-level", 1, RV_LEVEL_COUNT},
    [RV_OPTION_PRACTICE_COLOR] = {"practice-color", RV_BLACK, RV_WHITE},
    [RV_OPTION_PRACTICE_HINTS] = {"practice-hints", 0, 1},
    [RV_OPTION_INCREMENT] = {"increment", 0, RV_MAX_INCREMENT_MS / 1000},
    [RV_OPTION_SECONDS] = {"seconds-0", 0, RV_MAX_CLOCK_MS / 1000},
    {"seconds-1", 0, RV_MAX_CLOCK_MS / 1000},
    [RV_OPTION_DOTS] = {"dots-0", 1, 1},
    {"dots-1", 1, 1},
    [RV_OPTION_PREVIEWS] = {"previews-0", 1, 1},
    {"previews-1", 1, 1},
    [RV_OPTION_HINTS] = {"hints-0", 0, 1},
    {"hints-1", 0, 1},
};

const char *const RV_LABEL_KEYS[RV_LABEL_COUNT] = {
    "language", "language-0", "language-1", "name-0", "name-1",
};

const char *rv_option_key(RvOption option) {
    return OPTIONS[option].key;
}

void rv_settings_init(RvSettings *settings) {
    for (int option = 0; option < RV_OPTION_COUNT; option++) {
        settings->options[option] = OPTIONS[option].usual;
    }
    for (int label = 0; label < RV_LABEL_COUNT; label++) {
        settings->labels[label].text[0] = '\0';
    }
}

bool rv_settings_set(RvSettings *settings, RvStr key, RvStr value, RvProblem *problem) {
    const int label = rv_str_choice(key, RV_LABEL_KEYS, RV_LABEL_COUNT);
    if (label >= 0) {
        return rv_name_set(&settings->labels[label], value) ||
               rv_refuse_number(problem, "problem.name-too-long", value, RV_NAME_CHARACTERS);
    }
    for (int option = 0; option < RV_OPTION_COUNT; option++) {
        int64_t number = 0;
        if (rv_str_is(key, OPTIONS[option].key) &&
            rv_str_number(value, OPTIONS[option].most, &number) &&
            (number > 0 || option != RV_OPTION_PRACTICE_LEVEL)) {
            settings->options[option] = (int)number;
            return true;
        }
    }
    return rv_refuse(problem, "problem.setting", key);
}

bool rv_settings_read(RvSettings *settings, RvStr text, RvProblem *problem) {
    RvSettings read;
    RvDocument document;
    rv_settings_init(&read);
    if (!rv_document_open(&document, text, KIND, VERSION, problem)) {
        return false;
    }
    while (rv_document_next(&document)) {
        if (!rv_settings_set(&read, document.key, document.value, problem)) {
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
    for (int option = 0; option < RV_OPTION_COUNT; option++) {
        if (settings->options[option] != OPTIONS[option].usual) {
            rv_put_document_number(out, OPTIONS[option].key, settings->options[option]);
        }
    }
    for (int label = 0; label < RV_LABEL_COUNT; label++) {
        rv_put_document_line(out, RV_LABEL_KEYS[label], rv_str(settings->labels[label].text));
    }
    rv_put_document_end(out);
}
