// Children play for wipeouts, so the coach must never miss one that is two moves away.
#include "engine/wipeouts.h"

#include "coach/consult.h"

static RvConsult consult;

static void think(const char *question, const RvRecord *record) {
    assert_true(rv_consult_ask(&consult, engine_for(rv_isa_best()), rv_str(question), record));
    while (rv_consult_think(&consult, UINT32_MAX) != RV_ANSWERED) {
    }
}

static void assert_seen(const RvPosition *position, int played) {
    static RvRecord record;
    rv_record_init(&record, *position);
    think("hint", &record);
    const RvSearchRequest next = after(request_at(position), consult.value.move);
    // The solver may take a slower way to the same wipeout.
    const bool is_solved = rv_empties(next.own, next.other) < RV_CLOSE_LOOK.position.exact_empties;
    assert_int_equal(is_solved ? search(engine_for(rv_isa_best()), next).score
                               : forced_end(next, 2, RV_SCORE_MAX),
                     -RV_SCORE_MAX);
    think("ahead", &record);
    assert_int_equal(rv_lead_of(&consult.value, position->turn), RV_SCORE_MAX);
    // The review judges each move by its position alone, so it needs no more of the game.
    rv_game_play(&record.game, played);
    think("review", &record);
    const RvVerdict *verdict = &consult.review.verdicts[0];
    assert_int_equal(rv_lead_of(&consult.review.values[0], position->turn), RV_SCORE_MAX);
    if (rv_is_costly(verdict)) {
        assert_non_null(verdict->reason.rule);
    }
}

TEST(every_two_move_wipeout_in_500_greedy_games_is_seen) {
    RvRandom random = {13};
    int found = 0;
    for (int round = 0; round < 500; round++) {
        const RvGame game = greedy_game(&random);
        for (int played = 0; played < game.length; played++) {
            if (forced_end(request_at(&game.positions[played]), 3, -RV_SCORE_MAX) == RV_SCORE_MAX) {
                assert_seen(&game.positions[played], game.moves[played]);
                found++;
            }
        }
    }
    print_message("%d wipeouts\n", found);
    assert_true(found >= 10);
}

RUN_TESTS(cmocka_unit_test(every_two_move_wipeout_in_500_greedy_games_is_seen))
