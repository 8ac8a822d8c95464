// The tally as a stored text. See docs/links-and-saves.md.
#include "app/tally.h"

#include "notation/document.h"

enum { VERSION = 2, MOST = 1000 * 1000 * 1000 };
static const char KIND[] = "reversi-tally";

// The numbers of a `pair` line, in its order. Version 1 had one pair, and a key for each number.
enum { NAME_0, NAME_1, WINS_0, WINS_1, DRAWS, ROUTED, LEVEL, NUMBER_COUNT };
static const char *const OLD_KEYS[] = {"wins-0", "wins-1", "draws", "routed", "routed-level"};

static bool read_number(int *numbers, int which, RvStr text) {
    const int most = which == LEVEL ? 2 * RV_MAX_HANDICAP : MOST;
    int64_t number = 0;
    const bool is_good = rv_str_number(text, which == ROUTED ? RV_NO_PLAYER : most, &number);
    numbers[which] = (int)number;
    return is_good;
}

static bool add_pair(RvTally *tally, const int *numbers) {
    if (tally->pair_count == RV_MOST_PAIRS) {
        return false;
    }
    tally->pairs[tally->pair_count++] = (RvPair){
        .names = {numbers[NAME_0], numbers[NAME_1]},
        .results = {numbers[WINS_0], numbers[WINS_1], numbers[DRAWS]},
        .routed = numbers[ROUTED],
        .routed_level = numbers[LEVEL] - RV_MAX_HANDICAP,
    };
    return true;
}

static bool read_pair(RvTally *tally, RvStr text) {
    int numbers[NUMBER_COUNT];
    for (int which = 0; which < NUMBER_COUNT; which++) {
        if (!read_number(numbers, which, rv_str_cut(&text, ' '))) {
            return false;
        }
    }
    return add_pair(tally, numbers);
}

bool rv_tally_read(RvTally *tally, RvStr text, const RvRecord *in_play, RvProblem *problem) {
    const RvPair players = rv_pair_for(in_play);
    int old[NUMBER_COUNT] = {players.names[0], players.names[1], [ROUTED] = RV_NO_PLAYER,
                             RV_MAX_HANDICAP};
    bool is_old = false;
    RvTally read = {0};
    RvDocument document;
    if (!rv_document_open(&document, text, KIND, VERSION, problem)) {
        return false;
    }
    while (rv_document_next(&document)) {
        const int old_key = rv_str_choice(document.key, OLD_KEYS, RV_COUNT(OLD_KEYS));
        bool is_good = true;
        if (old_key >= 0) {
            is_old = true;
            is_good = read_number(old, WINS_0 + old_key, document.value);
        } else if (rv_str_is(document.key, "credit")) {
            if (!rv_str_is(document.value, "0") && in_play->level == 0) {
                rv_tally_earn(&read, in_play);
            }
        } else if (rv_str_is(document.key, "earned")) {
            is_good = read_number(&read.earned, 0, document.value);
        } else {
            is_good = rv_str_is(document.key, "pair")
                          ? read_pair(&read, document.value)
                          : rv_document_keep(&document, &read.unknown, problem);
        }
        if (!is_good) {
            return rv_document_refuse(&document, problem);
        }
    }
    if (!rv_document_close(&document, problem)) {
        return false;
    }
    if (is_old) {
        add_pair(&read, old);
    }
    *tally = read;
    return true;
}

void rv_put_tally(RvBuffer *out, const RvTally *tally) {
    rv_put_document_start(out, KIND, VERSION);
    rv_put_document_number(out, "earned", tally->earned);
    for (int at = 0; at < tally->pair_count; at++) {
        const RvPair *pair = &tally->pairs[at];
        const int numbers[NUMBER_COUNT] = {
            pair->names[0],
            pair->names[1],
            pair->results[0],
            pair->results[1],
            pair->results[2],
            pair->routed,
            pair->routed_level + RV_MAX_HANDICAP,
        };
        rv_put(out, "pair");
        for (int which = 0; which < NUMBER_COUNT; which++) {
            rv_put_char(out, ' ');
            rv_put_number(out, numbers[which]);
        }
        rv_put_char(out, '\n');
    }
    rv_put(out, tally->unknown.text);
    rv_put_document_end(out);
}
