#include <string.h>

#include "support/reading.h"

enum { HEADER = 16, RECORD = 68, MOVES = HEADER + 8 };

typedef struct {
    char bytes[2 * (HEADER + RECORD)];
} File;

// One game of 1977 in tournament 0 between players 1 and 2: f5 d6 c3, given as 40 to Black.
static File one_game(void) {
    return (File){{20, 7, 5, 22, 1, 0, 0, 0, 0,  0, (char)0xb9, 7,  8, 0,
                   24, 0, 0, 0,  1, 0, 2, 0, 40, 0, 56,         64, 33}};
}

static const char *with_byte(size_t at, char byte) {
    File file = one_game();
    file.bytes[at] = byte;
    return outline((RvStr){file.bytes, HEADER + RECORD});
}

static bool keep(void *context, const RvEntry *entry) {
    *(RvEntry *)context = *entry;
    return true;
}

TEST(names_come_from_their_files) {
    char players[HEADER + 3 * 20] = {20, 7, 5, 22, 0, 0, 0, 0, 3};
    char tournaments[HEADER + 26] = {20, 7, 5, 22, 0, 0, 0, 0, 1};
    memcpy(players + HEADER + 20, "Black\033[2J", 10);
    memset(players + HEADER + 40, 'w', 20);
    memcpy(tournaments + HEADER, "Fran\347ais", 9);
    RvWthorNames names = {0};
    assert_false(rv_wthor_names_add(&names, (RvStr){players, sizeof players - 1}));
    assert_true(rv_wthor_names_add(&names, (RvStr){tournaments, sizeof tournaments}));
    assert_true(rv_wthor_names_add(&names, (RvStr){players, sizeof players}));
    File file = one_game();
    RvEntry entry;
    read_all((RvStr){file.bytes, HEADER + RECORD}, &names, (RvSink){keep, &entry});
    assert_string_equal(save_of(&entry.record),
                        "reversi-game 2\ndate 1977\nevent Français\nmoves f5d6c3\n"
                        "black Black [2J\nwhite wwwwwwwwwwwwwwwwwwww\ndone\n");
    assert_int_equal(entry.stated_score, 40);
    file.bytes[HEADER + 3] = 100;
    read_all((RvStr){file.bytes, HEADER + RECORD}, &names, (RvSink){keep, &entry});
    assert_string_equal(entry.record.names[RV_BLACK].text, "");
    assert_string_equal(outline((RvStr){players, sizeof players}), "!wthor.names");
}

TEST(faults_are_named) {
    assert_string_equal(with_byte(MOVES + 3, 81), "f5d6c3!traps-nothing 4 a8");
    assert_string_equal(with_byte(MOVES + 3, 39), "f5d6c3!not-a-square 4 39");
    assert_string_equal(with_byte(MOVES + 1, 0), "f5!not-a-square 2 0");
    assert_string_equal(with_byte(12, 10), "!board-size 1 10×10");
    assert_string_equal(with_byte(13, 1), "!variant 1 WTHOR solitaire");
    assert_string_equal(with_byte(7, 127), "f5d6c3 | !wthor.games-missing");
}

TEST(a_file_is_read_to_its_last_byte) {
    File file = one_game();
    assert_string_equal(outline((RvStr){file.bytes, HEADER + 10}), "f5d6!cut-short");
    assert_string_equal(outline((RvStr){file.bytes, HEADER + RECORD + 1}),
                        "f5d6c3 | !wthor.left-over");
    memcpy(file.bytes + HEADER + RECORD, file.bytes, HEADER + RECORD);
    assert_string_equal(outline((RvStr){file.bytes, sizeof file.bytes}), "f5d6c3 | f5d6c3");
}

RUN_TESTS(cmocka_unit_test(names_come_from_their_files), cmocka_unit_test(faults_are_named),
          cmocka_unit_test(a_file_is_read_to_its_last_byte))
