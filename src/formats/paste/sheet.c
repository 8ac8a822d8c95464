// A score sheet in columns: the numbers run down each column, and so jump along each line.
#include "formats/letters.h"
#include "formats/paste/chat.h"
#include "formats/paste/placing.h"
#include "formats/paste/rows.h"
#include "formats/paste/shapes.h"

enum { SHEET_BYTES = 16 * 1024, LONGEST_LINE = 400 };

static RvStr take_line(RvStr *rest) {
    RvStr line = rv_take_filled_line(rest);
    while (rv_is_rule(line)) {
        line = rv_take_filled_line(rest);
    }
    return line;
}

// The number of the first move that has one at or after `from`; 0 where there is none.
static int number_from(const RvMoves *moves, int from) {
    for (; from < moves->count; from++) {
        if (moves->items[from].label.number > 0) {
            return moves->items[from].label.number;
        }
    }
    return 0;
}

// A line's first number, or 0 unless it is numbered moves.
static int read_line(RvMoves *moves, RvStr line) {
    rv_moves_clear(moves);
    if (line.size <= LONGEST_LINE) {
        rv_read_moves(moves, line);
    }
    const bool is_moves = moves->count > 0 && moves->strays <= 1 &&
                          moves->items[0].opens_word <= 2 &&
                          (moves->squares > 0 || moves->strays == 0);
    return is_moves ? moves->items[0].label.number : 0;
}

// Puts each of the line's moves after all those with a number no higher than its own.
static void merge(RvMoves *sheet, const RvMoves *line) {
    int at = 0;
    for (int next = 0; next < line->count && sheet->count < RV_WORD_MOVES; next++) {
        RvWrittenMove move = line->items[next];
        if (move.label.number > 0) {
            move.label.sure = true;
            for (at = 0; at < sheet->count && sheet->items[at].label.number <= move.label.number;
                 at++) {
            }
        }
        for (int place = sheet->count++; place > at; place--) {
            sheet->items[place] = sheet->items[place - 1];
        }
        sheet->items[at++] = move;
    }
}

// The second column goes on from where the first ends, where times or scores would not.
static bool is_sheet(RvStr lines, int first, int second) {
    RvMoves moves;
    take_line(&lines);
    int below = read_line(&moves, take_line(&lines));
    if (below <= first || below >= second || below > first + 2) {
        return false;
    }
    const int beside = number_from(&moves, 1);
    if (beside != 0) {
        return beside > second && beside <= second + 2;
    }
    while (below + 1 < second && read_line(&moves, take_line(&lines)) == below + 1) {
        below++;
    }
    return below + 1 == second;
}

bool rv_read_sheet(RvText *text, RvStr line) {
    RvPaste *paste = text->paste;
    RvMoves sheet;
    RvMoves moves;
    RvStr head = rv_unquoted(line);
    while (head.size > 0 && rv_is_one_of(head.data[0], "|#(\" ")) {
        head = rv_str_skip(head, 1);
    }
    const int first = rv_is_digit_letter(rv_peek_letter(head)) ? read_line(&moves, line) : 0;
    const int second = first > 0 ? number_from(&moves, 1) : 0;
    if (second <= first + 1 ||
        !is_sheet(rv_lines_ahead(text->source, SHEET_BYTES), first, second)) {
        return false;
    }
    const RvStr lines = rv_lines_ahead(text->source, SHEET_BYTES);
    RvStr rest = lines;
    RvStr read = rv_str_take(lines, 0);
    rv_moves_clear(&sheet);
    for (int last = 0;;) {
        const RvStr next = take_line(&rest);
        const int number = read_line(&moves, next);
        if (number == 0 || (number < last && number <= first)) {
            break;
        }
        merge(&sheet, &moves);
        read = rv_through(lines, next);
        last = number;
    }
    rv_end_chat(paste);
    rv_prepare_board(paste, sheet.items, sheet.count);
    if (paste->state != RV_PASTE_OPEN || (first == 1 && rv_paste_game(paste)->length > 0)) {
        rv_paste_begin(paste, RV_FORMAT_TRANSCRIPT);
    }
    rv_paste_play(paste, sheet.items, sheet.count);
    rv_paste_seal(paste);
    rv_source_skip(text->source, read.size);
    return true;
}
