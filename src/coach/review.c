#include "coach/review.h"

static const RvEffort GLANCE = {.depth = 3, .exact_empties = 10};
static const RvEffort GLANCE_LINE = {.depth = 1, .exact_empties = 6};

const RvEffort RV_REVIEW_EFFORT = {
    .depth = 10, .exact_empties = 16, .end_empties = 24, .end_nodes = 500000};
// A line is searched from its third move on, so from 16 empty squares on it is perfect play.
const RvEffort RV_LINE_EFFORT = {.depth = 4, .exact_empties = 14};

void rv_review_take_record(RvReview *review, const RvRecord *record) {
    review->record = *record;
    rv_game_seek(&review->record.game, rv_game_steps(&record->game));
}

void rv_review_start(RvReview *review, const RvRecord *record) {
    rv_review_take_record(review, record);
    review->glanced = false;
    review->left = record->game.length + 1;
    review->sharper_last = (RvValue){0};
}

static void turn_to_earlier_move(RvReview *review) {
    const RvGame *game = &review->record.game;
    if (--review->left > 0) {
        const int move = review->left - 1;
        rv_judge_start(&review->judge, &game->positions[move], game->moves[move],
                       review->glanced ? RV_REVIEW_EFFORT : GLANCE,
                       review->glanced ? RV_LINE_EFFORT : GLANCE_LINE);
        review->judge.after = *rv_review_value(review, move + 1);
    }
}

static bool run_pass(RvReview *review, RvProbe *probe) {
    const RvGame *game = &review->record.game;
    if (review->left > game->length) {
        if (!rv_probe(probe, &review->sharper_last, rv_game_position(game),
                      review->glanced ? RV_REVIEW_EFFORT : GLANCE)) {
            return false;
        }
        review->last = review->sharper_last;
        turn_to_earlier_move(review);
    }
    while (review->left > 0 && rv_judge_run(&review->judge, probe)) {
        review->verdicts[review->left - 1] = review->judge.verdict;
        turn_to_earlier_move(review);
    }
    return review->left == 0;
}

bool rv_review_run(RvReview *review, RvProbe *probe) {
    if (!run_pass(review, probe)) {
        return false;
    }
    if (review->glanced) {
        return true;
    }
    review->glanced = true;
    review->left = review->record.game.length + 1;
    review->sharper_last.known = false;
    return false;
}

void rv_review_whole(RvReview *review, RvEngine *engine, const RvRecord *record) {
    RvProbe probe;
    rv_probe_open(&probe, engine, RV_REVIEW_TABLE_BYTES);
    probe.nodes_left = INT64_MAX;
    rv_review_start(review, record);
    while (!rv_review_run(review, &probe)) {
    }
}

int rv_review_progress(const RvReview *review) {
    return review->glanced ? 100 - 90 * review->left / (review->record.game.length + 1) : 0;
}
