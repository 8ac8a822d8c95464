#include "app/state.h"

#include "app/clocks.h"
#include "game/result.h"

// Long enough for the discs of the move before to settle, and for a pass to be read.
enum { COMPUTER_PAUSE_MS = 900, PAUSE_AFTER_PASS_MS = 2200 };

static RvColor turn_of(const RvApp *app) {
    return rv_game_position(&rv_app_shown(app)->game)->turn;
}

bool rv_app_side_wants(const RvApp *app, RvColor color, RvOption option) {
    const RvRecord *shown = rv_app_shown(app);
    const int *pair = &app->settings.options[option];
    if (shown->level == 0) {
        return pair[rv_player_of(shown, color)] != 0;
    }
    const bool asked = option == RV_OPTION_HINTS && rv_app_option(app, RV_OPTION_PRACTICE_HINTS);
    return color != shown->computer && (asked || pair[0] || pair[1]);
}

bool rv_app_mover_wants(const RvApp *app, RvOption option) {
    return rv_app_side_wants(app, turn_of(app), option);
}

bool rv_app_is_facing(const RvApp *app) {
    return rv_app_option(app, RV_OPTION_FACE_TO_FACE) && rv_app_shown(app)->level == 0;
}

bool rv_app_is_computers_turn(const RvApp *app) {
    const RvRecord *shown = rv_app_shown(app);
    return rv_record_is_computer(shown, turn_of(app)) && !rv_game_is_over(&shown->game);
}

bool rv_app_computer_thinks(const RvApp *app) {
    return !app->visiting && rv_app_is_computers_turn(app) &&
           app->own.game.cursor == app->own.game.length && !rv_app_result_stands(app);
}

void rv_app_drop_request(RvApp *app) {
    RvRequest *request = &app->request;
    request->number = request->number % INT32_MAX + 1;
    request->since_ms = app->now.ms;
    request->failed = false;
    request->square = RV_NO_SQUARE;
    request->hint = RV_HINT_NONE;
}

RvColor rv_app_resigner(const RvApp *app) {
    const RvRecord *shown = rv_app_shown(app);
    return shown->level > 0 ? rv_opponent(shown->computer) : turn_of(app);
}

int rv_app_undo_step(const RvApp *app) {
    const RvGame *game = &rv_app_shown(app)->game;
    int step = game->cursor - 1;
    while (!app->visiting && step >= 0 && step < game->length &&
           rv_record_is_computer(&app->own, rv_game_mover(game, step))) {
        step--;
    }
    return step;
}

// A move would wipe out the question that the person is about to answer.
int64_t rv_app_computer_delay_ms(const RvApp *app) {
    if (app->request.square == RV_NO_SQUARE || !rv_app_computer_thinks(app) ||
        app->asking_new_game || rv_app_is_armed(app)) {
        return -1;
    }
    const bool passed = rv_game_passed(&app->own.game, app->own.game.cursor);
    const int64_t due_ms =
        app->request.since_ms + (passed ? PAUSE_AFTER_PASS_MS : COMPUTER_PAUSE_MS);
    return due_ms > app->now.ms ? due_ms - app->now.ms : 0;
}

const RvCatalog *rv_app_find_catalog(const RvApp *app, RvStr language) {
    for (size_t at = 0; at < app->catalog_count; at++) {
        if (app->catalogs[at].pack_count > 0 && rv_str_is(language, app->catalogs[at].language)) {
            return &app->catalogs[at];
        }
    }
    return NULL;
}

const RvCatalog *rv_app_player_catalog(const RvApp *app, int player) {
    const RvName *language = &app->settings.labels[RV_LABEL_PLAYER_LANGUAGE + player];
    const RvCatalog *own = rv_app_find_catalog(app, rv_str(language->text));
    return own != NULL && rv_app_is_facing(app) ? own : app->catalog;
}

bool rv_app_is_armed(const RvApp *app) {
    return app->now.ms < app->armed_until_ms;
}

bool rv_app_can_undo(const RvApp *app) {
    return rv_app_undo_step(app) >= 0 && (app->visiting || rv_app_option(app, RV_OPTION_UNDO));
}

bool rv_app_can_redo(const RvApp *app) {
    const RvGame *game = &rv_app_shown(app)->game;
    return game->cursor < rv_game_steps(game);
}

// With undo turned off, the move list opens up only once the game is decided.
bool rv_app_can_jump(const RvApp *app) {
    return app->visiting || rv_app_option(app, RV_OPTION_UNDO) ||
           rv_game_final_result(&app->own.game).outcome != RV_UNFINISHED;
}

bool rv_app_result_stands(const RvApp *app) {
    return app->tally.credit != RV_TAKEN_BACK &&
           rv_game_final_result(&app->own.game).outcome != RV_UNFINISHED;
}

bool rv_app_is_timed(const RvApp *app) {
    return !app->visiting && !rv_app_result_stands(app) && rv_clocks_apply(&app->own);
}

bool rv_app_clock_runs(const RvApp *app) {
    return rv_app_is_timed(app) && !app->paused &&
           app->own.clocks[rv_game_position(&app->own.game)->turn].initial_ms > 0;
}

bool rv_app_offer(const RvApp *app, int *level) {
    const int chosen = rv_handicap_level(rv_app_option(app, RV_OPTION_CORNERS),
                                         rv_app_option(app, RV_OPTION_BLACK_PLAYER));
    return !app->visiting && rv_app_option(app, RV_OPTION_OFFERS) &&
           rv_game_is_over(&app->own.game) && rv_tally_suggests(&app->tally, &app->own, level) &&
           chosen == app->tally.routed_level;
}

static int sooner(int wake_ms, int64_t other_ms) {
    return other_ms > 0 && (wake_ms < 0 || other_ms < wake_ms) ? (int)other_ms : wake_ms;
}

int rv_app_wake_ms(const RvApp *app) {
    int wake_ms = sooner(-1, app->armed_until_ms - app->now.ms);
    wake_ms = sooner(wake_ms, app->refusal_until_ms - app->now.ms);
    const int64_t delay_ms = rv_app_computer_delay_ms(app);
    wake_ms = sooner(wake_ms, delay_ms == 0 ? 1 : delay_ms);
    if (rv_app_clock_runs(app)) {
        const RvClock *clock = &app->own.clocks[rv_game_position(&app->own.game)->turn];
        wake_ms = sooner(wake_ms, clock->left_ms - (rv_clock_seconds(clock) - 1) * 1000);
    }
    return wake_ms;
}
