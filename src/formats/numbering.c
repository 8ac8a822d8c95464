#include "formats/numbering.h"

enum { LARGEST_NUMBER = 2 * RV_MAX_MOVES };

// The moves and passes since the last number.
typedef struct {
    int moves;
    int passes;
    // A pass stood just before them.
    bool after_pass;
} Stretch;

static Stretch stretch_of(const RvNumbering *numbering, const RvGame *game) {
    Stretch stretch = {.moves = game->length - numbering->played,
                       .after_pass = rv_game_passed(game, numbering->played)};
    for (int played = numbering->played + 1; played <= game->length; played++) {
        stretch.passes += rv_game_passed(game, played);
    }
    return stretch;
}

static void suspect_gap(RvNumbering *numbering, RvDraft *draft, int missing, bool of_pair,
                        RvStr written) {
    rv_refuse_number(&numbering->gap, of_pair ? "formats.missing-pair" : "formats.missing-move",
                     written, missing);
    numbering->gap.line = draft->line;
    numbering->gap_span = rv_draft_span(draft, written);
    numbering->gap_played = draft->entry.record.game.length;
}

// The gap comes before any fault that it caused.
static void refuse_gap(RvNumbering *numbering, RvDraft *draft) {
    RvEntry *entry = &draft->entry;
    rv_game_seek(&entry->record.game, numbering->gap_played);
    rv_game_truncate(&entry->record.game);
    entry->marks.move_count = numbering->gap_played;
    entry->problem = numbering->gap;
    entry->problem.move = numbering->gap_played + 1;
    rv_draft_doubt(draft, numbering->gap_span);
    numbering->gap.key = NULL;
    draft->halted = true;
}

static bool see_first(RvNumbering *numbering, RvDraft *draft, int number, bool sure,
                      RvStr written) {
    const RvGame *game = &draft->entry.record.game;
    const bool from_start = rv_position_handicap(&game->start) == 0;
    if (number > LARGEST_NUMBER || (!sure && number > 1) ||
        (game->length > 0 && number != game->length + 1 && number != game->length / 2 + 1)) {
        return false;
    }
    if (number > 1 && game->length == 0 && from_start) {
        suspect_gap(numbering, draft, 1, false, written);
    }
    return true;
}

static void see_next(RvNumbering *numbering, RvDraft *draft, Stretch stretch, RvStr written) {
    const RvGame *game = &draft->entry.record.game;
    const bool has_pass = stretch.passes > 0 || stretch.after_pass;
    // Where White begins, the first pair has only a second half.
    const bool is_half = numbering->played == 0 && game->start.turn == RV_WHITE;
    if (numbering->gap.key != NULL && stretch.moves <= 2) {
        refuse_gap(numbering, draft);
    } else if (numbering->group == 0) {
        numbering->group = has_pass || is_half ? 0 : stretch.moves;
    } else if (numbering->group <= 2 && stretch.moves != numbering->group &&
               (!has_pass || stretch.moves > numbering->group)) {
        rv_draft_note(draft, "formats.note.numbers", written, numbering->last + 1);
    }
    numbering->gap.key = NULL;
}

// A number may also give the place of the first of many moves on its line.
static void see_jump(RvNumbering *numbering, RvDraft *draft, int step, Stretch stretch,
                     RvStr written) {
    const int turns = stretch.moves + stretch.passes;
    const bool counts_moves = numbering->group <= 1 && step >= stretch.moves && step <= turns;
    const bool counts_pairs = (numbering->group == 0 || numbering->group == 2) &&
                              stretch.moves > 2 && 2 * step >= stretch.moves &&
                              2 * step <= turns + stretch.after_pass;
    const bool began_late = numbering->gap.key != NULL && numbering->gap_played == 0;
    if (counts_moves && stretch.moves == 2 && numbering->group == 0 && numbering->gap.key == NULL) {
        // "1. f5 d6 3. c4 f4" may count moves, or lack a pair.
        suspect_gap(numbering, draft, numbering->last + 1, true, written);
    } else if (counts_moves || counts_pairs || began_late) {
        numbering->group = began_late ? -1 : counts_moves ? 1 : 2;
        numbering->gap.key = NULL;
    } else {
        if (numbering->gap.key == NULL) {
            suspect_gap(numbering, draft, numbering->last + 1, stretch.moves == 2, written);
        }
        refuse_gap(numbering, draft);
    }
}

void rv_numbering_see(RvNumbering *numbering, RvDraft *draft, int number, bool sure,
                      RvStr written) {
    const RvGame *game = &draft->entry.record.game;
    const int step = number - numbering->last;
    if (draft->halted || number <= 0 || numbering->group < 0) {
        return;
    }
    if (numbering->last == 0) {
        if (!see_first(numbering, draft, number, sure, written)) {
            return;
        }
    } else if (step == 1) {
        see_next(numbering, draft, stretch_of(numbering, game), written);
        numbering->streak++;
    } else if ((!sure && numbering->streak < 2) ||
               (step == 0 && game->length - numbering->played < 2)) {
        // Black's and White's moves may each carry the number of their pair.
        return;
    } else if (step > 1) {
        see_jump(numbering, draft, step, stretch_of(numbering, game), written);
    } else {
        rv_draft_note(draft, "formats.note.numbers", written, number);
    }
    numbering->last = number;
    numbering->played = game->length;
}

static bool share_a_line(const RvDraft *draft, RvSpan first, RvSpan second) {
    if (first.size == 0 || second.start <= first.start) {
        return false;
    }
    RvStr between =
        rv_draft_text(draft, (RvSpan){first.start, (size_t)(second.start - first.start)});
    const size_t size = between.size;
    return rv_str_cut(&between, '\n').size == size;
}

void rv_numbering_finish(RvNumbering *numbering, RvDraft *draft) {
    // A first number above 1 may be a game's place in a list, unless the moves show otherwise.
    const bool shown = draft->halted ? draft->entry.record.game.length == numbering->gap_played ||
                                           numbering->gap_played > 0
                                     : numbering->gap_played > 0;
    if (numbering->gap.key != NULL && shown) {
        refuse_gap(numbering, draft);
    }
    // The last number too may have a move too many.
    const RvMarks *marks = &draft->entry.marks;
    const int extra = numbering->played + numbering->group;
    if (!draft->halted && numbering->group > 0 && numbering->group <= 2 && numbering->streak > 0 &&
        marks->move_count == extra + 1 &&
        share_a_line(draft, marks->moves[extra - 1], marks->moves[extra])) {
        rv_draft_note(draft, "formats.note.numbers", rv_draft_text(draft, marks->moves[extra]),
                      numbering->last);
    }
    rv_numbering_init(numbering);
}
