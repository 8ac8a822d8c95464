#include <string.h>

#include "support/app_driver.h"
#include "support/sample_games.h"

#define assert_clocks(black, white)                                                                \
    do {                                                                                           \
        assert_reply("view.black.clock", black);                                                   \
        assert_reply("view.white.clock", white);                                                   \
    } while (0)

static void open_timed(const char *increment) {
    open_app("en");
    run_with("set seconds-0", "60");
    run_with("set seconds-1", "60");
    run_with("set increment", increment);
}

TEST(the_first_move_is_free_and_then_the_mover_pays) {
    open_timed("0");
    wait_ms(90000);
    play_moves("f5");
    wait_ms(1300);
    assert_clocks("1:00", "0:59");
    assert_reply("view.clocks", "running");
    assert_reply("wakeMs", "700");
}

TEST(undo_changes_no_clock_and_an_increment_is_paid_once) {
    open_timed("5");
    play_moves("f5");
    let_pass(20000);
    play_moves("d6");
    assert_clocks("1:05", "0:45");
    run("undo");
    assert_clocks("1:05", "0:45");
    play_moves("f6");
    run("undo");
    reload();
    play_moves("f4");
    assert_clocks("1:05", "0:45");
}

TEST(a_pass_costs_and_earns_nothing) {
    open_timed("1");
    play_moves(PASS_GAME);
    wait_ms(10000);
    assert_clocks("1:04", "0:54");
}

TEST(a_pause_a_jump_a_visit_and_a_reload_stop_the_clocks) {
    const char *const commands[] = {"pause", "look 1", "link", NULL};
    for (size_t at = 0; at < RV_COUNT(commands); at++) {
        open_timed("0");
        play_moves("f5d6c3");
        wait_ms(2000);
        commands[at] ? run_with(commands[at], "moves=d3") : reload();
        wait_ms(100000);
        run("leave");
        assert_reply("view.clocks", "paused");
        assert_reply("wakeMs", "-1");
        run("resume");
        wait_ms(1000);
        assert_clocks("1:00", "0:57");
    }
}

TEST(running_out_loses_and_undoing_that_goes_on_without_clocks) {
    open_timed("0");
    play_moves("f5");
    wait_ms(59999);
    assert_reply("events", "[\"low-time\"]");
    let_pass(1);
    run("play d6");
    assert_seat("figures.2.value", "Black wins (White ran out of time)");
    assert_reply("view.moveNumber", "1");
    assert_tally(1, 0, 0);
    run("undo");
    assert_seat("aside", "Playing on without clocks");
    play_moves("d6");
    wait_ms(100000);
    assert_reply("view.outcome", "null");
    assert_tally(0, 0, 0);
}

TEST(a_late_undo_or_jump_does_not_hide_a_time_out_that_nobody_saw) {
    const char *const commands[] = {"undo", "look 0"};
    for (size_t at = 0; at < RV_COUNT(commands); at++) {
        open_timed("0");
        play_moves("f5");
        let_pass(60000);
        run(commands[at]);
        assert_reply("events", "[\"end\"]");
        assert_reply("view.outcome", "black");
    }
}

TEST(a_warning_about_time_is_dropped_once_it_is_the_others_turn) {
    open_timed("0");
    play_moves("f5");
    let_pass(55000);
    play_moves("d6");
    assert_reply("events", "[\"move\"]");
    let_pass(55000);
    run("start");
    assert_reply("events", "[\"switch\"]");
}

TEST(one_player_may_have_no_clock_and_times_follow_the_person) {
    open_app("en");
    run_with("set seconds-1", "3600");
    run_with("set black-player", "1");
    play_moves("f5");
    wait_ms(7200000);
    assert_clocks("1:00:00", "");
    assert_reply("view.outcome", "null");
}

TEST(time_that_runs_backwards_gives_nothing_back) {
    open_timed("0");
    play_moves("f5");
    wait_ms(5000);
    wait_ms(-4000);
    assert_clocks("1:00", "0:55");
}

RUN_TESTS(cmocka_unit_test(the_first_move_is_free_and_then_the_mover_pays),
          cmocka_unit_test(undo_changes_no_clock_and_an_increment_is_paid_once),
          cmocka_unit_test(a_pass_costs_and_earns_nothing),
          cmocka_unit_test(a_pause_a_jump_a_visit_and_a_reload_stop_the_clocks),
          cmocka_unit_test(running_out_loses_and_undoing_that_goes_on_without_clocks),
          cmocka_unit_test(a_late_undo_or_jump_does_not_hide_a_time_out_that_nobody_saw),
          cmocka_unit_test(a_warning_about_time_is_dropped_once_it_is_the_others_turn),
          cmocka_unit_test(one_player_may_have_no_clock_and_times_follow_the_person),
          cmocka_unit_test(time_that_runs_backwards_gives_nothing_back))
