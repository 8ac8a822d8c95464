// The runs of moves in a line of chat, and how much the words around each vouch for it.
#pragma once

#include "formats/words.h"

typedef enum {
    // Talk stands before or after it: "I like f5 d6 here".
    RV_RUN_IN_TALK,
    // It is all that follows a label: "Mira: f5 d6".
    RV_RUN_LABELLED,
    // It has its line to itself, or its moves are numbered.
    RV_RUN_BARE,
} RvRunSetting;

typedef struct {
    RvRunSetting setting;
    // The number before its first move, or -1.
    int first_number;
    // Nothing but labels stands before it on its line.
    bool leads;
    // Its label is talk, such as a speaker's name, and not a number or a side.
    bool spoken;
    // A question mark follows it.
    bool is_asked;
    // It is in brackets; and those stand among other moves, which go on after it.
    bool is_bracketed;
    bool is_aside;
    // A label calls it a game's moves.
    bool is_named_game;
    // The line ends in the middle of a move in this column; else -1.
    int loose_column;
    int squares;
    int count;
    RvWrittenMove moves[2 * RV_WORD_MOVES];
} RvRun;

typedef void RvTakeRun(void *context, RvRun *run);

// What is known of a line from outside it. Either makes a short word a slip and not talk.
typedef struct {
    // A label has said that it is moves.
    bool of_moves;
    // Numbered moves stand above it.
    bool in_list;
} RvLineHints;

void rv_find_runs(RvStr line, RvLineHints hints, RvTakeRun *take, void *context);
