#include "players.h"

#include "engine/built_in.h"

RvEngine *shared_engine(void) {
    static RvWeights weights;
    static RvEngine *engine;
    if (engine == NULL) {
        if (rv_weights_load_built_in(&weights) != RV_WEIGHTS_OK) {
            fail("the built-in weights", "are damaged");
        }
        engine = open_engine(&weights, RV_OPPONENT_TABLE_BYTES);
    }
    return engine;
}

Board board_of(const RvPosition *position) {
    return (Board){position->discs[position->turn], position->discs[rv_opponent(position->turn)]};
}

int pick_square(RvRandom *random, RvSquares squares) {
    for (int skip = rv_random_below(random, rv_squares_count(squares)); skip > 0; skip--) {
        squares &= squares - 1;
    }
    return rv_squares_first(squares);
}

int choose_move(int player, const RvPosition *position, RvRandom *random) {
    if (player == RANDOM_MOVER) {
        return pick_square(random, rv_position_moves(position));
    }
    RvOpponent opponent;
    rv_opponent_start(&opponent, shared_engine(), position, player, rv_random_next(random));
    rv_opponent_run(&opponent, UINT64_MAX);
    return opponent.move;
}

void play_out(RvGame *game, const int players[2], RvRandom *random) {
    while (!rv_game_is_over(game)) {
        const RvPosition *position = rv_game_position(game);
        if (!rv_game_play(game, choose_move(players[position->turn], position, random))) {
            fail("a player", "chose an illegal move");
        }
    }
}
