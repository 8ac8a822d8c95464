#include "app/table.h"

#include "game/opening.h"

static const RvName *name_of(const RvApp *app, int player) {
    return &app->settings.labels[RV_LABEL_NAME + player];
}

static bool is_same_name(const RvName *left, const RvName *right) {
    return !rv_name_is_empty(left) && rv_str_is(rv_str(left->text), right->text);
}

// Either of the two may be the one who practises alone, so that game takes no name.
static void name_players(RvApp *app) {
    for (int player = 0; player < 2 && app->own.level == 0; player++) {
        app->own.names[rv_color_of(&app->own, player)] = *name_of(app, player);
    }
}

static void retire(RvApp *app) {
    app->retired = app->own;
    if (app->tally.credit == RV_EARNED) {
        rv_game_seek(&app->retired.game, rv_game_steps(&app->retired.game));
    }
    app->tally = rv_tally_settled(&app->tally, &app->own);
    app->happened.retired = true;
}

static void show_other_game(RvApp *app, bool visiting) {
    app->visiting = visiting;
    app->paused = true;
    app->asking_new_game = false;
    app->armed_until_ms = 0;
    app->refusal_until_ms = 0;
    rv_app_drop_request(app);
    // Whatever the clock did a moment ago was about the game that has left the board.
    app->happened.events = RV_EVENT_SWITCH;
}

static int corners_for(const RvApp *app, int level) {
    return level == 0 ? rv_app_option(app, RV_OPTION_CORNERS) : 0;
}

// An opening is balanced only without a handicap, so corners come first.
static bool wants_random_opening(const RvApp *app, int level) {
    return rv_app_option(app, RV_OPTION_RANDOM_OPENING) && corners_for(app, level) == 0;
}

static RvPosition next_start(const RvApp *app, int level) {
    const uint64_t seed = (uint64_t)app->now.date * 1000003 + (uint64_t)app->now.ms;
    return wants_random_opening(app, level) ? rv_balanced_start(seed)
                                            : rv_handicap_start(corners_for(app, level));
}

static void lay(RvApp *app, RvPosition start, int level, RvColor computer) {
    RvRecord *own = &app->own;
    rv_record_init(own, start);
    own->date = app->now.date;
    own->level = level;
    own->computer = computer;
    if (level > 0) {
        return;
    }
    own->first_player = rv_app_option(app, RV_OPTION_BLACK_PLAYER) == 0 ? RV_BLACK : RV_WHITE;
    name_players(app);
    for (int player = 0; player < 2; player++) {
        const int32_t ms = app->settings.options[RV_OPTION_SECONDS + player] * 1000;
        own->clocks[rv_color_of(own, player)] = (RvClock){
            .initial_ms = ms,
            .increment_ms = ms > 0 ? rv_app_option(app, RV_OPTION_INCREMENT) * 1000 : 0,
            .left_ms = ms,
        };
    }
}

void rv_table_lay(RvApp *app) {
    const RvRecord *own = &app->own;
    const RvPosition before = own->game.start;
    const bool has_opening =
        wants_random_opening(app, own->level) && rv_position_handicap(&before) < 0;
    lay(app, has_opening ? before : next_start(app, own->level), own->level, own->computer);
    if (!rv_position_equals(&before, &own->game.start)) {
        rv_app_drop_request(app);
    }
}

static void start(RvApp *app, int level, RvColor computer) {
    retire(app);
    lay(app, next_start(app, level), level, computer);
    show_other_game(app, false);
}

void rv_table_start(RvApp *app) {
    start(app, 0, RV_WHITE);
}

void rv_table_practise(RvApp *app) {
    start(app, rv_app_option(app, RV_OPTION_PRACTICE_LEVEL),
          rv_opponent((RvColor)rv_app_option(app, RV_OPTION_PRACTICE_COLOR)));
}

void rv_table_restart(RvApp *app) {
    start(app, rv_app_shown(app)->level, rv_app_shown(app)->computer);
}

void rv_table_rematch(RvApp *app) {
    // With a handicap, Black belongs to the player who gets the corners.
    if (rv_app_option(app, RV_OPTION_ALTERNATE) && rv_app_option(app, RV_OPTION_CORNERS) == 0 &&
        app->tally.credit == RV_EARNED && app->own.level == 0 && rv_app_shown(app)->level == 0) {
        app->settings.options[RV_OPTION_BLACK_PLAYER] = rv_player_of(&app->own, RV_WHITE);
    }
    rv_table_restart(app);
}

static bool is_under_way(const RvGame *game) {
    return game->cursor > 0 && !rv_game_is_over(game);
}

void rv_table_request_new(RvApp *app) {
    if (is_under_way(&rv_app_shown(app)->game) || is_under_way(&app->own.game)) {
        app->asking_new_game = true;
        app->armed_until_ms = 0;
    } else {
        rv_table_restart(app);
    }
}

void rv_table_follow_settings(RvApp *app, RvStr key) {
    const int player = rv_str_choice(key, &RV_LABEL_KEYS[RV_LABEL_NAME], 2);
    if (rv_game_steps(&app->own.game) == 0) {
        rv_table_lay(app);
    } else if (player >= 0 && app->own.level == 0) {
        app->own.names[rv_color_of(&app->own, player)] = *name_of(app, player);
    }
}

void rv_table_visit(RvApp *app, const RvRecord *record) {
    app->visited = *record;
    if (is_same_name(&record->names[RV_WHITE], name_of(app, 0)) ||
        is_same_name(&record->names[RV_BLACK], name_of(app, 1))) {
        app->visited.first_player = RV_WHITE;
    } else if (is_same_name(&record->names[RV_BLACK], name_of(app, 0)) ||
               is_same_name(&record->names[RV_WHITE], name_of(app, 1))) {
        app->visited.first_player = RV_BLACK;
    }
    show_other_game(app, true);
}

void rv_table_leave(RvApp *app) {
    if (app->visiting) {
        show_other_game(app, false);
    }
}

void rv_table_continue(RvApp *app, const RvRecord *record) {
    retire(app);
    app->own = *record;
    show_other_game(app, false);
}

void rv_table_branch(RvApp *app, const RvRecord *record) {
    rv_table_visit(app, record);
    rv_table_take_over(app);
    // What was left on them belongs to the end of the old game.
    app->own.clocks[RV_BLACK] = app->own.clocks[RV_WHITE] = (RvClock){0};
}

void rv_table_take_over(RvApp *app) {
    if (!app->visiting && !rv_app_result_stands(app)) {
        return;
    }
    retire(app);
    if (app->visiting) {
        app->own = app->visited;
        app->visiting = false;
    } else {
        rv_game_seek(&app->retired.game, rv_game_steps(&app->retired.game));
    }
    app->own.date = app->now.date;
    app->own.event.text[0] = '\0';
    if (rv_name_is_empty(&app->own.names[RV_BLACK]) &&
        rv_name_is_empty(&app->own.names[RV_WHITE])) {
        name_players(app);
    }
}
