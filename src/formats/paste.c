#include "formats/paste.h"

#include "formats/letters.h"
#include "formats/moves_or_talk.h"
#include "notation/transcript.h"

static RvStr text_of(const RvRun *run) {
    const RvStr first = run->moves[0].text;
    const RvStr last = run->moves[run->count - 1].text;
    return (RvStr){first.data, (size_t)(last.data - first.data) + last.size};
}

static void deliver(RvPaste *paste) {
    paste->state = paste->draft->halted ? RV_PASTE_BROKEN : RV_PASTE_IDLE;
    rv_draft_deliver(paste->draft);
}

static void begin(RvPaste *paste) {
    if (paste->state == RV_PASTE_OPEN) {
        deliver(paste);
    }
    rv_draft_begin(paste->draft, RV_FORMAT_TRANSCRIPT);
    paste->state = RV_PASTE_OPEN;
    paste->quoted = false;
}

static void play(RvPaste *paste, const RvRun *run) {
    RvDraft *draft = paste->draft;
    for (int at = 0; at < run->count; at++) {
        const RvWrittenMove *move = &run->moves[at];
        if (at > 0 && rv_begins_another(paste, move, run->count - at)) {
            begin(paste);
        }
        const bool was_whole = !draft->halted;
        rv_draft_play(draft, move->square, move->text);
        if (was_whole && draft->halted) {
            paste->named =
                rv_discs_of(rv_paste_game(paste)) | rv_squares_named(move + 1, run->count - at - 1);
        }
    }
    paste->stepwise = run->count <= 2;
    if (draft->halted || rv_game_is_over(rv_paste_game(paste))) {
        deliver(paste);
    }
}

static void join(RvPaste *paste, const RvRun *run, RvFit fit) {
    if (run->setting == RV_RUN_IN_TALK && run->squares < RV_SURELY_A_GAME) {
        rv_draft_note(paste->draft, "formats.note.joined-talk", text_of(run), 0);
    } else if (fit.fresh == run->count && run->count > 1 &&
               (run->first_number < 0 || run->moves[0].opens_word > 1)) {
        rv_draft_note(paste->draft, "formats.note.joined", text_of(run), 0);
    }
    if (run->setting != RV_RUN_IN_TALK || run->count > 1) {
        paste->state = RV_PASTE_OPEN;
    }
    paste->quoted = false;
}

static void start(RvPaste *paste, const RvRun *run, RvFit fit) {
    if (paste->state == RV_PASTE_OPEN && paste->quoted && rv_repeats_game(paste, run)) {
        paste->state = RV_PASTE_IDLE;
    }
    if (paste->state == RV_PASTE_OPEN && paste->stepwise && run->count <= 2 &&
        run->first_number != 1 && rv_paste_game(paste)->length > 2) {
        rv_draft_note(paste->draft, "formats.note.parted", text_of(run), 0);
    }
    begin(paste);
    paste->quoted = run->setting == RV_RUN_IN_TALK && run->count <= RV_LIKELY_A_GAME;
    if (run->count == 1 && fit.fresh == 1 && run->setting != RV_RUN_BARE) {
        paste->state = RV_PASTE_GUESSING;
    }
}

// No game names a square twice, so lines of new squares after a fault are the rest of that game.
static bool is_rest_of_broken_game(RvPaste *paste, const RvRun *run, RvFit fit) {
    const RvSquares squares = rv_squares_named(run->moves, run->count);
    if (paste->state != RV_PASTE_BROKEN || (squares & paste->named) != 0 ||
        run->first_number == 1 || fit.fresh >= (paste->stepwise ? RV_LIKELY_A_GAME : 2)) {
        return false;
    }
    paste->named |= squares;
    return true;
}

static bool is_only_passes(const RvRun *run) {
    for (int at = 0; at < run->count; at++) {
        if (run->moves[at].square != RV_WRITTEN_PASS) {
            return false;
        }
    }
    return true;
}

static void take_moves(RvPaste *paste, const RvRun *run) {
    if (is_only_passes(run)) {
        if (run->setting == RV_RUN_BARE && paste->state == RV_PASTE_OPEN) {
            play(paste, run);
        }
        return;
    }
    // An archive of one game a line is played once, with no trial.
    const bool plain = paste->state == RV_PASTE_IDLE && run->squares >= RV_SURELY_A_GAME;
    const RvFit fit = plain ? (RvFit){0} : rv_fit_of(paste, run);
    if (is_rest_of_broken_game(paste, run, fit)) {
        return;
    }
    if (!rv_is_meant(paste, run, fit)) {
        if (rv_paste_is_open(paste) &&
            (rv_squares_named(run->moves, run->count) & ~rv_discs_of(rv_paste_game(paste))) != 0) {
            rv_draft_note(paste->draft, "formats.note.left-out", text_of(run), 0);
        }
        return;
    }
    if (rv_joins(paste, run, fit)) {
        join(paste, run, fit);
    } else {
        start(paste, run, fit);
    }
    play(paste, run);
}

static void take_run(void *context, const RvRun *run) {
    RvPaste *paste = context;
    take_moves(paste, run);
    if (run->loose_column >= 0 && (rv_paste_is_open(paste) || paste->state == RV_PASTE_BROKEN)) {
        paste->loose_column = run->loose_column;
        paste->loose_line = paste->draft->line;
    }
}

// `digit` is the first character of the next line, if there is one. Returns whether it was used.
static bool finish_loose_move(RvPaste *paste, uint32_t digit) {
    const char text[] = {(char)('a' + paste->loose_column), (char)digit};
    const bool has_row = rv_is_digit_letter(digit);
    const int64_t line = paste->draft->line;
    paste->loose_column = -1;
    if (rv_paste_is_open(paste)) {
        RvRun run = {.count = 1};
        run.moves[0] =
            (RvWrittenMove){rv_square_of((uint32_t)text[0], digit), 1, {text, 1U + has_row}};
        paste->state = RV_PASTE_OPEN;
        paste->draft->line = paste->loose_line;
        play(paste, &run);
        paste->draft->line = line;
    }
    return has_row;
}

// A line of one word such as "f5zz" or "c3x" is a bad move among lines of moves, or if nothing
// better comes.
static void try_lone_word(RvPaste *paste, RvStr line) {
    const bool first = paste->state == RV_PASTE_IDLE && paste->draft->delivered == 0;
    RvWord word;
    if ((!first && (paste->state != RV_PASTE_OPEN || !paste->stepwise)) ||
        paste->loose_column >= 0 || !rv_take_word(&line, &word) || line.size > 0 ||
        word.kind != RV_WORD_TALK || word.moves[0].square < 0 || word.count < 2) {
        return;
    }
    if (!first) {
        rv_draft_play(paste->draft, RV_NO_SQUARE, word.text);
        paste->named = rv_discs_of(rv_paste_game(paste));
        deliver(paste);
    } else if (rv_count_fresh(word.moves, 1) == 1) {
        begin(paste);
        paste->state = RV_PASTE_GUESSING;
        for (int at = 0; at < word.count; at++) {
            rv_draft_play(paste->draft, word.moves[at].square, word.moves[at].text);
        }
    }
}

// Where a pass is due, a line may begin with the rest of a wrapped "pass".
static RvStr without_end_of_pass(const RvPaste *paste, RvStr line) {
    static const char *const ENDS[] = {"ass", "ss", "s", "a"};
    const RvGame *game = rv_paste_game(paste);
    if (paste->state != RV_PASTE_OPEN || !rv_game_passed(game, game->length)) {
        return line;
    }
    for (size_t at = 0; at < RV_COUNT(ENDS); at++) {
        const RvStr rest = rv_str_skip(line, rv_str(ENDS[at]).size);
        if (rv_begins_with(line, ENDS[at]) &&
            rv_square_read(rv_str_take(rv_str_trim(rest), 2)) >= 0) {
            return rest;
        }
    }
    return line;
}

void rv_paste_init(RvPaste *paste, RvDraft *draft) {
    *paste = (RvPaste){.draft = draft, .loose_column = -1};
}

void rv_paste_line(RvPaste *paste, RvStr line) {
    line = without_end_of_pass(paste, rv_unquoted(line));
    if (line.size == 0) {
        return;
    }
    RvStr after = line;
    if (paste->loose_column >= 0 && finish_loose_move(paste, rv_take_letter(&after))) {
        line = after;
    }
    rv_find_runs(line, take_run, paste);
    try_lone_word(paste, line);
}

void rv_paste_adopt(RvPaste *paste) {
    paste->state = RV_PASTE_OPEN;
    paste->stepwise = paste->quoted = false;
}

void rv_paste_close(RvPaste *paste, bool text_ended) {
    if (paste->loose_column >= 0) {
        finish_loose_move(paste, 0);
    }
    const bool last_resort = text_ended && paste->draft->delivered == 0 && !paste->quoted;
    if (paste->state == RV_PASTE_OPEN || (paste->state == RV_PASTE_GUESSING && last_resort)) {
        deliver(paste);
    }
    paste->state = RV_PASTE_IDLE;
}
