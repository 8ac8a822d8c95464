// What holds for the rules whatever the lines. tests/coach/truth.spec.ts checks each fact.
#include "engine/helpers.h"

#include "coach/verdict.h"
#include "notation/transcript.h"
#include "rules/symmetry.h"
#include "support/sample_games.h"

static void make_line(RvGame *line, const RvPosition *position, int move) {
    RvProbe probe = {.engine = engine_for(RV_ISA_BASELINE), .nodes_left = INT64_MAX};
    const RvEffort effort = {.depth = 2, .exact_empties = 8};
    const RvPosition next = rv_position_after(position, move);
    RvOpinion opinion = {0};
    assert_true(rv_opinion_run(&opinion, &probe, &next, &(RvCare){effort, effort, effort, effort}));
    rv_line_through(line, position, move, &opinion);
}

static const RvRule *rule_for(const RvGame lines[2]) {
    return rv_find_reason(lines, RV_MISTAKE_DISCS).rule;
}

// False where the game came to an end first.
static bool make_random_lines(RvGame lines[2], RvRandom *random) {
    RvGame game = game_from("");
    for (int left = 2 + rv_random_below(random, 55); left > 0 && !rv_game_is_over(&game); left--) {
        rv_game_play(&game, random_square(random, rv_game_moves(&game)));
    }
    if (rv_game_is_over(&game)) {
        return false;
    }
    make_line(&lines[0], rv_game_position(&game), random_square(random, rv_game_moves(&game)));
    make_line(&lines[1], rv_game_position(&game), random_square(random, rv_game_moves(&game)));
    return true;
}

static RvGame turned(const RvGame *line, int symmetry) {
    const RvPosition *start = &line->positions[0];
    RvGame copy;
    // The colours change places too.
    rv_game_init(&copy, (RvPosition){.discs = {rv_squares_turned(start->discs[1], symmetry),
                                               rv_squares_turned(start->discs[0], symmetry)},
                                     .turn = rv_opponent(start->turn)});
    for (int move = 0; move < line->length; move++) {
        assert_true(rv_game_play(&copy, rv_square_turned(line->moves[move], symmetry)));
    }
    return copy;
}

TEST(no_move_has_a_reason_against_itself_or_against_one_that_has_a_reason_against_it) {
    RvRandom random = {11};
    int reasons = 0;
    for (int round = 0; round < 200; round++) {
        RvGame lines[3];
        if (!make_random_lines(lines, &random)) {
            continue;
        }
        lines[2] = lines[0];
        const RvGame same[2] = {lines[0], lines[0]};
        assert_null(rule_for(same));
        if (rule_for(lines) != NULL) {
            assert_null(rule_for(lines + 1));
            reasons++;
        }
    }
    assert_true(reasons > 25);
}

TEST(a_reason_is_the_same_for_either_colour_and_any_way_round) {
    RvRandom random = {12};
    for (int round = 0; round < 200; round++) {
        RvGame lines[2];
        if (make_random_lines(lines, &random)) {
            const int symmetry = round % RV_SYMMETRIES;
            const RvGame copies[2] = {turned(&lines[0], symmetry), turned(&lines[1], symmetry)};
            assert_ptr_equal(rule_for(copies), rule_for(lines));
        }
    }
}

static const RvRule *reason_in(const char *transcript, const char *worse, const char *better) {
    const RvGame game = game_from(transcript);
    RvGame lines[2];
    make_line(&lines[RV_WORSE], rv_game_position(&game), rv_square_read(rv_str(worse)));
    make_line(&lines[RV_BETTER], rv_game_position(&game), rv_square_read(rv_str(better)));
    return rule_for(lines);
}

TEST(the_plainest_facts_are_named) {
    char before_53[] = FULL_GAME;
    before_53[2 * 52] = '\0';
    assert_string_equal(reason_in(before_53, "c8", "h8")->key, "takes-corner");
    assert_string_equal(reason_in("e6f6c4c5c6d6g6g7", "f5", "h8")->key, "wins-all");
    assert_null(reason_in("", "f5", "d3"));
}

RUN_TESTS(cmocka_unit_test(
              no_move_has_a_reason_against_itself_or_against_one_that_has_a_reason_against_it),
          cmocka_unit_test(a_reason_is_the_same_for_either_colour_and_any_way_round),
          cmocka_unit_test(the_plainest_facts_are_named))
