// Reads one transcript a line, and prints the pairs of moves that the reasons are fitted to and
// measured on: each big mistake with the better move, and pairs of equally good moves. A line has
// the loss, 0 for an equal pair; the moves before; and the worse line and the better one.
#include <stdio.h>
#include <stdlib.h>

#include "coach/verdict.h"
#include "notation/transcript.h"
#include "players.h"

const char TOOL_NAME[] = "pairs";

// Valuing every move of a position is slow, so only one position in so many is used.
enum { PAIR_EVERY = 5 };

static void print_pair(int loss, const RvGame *game, int played, const RvGame *worse,
                       const RvGame *better) {
    char memory[8 * RV_MAX_MOVES];
    RvBuffer out = RV_BUFFER(memory);
    rv_put_transcript(&out, game, played);
    rv_put_char(&out, ' ');
    rv_put_transcript(&out, worse, worse->length);
    rv_put_char(&out, ' ');
    rv_put_transcript(&out, better, better->length);
    (void)printf("%d %s\n", loss, memory);
}

// Two moves are equally good where the review would find no loss between them.
static void print_equal_pair(RvProbe *probe, const RvGame *game, int played, RvRandom *random) {
    const RvPosition *position = &game->positions[played];
    RvValue values[RV_SQUARE_COUNT] = {0};
    int pairs = 0;
    int drawn[2] = {0};
    for (RvSquares left = rv_position_moves(position); left != 0; left &= left - 1) {
        const int move = rv_squares_first(left);
        const RvPosition after = rv_position_after(position, move);
        rv_probe(probe, &values[move], &after, RV_CLOSE_LOOK.position);
        for (int earlier = 0; earlier < move; earlier++) {
            if (values[earlier].known &&
                rv_whole_discs(values[earlier].lead) == rv_whole_discs(values[move].lead) &&
                rv_random_below(random, ++pairs) == 0) {
                drawn[0] = earlier;
                drawn[1] = move;
            }
        }
    }
    if (pairs == 0) {
        return;
    }
    RvGame lines[2];
    for (int line = 0; line < 2; line++) {
        const RvPosition after = rv_position_after(position, drawn[line]);
        RvOpinion opinion = {0};
        rv_opinion_run(&opinion, probe, &after, &RV_CLOSE_LOOK);
        rv_line_through(&lines[line], position, drawn[line], &opinion);
    }
    print_pair(0, game, played, &lines[0], &lines[1]);
}

static void study(const RvGame *game, int number) {
    static RvJudge judge;
    RvProbe probe = {.engine = shared_engine(), .nodes_left = INT64_MAX};
    RvRandom random = {(uint64_t)number};
    RvOpinion after = {0};
    // The four first moves are one move, mirrored.
    for (int played = game->length - 1; played > 0; played--) {
        const RvPosition *position = &game->positions[played];
        rv_judge_start(&judge, position, game->moves[played], &RV_CLOSE_LOOK);
        judge.after = after;
        rv_judge_run(&judge, &probe);
        after = judge.before;
        if (judge.verdict.grade == RV_GRADE_MISTAKE) {
            RvGame lines[2];
            rv_line_through(&lines[RV_WORSE], position, judge.move, &judge.after);
            rv_line_through(&lines[RV_BETTER], position, judge.verdict.best, &judge.after_other);
            print_pair(judge.verdict.loss, game, played, &lines[RV_WORSE], &lines[RV_BETTER]);
        }
        if ((played + number) % PAIR_EVERY == 0) {
            print_equal_pair(&probe, game, played, &random);
        }
    }
}

int main(void) {
    int number = 0;
    for (char line[4 * RV_MAX_MOVES]; fgets(line, sizeof line, stdin) != NULL;) {
        RvGame game;
        RvProblem problem;
        rv_game_init(&game, rv_standard_start());
        if (!rv_transcript_read(&game, rv_str(line), &problem)) {
            fail(line, "is not a transcript");
        }
        study(&game, number++);
        (void)fflush(stdout);
    }
    return 0;
}
