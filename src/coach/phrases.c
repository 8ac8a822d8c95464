#include "coach/phrases.h"

#include "notation/board.h"

enum { MOST_ARGS = 10 };

RvStr rv_square_word(int square) {
#define ROW(number)                                                                                \
    "a" number "b" number "c" number "d" number "e" number "f" number "g" number "h" number
    static const char WORDS[] =
        ROW("1") ROW("2") ROW("3") ROW("4") ROW("5") ROW("6") ROW("7") ROW("8");
    return square == RV_NO_SQUARE ? rv_str("") : (RvStr){&WORDS[2 * square], 2};
}

void rv_tell(RvVoice voice, const char *key, RvColor color, RvArgs args) {
    RvArg all[MOST_ARGS] = {RV_TEXT("side", rv_side_name(voice.catalog, color)),
                            RV_TEXT("rival", rv_side_name(voice.catalog, rv_opponent(color)))};
    size_t count = 2;
    for (size_t at = 0; at < args.count && count < MOST_ARGS; at++) {
        all[count++] = args.items[at];
    }
    rv_put(voice.out, voice.out->size > 0 ? " " : "");
    rv_say(voice.out, voice.catalog, key, (RvArgs){all, count});
}

void rv_json_told(RvJson *json, const char *key, RvVoice voice) {
    rv_json_str(json, key, rv_buffer_str(voice.out));
    rv_buffer_clear(voice.out);
}

void rv_json_board(RvJson *json, const RvPosition *position, RvSquares marks) {
    char memory[RV_SQUARE_COUNT + 1];
    RvBuffer discs = RV_BUFFER(memory);
    rv_put_board(&discs, position);
    rv_json_text(json, "discs", memory);
    rv_json_array(json, "marks");
    for (; marks != 0; marks &= marks - 1) {
        rv_json_number(json, NULL, rv_squares_first(marks));
    }
    rv_json_end_array(json);
}
