// A line of a paste as words, each told apart as moves, a number, or talk.
#pragma once

#include "formats/draft.h"

// Twice what a game can hold, so that a word that goes on past its game's end shows it.
enum { RV_WORD_MOVES = 2 * RV_MAX_MOVES };

// What was written before a move.
typedef struct {
    // 0 for none.
    int16_t number;
    // The number has a dot or begins its line, so it is no time or score.
    bool sure;
    bool has_side;
    RvColor side;
} RvMoveLabel;

typedef struct {
    // Or RV_NO_SQUARE, or RV_WRITTEN_PASS.
    int square;
    // How many moves its word has, if it is the first of them; else 0.
    int opens_word;
    RvStr text;
    RvMoveLabel label;
} RvWrittenMove;

typedef enum {
    // Written like moves, good or bad: f5, f5d6j3, pass.
    RV_WORD_OF_MOVES,
    RV_WORD_NUMBER,
    // Words that stand between moves: Black, then, 백, хід.
    RV_WORD_FILLER,
    RV_WORD_TALK,
} RvWordKind;

typedef struct {
    RvWordKind kind;
    RvStr text;
    // The folded character after it.
    uint32_t next;
    // The punctuation before it.
    RvStr gap;
    // That closes a label ("Mira:", "[3:15]"), or opens a bracket here.
    bool after_label;
    RvStr bracket;
    // The column of a last letter that has no row, as when a line is wrapped in a move; else -1.
    int loose_column;
    // A number that it is or begins with, or else -1.
    int number;
    // The number of the next move, where it is run on to this one as in "f52.d6"; else 0.
    int number_after;
    // The side that it is or begins with, or that a disc before it shows; else -1.
    int side;
    int squares;
    int count;
    RvWrittenMove moves[RV_WORD_MOVES];
} RvWord;

// Takes the next word off `rest`; false when there is none. Addresses count as talk.
bool rv_take_word(RvStr *rest, RvWord *word);

// Reads a line such as "F 5, D 6" or "f-5 d-6" as one word of moves; false for any other line.
bool rv_read_spaced_moves(RvStr line, RvWord *word);

// Gathers a number or a side in `label`, and gives it to the next word of moves. `rest` is what
// follows the word.
void rv_label_word(RvMoveLabel *label, RvWord *word, RvStr rest, bool begins_line);

// If the word stands in brackets: takes all that is in them off `rest`, and returns it.
RvStr rv_take_bracketed(const RvWord *word, RvStr *rest);

bool rv_is_pass_word(RvStr text);

// RV_NO_SQUARE unless the folded letter and digit name a square.
int rv_square_of(uint32_t letter, uint32_t digit);
