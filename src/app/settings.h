// What the two people have chosen. They are players 0 and 1, whatever colours they hold.
#pragma once

#include "notation/problem.h"
#include "text/name.h"

// Options that come in pairs are player 0's and then player 1's.
typedef enum {
    RV_OPTION_THEME, // as the device, light, dark
    RV_OPTION_CONTRAST,
    RV_OPTION_SOUND,
    RV_OPTION_VIBRATION,
    RV_OPTION_FACE_TO_FACE,
    RV_OPTION_NEAR_PLAYER,
    RV_OPTION_BLACK_PLAYER,
    RV_OPTION_ALTERNATE,
    RV_OPTION_CORNERS,
    RV_OPTION_OFFERS,
    RV_OPTION_UNDO,
    RV_OPTION_STUDY,
    RV_OPTION_RANDOM_OPENING,
    RV_OPTION_PRACTICE_LEVEL,
    RV_OPTION_PRACTICE_COLOR, // the person's
    RV_OPTION_PRACTICE_HINTS,
    RV_OPTION_INCREMENT,
    RV_OPTION_SECONDS,
    RV_OPTION_DOTS = RV_OPTION_SECONDS + 2,
    RV_OPTION_PREVIEWS = RV_OPTION_DOTS + 2,
    RV_OPTION_HINTS = RV_OPTION_PREVIEWS + 2,
    RV_OPTION_COUNT = RV_OPTION_HINTS + 2,
} RvOption;

// A language is empty until one is chosen.
typedef enum {
    RV_LABEL_LANGUAGE,
    RV_LABEL_PLAYER_LANGUAGE,
    RV_LABEL_NAME = RV_LABEL_PLAYER_LANGUAGE + 2,
    RV_LABEL_COUNT = RV_LABEL_NAME + 2,
} RvLabel;

typedef struct {
    int options[RV_OPTION_COUNT];
    RvName labels[RV_LABEL_COUNT];
} RvSettings;

// Room for any text that rv_put_settings writes.
enum { RV_SETTINGS_BYTES = 5 * 1024 };

extern const char *const RV_LABEL_KEYS[RV_LABEL_COUNT];
const char *rv_option_key(RvOption option);

void rv_settings_init(RvSettings *settings);
bool rv_settings_set(RvSettings *settings, RvStr key, RvStr value, RvProblem *problem);

// Changes nothing unless the whole text is good.
bool rv_settings_read(RvSettings *settings, RvStr text, RvProblem *problem);
void rv_put_settings(RvBuffer *out, const RvSettings *settings);
