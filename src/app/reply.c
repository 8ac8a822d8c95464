#include "app/reply.h"

#include "app/kept.h"
#include "app/request.h"
#include "app/speech.h"
#include "app/view.h"
#include "notation/save.h"

// In the order of RvEvent's bits; the rest are only spoken.
static const char *const EVENT_WORDS[] = {
    "move",    "pass",  "end",   "undo",   "jump",     "switch",
    "illegal", "armed", "pause", "resume", "low-time",
};

static void put_events(RvJson *json, const RvHappened *happened) {
    rv_json_array(json, "events");
    for (size_t bit = 0; bit < RV_COUNT(EVENT_WORDS); bit++) {
        if (happened->events & 1U << bit) {
            rv_json_text(json, NULL, EVENT_WORDS[bit]);
        }
    }
    rv_json_end_array(json);
    rv_json_number(json, "refusedSquare",
                   happened->events & RV_EVENT_ILLEGAL ? happened->refused_square : RV_NO_SQUARE);
}

static void put_speech(RvJson *json, const RvApp *app) {
    RvReader readers[2];
    const bool two_languages =
        rv_app_readers(app, readers) == 2 && readers[0].catalog != readers[1].catalog;
    rv_json_array(json, "speech");
    for (int seat = 0; app->happened.events != 0 && seat < (two_languages ? 2 : 1); seat++) {
        rv_json_object(json, NULL);
        rv_json_text(json, "language", readers[seat].catalog->language);
        rv_json_sentence(json, "text", readers[seat], rv_put_speech);
        rv_json_end_object(json);
    }
    rv_json_end_array(json);
}

static void put_problem_text(RvBuffer *out, RvReader reader) {
    rv_put_problem(out, reader.catalog, &reader.app->happened.problem);
}

static void put_problem(RvJson *json, const RvApp *app) {
    if (app->happened.problem.key == NULL) {
        rv_json_null(json, "problem");
        return;
    }
    rv_json_object(json, "problem");
    rv_json_sentence(json, "text", (RvReader){app, app->catalog}, put_problem_text);
    rv_json_number(json, "goodMoves", app->happened.good_moves);
    rv_json_end_object(json);
}

static void put_store(RvJson *json, RvApp *app) {
    static const char *const KEYS[RV_KEPT_COUNT] = {"game", "visit", "settings", "tally"};
    char memory[RV_KEPT_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    rv_json_object(json, "store");
    if (app->happened.retired) {
        if (rv_game_steps(&app->retired.game) > 0) {
            rv_put_save(&text, &app->retired);
        }
        rv_json_text(json, "retired", memory);
    }
    for (RvKept kept = RV_KEPT_GAME; kept < RV_KEPT_COUNT; kept++) {
        rv_buffer_clear(&text);
        // A game that takes over needs a record of its own, even if it reads the same as the last.
        if (rv_kept_take(&text, app, kept) || (kept == RV_KEPT_GAME && app->happened.retired)) {
            rv_json_text(json, KEYS[kept], memory);
        }
    }
    rv_json_end_object(json);
}

void rv_put_reply(RvBuffer *out, RvApp *app) {
    RvJson json = {.out = out};
    rv_json_object(&json, NULL);
    rv_json_view(&json, "view", app);
    put_events(&json, &app->happened);
    put_speech(&json, app);
    put_problem(&json, app);
    put_store(&json, app);
    rv_json_request(&json, "request", app);
    rv_json_number(&json, "wakeMs", rv_app_wake_ms(app));
    rv_json_end_object(&json);
}
