// The review and the other questions, through the calls that the page's worker makes.
#include "engine/helpers.h"

#include "coach/consult.h"
#include "coach/review_json.h"
#include "coach/story.h"
#include "support/sample_games.h"

static RvConsult consult;

static RvRecord record_of(const char *transcript) {
    return (RvRecord){.game = game_from(transcript)};
}

static bool ask(const char *question, const RvRecord *record) {
    return rv_consult_ask(&consult, engine_for(RV_ISA_BASELINE), rv_str(question), record);
}

// It lasts until the next call.
static const char *answer(const char *question, const RvRecord *record, uint32_t slice) {
    static char memory[RV_REVIEW_JSON_BYTES];
    RvBuffer out = RV_BUFFER(memory);
    assert_true(ask(question, record));
    while (rv_consult_think(&consult, slice) != RV_ANSWERED) {
    }
    rv_put_answer(&out, catalog_for("en"), &consult);
    assert_int_equal(out.data[out.size - 1], '}');
    return memory;
}

static void assert_says(const char *question, const RvRecord *record, const char *words) {
    const char *said = answer(question, record, UINT32_MAX);
    if (strstr(said, words) == NULL) {
        fail_msg("no \"%s\" in %.400s", words, said);
    }
}

// The last moves of a random game, from a position of their own.
static RvRecord random_ending(RvRandom *random, int empties) {
    RvGame game = game_from("");
    while (!rv_game_is_over(&game) && game.length < 60 - empties) {
        rv_game_play(&game, random_square(random, rv_game_moves(&game)));
    }
    RvRecord record;
    rv_record_init(&record, *rv_game_position(&game));
    while (!rv_game_is_over(&record.game)) {
        rv_game_play(&record.game, random_square(random, rv_game_moves(&record.game)));
    }
    return record;
}

// Black's final lead, by trying everything.
// NOLINTNEXTLINE(misc-no-recursion)
static int minimax(RvGame *game) {
    const RvPosition position = *rv_game_position(game);
    const int sign = position.turn == RV_BLACK ? 1 : -1;
    int best = rv_game_is_over(game)
                   ? sign * rv_final_discs(position.discs[RV_BLACK], position.discs[RV_WHITE])
                   : -RV_SQUARE_COUNT;
    for (RvSquares moves = rv_game_moves(game); moves != 0; moves &= moves - 1) {
        rv_game_play(game, rv_squares_first(moves));
        best = rv_max(best, sign * minimax(game));
        rv_game_seek(game, game->cursor - 1);
    }
    return sign * best;
}

static int lead_at(const RvPosition *position) {
    RvGame game;
    rv_game_init(&game, *position);
    return minimax(&game);
}

TEST(losses_near_the_end_are_those_of_plain_minimax) {
    RvRandom random = {6};
    int passes = 0;
    for (int round = 0; round < 12; round++) {
        const RvRecord record = random_ending(&random, 8);
        const RvGame *game = &record.game;
        answer("review", &record, UINT32_MAX);
        passes += rv_game_passes(game);
        for (int move = 0; move < game->length; move++) {
            const int fall = lead_at(&game->positions[move]) - lead_at(&game->positions[move + 1]);
            assert_true(consult.review.verdicts[move].exact);
            assert_int_equal(consult.review.verdicts[move].loss,
                             rv_game_mover(game, move) == RV_BLACK ? fall : -fall);
        }
    }
    assert_true(passes > 0);
}

TEST(an_answer_depends_neither_on_slices_nor_on_what_was_dropped_before) {
    RvRandom random = {7};
    const RvRecord dropped = record_of(FULL_GAME);
    RvRecord record = random_ending(&random, 15);
    record.game.length = record.game.cursor = 3;
    const char *const questions[] = {"review", "hint", "ahead", "last", "look", "move 6 1"};
    for (size_t at = 0; at < RV_COUNT(questions); at++) {
        consult = (RvConsult){0};
        char *whole = strdup(answer(questions[at], &record, UINT32_MAX));
        assert_true(ask("review", &dropped));
        assert_int_not_equal(rv_consult_think(&consult, 5000), RV_ANSWERED);
        assert_string_equal(answer(questions[at], &record, 100), whole);
        free(whole);
    }
}

TEST(results_come_first_at_a_glance_and_then_sharper) {
    const RvRecord record = random_ending(&(RvRandom){8}, 12);
    int reports = 0;
    int progress = 0;
    assert_true(ask("review", &record));
    for (RvThought thought = RV_THINKING; thought != RV_ANSWERED;) {
        thought = rv_consult_think(&consult, 1000);
        if (thought != RV_THINKING) {
            assert_true(rv_review_progress(&consult.review) > progress);
            progress = rv_review_progress(&consult.review);
            assert_int_equal(progress == 100, thought == RV_ANSWERED);
            reports++;
        }
    }
    assert_true(reports > 2);
}

TEST(a_finished_review_is_kept_and_takes_a_new_ending) {
    RvRecord record = record_of("f5d6c3");
    assert_says("review", &record, "The game is not over yet.");
    rv_game_forfeit(&record.game, RV_RESIGNED, RV_WHITE);
    record.hinted = 1 << 2;
    assert_true(ask("review", &record));
    assert_int_equal(rv_consult_think(&consult, 1), RV_ANSWERED);
    assert_says("review", &record, "White resigned.");
    assert_says("review", &record, "\"hinted\":true");
}

TEST(a_wipeout_is_exact_however_early) {
    const RvRecord record = record_of(WIPEOUT_GAME);
    assert_says("review", &record, "Black won, 13 to 0.");
    const RvVerdict *verdicts = consult.review.verdicts;
    assert_true(verdicts[8].exact);
    assert_int_equal(consult.review.values[8].lead, 64 * RV_DISC);
    assert_int_equal(verdicts[8].loss, 0);
    assert_false(verdicts[7].exact);
}

TEST(the_first_move_is_nobodys_best) {
    const RvRecord record = record_of("f5");
    assert_says("review", &record, "No moves yet.");
    assert_int_equal(rv_highlights(&consult.review, RV_BLACK).best, 0);
    assert_int_equal(consult.review.verdicts[0].loss, 0);
}

TEST(every_question_has_an_answer_before_the_first_move_and_after_the_last) {
    const RvRecord fresh = record_of("");
    const RvRecord over = record_of(WIPEOUT_GAME);
    assert_says("review", &fresh, "No move has been played yet");
    assert_says("hint", &fresh, "All four first moves are equally good.");
    assert_says("last", &fresh, "There is no move to look at yet.");
    assert_says("ahead", &fresh, "It is about even");
    assert_says("ahead", &over, "Black won, 13 to 0.");
    assert_says("last", &over, "Black played h8.");
    assert_says("look", &over, "This game is over");
    assert_says("safe", &over, "This game is over");
    assert_says("why a1", &over, "This game is over");
    assert_false(ask("hint", &over));
    assert_false(ask("move 1 1", &over));
}

TEST(in_practice_the_last_move_is_the_persons) {
    RvRecord record = record_of("f5d6");
    assert_says("last", &record, "White played d6.");
    record.level = 1;
    record.computer = RV_WHITE;
    assert_says("last", &record, "You played f5.");
    assert_says("review", &record, "\"name\":\"Computer\",\"lessons\":null");
}

TEST(face_to_face_an_answer_is_for_whoever_asks) {
    RvRecord record = record_of("f5d6");
    assert_true(rv_name_set(&record.names[RV_BLACK], rv_str("{rival} *")));
    assert_says("last black", &record, "You played f5.");
    assert_says("last white", &record, "You played d6.");
    assert_says("why c5 black", &record, "\"You can play on c5");
    assert_says("why c5 white", &record, "It is {rival} *’s turn. You cannot play on c5");
    assert_says("why f4 white", &record, "f4 would flip 2 discs for you.");
}

static int hint_in(const RvRecord *record) {
    answer("hint", record, UINT32_MAX);
    return consult.value.move;
}

TEST(the_hint_the_chat_and_the_review_have_one_opinion) {
    const RvGame game = game_from("d3c5e6f3e3d2c3b4b5f4e2d1f1f2f5c4a3a5");
    RvRecord record;
    rv_record_init(&record, *rv_game_position(&game));
    int leads[2];
    for (int move = 0; move < 2; move++) {
        const int hint = hint_in(&record);
        answer("ahead", &record, UINT32_MAX);
        leads[move] = consult.value.lead;
        rv_game_play(&record.game, hint);
    }
    rv_game_play(&record.game, rv_squares_first(rv_game_moves(&record.game)));
    answer("last", &record, UINT32_MAX);
    answer("review", &record, UINT32_MAX);
    for (int move = 0; move < 2; move++) {
        assert_int_equal(consult.review.verdicts[move].loss, 0);
        assert_int_equal(consult.review.values[move].lead, leads[move]);
    }
    const RvVerdict *reviewed = &consult.review.verdicts[2];
    assert_int_equal(reviewed->loss, consult.judge.verdict.loss);
    assert_int_equal(reviewed->best, consult.judge.verdict.best);
    assert_ptr_equal(reviewed->reason.rule, consult.judge.verdict.reason.rule);
}

TEST(a_forced_wipeout_is_seen_by_the_hint_and_the_chat) {
    const RvRecord record = record_of("e6d6c6f6c4c5g7c3");
    assert_says("hint", &record, "You can flip every disc and win!");
    assert_says("hint", &record, "Try c2.");
    assert_says("ahead", &record, "Black can win by flipping every one of White’s discs");
    const RvRecord missed = record_of("e6d6c6f6c4c5g7c3b6");
    assert_says("last", &missed, "turned a win by 64 into");
}

TEST(a_question_that_makes_no_sense_is_refused) {
    const RvRecord record = record_of("f5");
    const char *const questions[] = {"",         "reviews",  "why",      "why i9",  "move",
                                     "move 0 1", "move 9 1", "move 1 x", "last red"};
    for (size_t at = 0; at < RV_COUNT(questions); at++) {
        assert_false(ask(questions[at], &record));
    }
}

RUN_TESTS(cmocka_unit_test(losses_near_the_end_are_those_of_plain_minimax),
          cmocka_unit_test(an_answer_depends_neither_on_slices_nor_on_what_was_dropped_before),
          cmocka_unit_test(results_come_first_at_a_glance_and_then_sharper),
          cmocka_unit_test(a_finished_review_is_kept_and_takes_a_new_ending),
          cmocka_unit_test(a_wipeout_is_exact_however_early),
          cmocka_unit_test(the_first_move_is_nobodys_best),
          cmocka_unit_test(every_question_has_an_answer_before_the_first_move_and_after_the_last),
          cmocka_unit_test(in_practice_the_last_move_is_the_persons),
          cmocka_unit_test(face_to_face_an_answer_is_for_whoever_asks),
          cmocka_unit_test(the_hint_the_chat_and_the_review_have_one_opinion),
          cmocka_unit_test(a_forced_wipeout_is_seen_by_the_hint_and_the_chat),
          cmocka_unit_test(a_question_that_makes_no_sense_is_refused))
