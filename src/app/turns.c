#include "app/turns.h"

#include "app/clocks.h"
#include "app/modes/viewers.h"
#include "app/request.h"
#include "base/check.h"

enum { ARMED_MS = 2500, REFUSAL_MS = 2500 };

void rv_turn_clear_prompts(RvApp *app) {
    app->asking_new_game = false;
    app->armed_until_ms = 0;
    app->refusal_until_ms = 0;
    app->claiming[0] = app->claiming[1] = false;
    rv_request_drop(app);
}

void rv_turn_note_step(RvApp *app, unsigned events) {
    const RvGame *game = rv_app_board(app);
    if (rv_app_shows_result(app)) {
        events |= RV_EVENT_END;
    } else if (!rv_game_is_over(game) && rv_game_passed(game, game->cursor)) {
        events |= RV_EVENT_PASS;
    }
    // A warning about time was meant for the side whose turn has just ended.
    app->happened.events = (app->happened.events & ~(unsigned)RV_EVENT_LOW_TIME) | events;
    rv_turn_clear_prompts(app);
}

static void note_play(RvApp *app, unsigned events) {
    RV_ASSERT(app->viewer == NULL);
    if (rv_game_is_over(&app->own.game) && rv_app_has_tally(app)) {
        rv_tally_earn(&app->tally, &app->own);
    }
    rv_turn_note_step(app, events);
}

static void forfeit(RvApp *app, RvForfeit how, RvColor loser) {
    rv_record_truncate(&app->own);
    rv_game_forfeit(&app->own.game, how, loser);
    note_play(app, 0);
}

void rv_turn_advance(RvApp *app, RvMoment now) {
    const int64_t elapsed_ms = now.ms > app->now.ms ? now.ms - app->now.ms : 0;
    app->now = (RvMoment){app->now.ms + elapsed_ms, now.date};
    if (!rv_app_clock_runs(app)) {
        return;
    }
    const RvClock *clock = &app->own.clocks[rv_app_turn(app)];
    const bool had_plenty = rv_clock_seconds(clock) > RV_LOW_TIME_SECONDS;
    if (rv_clocks_charge(&app->own, elapsed_ms)) {
        forfeit(app, RV_OUT_OF_TIME, rv_app_turn(app));
    } else if (had_plenty && rv_clock_seconds(clock) <= RV_LOW_TIME_SECONDS) {
        app->happened.events |= RV_EVENT_LOW_TIME;
    }
}

void rv_turn_refuse(RvApp *app, int square, const char *key) {
    app->happened.events |= RV_EVENT_ILLEGAL;
    app->happened.refused_square = square;
    app->refusal_until_ms = app->now.ms + REFUSAL_MS;
    app->refusal_key = key;
}

bool rv_turn_try(RvApp *app, int square) {
    RvRecord *own = &app->own;
    const RvPosition before = *rv_game_position(&own->game);
    const int move = own->game.cursor;
    if (!rv_squares_have(rv_game_moves(&own->game), square)) {
        rv_turn_refuse(app, square, "message.illegal");
        return false;
    }
    // The move that Redo would play keeps those after it, and its mark of a hint.
    if (move == own->game.length || own->game.moves[move] != square) {
        rv_record_truncate(own);
    }
    rv_game_play(&own->game, square);
    own->hinted |= (uint64_t)rv_hints_include(&own->hints_seen, &before) << move;
    rv_clocks_pay(own, before.turn);
    app->paused = false;
    note_play(app, RV_EVENT_MOVE);
    return true;
}

void rv_turn_play(RvApp *app, int square) {
    if (!rv_app_shows_result(app)) {
        rv_app_mode(app)->play(app, square);
    }
}

void rv_turn_tick(RvApp *app) {
    const RvMode *mode = rv_app_mode(app);
    if (mode->move_due_ms != NULL && mode->move_due_ms(app) == 0) {
        rv_turn_try(app, app->request.square);
    }
}

int rv_turn_next_step(const RvApp *app, int direction) {
    const int step = app->own.game.cursor + direction;
    const bool is_allowed = direction > 0 || rv_app_option(app, RV_OPTION_UNDO);
    return is_allowed && step <= rv_game_steps(&app->own.game) ? step : -1;
}

// A step back that was asked for before the time ran out must not hide that it did.
static bool has_just_timed_out(const RvApp *app) {
    return (app->happened.events & RV_EVENT_END) != 0;
}

static void take_step(RvApp *app, int direction, unsigned events) {
    const int step = rv_app_mode(app)->next_step(app, direction);
    if (step < 0 || has_just_timed_out(app)) {
        return;
    }
    if (app->viewer != NULL) {
        rv_look_at(app, step, events);
    } else {
        rv_game_seek(&app->own.game, step);
        rv_turn_note_step(app, events);
    }
}

void rv_turn_undo(RvApp *app) {
    take_step(app, -1, RV_EVENT_UNDO);
}

void rv_turn_redo(RvApp *app) {
    const RvGame *game = rv_app_board(app);
    take_step(app, 1, game->cursor < game->length ? RV_EVENT_MOVE : 0);
}

void rv_turn_look(RvApp *app, int step) {
    if (rv_can_look(app) && !has_just_timed_out(app)) {
        rv_look_at(app, step, RV_EVENT_JUMP);
    }
}

void rv_turn_resign(RvApp *app) {
    const RvMode *mode = rv_app_mode(app);
    if (mode->is_past || rv_game_is_over(rv_app_board(app))) {
        return;
    }
    if (!rv_app_is_armed(app)) {
        app->armed_until_ms = app->now.ms + ARMED_MS;
        app->refusal_until_ms = 0;
        app->happened.events |= RV_EVENT_ARMED;
        return;
    }
    const RvColor loser = rv_app_resigner(app);
    if (mode->take_over != NULL) {
        mode->take_over(app);
    }
    // Another tab may have finished the game that was being visited.
    if (!rv_game_is_over(&app->own.game)) {
        forfeit(app, RV_RESIGNED, loser);
    }
}

static void set_paused(RvApp *app, bool paused) {
    if (rv_app_is_timed(app) && app->paused != paused) {
        app->paused = paused;
        app->happened.events |= paused ? RV_EVENT_PAUSE : RV_EVENT_RESUME;
    }
}

// The board may be going out of sight, where the computer must not play a move that it holds.
void rv_turn_pause(RvApp *app) {
    if (rv_request_awaits_move(app)) {
        rv_request_drop(app);
    }
    app->claiming[0] = app->claiming[1] = false;
    set_paused(app, true);
}

void rv_turn_resume(RvApp *app) {
    set_paused(app, false);
}
