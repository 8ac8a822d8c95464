// Reads one transcript a line, and prints how often the coach has a reason: for big mistakes, which
// should have one, and for pairs of equally good moves, which should not.
#include <stdio.h>
#include <stdlib.h>

#include "coach/review.h"
#include "engine/built_in.h"
#include "notation/transcript.h"
#include "players.h"

const char TOOL_NAME[] = "reasons";

// Valuing every move of a position is slow, so only one position in so many is used.
enum { PAIR_EVERY = 5 };

typedef struct {
    int cases, with_reason;
} Share;

typedef struct {
    int games;
    Share mistakes;
    // A review takes a pair in one order; `either_way` asks the rules in both.
    Share one_way, either_way;
} Tally;

static void count(Share *share, bool has_reason) {
    share->cases++;
    share->with_reason += has_reason;
}

static bool has_reason(const RvGame *worse, const RvGame *better) {
    const RvGame lines[2] = {[RV_WORSE] = *worse, [RV_BETTER] = *better};
    return rv_find_reason(lines).kind != RV_NO_REASON;
}

// Two moves are equally good where the review would find no loss between them. One such pair is
// drawn, and its lines are made as a review's are.
static void try_equal_pair(Tally *tally, RvProbe *probe, const RvPosition *position,
                           RvRandom *random) {
    static RvGame lines[RV_SQUARE_COUNT];
    RvValue values[RV_SQUARE_COUNT] = {0};
    int moves = 0;
    int pairs = 0;
    RvGame *drawn[2] = {0};
    for (RvSquares left = rv_position_moves(position); left != 0; left &= left - 1, moves++) {
        rv_game_init(&lines[moves], *position);
        rv_game_play(&lines[moves], rv_squares_first(left));
        rv_probe(probe, &values[moves], rv_game_position(&lines[moves]), RV_REVIEW_EFFORT);
        rv_game_play(&lines[moves], values[moves].move);
        for (int earlier = 0; earlier < moves; earlier++) {
            if (rv_whole_discs(values[earlier].lead - values[moves].lead) == 0 &&
                rv_random_below(random, ++pairs) == 0) {
                drawn[0] = &lines[earlier];
                drawn[1] = &lines[moves];
            }
        }
    }
    if (drawn[0] != NULL) {
        rv_line_extend(drawn[0], probe, RV_LINE_EFFORT);
        rv_line_extend(drawn[1], probe, RV_LINE_EFFORT);
        const bool forth = has_reason(drawn[0], drawn[1]);
        const bool back = has_reason(drawn[1], drawn[0]);
        count(&tally->one_way, forth);
        count(&tally->one_way, back);
        count(&tally->either_way, forth || back);
    }
}

static void study(Tally *tally, RvEngine *engine, const RvRecord *record) {
    static RvReview review;
    RvRandom random = {(uint64_t)tally->games};
    RvProbe probe = {.engine = engine, .nodes_left = INT64_MAX};
    rv_review_whole(&review, engine, record);
    for (int move = record->game.length - 1; move >= 0; move--) {
        const RvVerdict *verdict = &review.verdicts[move];
        if (verdict->grade == RV_GRADE_MISTAKE) {
            count(&tally->mistakes, verdict->reason.kind != RV_NO_REASON);
        }
        // The four first moves are one move, mirrored.
        if (move > 0 && (move + tally->games) % PAIR_EVERY == 0) {
            try_equal_pair(tally, &probe, &record->game.positions[move], &random);
        }
    }
    tally->games++;
}

static void print_share(const char *name, Share share) {
    (void)printf("  %s: %.1f%% of %d\n", name, 100.0 * share.with_reason / rv_max(share.cases, 1),
                 share.cases);
}

int main(void) {
    static RvWeights weights;
    if (rv_weights_load_built_in(&weights) != RV_WEIGHTS_OK) {
        fail("the built-in weights", "are damaged");
    }
    RvEngine *engine = open_engine(&weights, RV_REVIEW_TABLE_BYTES);
    Tally tally = {0};
    for (char line[4 * RV_MAX_MOVES]; fgets(line, sizeof line, stdin) != NULL;) {
        RvRecord record = {0};
        RvProblem problem;
        rv_game_init(&record.game, rv_standard_start());
        if (!rv_transcript_read(&record.game, rv_str(line), &problem)) {
            fail(line, "is not a transcript");
        }
        study(&tally, engine, &record);
    }
    free(engine);
    print_share("mistakes of 6 discs or more with a reason", tally.mistakes);
    print_share("equally good moves with a reason against the other", tally.one_way);
    print_share("pairs of them with a reason either way", tally.either_way);
    return 0;
}
