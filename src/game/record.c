#include "game/record.h"

void rv_record_init(RvRecord *record, RvPosition start) {
    rv_game_init(&record->game, start);
    for (int color = RV_BLACK; color <= RV_WHITE; color++) {
        record->names[color].text[0] = '\0';
        record->clocks[color] = (RvClock){0};
    }
    record->event.text[0] = '\0';
    record->date = 0;
    record->first_player = RV_BLACK;
    record->level = 0;
    record->computer = RV_WHITE;
    record->hinted = 0;
}

void rv_record_truncate(RvRecord *record) {
    rv_game_truncate(&record->game);
    if (record->game.length < RV_MAX_MOVES) {
        record->hinted &= ((uint64_t)1 << record->game.length) - 1;
    }
}
