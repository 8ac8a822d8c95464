// A game is one thing: looking, naming and other tabs never change or double it.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "notation/save.h"
#include "support/app_driver.h"
#include "support/sample_games.h"

#define assert_saved(text) assert_non_null(strstr(reply("store.game.text"), text))

static char save[RV_SAVE_BYTES];

static void note_save(void) {
    (void)snprintf(save, sizeof save, "%s", reply("store.game.text"));
}

TEST(looking_back_stores_nothing_and_takes_no_move) {
    const char *const commands[] = {"look 2", "play e7", "undo", "redo",
                                    "resign", "resign",  "hint"};
    open_app("en");
    play_moves(WIPEOUT_GAME);
    for (size_t at = 0; at < RV_COUNT(commands); at++) {
        run(commands[at]);
        assert_reply("view.mode", "look");
        assert_reply("view.board.legal", "[]");
        assert_reply("store", "{}");
    }
    assert_seat("message", "Looking back at move 2");
    assert_string_equal(shown_link(true), "moves=e6f6");
    run("leave");
    assert_reply("view.outcome", "black");
    assert_tally(1, 0, 0);
}

TEST(playing_from_the_past_begins_another_game) {
    open_app("en");
    play_moves(WIPEOUT_GAME);
    note_save();
    const RvId first = app.own.id;
    run("look 2");
    run("play-from-here");
    assert_reply("store.setAside.0.text", save);
    assert_false(rv_id_is_kin(&first, &app.own.id));
    assert_link("moves=e6f6");
    assert_tally(1, 0, 0);
    resign_twice();
    run("undo");
    run("look 3");
    assert_reply("view.outcome", "null");
    assert_reply("view.canPlayFromHere", "false");
}

TEST(a_result_that_is_taken_back_leaves_one_game) {
    open_app("en");
    play_moves("f5d6");
    const RvId id = app.own.id;
    resign_twice();
    run("undo");
    reload();
    play_moves("c3");
    assert_reply("store.setAside", "(absent)");
    assert_reply("store.game.id", id.text);
    assert_null(strstr(reply("store.game.text"), "resign"));
}

TEST(a_game_keeps_its_names_and_a_tally_its_people) {
    open_app("en");
    run_with("set name-0", "Anna");
    run_with("set name-1", "Bohdan");
    play_moves(WIPEOUT_GAME);
    run_with("set name-0", "Cora");
    run_with("set name-1", "Dan");
    assert_reply("store.game", "(absent)");
    assert_seat("tally.0.player", "Anna");
    run("again");
    assert_tally(0, 0, 0);
    play_moves("f5");
    run_with("set name-0", "Bohdan");
    run_with("set name-1", "Anna");
    assert_seat("players.black", "Cora");
    run("start");
    reload();
    assert_tally(0, 1, 0);
}

TEST(a_seat_with_no_name_can_be_claimed_letter_by_letter) {
    open_app("en");
    play_moves(WIPEOUT_GAME);
    run("again");
    play_moves("f5");
    run_with("set name-1", "B");
    run_with("set name-1", "Bo");
    play_moves("d6");
    run_with("set name-1", "Cy");
    assert_seat("players.white", "Bo");
    assert_tally(1, 0, 0);
}

TEST(playing_again_from_a_visit_asks_about_ones_own_game) {
    open_app("en");
    play_moves("f5");
    run_with("link", "moves=" WIPEOUT_GAME);
    assert_seat("tally", "[]");
    run("again");
    assert_reply("view.askingNewGame", "true");
    assert_reply("store", "{}");
    run("confirm");
    assert_non_null(strstr(reply("store.setAside.0.text"), "moves f5\n"));
}

TEST(a_visited_game_goes_on_as_itself_only_from_where_it_stands) {
    for (int steps_back = 0; steps_back < 2; steps_back++) {
        open_app("en");
        run_with("open", "reversi-game 2\nid bcdfghjkmnpq\nmoves f5d6\ndone\n");
        run(steps_back ? "undo" : "tick");
        play_moves(steps_back ? "f6" : "c3");
        assert_int_equal(strcmp(app.own.id.text, "bcdfghjkmnpq") != 0, steps_back);
    }
}

TEST(a_tab_catches_up_and_forks_only_where_both_have_played) {
    char early[RV_SAVE_BYTES];
    open_app("en");
    play_moves("f5d6");
    (void)snprintf(early, sizeof early, "%s", reply("store.game.text"));
    play_moves("c3d3");
    note_save();
    const RvId id = app.own.id;

    run_with("load game", early);
    run("undo");
    run_with("sync", save);
    assert_reply("store.game.text", save);
    run_with("sync", early);
    assert_reply("store.game.text", save);

    run_with("load game", early);
    play_moves("c5");
    run_with("sync if-same", save);
    assert_reply("store", "{}");
    run_with("sync", save);
    assert_saved("moves f5d6c5\n");
    assert_true(rv_id_is_kin(&id, &app.own.id) && !rv_id_equals(&id, &app.own.id));
}

TEST(keys_of_a_later_release_are_kept) {
    open_app("en");
    run_with("load game", "reversi-game 2\nmoves f5\nweather Fine,  with Snow\ndone\n");
    play_moves("d6");
    assert_saved("\nweather Fine,  with Snow\ndone");
    run_with("load settings", "reversi-settings 1\nfelt blue\ndone\n");
    run_with("set sound", "0");
    assert_reply("store.settings", "reversi-settings 1\nsound 0\nfelt blue\ndone\n");
    run_with("load tally", "reversi-tally 2\nstreak 4\ndone\n");
    resign_twice();
    assert_non_null(strstr(reply("store.tally"), "\nstreak 4\n"));
}

TEST(in_a_save_of_version_1_the_steps_after_at_can_be_redone) {
    open_app("en");
    run_with("load game", "reversi-game 1\ndate 2026-12-01 10:00:00\nmoves f5d6c3\nat 1\ndone\n");
    const RvId id = app.own.id;
    run("redo");
    run("redo");
    assert_link("moves=f5d6c3");
    run_with("load game", "reversi-game 1\ndate 2026-12-01 10:00:00\nmoves f5d6c3d3\ndone\n");
    assert_true(rv_id_equals(&id, &app.own.id));
}

TEST(a_tally_of_version_2_opens_whole) {
    const RvStr sample = read_file("tests/app/samples/tally-2.txt");
    open_app("en");
    run_with("load tally", sample.data);
    play_moves(WIPEOUT_GAME);
    assert_tally(4, 2, 1);
    assert_non_null(strstr(reply("view.seats.0.offer"), "whoever had White"));
    free((void *)sample.data);
}

RUN_TESTS(cmocka_unit_test(looking_back_stores_nothing_and_takes_no_move),
          cmocka_unit_test(playing_from_the_past_begins_another_game),
          cmocka_unit_test(a_result_that_is_taken_back_leaves_one_game),
          cmocka_unit_test(a_game_keeps_its_names_and_a_tally_its_people),
          cmocka_unit_test(a_seat_with_no_name_can_be_claimed_letter_by_letter),
          cmocka_unit_test(playing_again_from_a_visit_asks_about_ones_own_game),
          cmocka_unit_test(a_visited_game_goes_on_as_itself_only_from_where_it_stands),
          cmocka_unit_test(a_tab_catches_up_and_forks_only_where_both_have_played),
          cmocka_unit_test(keys_of_a_later_release_are_kept),
          cmocka_unit_test(in_a_save_of_version_1_the_steps_after_at_can_be_redone),
          cmocka_unit_test(a_tally_of_version_2_opens_whole))
