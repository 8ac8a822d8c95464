#include "app/statistics.h"

#include "game/opening.h"

static void put_moves_played(RvBuffer *out, RvAudience audience) {
    rv_put_number(out, rv_game_played(rv_app_board(audience.app)));
}

static void put_flipped(RvBuffer *out, RvAudience audience) {
    const RvGame *game = rv_app_board(audience.app);
    rv_put_number(out, rv_game_flipped_by(game, RV_BLACK) + rv_game_flipped_by(game, RV_WHITE));
}

static void put_flipped_by_side(RvBuffer *out, RvAudience audience) {
    const RvGame *game = rv_app_board(audience.app);
    const int flipped[] = {rv_game_flipped_by(game, RV_BLACK), rv_game_flipped_by(game, RV_WHITE)};
    rv_say_pair(out, audience, "stats.flipped-by-side", flipped);
}

static void put_status_with_count(RvBuffer *out, RvAudience audience) {
    const RvGame *game = rv_app_board(audience.app);
    rv_put_status(out, audience);
    if (rv_game_is_over(game) && rv_game_forfeited(game) == RV_NO_FORFEIT) {
        rv_put(out, " (");
        rv_put_count(out, audience);
        rv_put_char(out, ')');
    }
}

const RvFigure RV_FIGURES[RV_FIGURE_COUNT] = {
    {"stats.moves", put_moves_played, NULL},
    {"stats.flipped", put_flipped, put_flipped_by_side},
    {"stats.status", put_status_with_count, NULL},
};

void rv_put_opening(RvBuffer *out, RvAudience audience) {
    const RvGame *game = rv_app_board(audience.app);
    const char *key = rv_opening_key(game, rv_game_played(game));
    if (key != NULL) {
        rv_say(out, audience.catalog, "stats.opening",
               RV_ARGS(RV_TEXT("name", rv_message(audience.catalog, key))));
    }
}
