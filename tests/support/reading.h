// Runs the readers on text in memory.
#pragma once

#include "formats/reader.h"
#include "support/testing.h"

enum { KEPT_ENTRIES = 8 };

typedef struct {
    int count;
    RvEntry entries[KEPT_ENTRIES];
} Found;

void read_all(RvStr bytes, const RvWthorNames *names, RvSink sink);

// The first entries of the input. They last until the next call. The input is also read a few bytes
// at a time, as from a pipe, and the test fails if that gives anything else.
const Found *find_games(RvStr bytes);

// The record of a text that must hold one whole game.
const RvRecord *only_game(const char *text);

// The entries, parted by " | ": each one's moves, "!KEY MOVE TEXT" for its problem and "~KEY" for
// its note, each KEY without its first word. It lasts until the next call.
const char *outline(RvStr bytes);

typedef struct {
    const char *input;
    const char *outline;
} ReadingCase;

// Tries every case before it fails.
void check_cases(const ReadingCase *cases, size_t count);
#define CHECK_CASES(...)                                                                           \
    do {                                                                                           \
        static const ReadingCase CASES[] = {__VA_ARGS__};                                          \
        check_cases(CASES, RV_COUNT(CASES));                                                       \
    } while (0)

// The same as an outline, with more after each entry's moves: "/r" or "/t" and the loser for a
// forfeit, and "(BLACK,WHITE,EVENT,DATE)" where any is known. Another start comes before them, as
// "@" and then how many moves of STORY lead to it, or "?", and "b" or "w" to move.
#define STORY "f5d6c3d3c4f4f6g5"
const char *full_outline(RvStr bytes);

void check_full_cases(const ReadingCase *cases, size_t count);
#define CHECK_FULL_CASES(...)                                                                      \
    do {                                                                                           \
        static const ReadingCase CASES[] = {__VA_ARGS__};                                          \
        check_full_cases(CASES, RV_COUNT(CASES));                                                  \
    } while (0)

// It lasts until the next call but one.
const char *save_of(const RvRecord *record);
