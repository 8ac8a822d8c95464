#include "archive.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/reader.h"
#include "rules/moves.h"

static int compare_boards(const void *left, const void *right) {
    return __builtin_memcmp(left, right, sizeof(Board));
}

bool is_test_position(const Archive *archive, Board board) {
    const Board passed = after_move(board, RV_NO_SQUARE);
    return bsearch(&board, archive->tests, archive->test_count, sizeof board, compare_boards) ||
           bsearch(&passed, archive->tests, archive->test_count, sizeof board, compare_boards);
}

static Board play_on(Board board, int square) {
    const bool passes = rv_legal_moves(board.own, board.other) == 0;
    return after_move(passes ? after_move(board, RV_NO_SQUARE) : board, square);
}

Board line_board(const Line *line, int moves) {
    const RvPosition start = rv_standard_start();
    Board board = {start.discs[RV_BLACK], start.discs[RV_WHITE]};
    for (int move = 0; move < moves && move < line->length; move++) {
        board = play_on(board, line->moves[move]);
    }
    return board;
}

// Makes room for one more item; the capacity is the count rounded up to a power of two.
static void *grown(void *items, size_t count, size_t item_size) {
    if ((count & (count - 1)) == 0) {
        items = realloc(items, (count == 0 ? 1 : 2 * count) * item_size);
    }
    if (items == NULL) {
        fail("memory", "there is not enough");
    }
    return items;
}

static void add_test(Archive *archive, const RvPosition *position) {
    for (int symmetry = 0; symmetry < RV_VIEW_COUNT; symmetry++) {
        Board image = {0, 0};
        for (int square = 0; square < RV_SQUARE_COUNT; square++) {
            const RvSquares bit = rv_square_bit(rv_square_in_view(square, symmetry));
            image.own |= rv_squares_have(position->discs[RV_BLACK], square) ? bit : 0;
            image.other |= rv_squares_have(position->discs[RV_WHITE], square) ? bit : 0;
        }
        archive->tests = grown(archive->tests, archive->test_count, sizeof image);
        archive->tests[archive->test_count++] = image;
    }
}

static void add_game(Archive *archive, const Line *line, int year) {
    Board board = line_board(line, 0);
    for (int move = 0; move < line->length; move++) {
        board = play_on(board, line->moves[move]);
        if (is_test_position(archive, board)) {
            archive->dropped++;
            return;
        }
    }
    Lines *lines = year < FIRST_HELD_OUT_YEAR ? &archive->training : &archive->held_out;
    lines->lines = grown(lines->lines, (size_t)lines->count, sizeof *line);
    lines->lines[lines->count++] = *line;
}

static bool take_entry(void *context, const RvEntry *entry) {
    const RvGame *game = &entry->record.game;
    if (entry->problem.key != NULL) {
        fail("a game or position cannot be read; `reversi replay` says which", entry->problem.key);
    }
    if (entry->format == RV_FORMAT_POSITION) {
        add_test(context, &game->start);
    } else {
        Line line = {.length = game->length};
        memcpy(line.moves, game->moves, sizeof line.moves);
        add_game(context, &line, (int)(entry->record.date / 10000000000));
    }
    return true;
}

static void read_files(Archive *archive, const char *folder, const char *names) {
    char pattern[PATH_SIZE];
    (void)snprintf(pattern, sizeof pattern, "%s/%s", folder, names);
    RvReadingMemory *reader = allocate(sizeof *reader);
    glob_t found;
    if (glob(pattern, 0, NULL, &found) != 0) {
        fail(pattern, "no such files");
    }
    for (size_t at = 0; at < found.gl_pathc; at++) {
        const RvStr file = read_whole(found.gl_pathv[at]);
        RvStr rest = file;
        rv_read_games(reader, rv_memory_input(&rest), NULL, (RvSink){take_entry, archive});
        free((void *)file.data);
    }
    globfree(&found);
    free(reader);
}

Archive read_archive(const char *folder) {
    Archive archive = {0};
    read_files(&archive, folder, "ffo/*.obf");
    if (archive.test_count == 0) {
        fail(folder, "has no test positions");
    }
    qsort(archive.tests, archive.test_count, sizeof(Board), compare_boards);
    read_files(&archive, folder, "wthor/*.wtb");
    if (archive.training.count == 0 || archive.held_out.count == 0) {
        fail(folder, "needs games both to train on and to hold out");
    }
    return archive;
}

void free_archive(Archive *archive) {
    free(archive->training.lines);
    free(archive->held_out.lines);
    free(archive->tests);
}
