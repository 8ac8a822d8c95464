// What the two people have chosen. They are players 0 and 1, whatever colours they hold.
#pragma once

#include "app/setting_table.h"
#include "base/json.h"
#include "game/record.h"
#include "notation/problem.h"

#define RV_AS_OPTION(id, ...) RV_OPTION_##id,
#define RV_AS_LABEL(id, ...) RV_LABEL_##id,
typedef enum { RV_OPTIONS(RV_AS_OPTION) RV_OPTION_COUNT } RvOption;
typedef enum { RV_LABELS(RV_AS_LABEL) RV_LABEL_COUNT } RvLabel;

// By player. A setting of the table's has only the first.
typedef struct {
    int options[RV_OPTION_COUNT][2];
    RvName labels[RV_LABEL_COUNT][2];
    RvUnknownKeys unknown;
} RvSettings;

// Room for any text that rv_put_settings writes.
enum { RV_SETTINGS_BYTES = 8 * 1024 };

void rv_settings_init(RvSettings *settings);
bool rv_settings_set(RvSettings *settings, RvStr key, RvStr value, RvProblem *problem);

// Changes nothing unless the whole text is good.
bool rv_settings_read(RvSettings *settings, RvStr text, RvProblem *problem);
void rv_put_settings(RvBuffer *out, const RvSettings *settings);
void rv_json_settings(RvJson *json, const char *key, const RvSettings *settings);
