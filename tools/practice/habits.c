// Shows what kind of mistakes the levels make: all of them move in the same positions, which come
// from games between weak levels.
#include <stdio.h>
#include <stdlib.h>

#include "players.h"
#include "rules/moves.h"

const char TOOL_NAME[] = "habits";

enum {
    SEED = 1,
    GAMES = 100,
    // The top level would take minutes, and is better than the judge.
    PLAYERS = RV_LEVEL_COUNT,
    JUDGE_DEPTH = 8,
    MISTAKE = 6 * RV_DISC,
};

static const RvSquares CORNERS = 0x8100000000000081U;
static const RvSquares EDGES = 0x7e8181818181817eU;

typedef enum { MOST_FLIPS, EDGE, CORNER, X_SQUARE, MISTAKES, GREEDY_MISTAKES, HABIT_COUNT } Habit;

typedef struct {
    int chances, taken;
} Share;

static RvSquares open_x_squares(Board board) {
    const RvSquares open = CORNERS & ~(board.own | board.other);
    return (open << 9 | open << 7 | open >> 7 | open >> 9) & 0x0042000000004200U;
}

static int count_flips(Board board, int move) {
    return rv_squares_count(rv_flips(board.own, board.other, move));
}

// The moves that show each habit.
static void sort_moves(Board board, RvSquares kinds[HABIT_COUNT]) {
    rv_engine_forget(shared_engine(), 1 << 18);
    const RvSearchRequest request = {
        .own = board.own, .other = board.other, .depth = JUDGE_DEPTH, .every_move = true};
    const RvSearchResult judged = search(shared_engine(), request);
    int most = 0;
    for (int index = 0; index < judged.move_count; index++) {
        most = rv_max(most, count_flips(board, judged.moves[index].move));
    }
    for (int index = 0; index < judged.move_count; index++) {
        const RvMoveScore scored = judged.moves[index];
        const RvSquares bit = rv_square_bit(scored.move);
        const int flips = count_flips(board, scored.move);
        kinds[MOST_FLIPS] |= flips == most ? bit : 0;
        kinds[MISTAKES] |= judged.score - scored.score >= MISTAKE ? bit : 0;
        kinds[GREEDY_MISTAKES] |= flips > count_flips(board, judged.move) ? bit : 0;
    }
    kinds[EDGE] = EDGES;
    kinds[CORNER] = CORNERS;
    kinds[X_SQUARE] = open_x_squares(board);
}

static void ask_players(const RvPosition *position, Share shares[PLAYERS][HABIT_COUNT],
                        RvRandom *random) {
    const RvSquares moves = rv_position_moves(position);
    RvSquares kinds[HABIT_COUNT] = {0};
    sort_moves(board_of(position), kinds);
    for (int player = 0; player < PLAYERS; player++) {
        const int move = choose_move(player, position, random);
        for (int habit = 0; habit < HABIT_COUNT; habit++) {
            const bool has_choice = (moves & kinds[habit]) != 0 && (moves & ~kinds[habit]) != 0;
            if (habit == GREEDY_MISTAKES ? rv_squares_have(kinds[MISTAKES], move) : has_choice) {
                shares[player][habit].chances++;
                shares[player][habit].taken += rv_squares_have(kinds[habit], move);
            }
        }
    }
}

int main(void) {
    static Share shares[PLAYERS][HABIT_COUNT];
    RvRandom random = {SEED};
    int positions = 0;
    for (int number = 0; number < GAMES; number++) {
        RvGame game;
        rv_game_init(&game, rv_standard_start());
        play_out(&game, (const int[]){1 + number % 3, 1 + number / 3 % 3}, &random);
        for (int move = 0; move < game.length; move++, positions++) {
            ask_players(&game.positions[move], shares, &random);
        }
    }
    (void)printf("Of the chances in %d positions:\n\n"
                 "| level | flips the most | takes an edge | takes a corner | plays an X-square "
                 "| makes a mistake | mistakes that flip more than the best move |\n"
                 "| --- | --- | --- | --- | --- | --- | --- |\n",
                 positions);
    for (int player = 0; player < PLAYERS; player++) {
        (void)printf(player == RANDOM_MOVER ? "| random |" : "| %d |", player);
        for (int habit = 0; habit < HABIT_COUNT; habit++) {
            const Share share = shares[player][habit];
            (void)printf(" %.0f%% |", 100.0 * share.taken / rv_max(share.chances, 1));
        }
        (void)putchar('\n');
    }
    return EXIT_SUCCESS;
}
