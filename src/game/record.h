// A game with what is known about it: all that a save, a link or a file can carry.
#pragma once

#include "game/game.h"
#include "text/name.h"

// Local time as the decimal number YYYYMMDDhhmmss. Parts that are not known are 0, so the year 1977
// alone is 19770000000000.
typedef int64_t RvDate;

enum { RV_MAX_CLOCK_MS = 100 * 60 * 60 * 1000, RV_MAX_INCREMENT_MS = 60 * 60 * 1000 };
// Every increment of the longest game still fits.
enum { RV_MAX_LEFT_MS = RV_MAX_CLOCK_MS + RV_MAX_MOVES * RV_MAX_INCREMENT_MS };

typedef struct {
    // 0 for a player with no clock.
    int32_t initial_ms;
    int32_t increment_ms;
    int32_t left_ms;
    // Moves that have earned their increment: one that is undone and played again earns none.
    int paid_moves;
} RvClock;

enum { RV_LEVEL_COUNT = 8 };

typedef struct {
    RvGame game;
    RvName names[2];
    RvName event;
    RvDate date;
    RvClock clocks[2];
    // The colour of the table's first player, so that a tally can follow people.
    RvColor first_player;
    // For practice alone: the computer's level, from 1, and its colour. 0 for two people.
    int level;
    RvColor computer;
    // Bit n is set where move n, counting from 0, was played after a hint.
    uint64_t hinted;
} RvRecord;

// No moves, names, date or clocks.
void rv_record_init(RvRecord *record, RvPosition start);

// Drops the steps kept for redo, with their marks of a hint.
void rv_record_truncate(RvRecord *record);

static inline bool rv_record_is_computer(const RvRecord *record, RvColor color) {
    return record->level > 0 && record->computer == color;
}
