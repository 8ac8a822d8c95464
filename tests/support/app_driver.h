// One app, driven as a front end drives it and read through its JSON replies.
#pragma once

#include "app/app.h"
#include "support/testing.h"

extern RvApp app;

// A fresh app in that language.
void open_app(const char *language);

// Each fails the test if the reply overflows or, but for `attempt`, if the command is refused.
void attempt(const char *command, const char *data);
void run_with(const char *command, const char *data);
void run(const char *command);
void play_moves(const char *transcript);
void resign_twice(void);

// Time goes by unseen until the next command; `wait_ms` also sends a tick.
void let_pass(int64_t ms);
void wait_ms(int64_t ms);

// A new app that has loaded the game, settings and tally last handed over for storing.
void reload(void);

// The value at a path such as "view.seats.0.message" in the last reply: a string decoded, anything
// else as written, or "(absent)". It lasts for eight calls.
const char *reply(const char *path);
int reply_number(const char *path);

// The fragment of a link to the shown game. It lasts until the next call.
const char *shown_link(bool with_id);

// Player 0's wins (0), losses (1) or draws (2). Where no tally is shown, those of the last two who
// played.
int tally_result(int which);

// Answers the last reply's request as the engine would, or with "" as a missing engine does.
void answer_request(const char *square, const char *sentences);

#define assert_link(text) assert_string_equal(shown_link(false), text)
#define assert_reply(path, text) assert_string_equal(reply(path), text)
#define assert_seat(path, text) assert_reply("view.seats.0." path, text)
#define assert_tally(wins, losses, draws)                                                          \
    do {                                                                                           \
        assert_int_equal(tally_result(0), wins);                                                   \
        assert_int_equal(tally_result(1), losses);                                                 \
        assert_int_equal(tally_result(2), draws);                                                  \
    } while (0)
