#include "app/turns.h"

#include "app/clocks.h"
#include "app/table.h"

enum { ARMED_MS = 2500, REFUSAL_MS = 2500 };

static RvGame *shown_game(RvApp *app) {
    return app->visiting ? &app->visited.game : &app->own.game;
}

static void note_step(RvApp *app, unsigned events) {
    const RvGame *game = shown_game(app);
    if (rv_game_is_over(game)) {
        events |= RV_EVENT_END;
    } else if (rv_game_passed(game, game->cursor)) {
        events |= RV_EVENT_PASS;
    }
    // A warning about time was meant for the side whose turn has just ended.
    app->happened.events = (app->happened.events & ~(unsigned)RV_EVENT_LOW_TIME) | events;
    app->asking_new_game = false;
    app->armed_until_ms = 0;
    app->refusal_until_ms = 0;
    rv_app_drop_request(app);
}

static void forfeit(RvApp *app, RvForfeit how, RvColor loser) {
    rv_table_take_over(app);
    rv_record_truncate(&app->own);
    rv_game_forfeit(&app->own.game, how, loser);
    app->tally.credit = RV_EARNED;
    note_step(app, 0);
}

void rv_turn_advance(RvApp *app, RvMoment now) {
    const int64_t elapsed_ms = now.ms > app->now.ms ? now.ms - app->now.ms : 0;
    app->now = (RvMoment){app->now.ms + elapsed_ms, now.date};
    if (!rv_app_clock_runs(app)) {
        return;
    }
    const RvClock *clock = &app->own.clocks[rv_game_position(&app->own.game)->turn];
    const bool had_plenty = rv_clock_seconds(clock) > RV_LOW_TIME_SECONDS;
    if (rv_clocks_charge(&app->own, elapsed_ms)) {
        forfeit(app, RV_OUT_OF_TIME, rv_game_position(&app->own.game)->turn);
    } else if (had_plenty && rv_clock_seconds(clock) <= RV_LOW_TIME_SECONDS) {
        app->happened.events |= RV_EVENT_LOW_TIME;
    }
}

// Makes the shown position the end of the line in play.
static void go_on_from_here(RvApp *app) {
    rv_table_take_over(app);
    rv_record_truncate(&app->own);
    app->tally.credit = RV_NOT_EARNED;
}

static void make_move(RvApp *app, int square) {
    const RvRecord *shown = rv_app_shown(app);
    const int move = shown->game.cursor;
    const RvColor mover = rv_game_position(&shown->game)->turn;
    const bool follows_line = move < shown->game.length && shown->game.moves[move] == square;
    // A move that was found with a hint is no less so for being taken back and played again.
    const bool hinted =
        app->request.hint >= RV_HINT_IDEA || (follows_line && (shown->hinted >> move & 1));
    if (app->visiting || !follows_line || shown->level > 0) {
        go_on_from_here(app);
    }
    rv_game_play(&app->own.game, square);
    app->own.hinted |= (uint64_t)hinted << move;
    rv_clocks_pay(&app->own, mover);
    if (rv_game_is_over(&app->own.game)) {
        app->tally.credit = RV_EARNED;
    }
    app->paused = false;
    note_step(app, RV_EVENT_MOVE);
}

void rv_turn_play(RvApp *app, int square) {
    const RvGame *shown = shown_game(app);
    if (rv_game_is_over(shown) || rv_app_computer_thinks(app)) {
        return;
    }
    if (rv_app_is_computers_turn(app)) {
        go_on_from_here(app);
        note_step(app, RV_EVENT_JUMP);
    } else if (rv_squares_have(rv_game_moves(shown), square)) {
        make_move(app, square);
    } else {
        app->happened.events |= RV_EVENT_ILLEGAL;
        app->happened.refused_square = square;
        app->refusal_until_ms = app->now.ms + REFUSAL_MS;
    }
}

void rv_turn_let_computer_move(RvApp *app) {
    if (rv_app_computer_delay_ms(app) == 0) {
        make_move(app, app->request.square);
    }
}

// A step back that was asked for before the time ran out must not hide that it did.
static bool has_just_timed_out(const RvApp *app) {
    return (app->happened.events & RV_EVENT_END) != 0;
}

static void seek(RvApp *app, int step, unsigned events) {
    RvGame *game = shown_game(app);
    if (step == game->cursor || !rv_game_seek(game, step)) {
        return;
    }
    if (!app->visiting && app->tally.credit == RV_TAKEN_BACK && rv_game_is_over(game)) {
        app->tally.credit = RV_EARNED;
    }
    note_step(app, events);
}

void rv_turn_undo(RvApp *app) {
    if (!rv_app_can_undo(app) || has_just_timed_out(app)) {
        return;
    }
    if (!app->visiting && app->tally.credit == RV_EARNED && rv_game_is_over(&app->own.game)) {
        app->tally.credit = RV_TAKEN_BACK;
    }
    seek(app, rv_app_undo_step(app), RV_EVENT_UNDO);
}

void rv_turn_redo(RvApp *app) {
    const RvGame *game = shown_game(app);
    int step = game->cursor + 1;
    while (!app->visiting && step < game->length &&
           rv_record_is_computer(&app->own, rv_game_mover(game, step))) {
        step++;
    }
    seek(app, step, game->cursor < game->length ? RV_EVENT_MOVE : 0);
}

void rv_turn_jump(RvApp *app, int step) {
    if (rv_app_can_jump(app) && !has_just_timed_out(app)) {
        app->paused = true;
        seek(app, step, RV_EVENT_JUMP);
    }
}

void rv_turn_resign(RvApp *app) {
    if (rv_game_is_over(shown_game(app))) {
        return;
    }
    if (rv_app_is_armed(app)) {
        forfeit(app, RV_RESIGNED, rv_app_resigner(app));
        return;
    }
    app->armed_until_ms = app->now.ms + ARMED_MS;
    app->refusal_until_ms = 0;
    app->happened.events |= RV_EVENT_ARMED;
}

void rv_turn_pause(RvApp *app, bool paused) {
    if (rv_app_is_timed(app) && app->paused != paused) {
        app->paused = paused;
        app->happened.events |= paused ? RV_EVENT_PAUSE : RV_EVENT_RESUME;
    }
}
