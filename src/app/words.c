#include "app/words.h"

#include "app/clocks.h"
#include "game/opening.h"
#include "game/result.h"

enum { PHRASE_BYTES = 256, MOST_EXTRA_ARGS = 4 };

static const RvGame *game_of(RvReader reader) {
    return &rv_app_shown(reader.app)->game;
}

void rv_put_player(RvBuffer *out, RvReader reader, const RvRecord *record, RvColor color,
                   int characters) {
    const bool colors_change =
        record->first_player == RV_WHITE || rv_app_option(reader.app, RV_OPTION_ALTERNATE);
    if (rv_record_is_computer(record, color)) {
        rv_say(out, reader.catalog, "player.computer", RV_NO_ARGS);
    } else if (!rv_name_is_empty(&record->names[color])) {
        rv_put_excerpt(out, rv_str(record->names[color].text), characters);
    } else if (colors_change && record == &reader.app->own && record->level == 0) {
        rv_say(out, reader.catalog, "player.numbered",
               RV_ARGS(RV_NUMBER("number", rv_player_of(record, color) + 1)));
    }
}

void rv_put_who(RvBuffer *out, RvReader reader, RvColor color) {
    char memory[PHRASE_BYTES];
    RvBuffer name = RV_BUFFER(memory);
    const RvStr side = rv_side_name(reader.catalog, color);
    rv_put_player(&name, reader, rv_app_shown(reader.app), color, RV_NAME_IN_SENTENCE);
    if (name.size == 0) {
        rv_put_str(out, side);
    } else {
        rv_say(out, reader.catalog, "player.with-side",
               RV_ARGS(RV_TEXT("name", rv_buffer_str(&name)), RV_TEXT("side", side)));
    }
}

void rv_say_of(RvBuffer *out, RvReader reader, const char *key, RvColor color, RvArgs extra) {
    char memory[PHRASE_BYTES];
    RvBuffer who = RV_BUFFER(memory);
    rv_put_who(&who, reader, color);
    RvArg args[2 + MOST_EXTRA_ARGS] = {RV_TEXT("who", rv_buffer_str(&who)),
                                       RV_TEXT("side", rv_side_name(reader.catalog, color))};
    size_t count = 2;
    for (; count < RV_COUNT(args) && count - 2 < extra.count; count++) {
        args[count] = extra.items[count - 2];
    }
    rv_say(out, reader.catalog, key, (RvArgs){args, count});
}

static const char *turn_key(const RvApp *app) {
    if (rv_app_is_computers_turn(app)) {
        return rv_app_computer_thinks(app) && !app->request.failed ? "message.thinking"
                                                                   : "message.computers-turn";
    }
    return app->visiting || app->own.level == 0 ? "message.turn" : "message.your-turn";
}

void rv_put_turn(RvBuffer *out, RvReader reader) {
    const RvGame *game = game_of(reader);
    const RvColor turn = rv_game_position(game)->turn;
    if (rv_game_is_over(game)) {
        return;
    }
    if (rv_game_passed(game, game->cursor)) {
        rv_say_of(out, reader, "message.pass", rv_opponent(turn), RV_NO_ARGS);
        rv_put_char(out, ' ');
    }
    rv_say_of(out, reader, turn_key(reader.app), turn, RV_NO_ARGS);
}

RvTone rv_message_tone(const RvApp *app) {
    const RvGame *game = &rv_app_shown(app)->game;
    if (rv_game_is_over(game)) {
        return RV_TONE_QUIET;
    }
    if (app->now.ms < app->refusal_until_ms || rv_app_is_armed(app) || app->request.failed) {
        return RV_TONE_WARNING;
    }
    return rv_game_passed(game, game->cursor) ? RV_TONE_PASS : RV_TONE_TURN;
}

static const char *aside_key(const RvApp *app) {
    const RvRecord *shown = rv_app_shown(app);
    if (rv_app_is_computers_turn(app) && !rv_app_computer_thinks(app)) {
        return "message.computer-waits";
    }
    if (rv_app_is_timed(app) && app->paused) {
        return "message.paused";
    }
    if (!app->visiting && rv_clocks_are_spent(shown)) {
        return "message.clocks-off";
    }
    if (shown->game.cursor == 0 && rv_app_mover_wants(app, RV_OPTION_DOTS)) {
        const bool drawn = !app->visiting && rv_app_option(app, RV_OPTION_RANDOM_OPENING) &&
                           rv_position_handicap(&shown->game.start) < 0;
        return drawn ? "message.random-opening" : "message.first-move";
    }
    return NULL;
}

void rv_put_message(RvBuffer *out, RvReader reader) {
    const RvApp *app = reader.app;
    const RvGame *game = game_of(reader);
    if (rv_game_is_over(game)) {
        rv_put_headline(out, reader);
    } else if (app->now.ms < app->refusal_until_ms) {
        rv_say(out, reader.catalog, "message.illegal", RV_NO_ARGS);
    } else if (rv_app_is_armed(app)) {
        rv_say_of(out, reader, "message.resign", rv_app_resigner(app), RV_NO_ARGS);
    } else if (app->request.failed) {
        rv_say(out, reader.catalog,
               app->request.hint == RV_HINT_NONE ? "message.no-computer" : "message.no-hint",
               RV_NO_ARGS);
    } else {
        rv_put_turn(out, reader);
    }
}

void rv_put_hint(RvBuffer *out, RvReader reader) {
    const RvRequest *request = &reader.app->request;
    if (request->hint == RV_HINT_NONE || rv_message_tone(reader.app) == RV_TONE_WARNING) {
        return;
    }
    if (request->hint == RV_HINT_WANTED) {
        rv_say(out, reader.catalog, "message.hint-coming", RV_NO_ARGS);
    } else {
        rv_put(out, request->hint == RV_HINT_IDEA ? request->idea.text : request->where.text);
    }
}

void rv_put_aside(RvBuffer *out, RvReader reader) {
    const char *key = rv_message_tone(reader.app) == RV_TONE_TURN ? aside_key(reader.app) : NULL;
    if (key != NULL) {
        rv_say(out, reader.catalog, key, RV_NO_ARGS);
    }
}

void rv_put_headline(RvBuffer *out, RvReader reader) {
    const RvResult result = rv_game_result(game_of(reader));
    char memory[PHRASE_BYTES];
    RvBuffer name = RV_BUFFER(memory);
    if (result.outcome == RV_DRAWN) {
        rv_say(out, reader.catalog, "result.draw", RV_NO_ARGS);
    } else if (result.outcome == RV_WON) {
        rv_put_player(&name, reader, rv_app_shown(reader.app), result.winner, RV_NAME_IN_SENTENCE);
        rv_say_of(out, reader, name.size > 0 ? "result.player-wins" : "result.side-wins",
                  result.winner, RV_NO_ARGS);
    }
}

void rv_put_forfeit(RvBuffer *out, RvReader reader) {
    const RvGame *game = game_of(reader);
    if (rv_game_forfeited(game) != RV_NO_FORFEIT) {
        rv_say_of(out, reader, game->forfeit == RV_RESIGNED ? "result.resigned" : "result.time-out",
                  game->loser, RV_NO_ARGS);
    }
}

static void say_pair(RvBuffer *out, RvReader reader, const char *key, const int pair[2]) {
    rv_say(out, reader.catalog, key,
           RV_ARGS(RV_NUMBER("black", pair[RV_BLACK]), RV_NUMBER("white", pair[RV_WHITE])));
}

void rv_put_count(RvBuffer *out, RvReader reader) {
    const RvResult result = rv_game_result(game_of(reader));
    say_pair(out, reader, "result.count", result.discs);
}

void rv_put_tournament_score(RvBuffer *out, RvReader reader) {
    const RvResult result = rv_game_result(game_of(reader));
    if (result.points[RV_BLACK] != result.discs[RV_BLACK] ||
        result.points[RV_WHITE] != result.discs[RV_WHITE]) {
        say_pair(out, reader, "result.tournament", result.points);
    }
}

void rv_put_offer(RvBuffer *out, RvReader reader) {
    const RvRecord *own = &reader.app->own;
    int level = 0;
    if (!rv_app_offer(reader.app, &level)) {
        return;
    }
    const RvColor color = rv_color_of(own, level > 0 ? 0 : 1);
    char memory[PHRASE_BYTES];
    RvBuffer player = RV_BUFFER(memory);
    rv_put_player(&player, reader, own, color, RV_NAME_IN_SENTENCE);
    if (player.size == 0) {
        rv_say(&player, reader.catalog,
               color == RV_BLACK ? "offer.black-player" : "offer.white-player", RV_NO_ARGS);
    }
    rv_say(out, reader.catalog, level == 0 ? "offer.even" : "offer.corners",
           RV_ARGS(RV_TEXT("player", rv_buffer_str(&player)),
                   RV_NUMBER("n", level < 0 ? -level : level)));
}

// "White wins (Black resigned)", or "In progress".
static RvStr standing(RvBuffer *out, RvReader reader) {
    const RvGame *game = game_of(reader);
    rv_put_headline(out, reader);
    if (!rv_game_is_over(game)) {
        rv_say(out, reader.catalog, "stats.in-progress", RV_NO_ARGS);
    } else if (rv_game_forfeited(game) != RV_NO_FORFEIT) {
        rv_put(out, " (");
        rv_put_forfeit(out, reader);
        rv_put_char(out, ')');
    }
    return rv_buffer_str(out);
}

void rv_put_share_line(RvBuffer *out, RvReader reader) {
    char memory[2 * PHRASE_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    rv_say(out, reader.catalog, "share.line", RV_ARGS(RV_TEXT("result", standing(&text, reader))));
    rv_put(out, " · ");
    rv_put_count(out, reader);
}

void rv_put_moves_played(RvBuffer *out, RvReader reader) {
    rv_say(out, reader.catalog, "stats.moves",
           RV_ARGS(RV_NUMBER("n", rv_game_played(game_of(reader)))));
}

void rv_put_flipped(RvBuffer *out, RvReader reader) {
    const RvGame *game = game_of(reader);
    const int flipped = rv_game_flipped_by(game, RV_BLACK) + rv_game_flipped_by(game, RV_WHITE);
    rv_say(out, reader.catalog, "stats.flipped", RV_ARGS(RV_NUMBER("n", flipped)));
}

void rv_put_flipped_by_side(RvBuffer *out, RvReader reader) {
    const RvGame *game = game_of(reader);
    const int flipped[] = {rv_game_flipped_by(game, RV_BLACK), rv_game_flipped_by(game, RV_WHITE)};
    say_pair(out, reader, "stats.flipped-by-side", flipped);
}

void rv_put_status(RvBuffer *out, RvReader reader) {
    char memory[2 * PHRASE_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    const RvGame *game = game_of(reader);
    standing(&text, reader);
    if (rv_game_is_over(game) && rv_game_forfeited(game) == RV_NO_FORFEIT) {
        rv_put(&text, " (");
        rv_put_count(&text, reader);
        rv_put_char(&text, ')');
    }
    rv_say(out, reader.catalog, "stats.status", RV_ARGS(RV_TEXT("status", rv_buffer_str(&text))));
}

void rv_put_opening(RvBuffer *out, RvReader reader) {
    const char *key = rv_opening_key(game_of(reader), rv_game_played(game_of(reader)));
    if (key != NULL) {
        rv_say(out, reader.catalog, "stats.opening",
               RV_ARGS(RV_TEXT("name", rv_message(reader.catalog, key))));
    }
}
