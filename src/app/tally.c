#include "app/tally.h"

#include "game/result.h"
#include "notation/document.h"

// 44-20 or wider.
enum { LOPSIDED_MARGIN = 24 };

enum { VERSION = 1, FIELD_COUNT = 6, MOST_GAMES = 1000 * 1000 * 1000 };
static const char KIND[] = "reversi-tally";
static const char *const KEYS[FIELD_COUNT] = {
    "wins-0", "wins-1", "draws", "credit", "routed", "routed-level",
};
static const int MOST[FIELD_COUNT] = {
    MOST_GAMES, MOST_GAMES, MOST_GAMES, RV_TAKEN_BACK, RV_NO_PLAYER, 2 * RV_MAX_HANDICAP,
};

void rv_tally_init(RvTally *tally) {
    *tally = (RvTally){.routed = RV_NO_PLAYER};
}

RvTally rv_tally_settled(const RvTally *tally, const RvRecord *in_play) {
    const RvResult result = rv_game_final_result(&in_play->game);
    RvTally settled = *tally;
    settled.credit = RV_NOT_EARNED;
    if (tally->credit != RV_EARNED || result.outcome == RV_UNFINISHED || in_play->level > 0) {
        return settled;
    }
    const RvColor loser = rv_opponent(result.winner);
    const int corners = rv_position_handicap(&in_play->game.start);
    const bool lopsided = result.forfeit == RV_NO_FORFEIT && corners >= 0 &&
                          result.points[result.winner] - result.points[loser] >= LOPSIDED_MARGIN;
    settled.results[result.outcome == RV_WON ? rv_player_of(in_play, result.winner) : 2]++;
    settled.routed = lopsided ? rv_player_of(in_play, loser) : RV_NO_PLAYER;
    settled.routed_level =
        lopsided ? rv_handicap_level(corners, rv_player_of(in_play, RV_BLACK)) : 0;
    return settled;
}

bool rv_tally_suggests(const RvTally *tally, const RvRecord *in_play, int *level) {
    const RvTally settled = rv_tally_settled(tally, in_play);
    *level = tally->routed_level + rv_handicap_level(1, tally->routed);
    return tally->credit == RV_EARNED && in_play->level == 0 && tally->routed != RV_NO_PLAYER &&
           settled.routed == tally->routed && settled.routed_level == tally->routed_level &&
           *level >= -RV_MAX_HANDICAP && *level <= RV_MAX_HANDICAP;
}

bool rv_tally_read(RvTally *tally, RvStr text, RvProblem *problem) {
    int64_t values[FIELD_COUNT] = {0, 0, 0, RV_NOT_EARNED, RV_NO_PLAYER, RV_MAX_HANDICAP};
    RvDocument document;
    if (!rv_document_open(&document, text, KIND, VERSION, problem)) {
        return false;
    }
    while (rv_document_next(&document)) {
        const int field = rv_str_choice(document.key, KEYS, FIELD_COUNT);
        if (field < 0 || !rv_str_number(document.value, MOST[field], &values[field])) {
            return rv_document_refuse(&document, problem);
        }
    }
    if (!rv_document_close(&document, problem)) {
        return false;
    }
    *tally = (RvTally){
        .results = {(int)values[0], (int)values[1], (int)values[2]},
        .credit = (RvCredit)values[3],
        .routed = (int)values[4],
        .routed_level = (int)values[5] - RV_MAX_HANDICAP,
    };
    return true;
}

void rv_put_tally(RvBuffer *out, const RvTally *tally) {
    const int values[FIELD_COUNT] = {
        tally->results[0],  tally->results[1], tally->results[2],
        (int)tally->credit, tally->routed,     tally->routed_level + RV_MAX_HANDICAP,
    };
    rv_put_document_start(out, KIND, VERSION);
    for (int field = 0; field < FIELD_COUNT; field++) {
        rv_put_document_number(out, KEYS[field], values[field]);
    }
    rv_put_document_end(out);
}
