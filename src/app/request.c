#include "app/request.h"

#include "notation/transcript.h"

bool rv_request_awaits_move(const RvApp *app) {
    const RvMode *mode = rv_app_mode(app);
    return mode->awaits_engine != NULL && mode->awaits_engine(app);
}

static bool is_open(const RvApp *app) {
    const RvRequest *request = &app->request;
    return !request->failed && request->square == RV_NO_SQUARE &&
           (request->hint != RV_HINT_NONE || rv_request_awaits_move(app));
}

static const RvCatalog *movers_catalog(const RvApp *app) {
    return rv_app_player_catalog(app, rv_player_of(rv_app_shown(app), rv_app_turn(app)));
}

void rv_json_request(RvJson *json, const char *key, const RvApp *app) {
    if (!is_open(app)) {
        rv_json_null(json, key);
        return;
    }
    char memory[32];
    RvBuffer question = RV_BUFFER(memory);
    if (app->request.hint != RV_HINT_NONE) {
        rv_put(&question, "hint");
    } else {
        rv_app_mode(app)->put_question(&question, app);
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
        !rv_name_set(&request->where, rv_str_cut(&sentences, '\n'))) {
        return false;
    }
    request->area = 0;
    while (sentences.size > 0) {
        const int square = rv_square_read(rv_str_cut(&sentences, ' '));
        request->area |= square == RV_NO_SQUARE ? 0 : rv_square_bit(square);
    }
    RvRecord *shown = rv_app_mode(app)->shows_other_game ? &app->visited : &app->own;
    rv_hints_add(&shown->hints_seen, rv_game_position(rv_app_board(app)));
    request->hint = request->hint == RV_HINT_WANTED ? RV_HINT_IDEA : request->hint;
    app->refusal_until_ms = 0;
    app->happened.events |= RV_EVENT_HINT;
    return true;
}

void rv_request_answer(RvApp *app, int number, int square, RvStr sentences) {
    if (number != app->request.number || !is_open(app)) {
        return;
    }
    if (square != RV_NO_SQUARE && rv_squares_have(rv_game_moves(rv_app_board(app)), square) &&
        (app->request.hint == RV_HINT_NONE || take_hint(app, sentences))) {
        app->request.square = square;
    } else {
        app->request.failed = true;
        app->happened.events |= RV_EVENT_NO_ENGINE;
    }
}

static void ask_again(RvApp *app) {
    RvRequest *request = &app->request;
    request->number = request->number % INT32_MAX + 1;
    request->since_ms = app->now.ms;
    request->failed = false;
    request->square = RV_NO_SQUARE;
}

void rv_request_drop(RvApp *app) {
    ask_again(app);
    app->request.hint = RV_HINT_NONE;
}

void rv_request_retry(RvApp *app) {
    if (app->request.failed) {
        ask_again(app);
    }
}

bool rv_request_can_hint(const RvApp *app) {
    return rv_app_takes_move(app) && rv_app_mover_wants(app, RV_OPTION_HINTS);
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
    } else if (request->square == RV_NO_SQUARE) {
        rv_request_retry(app);
    } else {
        request->hint = RV_HINT_SQUARE;
        app->happened.events |= RV_EVENT_HINT;
    }
}

void rv_request_follow_settings(RvApp *app) {
    if (app->request.hint == RV_HINT_NONE) {
        return;
    }
    if (!rv_request_can_hint(app)) {
        rv_request_drop(app);
    } else if (app->request.catalog != movers_catalog(app)) {
        app->request.catalog = movers_catalog(app);
        ask_again(app);
    }
}
