#include "app/view.h"

#include "app/clocks.h"
#include "app/request.h"
#include "game/result.h"
#include "notation/board.h"
#include "rules/moves.h"

enum { SENTENCE_BYTES = 2048 };

void rv_json_sentence(RvJson *json, const char *key, RvReader reader, RvSentence *sentence) {
    char memory[SENTENCE_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    sentence(&text, reader);
    rv_json_text(json, key, memory);
}

static int seated_player(const RvApp *app, int seat) {
    return seat ^ rv_app_option(app, RV_OPTION_NEAR_PLAYER);
}

int rv_app_readers(const RvApp *app, RvReader readers[2]) {
    for (int seat = 0; seat < 2; seat++) {
        readers[seat] = (RvReader){app, rv_app_player_catalog(app, seated_player(app, seat))};
    }
    return rv_app_is_facing(app) ? 2 : 1;
}

static void put_squares(RvJson *json, const char *key, RvSquares squares) {
    rv_json_array(json, key);
    for (; squares != 0; squares &= squares - 1) {
        rv_json_number(json, NULL, rv_squares_first(squares));
    }
    rv_json_end_array(json);
}

static void put_board(RvJson *json, const RvApp *app) {
    const RvGame *game = &rv_app_shown(app)->game;
    const RvPosition *position = rv_game_position(game);
    const int last = rv_game_played(game) - 1;
    char memory[RV_SQUARE_COUNT + 1];
    RvBuffer discs = RV_BUFFER(memory);
    rv_put_board(&discs, position);
    rv_json_object(json, "board");
    rv_json_text(json, "discs", memory);
    rv_json_text(json, "turn", rv_game_is_over(game) ? NULL : rv_color_word(position->turn));
    rv_json_number(json, "last", last < 0 ? RV_NO_SQUARE : game->moves[last]);
    put_squares(json, "flipped", last < 0 ? 0 : rv_game_flips(game, last));
    rv_json_array(json, "legal");
    for (RvSquares moves = rv_game_moves(game); moves != 0; moves &= moves - 1) {
        const int square = rv_squares_first(moves);
        rv_json_object(json, NULL);
        rv_json_number(json, "square", square);
        put_squares(json, "flips",
                    rv_flips(position->discs[position->turn],
                             position->discs[rv_opponent(position->turn)], square));
        rv_json_end_object(json);
    }
    rv_json_end_array(json);
    rv_json_number(json, "hint",
                   app->request.hint == RV_HINT_SQUARE ? app->request.square : RV_NO_SQUARE);
    rv_json_bool(json, "dots", rv_app_mover_wants(app, RV_OPTION_DOTS));
    rv_json_bool(json, "previews", rv_app_mover_wants(app, RV_OPTION_PREVIEWS));
    rv_json_end_object(json);
}

static void put_side(RvJson *json, const RvApp *app, RvColor color) {
    const RvRecord *shown = rv_app_shown(app);
    const RvGame *game = &shown->game;
    const RvClock *clock = &shown->clocks[color];
    char memory[16];
    RvBuffer face = RV_BUFFER(memory);
    if (clock->initial_ms > 0) {
        rv_put_clock_face(&face, clock);
    }
    rv_json_object(json, rv_color_word(color));
    rv_json_number(json, "discs", rv_squares_count(rv_game_position(game)->discs[color]));
    rv_json_bool(json, "passed",
                 !rv_game_is_over(game) && rv_game_passed(game, game->cursor) &&
                     rv_game_position(game)->turn != color);
    rv_json_text(json, "clock", memory);
    rv_json_bool(json, "lowTime", face.size > 0 && rv_clock_seconds(clock) <= RV_LOW_TIME_SECONDS);
    rv_json_end_object(json);
}

static void put_line(RvJson *json, const RvApp *app) {
    const RvGame *game = &rv_app_shown(app)->game;
    rv_json_object(json, "line");
    rv_json_array(json, "moves");
    for (int move = 0; move < game->length; move++) {
        rv_json_object(json, NULL);
        rv_json_number(json, "square", game->moves[move]);
        rv_json_text(json, "color", rv_color_word(rv_game_mover(game, move)));
        rv_json_end_object(json);
    }
    rv_json_end_array(json);
    rv_json_number(json, "steps", rv_game_steps(game));
    rv_json_number(json, "cursor", game->cursor);
    rv_json_bool(json, "canUndo", rv_app_can_undo(app));
    rv_json_bool(json, "canRedo", rv_app_can_redo(app));
    rv_json_bool(json, "canJump", rv_app_can_jump(app));
    rv_json_end_object(json);
}

static void put_player(RvJson *json, const char *key, RvReader reader, const RvRecord *record,
                       RvColor color) {
    char memory[SENTENCE_BYTES];
    RvBuffer name = RV_BUFFER(memory);
    rv_put_player(&name, reader, record, color, RV_NAME_ALONE);
    rv_json_text(json, key, memory);
}

static void put_tally(RvJson *json, RvReader reader) {
    const RvRecord *own = &reader.app->own;
    const RvTally tally = rv_tally_settled(&reader.app->tally, own);
    rv_json_array(json, "tally");
    for (int player = 0; player < 2; player++) {
        rv_json_object(json, NULL);
        if (own->level == 0) {
            put_player(json, "player", reader, own, rv_color_of(own, player));
        } else {
            rv_json_text(json, "player", reader.app->settings.labels[RV_LABEL_NAME + player].text);
        }
        rv_json_text(json, "color", rv_color_word(rv_color_of(own, player)));
        rv_json_number(json, "wins", tally.results[player]);
        rv_json_number(json, "losses", tally.results[1 - player]);
        rv_json_number(json, "draws", tally.results[2]);
        rv_json_end_object(json);
    }
    rv_json_end_array(json);
}

static const struct {
    const char *key;
    RvSentence *sentence;
} SEAT_SENTENCES[] = {
    {"message", rv_put_message},
    {"aside", rv_put_aside},
    {"headline", rv_put_headline},
    {"forfeit", rv_put_forfeit},
    {"count", rv_put_count},
    {"tournamentScore", rv_put_tournament_score},
    {"offer", rv_put_offer},
    {"shareLine", rv_put_share_line},
    {"movesPlayed", rv_put_moves_played},
    {"flipped", rv_put_flipped},
    {"flippedBySide", rv_put_flipped_by_side},
    {"status", rv_put_status},
    {"opening", rv_put_opening},
};

static const char *hint_button_word(const RvApp *app, bool has_button, bool has_turn) {
    if (!has_button) {
        return "none";
    }
    if (!has_turn || !rv_request_can_hint(app)) {
        return "idle";
    }
    return app->request.hint < RV_HINT_IDEA ? "idea" : "square";
}

// Face to face, a hint and its button are on one player's side only.
static void put_hint(RvJson *json, RvReader reader, RvColor color) {
    const RvApp *app = reader.app;
    const bool shared = !rv_app_is_facing(app);
    const bool has_turn = shared || color == rv_game_position(&rv_app_shown(app)->game)->turn;
    const bool has_button = rv_app_side_wants(app, color, RV_OPTION_HINTS) ||
                            (shared && rv_app_side_wants(app, rv_opponent(color), RV_OPTION_HINTS));
    rv_json_text(json, "hintButton", hint_button_word(app, has_button, has_turn));
    if (has_turn) {
        rv_json_sentence(json, "hint", reader, rv_put_hint);
    } else {
        rv_json_text(json, "hint", "");
    }
}

static void put_seats(RvJson *json, const RvApp *app) {
    const RvRecord *shown = rv_app_shown(app);
    RvReader readers[2];
    const int count = rv_app_readers(app, readers);
    rv_json_array(json, "seats");
    for (int seat = 0; seat < count; seat++) {
        const int player = seated_player(app, seat);
        rv_json_object(json, NULL);
        rv_json_text(json, "language", readers[seat].catalog->language);
        rv_json_number(json, "player", player);
        rv_json_text(json, "color", count == 2 ? rv_color_word(rv_color_of(shown, player)) : NULL);
        rv_json_object(json, "players");
        put_player(json, "black", readers[seat], shown, RV_BLACK);
        put_player(json, "white", readers[seat], shown, RV_WHITE);
        rv_json_end_object(json);
        for (size_t at = 0; at < RV_COUNT(SEAT_SENTENCES); at++) {
            rv_json_sentence(json, SEAT_SENTENCES[at].key, readers[seat],
                             SEAT_SENTENCES[at].sentence);
        }
        put_hint(json, readers[seat], rv_color_of(shown, player));
        put_tally(json, readers[seat]);
        rv_json_end_object(json);
    }
    rv_json_end_array(json);
}

static void put_settings(RvJson *json, const RvSettings *settings) {
    rv_json_object(json, "settings");
    for (RvOption option = 0; option < RV_OPTION_COUNT; option++) {
        rv_json_number(json, rv_option_key(option), settings->options[option]);
    }
    for (int label = 0; label < RV_LABEL_COUNT; label++) {
        rv_json_text(json, RV_LABEL_KEYS[label], settings->labels[label].text);
    }
    rv_json_end_object(json);
}

static const char *outcome_word(const RvGame *game) {
    const RvResult result = rv_game_result(game);
    if (result.outcome == RV_WON) {
        return rv_color_word(result.winner);
    }
    return result.outcome == RV_DRAWN ? "draw" : NULL;
}

static const char *clocks_word(const RvApp *app) {
    if (!rv_app_is_timed(app)) {
        return rv_clocks_exist(rv_app_shown(app)) ? "idle" : "none";
    }
    return app->paused ? "paused" : "running";
}

static void put_practice(RvJson *json, const RvApp *app) {
    const RvRecord *shown = rv_app_shown(app);
    if (shown->level == 0) {
        rv_json_null(json, "practice");
        return;
    }
    rv_json_object(json, "practice");
    rv_json_number(json, "level", shown->level);
    rv_json_text(json, "computer", rv_color_word(shown->computer));
    rv_json_bool(json, "thinking", rv_app_computer_thinks(app) && !app->request.failed);
    rv_json_end_object(json);
}

void rv_json_view(RvJson *json, const char *key, const RvApp *app) {
    static const char *const TONES[] = {"turn", "pass", "warning", "quiet"};
    const RvGame *game = &rv_app_shown(app)->game;
    const RvGame *own = &app->own.game;

    rv_json_object(json, key);
    rv_json_text(json, "language", app->catalog->language);
    put_board(json, app);
    put_side(json, app, RV_BLACK);
    put_side(json, app, RV_WHITE);
    rv_json_number(json, "moveNumber", rv_game_played(game) + (rv_game_is_over(game) ? 0 : 1));
    rv_json_text(json, "outcome", outcome_word(game));
    rv_json_text(json, "tone", TONES[rv_message_tone(app)]);
    rv_json_text(json, "clocks", clocks_word(app));
    rv_json_bool(json, "resignArmed", rv_app_is_armed(app));
    rv_json_bool(json, "askingNewGame", app->asking_new_game);
    rv_json_bool(json, "visiting", app->visiting);
    rv_json_bool(json, "hasOwnGame", rv_game_steps(own) > 0);
    rv_json_bool(json, "canContinue", rv_game_steps(own) > 0 && !rv_game_is_over(own));
    rv_json_bool(json, "canRetry", app->request.failed);
    put_practice(json, app);
    put_line(json, app);
    put_seats(json, app);
    put_settings(json, &app->settings);
    rv_json_end_object(json);
}
