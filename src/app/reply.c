#include "app/reply.h"

#include "app/request.h"
#include "app/seats.h"
#include "app/speech.h"
#include "app/stored.h"
#include "app/view.h"

#define AS_WORD(id, word) [RV_EVENT_BIT_##id] = (word),
static const char *const EVENT_WORDS[] = {RV_EVENTS(AS_WORD)};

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
    RvAudience audiences[2];
    const bool two_languages =
        rv_app_audiences(app, audiences) == 2 && audiences[0].catalog != audiences[1].catalog;
    rv_json_array(json, "speech");
    for (int seat = 0; app->happened.events != 0 && seat < (two_languages ? 2 : 1); seat++) {
        rv_json_object(json, NULL);
        rv_json_text(json, "language", audiences[seat].catalog->language);
        rv_json_sentence(json, "text", audiences[seat], rv_put_speech);
        rv_json_end_object(json);
    }
    rv_json_end_array(json);
}

static void put_problem_text(RvBuffer *out, RvAudience audience) {
    rv_put_problem(out, audience.catalog, &audience.app->happened.problem);
}

static void put_problem(RvJson *json, const RvApp *app) {
    if (app->happened.problem.key == NULL) {
        rv_json_null(json, "problem");
        return;
    }
    rv_json_object(json, "problem");
    rv_json_sentence(json, "text", (RvAudience){app, app->catalog}, put_problem_text);
    rv_json_number(json, "goodMoves", app->happened.good_moves);
    rv_json_end_object(json);
}

void rv_put_reply(RvBuffer *out, RvApp *app) {
    RvJson json = {.out = out};
    rv_json_object(&json, NULL);
    rv_json_view(&json, "view", app);
    put_events(&json, &app->happened);
    put_speech(&json, app);
    put_problem(&json, app);
    rv_json_text(&json, "notice", app->happened.notice);
    rv_json_store(&json, "store", app);
    rv_json_request(&json, "request", app);
    rv_json_number(&json, "wakeMs", rv_app_wake_ms(app));
    rv_json_end_object(&json);
}
