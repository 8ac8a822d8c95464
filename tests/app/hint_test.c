// Hints, with the test in the engine's place.
#include <stdio.h>
#include <string.h>

#include "support/app_driver.h"

static void take_hint(const char *square) {
    run("hint");
    assert_reply("request.question", "hint");
    answer_request(square, "An idea.\nA square.\na1 b2");
}

static void open_with_hints(void) {
    open_app("en");
    run_with("set hints-0", "1");
}

TEST(only_a_player_who_has_hints_gets_one) {
    open_app("en");
    run("hint");
    assert_seat("hintButton", "none");
    assert_reply("request", "null");
    run_with("set hints-1", "1");
    run("hint");
    assert_seat("hintButton", "idle");
    assert_reply("request", "null");
    play_moves("f5");
    assert_seat("hintButton", "idea");
    run("practice");
    assert_seat("hintButton", "idea");
    run_with("set hints-1", "0");
    assert_seat("hintButton", "none");
    run_with("set practice-hints", "1");
    play_moves("f5");
    assert_seat("hintButton", "idle");
    run("start");
    assert_seat("hintButton", "none");
}

TEST(the_idea_comes_first_and_then_the_square) {
    open_with_hints();
    run("hint");
    assert_seat("hint", "Looking for a hint…");
    take_hint("f5");
    assert_seat("hint", "An idea.");
    assert_reply("speech.0.text", "An idea.");
    assert_reply("view.board.hint", "-1");
    assert_reply("view.board.hintArea", "[0,9]");
    run("play a1");
    assert_seat("hint", "");
    run("hint");
    assert_seat("hint", "A square.");
    assert_reply("speech.0.text", "A square.");
    assert_reply("view.board.hint", "37");
    wait_ms(5000);
    assert_link("moves=");
    play_moves("d3");
    assert_seat("hint", "");
    assert_reply("view.board.hint", "-1");
}

TEST(a_late_hint_never_lands_on_another_position) {
    char late[32];
    open_with_hints();
    run("hint");
    (void)snprintf(late, sizeof late, "answer %d f5", reply_number("request.number"));
    play_moves("d3");
    assert_reply("request", "null");
    assert_null(strstr(reply("store.game.text"), "hinted"));
    run("undo");
    run("hint");
    run_with(late, "Old.\nOld.");
    assert_seat("hint", "Looking for a hint…");
}

TEST(face_to_face_a_hint_is_for_one_seat_in_its_language) {
    open_app("en");
    run_with("set face-to-face", "1");
    run_with("set hints-1", "1");
    run_with("set language-1", "uk");
    play_moves("f5");
    run("hint");
    assert_reply("request.language", "uk");
    answer_request("d6", "Ідея.\nТут.");
    assert_seat("hintButton", "none");
    assert_seat("hint", "");
    assert_reply("view.seats.1.hint", "Ідея.");
    assert_reply("speech.0.text", "");
    assert_reply("speech.1.text", "Ідея.");
    run_with("set language-1", "ko");
    assert_reply("request.language", "ko");
    answer_request("d6", "생각.\n여기.");
    assert_reply("view.seats.1.hint", "생각.");
}

TEST(the_mark_of_a_hint_stays_with_its_move) {
    open_with_hints();
    take_hint("f5");
    play_moves("f5d6");
    take_hint("c3");
    play_moves("c5");
    assert_non_null(strstr(reply("store.game.text"), "hinted 1 3\n"));
    run("undo");
    reload();
    play_moves("c5");
    assert_int_equal(app.own.hinted, 5);
    run("undo");
    play_moves("c3");
    assert_non_null(strstr(reply("store.game.text"), "hinted 1 3\n"));
    run("undo");
    run("undo");
    play_moves("f6e6");
    assert_int_equal(app.own.hinted, 1);
}

TEST(nothing_between_a_hint_and_its_move_takes_the_mark_away) {
    const char *const between[] = {"undo", "language ko", "set sound", "reload"};
    for (size_t at = 0; at < 2 * RV_COUNT(between); at++) {
        const bool is_first_move = at % 2;
        open_with_hints();
        play_moves(is_first_move ? "" : "f5d6");
        take_hint("c4");
        strcmp(between[at / 2], "reload") == 0 ? reload() : run_with(between[at / 2], "0");
        play_moves(app.own.game.cursor == 1 ? "d6c4" : "c4");
        assert_int_equal(app.own.hinted, is_first_move ? 1 : 4);
    }
}

TEST(a_hint_that_cannot_load_leaves_the_game_unharmed) {
    open_with_hints();
    take_hint("");
    assert_seat("message", "The hint couldn’t be loaded.");
    take_hint("");
    play_moves("f5");
    assert_seat("message", "White to move");
    assert_int_equal(app.own.hinted, 0);
}

RUN_TESTS(cmocka_unit_test(only_a_player_who_has_hints_gets_one),
          cmocka_unit_test(the_idea_comes_first_and_then_the_square),
          cmocka_unit_test(a_late_hint_never_lands_on_another_position),
          cmocka_unit_test(face_to_face_a_hint_is_for_one_seat_in_its_language),
          cmocka_unit_test(the_mark_of_a_hint_stays_with_its_move),
          cmocka_unit_test(nothing_between_a_hint_and_its_move_takes_the_mark_away),
          cmocka_unit_test(a_hint_that_cannot_load_leaves_the_game_unharmed))
