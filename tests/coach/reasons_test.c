// What holds for the rules whatever the lines. tests/coach/truth.spec.ts checks each fact.
#include "engine/helpers.h"

#include "coach/verdict.h"
#include "notation/transcript.h"
#include "rules/symmetry.h"
#include "support/sample_games.h"

static void make_line(RvGame *line, const RvPosition *position, int move) {
    RvProbe probe = {.engine = engine_for(RV_ISA_BASELINE), .nodes_left = INT64_MAX};
    rv_game_init(line, *position);
    assert_true(rv_game_play(line, move));
    assert_true(rv_line_extend(line, &probe, (RvEffort){.depth = 2, .exact_empties = 8}));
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
    for (int round = 0; round < 400; round++) {
        RvGame lines[3];
        if (!make_random_lines(lines, &random)) {
            continue;
        }
        lines[2] = lines[0];
        const RvGame same[2] = {lines[0], lines[0]};
        assert_int_equal(rv_find_reason(same).kind, RV_NO_REASON);
        if (rv_find_reason(lines).kind != RV_NO_REASON) {
            assert_int_equal(rv_find_reason(lines + 1).kind, RV_NO_REASON);
            reasons++;
        }
    }
    assert_true(reasons > 50);
}

TEST(a_reason_is_the_same_for_either_colour_and_any_way_round) {
    RvRandom random = {12};
    for (int round = 0; round < 400; round++) {
        RvGame lines[2];
        if (make_random_lines(lines, &random)) {
            const int symmetry = round % RV_SYMMETRIES;
            const RvGame copies[2] = {turned(&lines[0], symmetry), turned(&lines[1], symmetry)};
            assert_int_equal(rv_find_reason(copies).kind, rv_find_reason(lines).kind);
        }
    }
}

static RvReason reason_in(const char *transcript, const char *worse, const char *better) {
    const RvGame game = game_from(transcript);
    RvGame lines[2];
    make_line(&lines[RV_WORSE], rv_game_position(&game), rv_square_read(rv_str(worse)));
    make_line(&lines[RV_BETTER], rv_game_position(&game), rv_square_read(rv_str(better)));
    return rv_find_reason(lines);
}

TEST(the_plainest_facts_are_named) {
    char before_53[] = FULL_GAME;
    before_53[2 * 52] = '\0';
    const RvReason corner = reason_in(before_53, "c8", "h8");
    assert_int_equal(corner.kind, RV_REASON_TAKES_CORNER);
    assert_int_equal(corner.square, 63);
    assert_int_equal(reason_in("e6f6c4c5c6d6g6g7", "f5", "h8").kind, RV_REASON_WINS_ALL);
    assert_int_equal(reason_in("", "f5", "d3").kind, RV_NO_REASON);
}

RUN_TESTS(cmocka_unit_test(
              no_move_has_a_reason_against_itself_or_against_one_that_has_a_reason_against_it),
          cmocka_unit_test(a_reason_is_the_same_for_either_colour_and_any_way_round),
          cmocka_unit_test(the_plainest_facts_are_named))
