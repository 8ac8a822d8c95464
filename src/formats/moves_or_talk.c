#include "formats/moves_or_talk.h"

static int count_legal(RvGame *game, const RvWrittenMove *moves, int count) {
    int legal = 0;
    while (legal < count && ((moves[legal].square == RV_WRITTEN_PASS && game->length > 0) ||
                             rv_game_play(game, moves[legal].square))) {
        legal++;
    }
    return legal;
}

int rv_count_fresh(const RvWrittenMove *moves, int count) {
    RvGame game;
    rv_game_init(&game, rv_standard_start());
    return count_legal(&game, moves, count);
}

RvFit rv_fit_of(const RvPaste *paste, const RvRun *run) {
    RvFit fit = {.fresh = rv_count_fresh(run->moves, run->count)};
    if (rv_paste_is_open(paste)) {
        RvGame game = *rv_paste_game(paste);
        fit.onward = count_legal(&game, run->moves, run->count);
    }
    return fit;
}

RvSquares rv_squares_named(const RvWrittenMove *moves, int count) {
    RvSquares squares = 0;
    for (int at = 0; at < count; at++) {
        squares |= moves[at].square >= 0 ? rv_square_bit(moves[at].square) : 0;
    }
    return squares;
}

RvSquares rv_discs_of(const RvGame *game) {
    const RvPosition *position = rv_game_position(game);
    return position->discs[RV_BLACK] | position->discs[RV_WHITE];
}

bool rv_repeats_game(const RvPaste *paste, const RvRun *run) {
    const RvGame *game = rv_paste_game(paste);
    for (int at = 0; at < run->count && at < game->length; at++) {
        if (run->moves[at].square != game->moves[at]) {
            return false;
        }
    }
    return true;
}

bool rv_begins_another(const RvPaste *paste, const RvWrittenMove *moves, int count) {
    const RvGame *game = rv_paste_game(paste);
    if (moves->opens_word == 0 || count < RV_LIKELY_A_GAME) {
        return false;
    }
    const bool names_a_disc = (rv_squares_named(moves, 1) & rv_discs_of(game)) != 0;
    return ((moves->opens_word >= RV_LIKELY_A_GAME && names_a_disc) || rv_game_is_over(game)) &&
           rv_count_fresh(moves, RV_LIKELY_A_GAME) == RV_LIKELY_A_GAME;
}

static bool label_vouches(const RvPaste *paste, const RvRun *run, RvFit fit) {
    const bool open = paste->state == RV_PASTE_OPEN;
    return fit.onward == run->count || fit.fresh >= (open ? 2 : 1) ||
           run->squares >= RV_LIKELY_A_GAME || (open && paste->stepwise);
}

static bool is_game_in_talk(const RvPaste *paste, const RvRun *run, RvFit fit) {
    const bool first = paste->draft->delivered == 0 && paste->state != RV_PASTE_OPEN;
    if (run->count == 1) {
        return first && (paste->state == RV_PASTE_GUESSING ? fit.onward : fit.fresh) == 1;
    }
    if (fit.onward >= 2) {
        return true;
    }
    if (!first) {
        return fit.fresh >= RV_LIKELY_A_GAME &&
               (run->count > rv_paste_game(paste)->length || !rv_repeats_game(paste, run));
    }
    return fit.fresh >= (run->moves[0].opens_word > 1 ? 1 : 2) || run->squares >= RV_LIKELY_A_GAME;
}

bool rv_is_meant(const RvPaste *paste, const RvRun *run, RvFit fit) {
    if (run->setting == RV_RUN_BARE || run->squares >= RV_SURELY_A_GAME) {
        return true;
    }
    return run->setting == RV_RUN_LABELLED ? label_vouches(paste, run, fit)
                                           : is_game_in_talk(paste, run, fit);
}

bool rv_joins(const RvPaste *paste, const RvRun *run, RvFit fit) {
    if (!rv_paste_is_open(paste)) {
        return false;
    }
    if (fit.onward == run->count) {
        // A run that could do both continues, unless it is numbered 1 or outweighs a guess.
        const bool starts_anew =
            run->first_number == 1 || (paste->state == RV_PASTE_GUESSING && run->count > 1);
        return fit.fresh < run->count || !starts_anew || rv_paste_game(paste)->length == 0;
    }
    if (paste->state == RV_PASTE_GUESSING) {
        return fit.onward > fit.fresh;
    }
    const bool names_a_disc =
        (rv_squares_named(run->moves, 1) & rv_discs_of(rv_paste_game(paste))) != 0;
    return fit.fresh <= fit.onward || (fit.fresh == 1 && run->count > 1 && !names_a_disc);
}
