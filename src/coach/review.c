#include "coach/review.h"

void rv_review_take_record(RvReview *review, const RvRecord *record) {
    review->record = *record;
    rv_game_seek(&review->record.game, rv_game_steps(&record->game));
}

static void start_pass(RvReview *review) {
    review->left = review->record.game.length + 1;
    review->judge = (RvJudge){.care = review->glanced ? &RV_CLOSE_LOOK : &RV_GLANCE};
}

void rv_review_start(RvReview *review, const RvRecord *record) {
    rv_review_take_record(review, record);
    review->glanced = false;
    start_pass(review);
}

static void turn_to_earlier_move(RvReview *review) {
    const RvGame *game = &review->record.game;
    RvJudge *judge = &review->judge;
    review->values[--review->left] = judge->before.value;
    if (review->left > 0) {
        const RvOpinion after = judge->before;
        const int move = review->left - 1;
        rv_judge_start(judge, &game->positions[move], game->moves[move], judge->care);
        judge->after = after;
    }
}

static bool run_pass(RvReview *review, RvProbe *probe) {
    const RvGame *game = &review->record.game;
    RvJudge *judge = &review->judge;
    if (review->left > game->length) {
        if (!rv_opinion_run(&judge->before, probe, rv_game_position(game), judge->care)) {
            return false;
        }
        turn_to_earlier_move(review);
    }
    while (review->left > 0 && rv_judge_run(judge, probe)) {
        review->verdicts[review->left - 1] = judge->verdict;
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
    start_pass(review);
    return false;
}

void rv_review_whole(RvReview *review, RvEngine *engine, const RvRecord *record) {
    RvProbe probe = {.engine = engine, .nodes_left = INT64_MAX};
    rv_review_start(review, record);
    while (!rv_review_run(review, &probe)) {
    }
}

bool rv_review_blames(const RvReview *review, int move) {
    return rv_is_costly(&review->verdicts[move]) &&
           (move >= review->left || !rv_squares_have(review->record.hinted, move));
}

int rv_review_progress(const RvReview *review) {
    return review->glanced ? 100 - 90 * review->left / (review->record.game.length + 1) : 0;
}
