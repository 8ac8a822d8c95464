#include "app/request.h"

#include "base/random.h"

static bool is_open(const RvApp *app) {
    const RvRequest *request = &app->request;
    return !request->failed && request->square == RV_NO_SQUARE &&
           (request->hint == RV_HINT_WANTED || rv_app_computer_thinks(app));
}

static const RvCatalog *movers_catalog(const RvApp *app) {
    const RvRecord *shown = rv_app_shown(app);
    return rv_app_player_catalog(app, rv_player_of(shown, rv_game_position(&shown->game)->turn));
}

// The same for one move of one game, so that undo or a reload does not throw the dice again.
static int seed_of(const RvRecord *record) {
    RvRandom random = {(uint64_t)record->date * RV_MAX_MOVES + (uint64_t)record->game.cursor};
    return rv_random_below(&random, INT32_MAX);
}

void rv_json_request(RvJson *json, const char *key, const RvApp *app) {
    if (!is_open(app)) {
        rv_json_null(json, key);
        return;
    }
    char memory[32];
    RvBuffer question = RV_BUFFER(memory);
    if (app->request.hint == RV_HINT_WANTED) {
        rv_put(&question, "hint");
    } else {
        rv_put(&question, "move ");
        rv_put_number(&question, app->own.level);
        rv_put_char(&question, ' ');
        rv_put_number(&question, seed_of(&app->own));
    }
    rv_json_object(json, key);
    rv_json_number(json, "number", app->request.number);
    rv_json_text(json, "question", memory);
    rv_json_text(json, "language", movers_catalog(app)->language);
    rv_json_end_object(json);
}

static bool take_hint(RvApp *app, RvStr sentences) {
    RvRequest *request = &app->request;
    if (!rv_name_set(&request->idea, rv_str_cut(&sentences, '\n')) ||
        !rv_name_set(&request->where, sentences)) {
        return false;
    }
    request->hint = RV_HINT_IDEA;
    app->refusal_until_ms = 0;
    app->happened.events |= RV_EVENT_HINT;
    return true;
}

void rv_request_answer(RvApp *app, int number, int square, RvStr sentences) {
    if (number != app->request.number || !is_open(app)) {
        return;
    }
    if (square != RV_NO_SQUARE &&
        rv_squares_have(rv_game_moves(&rv_app_shown(app)->game), square) &&
        (app->request.hint == RV_HINT_NONE || take_hint(app, sentences))) {
        app->request.square = square;
    } else {
        app->request.failed = true;
        app->happened.events |= RV_EVENT_NO_ENGINE;
    }
}

void rv_request_retry(RvApp *app) {
    const RvHintStage hint = app->request.hint;
    if (app->request.failed) {
        rv_app_drop_request(app);
        app->request.hint = hint;
    }
}

bool rv_request_can_hint(const RvApp *app) {
    return rv_app_mover_wants(app, RV_OPTION_HINTS) && !rv_game_is_over(&rv_app_shown(app)->game);
}

void rv_request_hint(RvApp *app) {
    RvRequest *request = &app->request;
    if (!rv_request_can_hint(app)) {
        return;
    }
    app->armed_until_ms = 0;
    app->refusal_until_ms = 0;
    if (request->hint == RV_HINT_NONE) {
        request->hint = RV_HINT_WANTED;
        request->catalog = movers_catalog(app);
    } else if (request->hint == RV_HINT_WANTED) {
        rv_request_retry(app);
    } else {
        request->hint = RV_HINT_SQUARE;
        app->happened.events |= RV_EVENT_HINT;
    }
}

void rv_request_follow_settings(RvApp *app) {
    if (app->request.hint != RV_HINT_NONE &&
        (!rv_request_can_hint(app) || app->request.catalog != movers_catalog(app))) {
        rv_app_drop_request(app);
    }
}
