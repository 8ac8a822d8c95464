#include "app/tally.h"

#include "base/hash.h"
#include "game/result.h"

// 44-20 or wider.
enum { LOPSIDED_MARGIN = 24, DRAWS = 2 };

static int fingerprint(const char *text) {
    return *text == '\0' ? 0 : (int)(rv_hash(0, rv_str(text)) >> 35) + 1;
}

RvPair rv_pair_for(const RvRecord *record) {
    return (RvPair){.names = {fingerprint(record->names[rv_color_of(record, 0)].text),
                              fingerprint(record->names[rv_color_of(record, 1)].text)},
                    .routed = RV_NO_PLAYER};
}

static RvPair swapped(RvPair pair) {
    return (RvPair){
        .names = {pair.names[1], pair.names[0]},
        .results = {pair.results[1], pair.results[0], pair.results[DRAWS]},
        .routed = pair.routed == RV_NO_PLAYER ? RV_NO_PLAYER : 1 - pair.routed,
        .routed_level = -pair.routed_level,
    };
}

static bool has_names(const RvPair *pair, const RvPair *wanted) {
    return pair->names[0] == wanted->names[0] && pair->names[1] == wanted->names[1];
}

// Returns where that game's players are in the tally, or -1, and their results so far in `found`.
static int find_pair(const RvTally *tally, const RvRecord *record, RvPair *found) {
    const RvPair wanted = rv_pair_for(record);
    for (int at = 0; at < tally->pair_count; at++) {
        const RvPair *pair = &tally->pairs[at];
        *found = has_names(pair, &wanted) ? *pair : swapped(*pair);
        if (has_names(found, &wanted)) {
            return at;
        }
    }
    // Two who have just played may give their names afterwards.
    *found = tally->pairs[0];
    for (int player = 0; player < 2; player++) {
        found->names[player] = found->names[player] ? found->names[player] : wanted.names[player];
    }
    if (tally->pair_count > 0 && has_names(found, &wanted)) {
        return 0;
    }
    *found = wanted;
    return -1;
}

void rv_tally_earn(RvTally *tally, const RvRecord *in_play) {
    tally->earned = fingerprint(rv_whole_line(&in_play->game).text);
}

bool rv_tally_counts(const RvTally *tally, const RvRecord *in_play) {
    return tally->earned != 0 && rv_game_is_over(&in_play->game) &&
           tally->earned == fingerprint(rv_whole_line(&in_play->game).text);
}

RvPair rv_tally_of(const RvTally *tally, const RvRecord *in_play) {
    RvPair pair;
    find_pair(tally, in_play, &pair);
    if (!rv_tally_counts(tally, in_play)) {
        return pair;
    }
    const RvResult result = rv_game_result(&in_play->game);
    const RvColor loser = rv_opponent(result.winner);
    const int corners = rv_position_handicap(&in_play->game.start);
    const bool lopsided = result.forfeit == RV_NO_FORFEIT && corners >= 0 &&
                          result.points[result.winner] - result.points[loser] >= LOPSIDED_MARGIN;
    pair.results[result.outcome == RV_WON ? rv_player_of(in_play, result.winner) : DRAWS]++;
    pair.routed = lopsided ? rv_player_of(in_play, loser) : RV_NO_PLAYER;
    pair.routed_level = lopsided ? rv_handicap_level(corners, rv_player_of(in_play, RV_BLACK)) : 0;
    return pair;
}

void rv_tally_close(RvTally *tally, const RvRecord *in_play) {
    if (rv_tally_counts(tally, in_play)) {
        RvPair pair;
        int at = find_pair(tally, in_play, &pair);
        pair = rv_tally_of(tally, in_play);
        if (at < 0) {
            tally->pair_count += tally->pair_count < RV_MOST_PAIRS;
            at = tally->pair_count - 1;
        }
        for (; at > 0; at--) {
            tally->pairs[at] = tally->pairs[at - 1];
        }
        tally->pairs[0] = pair;
    }
    tally->earned = 0;
}

bool rv_tally_suggests(const RvTally *tally, const RvRecord *in_play, int *from, int *to) {
    const RvPair now = rv_tally_of(tally, in_play);
    RvPair before;
    find_pair(tally, in_play, &before);
    *from = before.routed_level;
    *to = *from + rv_handicap_level(1, before.routed);
    return rv_tally_counts(tally, in_play) && before.routed != RV_NO_PLAYER &&
           now.routed == before.routed && now.routed_level == *from && *to >= -RV_MAX_HANDICAP &&
           *to <= RV_MAX_HANDICAP;
}
