#include "support/testing.h"

#include <string.h>

#include "game/opening_lines.h"
#include "rules/symmetry.h"

static const char *key_of(const char *transcript) {
    const RvGame game = game_from(transcript);
    return rv_opening_key(&game, game.length);
}

static RvGame turned_game(const RvGame *game, int symmetry) {
    RvPosition start = game->start;
    start.discs[RV_BLACK] = rv_squares_turned(start.discs[RV_BLACK], symmetry);
    start.discs[RV_WHITE] = rv_squares_turned(start.discs[RV_WHITE], symmetry);
    RvGame turned;
    rv_game_init(&turned, start);
    for (int move = 0; move < game->length; move++) {
        assert_true(rv_game_play(&turned, rv_square_turned(game->moves[move], symmetry)));
    }
    return turned;
}

TEST(well_known_lines_have_their_names) {
    assert_string_equal(key_of("d3c3"), "opening.diagonal");
    assert_string_equal(key_of("e6d6"), "opening.parallel");
    assert_string_equal(key_of("c4e3f6e6f5"), "opening.tiger");
    assert_string_equal(key_of("c4c3d3c5f6"), "opening.buffalo");
    assert_string_equal(key_of("c4e3f4c5d6f3e6c3d3e2"), "opening.rose");
}

TEST(the_name_follows_the_game_and_stays_once_it_leaves_the_named_lines) {
    const RvGame game = game_from("f5d6c3d3c4f4f6g5e6d7");
    assert_null(rv_opening_key(&game, 0));
    assert_null(rv_opening_key(&game, 1));
    assert_string_equal(rv_opening_key(&game, 2), "opening.perpendicular");
    assert_string_equal(rv_opening_key(&game, 4), "opening.perpendicular");
    assert_string_equal(rv_opening_key(&game, 5), "opening.tiger");
    assert_string_equal(rv_opening_key(&game, 7), "opening.stephenson");
    assert_string_equal(rv_opening_key(&game, 10), "opening.no-kung");
}

TEST(another_order_of_moves_gets_the_same_name) {
    assert_string_equal(key_of("f5d6c4d3c3"), "opening.tiger");
    assert_string_equal(key_of("f5f6e6f4e3"), "opening.cow");
}

TEST(every_line_is_legal_and_is_named_in_every_symmetry) {
    for (const RvNamedOpening *opening = RV_NAMED_OPENINGS; opening->key != NULL; opening++) {
        const RvGame game = game_from(opening->line);
        assert_int_equal(rv_game_passes(&game), 0);
        for (int symmetry = 0; symmetry < RV_SYMMETRIES; symmetry++) {
            const RvGame turned = turned_game(&game, symmetry);
            assert_string_equal(rv_opening_key(&turned, turned.length), opening->key);
        }
    }
}

TEST(a_game_from_a_position_is_named_by_its_discs) {
    RvGame game;
    rv_game_init(&game, rv_opening_position("f5d6c3d3"));
    assert_null(rv_opening_key(&game, 0));
    assert_true(rv_game_play(&game, 26));
    assert_string_equal(rv_opening_key(&game, 1), "opening.tiger");

    rv_game_init(&game, rv_handicap_start(1));
    RvRandom random = {1};
    while (!rv_game_is_over(&game)) {
        rv_game_play(&game, random_square(&random, rv_game_moves(&game)));
    }
    assert_null(rv_opening_key(&game, game.length));
}

TEST(balanced_lines_are_legal_distinct_and_away_from_the_corners) {
    static RvPosition positions[RV_BALANCED_COUNT];
    for (int index = 0; index < RV_BALANCED_COUNT; index++) {
        const RvGame game = game_from(rv_balanced_line(index).moves);
        positions[index] = rv_opening_position(rv_balanced_line(index).moves);
        const RvPosition *position = &positions[index];
        assert_int_equal(game.length, RV_BALANCED_MOVES);
        assert_true(rv_position_equals(rv_game_position(&game), position));
        assert_int_equal(position->turn, RV_BLACK);
        assert_false((position->discs[RV_BLACK] | position->discs[RV_WHITE]) & 0xc3c300000000c3c3U);
        for (int earlier = 0; earlier < index; earlier++) {
            assert_false(rv_same_opening(&positions[earlier], position));
        }
    }
}

TEST(seeds_reach_every_line_in_every_symmetry_of_the_start) {
    enum { COUNT = RV_BALANCED_COUNT * RV_START_SYMMETRIES };
    static RvPosition wanted[COUNT];
    for (int index = 0; index < COUNT; index++) {
        const RvGame game = game_from(rv_balanced_line(index / RV_START_SYMMETRIES).moves);
        const RvGame turned = turned_game(&game, index % RV_START_SYMMETRIES);
        assert_int_equal(rv_position_handicap(&turned.start), 0);
        wanted[index] = *rv_game_position(&turned);
    }
    static bool seen[COUNT];
    for (uint64_t seed = 0; seed < 12000; seed++) {
        const RvPosition start = rv_balanced_start(seed);
        int index = 0;
        while (index < COUNT && !rv_position_equals(&wanted[index], &start)) {
            index++;
        }
        assert_in_range(index, 0, COUNT - 1);
        seen[index % COUNT] = true;
    }
    assert_null(memchr(seen, false, sizeof seen));
}

RUN_TESTS(cmocka_unit_test(well_known_lines_have_their_names),
          cmocka_unit_test(the_name_follows_the_game_and_stays_once_it_leaves_the_named_lines),
          cmocka_unit_test(another_order_of_moves_gets_the_same_name),
          cmocka_unit_test(every_line_is_legal_and_is_named_in_every_symmetry),
          cmocka_unit_test(a_game_from_a_position_is_named_by_its_discs),
          cmocka_unit_test(balanced_lines_are_legal_distinct_and_away_from_the_corners),
          cmocka_unit_test(seeds_reach_every_line_in_every_symmetry_of_the_start))
