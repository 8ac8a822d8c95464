// An earlier position of the game in play.
#include "app/modes/viewers.h"

#include "app/game_in_play.h"
#include "app/turns.h"
#include "game/result.h"

bool rv_can_look(const RvApp *app) {
    return app->viewer != NULL || rv_app_option(app, RV_OPTION_UNDO) ||
           rv_game_final_result(&app->own.game).outcome != RV_UNFINISHED;
}

void rv_look_at(RvApp *app, int step, unsigned events) {
    if (step == rv_app_board(app)->cursor) {
        return;
    }
    if (!rv_app_mode(app)->shows_other_game) {
        app->viewer = step == app->own.game.cursor ? NULL : &RV_MODE_LOOK;
        app->viewpoint = app->own.game;
        app->paused = true;
    }
    rv_game_seek(&app->viewpoint, step);
    rv_turn_note_step(app, events);
}

void rv_return_to_play(RvApp *app) {
    if (rv_app_mode(app)->shows_other_game) {
        rv_show_other_game(app, NULL);
    } else {
        rv_look_at(app, app->own.game.cursor, RV_EVENT_JUMP);
    }
}

bool rv_can_play_from_viewpoint(const RvApp *app) {
    return rv_app_mode(app)->is_past && !rv_game_is_over(&app->viewpoint);
}

void rv_play_from_viewpoint(RvApp *app) {
    if (rv_can_play_from_viewpoint(app)) {
        RvRecord record;
        rv_app_shown_so_far(app, &record);
        rv_begin_from(app, &record);
        app->happened.notice = "new-game.branched";
    }
}

int rv_viewer_next_step(const RvApp *app, int direction) {
    const int step = app->viewpoint.cursor + direction;
    return step <= rv_game_steps(&app->viewpoint) ? step : -1;
}

static void play(RvApp *app, int square) {
    rv_turn_refuse(app, square, "message.only-looking");
}

static const char *turn_key(const RvApp *app) {
    return app->viewpoint.cursor == 0 ? "message.looking-at-start" : "message.looking";
}

static const char *aside_key(const RvApp *app) {
    (void)app;
    return "message.unchanged";
}

const RvMode RV_MODE_LOOK = {
    .name = "look",
    .play = play,
    .next_step = rv_viewer_next_step,
    .turn_key = turn_key,
    .aside_key = aside_key,
    .is_past = true,
};
