#include "support/reading.h"

#define GAME "f5d6c3d3c4"
#define AFTER_PASS "d3c3b3b2f5a3a1c1e3"
#define WIPE_OUT "e6f6c4c5c6d6g6g7h8"

// One case a line reads best.
// clang-format off
TEST(layout_makes_no_difference) {
    CHECK_CASES(
        {"F5D6C3D3C4", GAME},
        {"f5 D6 c3 D3 c4", GAME},
        {"f5, d6, c3, d3, c4.", GAME},
        {"f5-d6-c3-d3-c4", GAME},
        {"f5;d6;c3;d3;c4;", GAME},
        {"f5/d6/c3/d3/c4", GAME},
        {"f5:d6:c3:d3:c4", GAME},
        {"f5_d6_c3_d3_c4", GAME},
        {"f5.d6.c3.d3.c4", GAME},
        {"f5\td6\tc3\td3\tc4", GAME},
        {"f5 → d6 → c3 → d3 → c4", GAME},
        {"f5 -> d6 -> c3 -> d3 -> c4", GAME},
        {"f5 -- d6 -- c3 -- d3 -- c4", GAME},
        {"[\"f5\", \"d6\", \"c3\", \"d3\", \"c4\"]", GAME},
        {"[f5] [d6] [c3] [d3] [c4]", GAME},
        {"(f5) (d6) (c3) (d3) (c4)", GAME},
        {"| f5 | d6 |\n|---|---|\n| c3 | d3 |\n| c4 | |", GAME},
        {"**f5d6c3d3c4**", GAME},
        {"```\nf5d6c3d3c4\n```", GAME},
        {"f5! d6?! c3 d3?\? c4", GAME},
        {"F 5, D 6, C 3, D 3, C 4", GAME},
        {"f-5 d-6 c-3 d-3 c-4", GAME},
        {"f5\nd6\nc3\nd3\nc4\n", GAME},
        {"f5\r\nd6\r\n\r\nc3\rd3\rc4", GAME},
        {"- f5\n- d6\n- c3\n- d3\n- c4", GAME},
        {"●f5 ○d6 ●c3 ○d3 ●c4", GAME});
}

TEST(move_numbers_and_sides_are_skipped) {
    CHECK_CASES(
        {"1. f5 d6 2. c3 d3 3. c4", GAME},
        {"1.f5 2.d6 3.c3 4.d3 5.c4", GAME},
        {"1.f52.d63.c34.d35.c4", GAME},
        {"1f5 2d6 3c3 4d3 5c4", GAME},
        {"1) f5\n2) d6\n3) c3\n4) d3\n5) c4", GAME},
        {"1: f5\n2: d6\n3: c3\n4: d3\n5: c4", GAME},
        {"1. f5 d6\n2. c3 d3\n3. c4", GAME},
        {"1. f5 1... d6 2. c3 2... d3 3.\nc4 *", GAME},
        {"01 f5\n02 d6\n03 c3\n04 d3\n05 c4", GAME},
        {"#1 f5 #2 d6 #3 c3 #4 d3 #5 c4", GAME},
        {"①f5 ②d6 ③c3 ④d3 ⑤c4", GAME},
        {"move,square\n1,f5\n2,d6\n3,c3\n4,d3\n5,c4", GAME},
        {"Black f5\nWhite d6\nBlack c3\nWhite d3\nBlack c4", GAME},
        {"B: f5 W: d6 B: c3 W: d3 B: c4", GAME},
        {"Bf5 Wd6 Bc3 Wd3 Bc4", GAME},
        {"X f5 O d6 X c3 O d3 X c4", GAME},
        {"1수 흑 f5, 2수 백 d6, 3수 흑 c3, 4수 백 d3, 5수 흑 c4", GAME},
        {"Хід 1: Чорні f5\nХід 2: Білі d6\nХід 3: Чорні c3\nХід 4: Білі d3\nХід 5: Чорні c4", GAME},
        {"f5, then d6, c3 and d3, then c4", GAME},
        {"1. f5 the usual\n2. d6 perpendicular\n3. c3 tiger\n4. d3\n5. c4 main line", GAME},
        {"1. f5 0:05 d6 0:12\n2. c3 0:03 d3 0:40\n3. c4 1:02", GAME},
        {"f5 d6 (c5 is good too) c3 {book} d3 c4", GAME},
        {"1. f5 d6 (1... f6 2. e6) 2. c3 d3 3. c4", GAME},
        {"f5 (5 s) d6 (12 s) c3 d3 c4", GAME});
}

TEST(wrapped_and_quoted_lines_join) {
    CHECK_CASES(
        {"f5d6c3\nd3c4", GAME},
        {"f5d6c\n3d3c4", GAME},
        {"f5d\n6c3d\n3c4", GAME},
        {"f5 d6 c\n3 d3 c4", GAME},
        {"f5d\n\n6c3d3c4", GAME},
        {"> f5d6c\n> 3d3c4", GAME},
        {">> f5d6\n>>\n>> c3d3c4", GAME},
        {"f5d6c3=\nd3c4", GAME},
        {"f5d6c3\\\nd3c4", GAME},
        {"“f5d6c3d3c4”", GAME},
        {"«f5d6c3d3c4»", GAME},
        {"「f5d6c3d3c4」", GAME},
        {"On Friday, Mira wrote:\n> f5 d6 c3\n> d3 c4\n\nNice!\n--\nSent from my phone", GAME});
}

TEST(letters_from_other_keyboards_are_read) {
    CHECK_CASES(
        {"\ufefff5d6c3d3c4", GAME},
        {"ｆ５ｄ６ｃ３ｄ３ｃ４", GAME},
        {"Ｆ５　Ｄ６，Ｃ３、Ｄ３　Ｃ４。", GAME},
        {"f5d6с3d3с4", GAME},
        {"F5 D6 С3 D3 С4", GAME},
        {"f5\u200bd6\u00a0c3\u200e d\u00ad3c4", GAME},
        {"ㄹ5ㅇ6ㅊ3ㅇ3ㅊ4", GAME},
        {"Е6F6С4С5С6D6G6G7Н8", WIPE_OUT},
        {"d3с3В3в2f5а3А1с1", "d3c3b3b2f5a3a1c1"});
}

TEST(passes_may_be_written_or_not) {
    CHECK_CASES(
        {"d3c3b3b2f5a3a1c1e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 pass e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1passe3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1PAe3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 PA e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1--e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 -- e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1pse3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 (pass) e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 P e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 패스 e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1패스e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 흑 한 수 쉼 e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 пас e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 ПАС e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 пропуск ходу e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1\npass\ne3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 @@ e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 — e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 Black passes, e3", AFTER_PASS},
        {"1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 pass", "d3c3b3b2f5a3a1c1"},
        {"e6f6c4c5c6d6g6g7h8 pass pass", WIPE_OUT},
        {"d3c3b3b2f5a3a1c1p\nae3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1 pa\nss e3", AFTER_PASS},
        {"d3c3b3b2f5a3a1c1pas\nse3", AFTER_PASS},
        {"f5 pass d6", "f5!pass 2 pass"},
        {"f5d6PAc3", "f5d6!pass 3 PA"},
        {"f5 d6 c3 P.S. see you", "f5d6c3"},
        {"f5d6c3 pass me the phone", "f5d6c3"});
}

TEST(talk_around_a_game_is_left_out) {
    CHECK_CASES(
        {"Mira2: f5d6c3d3c4", GAME},
        {"Message-ID: <a3f5c2d1e9b7@example.org>\nid 3fa4c2d1e9b7a1b2\n\nf5d6c3d3c4", GAME},
        {"Mira2 f5d6c3d3c4", GAME},
        {"Mira2\nf5d6c3d3c4\nEmma3", GAME},
        {"Мира2: f5d6c3d3c4", GAME},
        {"Look at this one, Mira2! f5 d6 c3 d3 c4 What do you think?", GAME},
        {"[12/25/26, 3:15:09 PM] Mira2: f5d6c3d3c4\n[12/25/26, 3:16:40 PM] Jun: wow 😮", GAME},
        {"Mira, [25.12.2026 03:15]\nf5d6c3d3c4", GAME},
        {"2026-12-25T03:15:00Z <mira> f5d6c3d3c4", GAME},
        {"--------------- 2026년 12월 25일 금요일 ---------------\n[민수] [오후 3:15] 이거 봐 f5d6c3d3c4\n[지우] [오후 3:16] ㅋㅋㅋ 대박", GAME},
        {"기보는f5d6c3d3c4야ㅋㅋ", GAME},
        {"f5d6c3d3c4까지 뒀어요", GAME},
        {"f5d6c3d3c4ㅎㅎ", GAME},
        {"Привіт! Ось наша партія: f5d6c3d3c4, рахунок 6:3. До сб 5-го!", GAME},
        {"A1: f5d6c3d3c4", GAME},
        {"R2D2: f5d6c3d3c4", GAME},
        {"[C4] [오후 3:15] f5d6c3d3c4", GAME},
        {"민수b2 f5d6c3d3c4", GAME},
        {"mira_a1: f5d6c3d3c4", GAME},
        {"From table A1 f5d6c3d3c4", GAME},
        {"Press F5 to reload\nf5d6c3d3c4", GAME},
        {"Round: A1\nRoom: C4\nf5d6c3d3c4", GAME},
        {"The f5 d6 opening\nf5d6c3d3c4", GAME},
        {"Q4 2026 games, v2 (mp3, b2b, h2o)\nf5d6c3d3c4", GAME},
        {"f5d6c3d3c4, c3 was a mistake", GAME},
        {"f5d6c3d3c4 d3가 좋았어", GAME},
        {"f5d6c3d3c4\nI always open f5 d6 c3 like that", GAME},
        {"f5d6c3d3c4 gg", GAME},
        {"f5d6c3d3c4 6-3", GAME},
        {"f5d6c3d3c4 (; see you", GAME},
        {"f5d6c3d3c4\nsee https://example.org/a1/b2?c3=d4#end=3 or mail a1@example.org", GAME},
        {"https://example.org/play?t=f5d6c3d3c4", GAME},
        {"Black: Mira2\nWhite: Jun\nMoves: f5d6c3d3c4\nResult: B+3", GAME "~short"},
        {"Game 12 of 40\n======================================================================\n-----------------------------------------------------------------\n*****************************************************************\nf5d6c3d3c4", GAME},
        {"{\"black\": \"Mira2\", \"moves\": \"f5d6c3d3c4\"}", GAME},
        {"Mira: f5\nJun: d6\nMira: hmm\nMira: c3!\nJun: d3\nMira: c4", GAME},
        {"[민수] [오후 3:15] f5 d6\n[지우] [오후 3:16] c3 d3 c4", GAME},
        {"xoxo Mira f5d6c3d3c4 xoxo", GAME},
        {"f5d6c3d3c4 plan B", GAME},
        {"f5d6c3d3c4 :D", GAME},
        {"f5d6c3d3c4 :p", GAME},
        {"f5d6c3d3c4 <3", GAME},
        {"f5d6c3d3c4 xD", GAME},
        {"Mira2", "!no-game"},
        {"Hello, how are you?", "!no-game"},
        {"Press F5 to reload", "!no-game"},
        {"I lost a1 and h8", "!no-game"},
        {"pass", "!no-game"},
        {"1. 2. 3.", "!no-game"},
        {"", "!no-game"},
        {"\n \n", "!no-game"},
        {"e6f6c4c5c6d6g6g7h8\nMira: a1!\nshould have played g5 h6 instead", WIPE_OUT});
}

TEST(any_of_the_four_first_moves_opens) {
    CHECK_CASES(
        {"d3c3", "d3c3"},
        {"c4c3", "c4c3"},
        {"f5f6", "f5f6"},
        {"e6f6", "e6f6"},
        {"d3", "d3"},
        {"Mira: e6", "e6"});
}

TEST(lines_join_or_start_the_next_game) {
    CHECK_CASES(
        {"f5d6c3\nf5f6e6", "f5d6c3 | f5f6e6"},
        {"f5d6c3\n\nd3c4", GAME},
        {"e6f6c4c5c6d6g6g7h8\nf5d6c3d3c4\nd3c3b3b2f5a3a1c1", "e6f6c4c5c6d6g6g7h8 | f5d6c3d3c4 | d3c3b3b2f5a3a1c1"},
        {"Game 1: f5d6c3\nGame 2: f5d6", "f5d6c3 | f5d6"},
        {"f5d6c3, f5f6e6", "f5d6c3 | f5f6e6"},
        {"e6f6c4c5c6d6g6g7h8 f5 d6 c3", "e6f6c4c5c6d6g6g7h8 | f5d6c3"},
        {"f5d6c3\nd3c3b3", "f5d6c3 | d3c3b3"},
        {"f5d6\n1. c4 c5", "f5d6 | c4c5"});
}

TEST(a_second_meaning_is_noted) {
    CHECK_CASES(
        {"f5d6\nc5f4", "f5d6c5f4"},
        {"f5d6c3\nd3c5", "f5d6c3d3c5~joined"},
        {"1. f5d6c3\n2. d3c5", "f5d6c3d3c5~joined"},
        {"1. f5 d6\n2. c3\n3. d3 c5", "f5d6c3d3c5~numbers"},
        {"f5d6c3\n1. d3c5", "f5d6c3 | d3c5"},
        {"f5d6c3\nmaybe d3 c4 is next?", "f5d6c3d3c4~joined-talk"},
        {"f5d6c3\nI like d3 here", "f5d6c3~left-out"},
        {"f5d6c3, d3 is next", "f5d6c3~left-out"},
        {"I played f5, she said d6, so I took c3.", "f5d6c3~joined-talk~joined-talk"},
        {"f5\nd6\nc3\ne6\nf6", "f5d6c3~parted | e6f6"});
}

TEST(a_broken_game_names_its_move_and_keeps_its_good_part) {
    CHECK_CASES(
        {"f5d6c3a8c4", "f5d6c3!traps-nothing 4 a8"},
        {"f5 d6 c3 a8 c4", "f5d6c3!traps-nothing 4 a8"},
        {"f5\nd6\nc3\na8\nc4\nf4", "f5d6c3!traps-nothing 4 a8"},
        {"f5d6c3\na8c4\nf4c5", "f5d6c3!traps-nothing 4 a8"},
        {"Mira2: look f5d6c3a8c4 so good", "f5d6c3!traps-nothing 4 a8"},
        {"Mira: f5\nJun: d6\nMira: c3\nJun: a8", "f5d6c3!traps-nothing 4 a8"},
        {"look f5 d6 c3 a8 wow", "f5d6c3!traps-nothing 4 a8"},
        {"f5d6c3a\n8c4", "f5d6c3!traps-nothing 4 a8"},
        {"f5d6c3j3c4", "f5d6c3!not-a-square 4 j3"},
        {"f5 d6 c3 j3 c4", "f5d6c3!not-a-square 4 j3"},
        {"f5 d6 c3 j3", "f5d6c3!not-a-square 4 j3"},
        {"1. f5 d6\n2. c3 j3\n3. c4", "f5d6c3!not-a-square 4 j3"},
        {"f5\nd6\nc3\nj3\nc4", "f5d6c3!not-a-square 4 j3"},
        {"이거 봐 f5d6c3j3c4야", "f5d6c3!not-a-square 4 j3"},
        {"f5d6c3a9c4", "f5d6c3!not-a-square 4 a9"},
        {"f5d6c3a10", "f5d6c3!not-a-square 4 a10"},
        {"f5d6c3д3c4", "f5d6c3!not-a-square 4 д3"},
        {"f5d6c3xxc4", "f5d6c3!not-a-square 4 xx"},
        {"f5 d6 c3 xx c4", "f5d6c3!not-a-square 4 xx"},
        {"f5 d6 c3 d3x", "f5d6c3!not-a-square 4 d3x"},
        {"f5 d6 c3 d c4", "f5d6c3!not-a-square 4 d"},
        {"f5d6c3d", "f5d6c3!not-a-square 4 d"},
        {"f5d6c3d\nsorry", "f5d6c3!not-a-square 4 d"},
        {"f5d6c33c4", "f5d6!not-a-square 3 c33"},
        {"f5 d6 c3 3d c4", "f5d6c3!not-a-square 4 3d"},
        {"f5 d6 c3 d3x c4 gg", "f5d6c3!not-a-square 4 d3x"},
        {"f5 d6 c3 ?\? c4", "f5d6c3!traps-nothing 4 c4"},
        {"f5d6c3?3c4", "f5d6c3!traps-nothing 4 c4"},
        {"f5d6c3f5", "f5d6c3!square-taken 4 f5"},
        {"f5f5", "f5!square-taken 2 f5"},
        {"f5zz", "f5!not-a-square 2 zz"},
        {"f5\nd6\nc3x\nd3", "f5d6!not-a-square 3 c3x"},
        {"d3js\nf5d6", "f5d6"},
        {"f5z9", "f5!not-a-square 2 z9"},
        {"F5D6C3A8", "f5d6c3!traps-nothing 4 A8"},
        {"a1", "!traps-nothing 1 a1"},
        {"j3", "!not-a-square 1 j3"},
        {"e6f6c4c5c6d6g6g7h8a1", "e6f6c4c5c6d6g6g7h8!after-the-end 10 a1"},
        {"e6f6c4c5c6d6g6g7h8\na1b2c3", "e6f6c4c5c6d6g6g7h8 | !traps-nothing 1 a1"},
        {"f5d6c3a8c4\nf5f6\nf5j3\ne6f6c4c5c6d6g6g7h8", "f5d6c3!traps-nothing 4 a8 | f5f6 | f5!not-a-square 2 j3 | e6f6c4c5c6d6g6g7h8"},
        {"f5d6c3a8c4\nf5d6c3j3c4", "f5d6c3!traps-nothing 4 a8 | f5d6c3!not-a-square 4 j3"});
}
// clang-format on

RUN_TESTS(cmocka_unit_test(layout_makes_no_difference),
          cmocka_unit_test(move_numbers_and_sides_are_skipped),
          cmocka_unit_test(wrapped_and_quoted_lines_join),
          cmocka_unit_test(letters_from_other_keyboards_are_read),
          cmocka_unit_test(passes_may_be_written_or_not),
          cmocka_unit_test(talk_around_a_game_is_left_out),
          cmocka_unit_test(any_of_the_four_first_moves_opens),
          cmocka_unit_test(lines_join_or_start_the_next_game),
          cmocka_unit_test(a_second_meaning_is_noted),
          cmocka_unit_test(a_broken_game_names_its_move_and_keeps_its_good_part))
