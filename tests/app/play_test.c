// A game from its first move to its result, as the replies tell it.
#include <stdio.h>
#include <string.h>

#include "notation/transcript.h"
#include "support/app_driver.h"
#include "support/sample_games.h"

TEST(a_new_game_shows_the_start) {
    open_app("uk");
    assert_reply("view.board.discs",
                 "---------------------------OX------XO---------------------------");
    assert_reply("view.board.legal.0", "{\"square\":19,\"flips\":[27]}");
    assert_reply("view.moveNumber", "1");
    assert_seat("message", "Хід: Чорні");
    assert_seat("figures.0", "{\"label\":\"Поточний хід:\",\"value\":\"0\"}");
    assert_seat("figures.1.label", "Захоплено фішок:");
    assert_seat("figures.1.value", "0");
    assert_seat("figures.2", "{\"label\":\"Статус гри:\",\"value\":\"В процесі\"}");
    assert_reply("store", "{}");
    assert_reply("wakeMs", "-1");
}

TEST(a_full_game_ends_with_its_count_and_statistics) {
    open_app("ko");
    play_moves(FULL_GAME);
    assert_reply("events", "[\"move\",\"end\"]");
    assert_reply("view.outcome", "black");
    assert_reply("view.board.turn", "null");
    assert_seat("count", "흑 34 : 백 30");
    assert_seat("tournamentScore", "");
    assert_tally(1, 0, 0);
    run("language uk");
    assert_seat("figures.1.value", "134");
    assert_seat("figures.0.value", "60");
}

TEST(an_illegal_square_changes_nothing_and_says_why_for_a_while) {
    open_app("ko");
    const char *const commands[] = {"play a1", "play d4"};
    for (size_t at = 0; at < RV_COUNT(commands); at++) {
        run(commands[at]);
        assert_reply("events", "[\"illegal\"]");
        assert_int_equal(reply_number("refusedSquare"), at == 0 ? 0 : 27);
        assert_seat("message", "둘 수 없는 곳이에요 — 상대 돌을 끼워야 해요");
        assert_link("moves=");
    }
    wait_ms(reply_number("wakeMs"));
    assert_seat("message", "흑 차례예요");
}

TEST(a_pass_is_shown_until_the_next_move_and_does_not_end_the_game) {
    open_app("ko");
    play_moves(PASS_GAME);
    assert_reply("events", "[\"move\",\"pass\"]");
    assert_reply("view.board.turn", "white");
    assert_reply("view.black.passed", "true");
    assert_reply("view.white.passed", "false");
    assert_non_null(strstr(reply("speech.0.text"), "흑 한 수 쉼"));
    run("play h8");
    wait_ms(60000);
    assert_non_null(strstr(reply("view.seats.0.message"), "흑 한 수 쉼"));
    play_moves("e3");
    assert_reply("view.black.passed", "false");
    run("undo");
    assert_reply("view.board.turn", "white");
    assert_reply("view.black.passed", "true");
    run("undo");
    assert_reply("view.board.turn", "white");
    assert_reply("view.black.passed", "false");
}

TEST(rare_endings_are_scored_and_tallied) {
    open_app("en");
    play_moves(WIPEOUT_GAME);
    assert_seat("count", "Black 13 : White 0");
    assert_non_null(strstr(reply("view.seats.0.tournamentScore"), "64–0"));
    run("again");
    play_moves(BLOCKED_GAME);
    assert_seat("figures.2.value", "White wins (Black 2 : White 60)");
    run("again");
    play_moves(FOUR_PASSES_GAME);
    assert_seat("count", "Black 15 : White 49");
    run("again");
    play_moves(DRAWN_GAME);
    assert_reply("view.outcome", "draw");
    assert_tally(1, 2, 1);
    run("undo");
    assert_tally(1, 2, 0);
    run("redo");
    assert_tally(1, 2, 1);
}

static uint64_t view_without_the_line(void) {
    const char *const parts[] = {"view.board", "view.black",      "view.white",  "view.seats",
                                 "view.tone",  "view.moveNumber", "view.outcome"};
    uint64_t hash = 0;
    for (size_t at = 0; at < RV_COUNT(parts); at++) {
        for (const char *byte = reply(parts[at]); *byte != '\0'; byte++) {
            hash = hash * 1000003 + (unsigned char)*byte;
        }
    }
    return hash;
}

TEST(undo_restores_every_earlier_view_and_redo_every_later_one) {
    RvRandom random = {4};
    for (int round = 0; round < 12; round++) {
        uint64_t views[RV_MAX_MOVES + 1];
        int played = 0;
        open_app(round % 2 ? "ko" : "uk");
        for (; !rv_game_is_over(&app.own.game); played++) {
            char memory[3];
            RvBuffer square = RV_BUFFER(memory);
            views[played] = view_without_the_line();
            rv_put_square(&square, random_square(&random, rv_game_moves(&app.own.game)));
            play_moves(memory);
        }
        views[played] = view_without_the_line();
        for (int step = played - 1; step >= -played; step--) {
            run(step >= 0 ? "undo" : "redo");
            assert_int_equal(view_without_the_line(), views[step >= 0 ? step : -step]);
        }
    }
}

TEST(the_link_follows_an_undo_and_a_new_move) {
    open_app("en");
    play_moves("f5d6c3");
    run("undo");
    assert_link("moves=f5d6");
    play_moves("c5");
    assert_link("moves=f5d6c5");
    assert_reply("view.line.canRedo", "false");
}

TEST(resigning_takes_two_presses_within_the_time) {
    open_app("en");
    play_moves("f5");
    run("resign");
    assert_non_null(strstr(reply("view.seats.0.message"), "White"));
    assert_reply("wakeMs", "2500");
    let_pass(2500);
    run("resign");
    assert_reply("view.outcome", "null");
    let_pass(2499);
    run("resign");
    assert_seat("figures.2.value", "Black wins (White resigned)");
    assert_link("moves=f5&end=resign-white");
    assert_tally(1, 0, 0);
    run("undo");
    assert_link("moves=f5");
    assert_tally(0, 0, 0);
}

TEST(a_move_or_an_undo_disarms_and_nobody_resigns_for_the_other) {
    open_app("en");
    const char *const commands[] = {"play f5", "undo"};
    for (size_t at = 0; at < RV_COUNT(commands); at++) {
        run("resign");
        run(commands[at]);
        assert_reply("view.resignArmed", "false");
    }
    run("resign black");
    run("resign white");
    assert_reply("view.outcome", "null");
}

TEST(a_new_game_asks_only_while_one_is_under_way_and_keeps_the_old) {
    open_app("en");
    run("new");
    assert_reply("view.askingNewGame", "false");
    play_moves("f5");
    run("new");
    assert_reply("view.askingNewGame", "true");
    run("cancel");
    run("confirm");
    assert_link("moves=f5");
    run("new");
    run("confirm");
    assert_link("moves=");
    assert_non_null(strstr(reply("store.setAside.0.text"), "\nmoves f5\n"));
    assert_tally(0, 0, 0);
}

TEST(club_options_take_away_undo_and_dots) {
    open_app("en");
    run_with("set undo", "0");
    run_with("set dots-1", "0");
    assert_reply("view.board.dots", "true");
    play_moves("f5");
    assert_reply("view.board.dots", "false");
    run("undo");
    run("look 0");
    assert_link("moves=f5");
    resign_twice();
    run("look 0");
    assert_link("moves=");
}

TEST(speech_tells_each_thing_once) {
    open_app("en");
    play_moves("f5");
    assert_reply("speech.0.text", "Black plays f5 and flips 1 disc: e5. White to move.");
    run("tick");
    assert_reply("speech", "[]");
    run("ask moves");
    assert_reply("speech.0.text", "3 legal moves: f4, d6, f6.");
    run("ask score");
    assert_reply("speech.0.text", "Black 4 : White 1. White to move.");
    run("undo");
    assert_reply("speech.0.text", "Took back f5. Black to move.");
}

TEST(a_bad_command_is_refused_by_name) {
    const char *const commands[] = {"",       "fly",    "play",       "play j3",
                                    "look 1", "undo 2", "language xx"};
    open_app("en");
    for (size_t at = 0; at < RV_COUNT(commands); at++) {
        char quoted[32];
        (void)snprintf(quoted, sizeof quoted, "“%s”", commands[at]);
        attempt(commands[at], "");
        assert_non_null(strstr(reply("problem.text"), quoted));
        assert_reply("store", "{}");
    }
}

RUN_TESTS(cmocka_unit_test(a_new_game_shows_the_start),
          cmocka_unit_test(a_full_game_ends_with_its_count_and_statistics),
          cmocka_unit_test(an_illegal_square_changes_nothing_and_says_why_for_a_while),
          cmocka_unit_test(a_pass_is_shown_until_the_next_move_and_does_not_end_the_game),
          cmocka_unit_test(rare_endings_are_scored_and_tallied),
          cmocka_unit_test(undo_restores_every_earlier_view_and_redo_every_later_one),
          cmocka_unit_test(the_link_follows_an_undo_and_a_new_move),
          cmocka_unit_test(resigning_takes_two_presses_within_the_time),
          cmocka_unit_test(a_move_or_an_undo_disarms_and_nobody_resigns_for_the_other),
          cmocka_unit_test(a_new_game_asks_only_while_one_is_under_way_and_keeps_the_old),
          cmocka_unit_test(club_options_take_away_undo_and_dots),
          cmocka_unit_test(speech_tells_each_thing_once),
          cmocka_unit_test(a_bad_command_is_refused_by_name))
