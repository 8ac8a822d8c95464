#include "app/app.h"

#include "app/kept.h"
#include "app/request.h"
#include "app/table.h"
#include "app/turns.h"
#include "game/result.h"
#include "notation/link.h"
#include "notation/save.h"
#include "notation/transcript.h"

// Each returns false for an argument that it cannot use.
typedef bool Handler(RvApp *app, RvStr argument, RvStr data);

static bool play(RvApp *app, RvStr argument, RvStr data) {
    (void)data;
    const int square = rv_square_read(argument);
    if (square != RV_NO_SQUARE) {
        rv_turn_play(app, square);
    }
    return square != RV_NO_SQUARE;
}

static bool jump(RvApp *app, RvStr argument, RvStr data) {
    (void)data;
    int64_t step = 0;
    if (!rv_str_number(argument, rv_game_steps(&rv_app_shown(app)->game), &step)) {
        return false;
    }
    rv_turn_jump(app, (int)step);
    return true;
}

// A seat names its own colour, so that nobody resigns for the other.
static bool resign(RvApp *app, RvStr argument, RvStr data) {
    (void)data;
    const RvColor turn = rv_app_resigner(app);
    if (argument.size == 0 || rv_str_is(argument, rv_color_word(turn))) {
        rv_turn_resign(app);
        return true;
    }
    return rv_str_is(argument, rv_color_word(rv_opponent(turn)));
}

static bool ask(RvApp *app, RvStr argument, RvStr data) {
    (void)data;
    static const char *const QUESTIONS[] = {"score", "moves", "last"};
    const int question = rv_str_choice(argument, QUESTIONS, RV_COUNT(QUESTIONS));
    app->happened.events |= question < 0 ? 0 : (unsigned)RV_EVENT_ASK_SCORE << question;
    return question >= 0;
}

// "7 d3": the request's number, and the square unless the engine gave none.
static bool answer(RvApp *app, RvStr argument, RvStr data) {
    int64_t number = 0;
    if (!rv_str_number(rv_str_cut(&argument, ' '), INT32_MAX, &number)) {
        return false;
    }
    rv_request_answer(app, (int)number, rv_square_read(argument), data);
    rv_turn_let_computer_move(app);
    return true;
}

static bool language(RvApp *app, RvStr argument, RvStr data) {
    (void)data;
    const RvCatalog *catalog = rv_app_find_catalog(app, argument);
    app->catalog = catalog ? catalog : app->catalog;
    return catalog != NULL;
}

static bool set(RvApp *app, RvStr argument, RvStr data) {
    if (rv_settings_set(&app->settings, argument, data, &app->happened.problem)) {
        rv_table_follow_settings(app, argument);
    }
    return true;
}

static bool link(RvApp *app, RvStr argument, RvStr data) {
    const bool good_part = rv_str_is(argument, "good-part");
    RvRecord record;
    RvProblem problem;
    if (!rv_link_has_game(data)) {
        return true;
    }
    if (rv_link_read(&record, data, &problem) || good_part) {
        rv_table_visit(app, &record);
    } else {
        app->happened.problem = problem;
        app->happened.good_moves = record.game.length;
    }
    return true;
}

static bool open(RvApp *app, RvStr argument, RvStr data) {
    RvRecord record;
    if (rv_save_read(&record, data, &app->happened.problem)) {
        (rv_str_is(argument, "to-continue") ? rv_table_continue : rv_table_visit)(app, &record);
    }
    return true;
}

// "12 f5d6": the first moves of the save, and any that follow them in the new game.
static bool branch(RvApp *app, RvStr argument, RvStr data) {
    RvProblem *problem = &app->happened.problem;
    RvRecord record;
    int64_t moves = 0;
    if (!rv_save_read(&record, data, problem)) {
        return true;
    }
    if (!rv_str_number(rv_str_cut(&argument, ' '), record.game.length, &moves)) {
        return false;
    }
    rv_game_seek(&record.game, (int)moves);
    rv_record_truncate(&record);
    if (rv_transcript_read(&record.game, argument, problem)) {
        rv_table_branch(app, &record);
    }
    return true;
}

static bool load_game(RvApp *app, RvStr text) {
    RvRecord record;
    if (!rv_save_read(&record, text, &app->happened.problem)) {
        return false;
    }
    app->own = record;
    app->tally.credit = RV_NOT_EARNED;
    app->paused = true;
    rv_app_drop_request(app);
    return true;
}

// Brings back what a front end stored. The tally goes after the game that it speaks of.
static bool load(RvApp *app, RvStr argument, RvStr data) {
    RvProblem *problem = &app->happened.problem;
    if (rv_str_is(argument, "game") && load_game(app, data)) {
        rv_kept_settle(app, RV_KEPT_GAME);
    } else if (rv_str_is(argument, "settings") && rv_settings_read(&app->settings, data, problem)) {
        rv_table_follow_settings(app, rv_str(""));
        rv_kept_settle(app, RV_KEPT_SETTINGS);
    } else if (rv_str_is(argument, "tally") && rv_tally_read(&app->tally, data, problem)) {
        if (rv_game_final_result(&app->own.game).outcome == RV_UNFINISHED) {
            app->tally.credit = RV_NOT_EARNED;
        }
        rv_kept_settle(app, RV_KEPT_TALLY);
    } else {
        return problem->key != NULL;
    }
    return true;
}

static void confirm(RvApp *app) {
    if (app->asking_new_game) {
        rv_table_restart(app);
    }
}

static void cancel(RvApp *app) {
    app->asking_new_game = false;
}

// The board may be going out of sight, where the computer must not play a move that it holds.
static void pause(RvApp *app) {
    if (rv_app_computer_thinks(app)) {
        rv_app_drop_request(app);
    }
    rv_turn_pause(app, true);
}

static void resume(RvApp *app) {
    rv_turn_pause(app, false);
}

static void accept(RvApp *app) {
    int level = 0;
    if (rv_app_offer(app, &level)) {
        app->settings.options[RV_OPTION_CORNERS] = level < 0 ? -level : level;
        if (level != 0) {
            app->settings.options[RV_OPTION_BLACK_PLAYER] = level < 0;
        }
        rv_table_start(app);
    }
}

static void decline(RvApp *app) {
    app->settings.options[RV_OPTION_OFFERS] = 0;
}

static const struct {
    const char *name;
    void (*plain)(RvApp *app);
    Handler *with_argument;
} COMMANDS[] = {
    {"play", NULL, play},
    {"undo", rv_turn_undo, NULL},
    {"redo", rv_turn_redo, NULL},
    {"jump", NULL, jump},
    {"resign", NULL, resign},
    {"pause", pause, NULL},
    {"resume", resume, NULL},
    {"tick", rv_turn_let_computer_move, NULL},
    {"hint", rv_request_hint, NULL},
    {"answer", NULL, answer},
    {"retry", rv_request_retry, NULL},
    {"ask", NULL, ask},
    {"start", rv_table_start, NULL},
    {"practice", rv_table_practise, NULL},
    {"again", rv_table_rematch, NULL},
    {"new", rv_table_request_new, NULL},
    {"confirm", confirm, NULL},
    {"cancel", cancel, NULL},
    {"accept", accept, NULL},
    {"decline", decline, NULL},
    {"link", NULL, link},
    {"open", NULL, open},
    {"branch", NULL, branch},
    {"leave", rv_table_leave, NULL},
    {"language", NULL, language},
    {"set", NULL, set},
    {"load", NULL, load},
};

static bool dispatch(RvApp *app, RvStr command, RvStr data) {
    RvStr argument = command;
    const RvStr name = rv_str_cut(&argument, ' ');
    for (size_t at = 0; at < RV_COUNT(COMMANDS); at++) {
        if (!rv_str_is(name, COMMANDS[at].name)) {
            continue;
        }
        if (COMMANDS[at].with_argument != NULL) {
            return COMMANDS[at].with_argument(app, argument, data);
        }
        if (argument.size == 0) {
            COMMANDS[at].plain(app);
            return true;
        }
    }
    return false;
}

void rv_app_init(RvApp *app, const RvCatalog *catalogs, size_t catalog_count) {
    *app = (RvApp){.catalogs = catalogs, .catalog_count = catalog_count, .catalog = catalogs};
    rv_settings_init(&app->settings);
    rv_tally_init(&app->tally);
    rv_table_lay(app);
    for (RvKept kept = RV_KEPT_GAME; kept < RV_KEPT_COUNT; kept++) {
        rv_kept_settle(app, kept);
    }
}

void rv_app_run(RvApp *app, RvStr command, RvStr data, RvMoment now) {
    app->happened = (RvHappened){0};
    rv_turn_advance(app, now);
    if (!dispatch(app, command, data)) {
        rv_refuse(&app->happened.problem, "problem.command", command);
    }
    rv_request_follow_settings(app);
}
