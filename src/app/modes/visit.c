// A game from a link, a file or My games, shown in place of the game in play.
#include "app/modes/viewers.h"

#include "app/game_in_play.h"
#include "app/turns.h"

void rv_visit(RvApp *app, const RvRecord *record) {
    app->visited = *record;
    app->viewpoint = record->game;
    rv_find_players(app, &app->visited);
    rv_show_other_game(app, &RV_MODE_VISIT);
}

// Going on from where it stands is the same game; from anywhere else it is a new one.
static void take_over(RvApp *app) {
    RvRecord record;
    rv_app_shown_so_far(app, &record);
    const unsigned events = app->happened.events;
    if (rv_id_is_empty(&record.id)) {
        rv_adopt_as_new(app, &record);
    } else {
        record.date =
            record.date == 0 && record.link.stage != RV_NO_LINK ? app->now.date : record.date;
        rv_continue_game(app, &record);
    }
    // The board stays as it was, so the move that follows is all that there is to tell.
    app->happened.events = events;
}

static void play(RvApp *app, int square) {
    if (!rv_app_takes_move(app)) {
        take_over(app);
        rv_turn_note_step(app, RV_EVENT_JUMP);
    } else if (rv_squares_have(rv_game_moves(&app->viewpoint), square)) {
        take_over(app);
    } else {
        rv_turn_refuse(app, square, "message.illegal");
        return;
    }
    rv_app_mode(app)->play(app, square);
}

static bool is_computers_turn(const RvApp *app) {
    return rv_record_is_computer(&app->visited, rv_app_turn(app));
}

static const char *turn_key(const RvApp *app) {
    return is_computers_turn(app) ? "message.computers-turn" : "message.turn";
}

static const char *aside_key(const RvApp *app) {
    return is_computers_turn(app) ? "message.computer-waits" : NULL;
}

const RvMode RV_MODE_VISIT = {
    .name = "visit",
    .play = play,
    .next_step = rv_viewer_next_step,
    .turn_key = turn_key,
    .aside_key = aside_key,
    .shows_other_game = true,
    .take_over = take_over,
};
