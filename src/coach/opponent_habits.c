#include "coach/opponent_habits.h"

#include "coach/facts.h"
#include "rules/moves.h"

enum { UNSEEN = -10000 };

// The discs that a player sees a move turn. Long lines are harder to see, and so are slanting ones
// and those that run back towards the player.
static int seen_flips(const RvHabits *habits, RvSquares flips, int move, RvRandom *random) {
    int seen = 0;
    for (int direction = 0; direction < 9; direction++) {
        const int across = direction % 3 - 1;
        const int down = direction / 3 - 1;
        // Flips lie between two discs of their line, so the walk stops before it could wrap.
        const int column = move % 8 + across;
        const int row = move / 8 + down;
        int length = 0;
        while (column >= 0 && column < 8 && row >= 0 && row < 8 &&
               rv_squares_have(flips, move + (length + 1) * (across + 8 * down))) {
            length++;
        }
        const int difficulty = length - 1 + (across != 0 && down != 0) + (down > 0);
        if (length > 0 && rv_random_below(random, 100) >= difficulty * habits->oversight) {
            seen += length;
        }
    }
    return seen;
}

static int square_appeal(const RvHabits *habits, RvSquares discs, int move) {
    const int corner = (move % 8 < 4 ? 0 : 7) + (move / 8 < 4 ? 0 : 56);
    // The same square in the quarter of a1.
    const int column = (move ^ corner) % 8;
    const int row = (move ^ corner) / 8;
    const int edge = column == 0 || row == 0 ? habits->edge : 0;
    if (move == corner) {
        return habits->corner;
    }
    if (column > 1 || row > 1 || rv_squares_have(discs, corner)) {
        return edge;
    }
    return column == row ? habits->x_square : edge + habits->c_square;
}

// Whether the player sees that the reply could take a corner.
static bool sees_corner_reply(const RvHabits *habits, RvSquares mover, RvSquares replier,
                              RvRandom *random) {
    for (RvSquares left = rv_legal_moves(replier, mover) & RV_CORNERS; left != 0;
         left &= left - 1) {
        const int reply = rv_squares_first(left);
        if (seen_flips(habits, rv_flips(replier, mover, reply), reply, random) > 0) {
            return true;
        }
    }
    return false;
}

int rv_habits_appeal(const RvHabits *habits, RvSquares own, RvSquares other, int move,
                     RvRandom *random) {
    const RvSquares flips = rv_flips(own, other, move);
    const int seen = seen_flips(habits, flips, move, random);
    const bool gives_corner =
        sees_corner_reply(habits, own | flips | rv_square_bit(move), other ^ flips, random);
    return (seen == 0 ? UNSEEN : seen * habits->flip) + square_appeal(habits, own | other, move) +
           (gives_corner ? habits->gives_corner : 0);
}
