#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "notation/date.h"
#include "notation/link.h"
#include "notation/save.h"
#include "support/sample_games.h"
#include "support/testing.h"

static char written[RV_SAVE_BYTES];
static RvRecord record;
static RvProblem problem;

static RvStr write_with(void (*put)(RvBuffer *, const RvRecord *), size_t room,
                        const RvRecord *source) {
    RvBuffer out = rv_buffer(written, room);
    put(&out, source);
    assert_false(out.overflowed);
    return rv_buffer_str(&out);
}

static RvStr link_of(const RvRecord *source) {
    return write_with(rv_put_link, RV_LINK_BYTES, source);
}

static RvStr save_of(const RvRecord *source) {
    return write_with(rv_put_save, RV_SAVE_BYTES, source);
}

static void assert_sample_record(void) {
    assert_int_equal(rv_position_handicap(&record.game.start), 2);
    assert_int_equal(record.game.length, 3);
    assert_int_equal(record.game.forfeit, RV_RESIGNED);
    assert_int_equal(record.game.loser, RV_BLACK);
    assert_string_equal(record.names[RV_BLACK].text, "민수");
    assert_string_equal(record.names[RV_WHITE].text, "Оля & <Co>");
    assert_memory_equal(record.clocks,
                        ((RvClock[]){{300000, 2000, 287500, 1}, {60000, 2000, 1, 2}}),
                        sizeof record.clocks);
}

TEST(a_save_of_version_1_opens_whole) {
    const RvStr sample = read_file("tests/notation/samples/save-1.txt");
    assert_true(rv_save_read(&record, sample, &problem));
    assert_sample_record();
    assert_int_equal(record.game.cursor, 2);
    assert_int_equal(record.date, 20261225140309);
    assert_int_equal(record.first_player, RV_WHITE);
    assert_string_equal(record.event.text, "Club night");
    assert_string_equal(strchr(save_of(&record).data, '\n'), strchr(sample.data, '\n'));
    for (size_t size = 0; size + 1 < sample.size; size++) {
        assert_false(rv_save_read(&record, rv_str_take(sample, size), &problem));
    }
    free((void *)sample.data);
}

TEST(a_practice_save_of_version_1_opens_whole) {
    const RvStr sample = read_file("tests/notation/samples/save-1-practice.txt");
    assert_true(rv_save_read(&record, sample, &problem));
    assert_int_equal(record.level, 3);
    assert_int_equal(record.computer, RV_WHITE);
    assert_int_equal(record.hinted, 1 << 0 | 1 << 4);
    assert_string_equal(strchr(save_of(&record).data, '\n'), strchr(sample.data, '\n'));
    assert_string_equal(link_of(&record).data, "moves=f5d6");
    free((void *)sample.data);
}

TEST(a_link_of_version_1_opens_whole) {
    const RvStr sample = read_file("tests/notation/samples/link-1.txt");
    assert_true(rv_link_read(&record, sample, &problem));
    assert_sample_record();
    assert_string_equal(link_of(&record).data, sample.data);
    free((void *)sample.data);
}

TEST(a_save_and_a_link_of_version_2_open_whole) {
    const RvStr save = read_file("tests/notation/samples/save-2.txt");
    const RvStr link = read_file("tests/notation/samples/link-2.txt");
    assert_true(rv_save_read(&record, save, &problem));
    assert_int_equal(record.link.stage, RV_BY_LINK);
    assert_true(rv_record_knows(&record, &(RvLine){"f5d6c4"}));
    assert_string_equal(save_of(&record).data, save.data);
    assert_true(rv_link_read(&record, link, &problem));
    assert_string_equal(record.id.text, "kmnpqrstvbcd");
    assert_string_equal(link_of(&record).data, link.data);
    assert_true(rv_link_read(&record, rv_str("id=7&moves=f5&id=x"), &problem));
    assert_string_equal(record.id.text, "");
    free((void *)save.data);
    free((void *)link.data);
}

static void random_name(RvName *name, RvRandom *random) {
    const uint32_t characters[] = {'a', ' ', '%', '&', '=', '+', '#', '.', '<', 0x5d0, 0x1f600};
    const bool longest = rv_random_below(random, 4) == 0;
    char memory[RV_NAME_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    for (int count = longest ? RV_NAME_CHARACTERS : rv_random_below(random, 9); count > 0;
         count--) {
        rv_put_utf8(&text,
                    longest ? 0x1f600 : characters[rv_random_below(random, RV_COUNT(characters))]);
    }
    assert_true(rv_name_set(name, rv_buffer_str(&text)));
}

static void random_record(RvRecord *made, RvRandom *random) {
    RvGame *game = &made->game;
    rv_record_init(made, rv_handicap_start(rv_random_below(random, 5)));
    for (int left = rv_random_below(random, 70); left > 0 && !rv_game_is_over(game); left--) {
        rv_game_play(game, random_square(random, rv_game_moves(game)));
    }
    rv_game_forfeit(game, (RvForfeit)rv_random_below(random, 3),
                    (RvColor)rv_random_below(random, 2));
    for (RvColor color = RV_BLACK; color <= RV_WHITE; color++) {
        random_name(&made->names[color], random);
        made->clocks[color] = (RvClock){
            1 + rv_random_below(random, RV_MAX_CLOCK_MS),
            1 + rv_random_below(random, RV_MAX_INCREMENT_MS),
            rv_random_below(random, RV_MAX_LEFT_MS),
            rv_game_moves_by(game, color),
        };
    }
    random_name(&made->event, random);
}

static void assert_same_as(const RvRecord *original) {
    const RvGame *game = &original->game;
    assert_true(rv_position_equals(&record.game.start, &game->start));
    assert_int_equal(rv_game_steps(&record.game), rv_game_steps(game));
    assert_memory_equal(record.game.moves, game->moves, (size_t)game->length);
    assert_int_equal(record.game.cursor, game->cursor);
    assert_int_equal(record.game.forfeit, game->forfeit);
    assert_int_equal(record.game.loser, game->loser);
    assert_string_equal(record.names[RV_BLACK].text, original->names[RV_BLACK].text);
    assert_string_equal(record.names[RV_WHITE].text, original->names[RV_WHITE].text);
    assert_memory_equal(record.clocks, original->clocks, sizeof record.clocks);
}

TEST(random_records_survive_a_link_and_a_save) {
    RvRandom random = {3};
    for (int round = 0; round < 500; round++) {
        RvRecord original;
        random_record(&original, &random);
        assert_true(rv_link_read(&record, link_of(&original), &problem));
        assert_same_as(&original);
        rv_game_seek(&original.game, rv_random_below(&random, 62));
        assert_true(rv_save_read(&record, save_of(&original), &problem));
        assert_same_as(&original);
        assert_string_equal(record.event.text, original.event.text);
    }
}

TEST(links_are_read_as_people_pass_them_on) {
    const char *const links[] = {"#moves=F5D6", "moves=f5+d6", "x=1&moves=f5%2Cd6&utm",
                                 "moves=f5d6."};
    for (size_t at = 0; at < RV_COUNT(links); at++) {
        assert_true(rv_link_has_game(rv_str(links[at])));
        assert_true(rv_link_read(&record, rv_str(links[at]), &problem));
        assert_string_equal(link_of(&record).data, "moves=f5d6");
    }
    assert_false(rv_link_has_game(rv_str("#help")));
}

TEST(a_bad_link_names_its_move_and_text) {
    const struct {
        const char *link, *key, *text;
        int move;
    } cases[] = {
        {"moves=f5d6c3a8c4", "problem.traps-nothing", "a8", 4},
        {"moves=f5d6c3j3c4", "problem.not-a-square", "j3", 4},
        {"moves=f5d60", "problem.not-a-square", "d60", 2},
        {"moves=f5d", "problem.not-a-square", "d", 2},
        {"moves=f5F5", "problem.square-taken", "F5", 2},
        {"moves=" WIPEOUT_GAME "a1", "problem.after-the-end", "a1", 10},
        {"moves=" WIPEOUT_GAME "&end=time-black", "problem.end-after-the-end", "time-black", 0},
        {"moves=f5&end=draw", "problem.end-unknown", "draw", 0},
        {"moves=f5&moves=d3", "problem.field-twice", "moves", 0},
        {"moves=&black-clock=0_0_0", "problem.clock", "0_0_0", 0},
        {"moves=&white-clock=360001_0_1", "problem.clock", "360001_0_1", 0},
        {"moves=&white-clock=60_0", "problem.clock", "60_0", 0},
        {"start=XO?", "problem.position-letter", "?", 0},
        {"start=XO", "problem.position-size", "XO", 0},
        {"start=X--------------------------OX------XO--------------------------X",
         "problem.position-turn", "X-----------------------…", 0},
    };
    for (size_t at = 0; at < RV_COUNT(cases); at++) {
        assert_false(rv_link_read(&record, rv_str(cases[at].link), &problem));
        assert_string_equal(problem.key, cases[at].key);
        assert_string_equal(problem.text, cases[at].text);
        assert_int_equal(problem.move, cases[at].move);
        assert_true(problem.move == 0 || record.game.length == problem.move - 1);
        assert_null(strchr(problem_text(&problem), '{'));
    }
}

TEST(a_link_or_name_past_its_limit_is_refused) {
    char link[RV_LINK_BYTES + 1] = "moves=&black=";
    const size_t name_at = strlen(link);
    memset(link + name_at, 'x', sizeof link - name_at);
    assert_true(rv_link_read(&record, (RvStr){link, name_at + 200}, &problem));
    assert_false(rv_link_read(&record, (RvStr){link, name_at + 201}, &problem));
    assert_string_equal(problem.key, "problem.name-too-long");
    assert_false(rv_link_read(&record, (RvStr){link, sizeof link}, &problem));
    assert_string_equal(problem.key, "problem.link-too-long");
}

TEST(a_bad_save_is_explained) {
    const char *const cases[][2] = {
        {"", "breaks off"},
        {"reversi-game 1\nmoves f5\n", "breaks off"},
        {"reversi-game 3\ndone\n", "newer version of the game (format 3)"},
        {"reversi-tally 1\ndone\n", "Line 1 "},
        {"reversi-game 1\n\nmoves f5\nmoves d3\ndone\n", "Line 4 "},
        {"reversi-game 1\nat 2\nmoves f5\ndone\n", "Line 2 of the saved text is damaged: “at 2”"},
        {"reversi-game 1\ndate 2026-13\ndone\n", "Line 2 "},
        {"reversi-game 1\nfirst-player red\ndone\n", "Line 2 "},
        {"reversi-game 1\ncomputer white\ndone\n", "Line 2 "},
        {"reversi-game 1\ncomputer white 0\ndone\n", "Line 2 "},
        {"reversi-game 1\ncomputer white 9\ndone\n", "Line 2 "},
        {"reversi-game 1\ncomputer red 1\ndone\n", "Line 2 "},
        {"reversi-game 1\nmoves f5\nhinted 0\ndone\n", "Line 3 "},
        {"reversi-game 1\nmoves f5\nhinted 1 2\ndone\n", "Line 3 "},
        {"reversi-game 1\ncolour green\ndone\n", "Line 2 "},
        {"reversi-game 2\nmoves f5\nC0l0ur green\ndone\n", "Line 3 "},
        {"reversi-game 2\ncolour green\nmoves ..\ndone\n", "Line 2 "},
        {"reversi-game 2\nid 12\nmoves f5\ndone\n", "Line 2 "},
        {"reversi-game 2\nmoves f5\nby-link black 2\ndone\n", "Line 3 "},
        {"reversi-game 1\ndone\nmoves f5\n", "Line 3 "},
        {"reversi-game 1\nmoves f5d6c3a8\ndone\n", "Move 4, “a8”"},
    };
    for (size_t at = 0; at < RV_COUNT(cases); at++) {
        assert_false(rv_save_read(&record, rv_str(cases[at][0]), &problem));
        assert_non_null(strstr(problem_text(&problem), cases[at][1]));
    }
    assert_true(rv_save_read(&record, rv_str("reversi-game 1\r\n moves f5\r\ndone"), &problem));
}

TEST(a_date_keeps_as_much_as_is_known) {
    const char *const dates[] = {"1977", "1977-03", "1977-03-09", "1977-03-09 00:00:01"};
    for (size_t at = 0; at < RV_COUNT(dates); at++) {
        RvDate date = 0;
        RvBuffer out = RV_BUFFER(written);
        assert_true(rv_date_read(&date, rv_str(dates[at])));
        rv_put_date(&out, date);
        assert_string_equal(written, dates[at]);
    }
}

RUN_TESTS(cmocka_unit_test(a_save_of_version_1_opens_whole),
          cmocka_unit_test(a_practice_save_of_version_1_opens_whole),
          cmocka_unit_test(a_link_of_version_1_opens_whole),
          cmocka_unit_test(a_save_and_a_link_of_version_2_open_whole),
          cmocka_unit_test(random_records_survive_a_link_and_a_save),
          cmocka_unit_test(links_are_read_as_people_pass_them_on),
          cmocka_unit_test(a_bad_link_names_its_move_and_text),
          cmocka_unit_test(a_link_or_name_past_its_limit_is_refused),
          cmocka_unit_test(a_bad_save_is_explained),
          cmocka_unit_test(a_date_keeps_as_much_as_is_known))
