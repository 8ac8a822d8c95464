#include <string.h>

#include "collection/copies.h"
#include "collection/standing.h"
#include "notation/save.h"
#include "support/sample_games.h"
#include "support/testing.h"

#define SAVE(lines) "reversi-game 2\n" lines "\ndone\n"
#define OURS(revision, lines) SAVE("id bcdfghjkmnpq\nrevision " #revision "\n" lines)

static RvRecord record_of(const char *save) {
    RvRecord record;
    RvProblem problem;
    assert_true(rv_save_read(&record, rv_str(save), &problem));
    return record;
}

TEST(copies_of_one_game_become_the_fullest) {
    const struct {
        const char *kept, *arriving;
        RvPlaced placed;
        const char *has;
    } cases[] = {
        {OURS(2, "moves f5d6"), OURS(4, "moves f5d6c3d3"), RV_UPDATED, "moves f5d6c3d3\n"},
        {OURS(4, "moves f5d6c3d3"), OURS(2, "moves f5d6"), RV_ALREADY_KEPT, "moves f5d6c3d3\n"},
        {OURS(3, "moves f5d6\nat 1"), OURS(2, "moves f5d6"), RV_ALREADY_KEPT, "at 1\n"},
        {OURS(9, "moves f5"), OURS(5, "moves f5d6c3\nat 1"), RV_UPDATED, "moves f5d6c3\nat 1\n"},
        {OURS(4, "moves f5f6\ndropped 0:f5d6"), OURS(2, "moves f5d6"), RV_ALREADY_KEPT, "f5f6"},
        {OURS(2, "moves f5d6"), OURS(4, "moves f5f6\ndropped 0:f5d6"), RV_UPDATED, "moves f5f6"},
        {OURS(2, "moves f5d6"), OURS(3, "moves f5f6"), RV_ADDED, "moves f5f6"},
        {OURS(2, "moves f5\nby-link black 1"), OURS(3, "moves f5d6\nby-link white 2"), RV_UPDATED,
         "by-link black 2"},
        {OURS(1, "moves f5"), SAVE("id cdfghjkmnpqr\nmoves f5"), RV_ADDED, "id cdfghjkmnpqr"},
        // With no id: by the moment that it began, or by its moves.
        {SAVE("date 2020-01-02 03:04:05\nmoves f5"), SAVE("date 2020-01-02 03:04:05\nmoves f5d6"),
         RV_UPDATED, "moves f5d6"},
        {SAVE("date 2020\nmoves f5"), SAVE("date 2020\nmoves f5d6"), RV_ADDED, "moves f5d6"},
        {SAVE("date 2004\nmoves f5"), SAVE("date 2004-03\nmoves f5\nblack Ann"), RV_UPDATED,
         "date 2004-03\nmoves f5\nblack Ann"},
        {SAVE("date 2004\nmoves f5"), SAVE("date 2005\nmoves f5"), RV_ADDED, "2005"},
        {SAVE("date 2004-02\nmoves f5"), SAVE("date 2004-03-01\nmoves f5"), RV_ADDED, "03-01"},
        {SAVE("moves f5\nblack Ann"), SAVE("moves f5\nblack Bo"), RV_ADDED, "black Bo"},
        {OURS(7, "date 2020-01-02 03:04:05\nmoves f5\nend resign-white"), SAVE("moves f5"),
         RV_ALREADY_KEPT, "end resign-white"},
    };
    for (size_t at = 0; at < RV_COUNT(cases); at++) {
        char memory[RV_SAVE_BYTES];
        RvBuffer save = RV_BUFFER(memory);
        RvRecord record = record_of(cases[at].arriving);
        const RvPlaced placed = rv_place(&record, rv_str(cases[at].kept));
        rv_put_save(&save, &record);
        if (placed != cases[at].placed || strstr(memory, cases[at].has) == NULL) {
            fail_msg("case %zu gave %d and\n%s", at, placed, memory);
        }
    }
}

TEST(a_record_knows_the_lines_that_it_has_dropped) {
    RvRandom random = {8};
    RvRecord record;
    RvLine lines[40];
    rv_record_init(&record, rv_standard_start());
    for (int round = 0; round < 2000; round++) {
        RvGame *game = &record.game;
        if (rv_game_is_over(game) || rv_random_below(&random, 3) == 0) {
            rv_game_seek(game, rv_random_below(&random, 9) ? game->cursor - 1 : 0);
        } else {
            rv_record_truncate(&record);
            rv_game_play(game, random_square(&random, rv_game_moves(game)));
        }
        lines[round % 40] = rv_whole_line(game);
        // The first 40 rounds cannot fill the room; later ones fill it many times over.
        for (int known = round < 40 ? 0 : round; known <= round; known++) {
            assert_true(rv_record_knows(&record, &lines[known % 40]));
        }
    }
    assert_false(rv_record_knows(&record, &(RvLine){FULL_GAME}));
}

TEST(a_list_says_how_a_game_stands_and_whose_turn_it_is) {
    const char *const cases[][2] = {
        {SAVE("moves " WIPEOUT_GAME), "Black wins"},
        {SAVE("moves " DRAWN_GAME), "It’s a draw"},
        {SAVE("moves f5\nend time-white"), "White ran out of time"},
        {SAVE("moves f5d6\nat 0"), "Black to move"},
        {SAVE("moves f5\nby-link white 1"), "Unfinished, 1 move · Your turn"},
        {SAVE("moves f5\nby-link black 1"), "Unfinished, 1 move · Your friend’s turn"},
        {SAVE("moves f5d6\nby-link white 1"), "Unfinished, 2 moves · Your move is not sent yet"},
    };
    for (size_t at = 0; at < RV_COUNT(cases); at++) {
        char memory[256];
        RvBuffer text = RV_BUFFER(memory);
        const RvRecord record = record_of(cases[at][0]);
        rv_put_standing(&text, catalog_for("en"), &record);
        assert_string_equal(memory, cases[at][1]);
    }
}

RUN_TESTS(cmocka_unit_test(copies_of_one_game_become_the_fullest),
          cmocka_unit_test(a_record_knows_the_lines_that_it_has_dropped),
          cmocka_unit_test(a_list_says_how_a_game_stands_and_whose_turn_it_is))
