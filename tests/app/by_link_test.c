// Two friends, each with an app of their own, who pass links.
#include <stdio.h>
#include <string.h>

#include "notation/link.h"
#include "support/app_driver.h"
#include "support/sample_games.h"

static RvApp away;
static char link[RV_LINK_BYTES];

static void change_device(void) {
    const RvApp here = app;
    app = away;
    away = here;
}

static void open_both(void) {
    open_app("en");
    change_device();
    open_app("en");
}

static void send_move(void) {
    assert_reply("view.canSendMove", "true");
    run("send-move");
    (void)snprintf(link, sizeof link, "%s", shown_link(true));
}

static void pass_link(void) {
    send_move();
    change_device();
    run_with("link", link);
}

// The friend has answered, and it is the first player's turn again.
static void begin_f5_d6(void) {
    open_both();
    run("new-by-link");
    play_moves("f5");
    pass_link();
    play_moves("d6");
    pass_link();
}

TEST(a_whole_game_with_passes_is_one_game_on_each_side) {
    open_both();
    run("new-by-link");
    for (const char *move = FOUR_PASSES_GAME; *move != '\0'; move += 2) {
        const RvColor mover = rv_app_turn(&app);
        play_moves((char[]){move[0], move[1], '\0'});
        assert_reply("store.setAside", "(absent)");
        if (rv_app_turn(&app) != mover || move[2] == '\0') {
            pass_link();
            assert_reply("store.setAside", "(absent)");
        }
    }
    assert_seat("count", "Black 15 : White 49");
    assert_seat("tally", "[]");
    assert_reply("view.mode", "by-link");
    assert_true(rv_id_equals(&app.own.id, &away.own.id));
    assert_int_not_equal(app.own.link.side, away.own.link.side);
}

TEST(the_board_waits_and_a_sent_move_stands) {
    begin_f5_d6();
    assert_seat("message", "Your move (Black)");
    assert_reply("view.line.canUndo", "false");
    play_moves("c5");
    run("undo");
    play_moves("c3");
    send_move();
    assert_seat("message", "Waiting for your friend’s link");
    assert_reply("view.line.canUndo", "false");
    run("play d3");
    assert_link("moves=f5d6c3");
    resign_twice();
    pass_link();
    assert_seat("forfeit", "Black resigned");
}

TEST(an_older_link_changes_nothing_and_a_different_one_is_a_second_game) {
    char other[RV_LINK_BYTES];
    begin_f5_d6();
    const RvId id = app.own.id;
    play_moves("c3");
    run_with("link", link);
    assert_reply("notice", "link.older");
    assert_reply("store", "{}");

    (void)snprintf(other, sizeof other, "moves=f5f6&id=%s", id.text);
    run_with("link", other);
    assert_reply("notice", "link.second-game");
    assert_non_null(strstr(reply("store.setAside.0.text"), "moves f5d6c3\n"));
    assert_false(rv_id_equals(&id, &app.own.id));
    assert_seat("message", "Your move (Black)");
    run_with("link", other);
    assert_reply("notice", "link.nothing-new");
}

TEST(a_link_advances_a_kept_game_without_pushing_another_off_the_table) {
    char data[2 * RV_LINK_BYTES];
    begin_f5_d6();
    play_moves("c3");
    pass_link();
    play_moves("d3");
    send_move();
    change_device();
    run("start");
    const int size = snprintf(data, sizeof data, "%s%c%s", link, 0, reply("store.setAside.0.text"));
    play_moves("e6");
    rv_app_run(&app, rv_str("link"), (RvStr){data, (size_t)size}, app.now);
    assert_int_equal(app.own.game.length, 1);
    assert_int_equal(app.set_aside[0].game.length, 4);
    play_moves("c4");
    assert_reply("view.mode", "by-link");
    assert_true(rv_id_equals(&app.own.id, &away.own.id));
}

TEST(two_who_play_on_at_one_device_are_not_interrupted) {
    open_app("en");
    run_with("set name-0", "Mira");
    run_with("link", "moves=f5");
    assert_reply("view.canSendMove", "false");
    play_moves("d6");
    assert_reply("view.canSendMove", "true");
    play_moves("c3");
    assert_reply("view.canSendMove", "false");
    assert_seat("message", "White to move");
    assert_seat("players.black", "Mira");
}

TEST(a_link_to_a_game_at_the_table_is_only_a_visit) {
    open_app("en");
    play_moves("f5");
    (void)snprintf(link, sizeof link, "%s", shown_link(true));
    const RvId id = app.own.id;
    play_moves("d6c3");
    run_with("link", link);
    assert_reply("view.mode", "visit");
    assert_reply("store.game", "(absent)");
    play_moves("d6");
    assert_false(rv_id_equals(&id, &app.own.id));
}

RUN_TESTS(cmocka_unit_test(a_whole_game_with_passes_is_one_game_on_each_side),
          cmocka_unit_test(the_board_waits_and_a_sent_move_stands),
          cmocka_unit_test(an_older_link_changes_nothing_and_a_different_one_is_a_second_game),
          cmocka_unit_test(a_link_advances_a_kept_game_without_pushing_another_off_the_table),
          cmocka_unit_test(two_who_play_on_at_one_device_are_not_interrupted),
          cmocka_unit_test(a_link_to_a_game_at_the_table_is_only_a_visit))
