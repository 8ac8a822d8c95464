// Games in which wipeouts occur, and a plain search that finds them.
#pragma once

#include "engine/helpers.h"

// The most that the side to move can force by ending the game within that many moves, where a game
// that goes on scores `open`.
// NOLINTNEXTLINE(misc-no-recursion)
static inline int forced_end(RvSearchRequest at, int plies, int open) {
    RvSquares moves = rv_legal_moves(at.own, at.other);
    if (moves == 0) {
        return rv_legal_moves(at.other, at.own) == 0
                   ? RV_DISC * rv_final_discs(at.own, at.other)
                   : -forced_end(after(at, RV_NO_SQUARE), plies, -open);
    }
    int best = plies == 0 ? open : -RV_SCORE_MAX;
    for (; moves != 0 && plies > 0 && best < RV_SCORE_MAX; moves &= moves - 1) {
        best = rv_max(best, -forced_end(after(at, rv_squares_first(moves)), plies - 1, -open));
    }
    return best;
}

static inline RvSearchRequest request_at(const RvPosition *position) {
    return (RvSearchRequest){.own = position->discs[position->turn],
                             .other = position->discs[rv_opponent(position->turn)]};
}

// One player flips as many discs as they can. The other does too, or as few, or plays anywhere.
static inline RvGame greedy_game(RvRandom *random) {
    int tastes[2] = {1, 1};
    const int other = rv_random_below(random, 2);
    tastes[other] = rv_random_below(random, 3) - 1;
    RvGame game = game_from("");
    while (!rv_game_is_over(&game)) {
        const RvSearchRequest at = request_at(rv_game_position(&game));
        RvSquares best = 0;
        int most = -RV_SQUARE_COUNT;
        for (RvSquares moves = rv_game_moves(&game); moves != 0; moves &= moves - 1) {
            const int liking =
                tastes[rv_game_position(&game)->turn] *
                rv_squares_count(rv_flips(at.own, at.other, rv_squares_first(moves)));
            best = (liking > most ? 0 : best) | (liking >= most ? moves & -moves : 0);
            most = rv_max(most, liking);
        }
        rv_game_play(&game, random_square(random, best));
    }
    return game;
}
