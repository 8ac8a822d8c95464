// Games that do not begin at the usual start: branches and random openings.
#include <stdio.h>
#include <string.h>

#include "support/app_driver.h"
#include "support/sample_games.h"

TEST(a_branch_keeps_the_old_game_and_its_result_once) {
    char save[512];
    open_app("en");
    run_with("set seconds-0", "60");
    play_moves(WIPEOUT_GAME);
    (void)snprintf(save, sizeof save, "%s", reply("store.game.text"));
    run_with("branch 3 e7", save);
    assert_reply("store.setAside.0.text", save);
    assert_link("moves=e6f6c4e7");
    assert_reply("view.line.canRedo", "false");
    assert_tally(1, 0, 0);
    attempt("branch 9", save);
    assert_non_null(strstr(reply("problem.text"), "no move to make"));
    assert_reply("store", "{}");
    assert_tally(1, 0, 0);
}

TEST(a_branch_keeps_the_opponent_and_the_hints_before_it) {
    open_app("en");
    run_with("branch 2 c3", "reversi-game 1\ndate 1999\nmoves f5d6c3\nend resign-black\n"
                            "computer white 4\nhinted 1 3\ndone");
    assert_string_equal(
        strstr(reply("store.game.text"), "date"),
        "date 2026-12-25 14:03:09\nmoves f5d6c3\ncomputer white 4\nhinted 1\ndone\n");
    assert_non_null(strstr(reply("store.setAside.0.text"), "end resign-black"));
    assert_memory_equal(reply("request.question"), "move 4 ", 7);
}

TEST(a_bad_branch_changes_nothing) {
    const char *const cases[][3] = {
        {"branch 3", "reversi-game 1\nmoves f5d6\ndone", "branch 3"},
        {"branch 1 a1", "reversi-game 1\nmoves f5d6\ndone", "Move 2, “a1”"},
        {"branch 1", "reversi-game 1\nmoves f5d6", "breaks off"},
    };
    open_app("en");
    play_moves("d3");
    for (size_t at = 0; at < RV_COUNT(cases); at++) {
        attempt(cases[at][0], cases[at][1]);
        assert_non_null(strstr(reply("problem.text"), cases[at][2]));
        assert_reply("store", "{}");
    }
}

TEST(a_random_opening_is_drawn_once_for_each_game) {
    char first[256];
    open_app("en");
    run_with("set random-opening", "1");
    let_pass(500);
    run("start");
    assert_int_equal(reply_number("view.black.discs") + reply_number("view.white.discs"), 12);
    assert_seat("aside", "Random opening: pick a square with a dot");
    assert_reply("view.line.canUndo", "false");
    (void)snprintf(first, sizeof first, "%s", shown_link(false));
    let_pass(1234);
    run_with("set sound", "0");
    assert_link(first);
    reload();
    assert_link(first);
    let_pass(77);
    run("new");
    assert_reply("store.setAside", "(absent)");
    assert_string_not_equal(shown_link(false), first);
    run_with("set corners", "1");
    assert_reply("view.black.discs", "3");
    assert_seat("aside", "Pick a square with a dot");
}

TEST(the_opening_is_named_once_it_has_a_name) {
    open_app("en");
    play_moves("f5");
    assert_seat("opening", "");
    play_moves("d6c3d3c4");
    assert_seat("opening", "Opening: Tiger");
    run("look 0");
    assert_seat("opening", "");
}

RUN_TESTS(cmocka_unit_test(a_branch_keeps_the_old_game_and_its_result_once),
          cmocka_unit_test(a_branch_keeps_the_opponent_and_the_hints_before_it),
          cmocka_unit_test(a_bad_branch_changes_nothing),
          cmocka_unit_test(a_random_opening_is_drawn_once_for_each_game),
          cmocka_unit_test(the_opening_is_named_once_it_has_a_name))
