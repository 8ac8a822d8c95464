#include "formats/paste/runs.h"

#include "formats/letters.h"

enum { LONGEST_SLIP = 3, MOST_ASIDES = 8 };

// Short words that people put between two moves on purpose.
static const char SHORT_TALK[] =
    "or vs gg lol ok so but not now is was at to on in by try why for i";

typedef struct {
    RvStr rest;
    RvRun run;
    RvTakeRun *take;
    void *context;
    // What a run that began here would be, if no talk followed it.
    RvRunSetting setting;
    // The run began with a numbered move at the start of its line.
    bool numbered;
    int number;
    int last_word_count;
    bool seen_moves;
    bool seen_talk;
    bool timed;
    RvLineHints hints;
    RvMoveLabel label;
    // The line's first move has its side before it, so the others' do not follow them.
    bool sides_lead;
    // The squares of the line have been parted by slashes.
    bool slashed;
    // Other moves that were named among the run's, to be told after it.
    RvWrittenMove asides[MOST_ASIDES];
    int aside_count;
} Finder;

static void end_run(Finder *finder, bool before_talk) {
    RvRun *run = &finder->run;
    // "P.S." and "pass it on" are talk too.
    while (before_talk && run->count > 0 && run->moves[run->count - 1].square == RV_WRITTEN_PASS) {
        run->count--;
    }
    if (before_talk && !finder->numbered) {
        run->setting = RV_RUN_IN_TALK;
    }
    if (run->count > 0 || run->loose_column >= 0) {
        finder->take(finder->context, run);
    }
    for (int at = 0; at < finder->aside_count; at++) {
        run->moves[0] = finder->asides[at];
        run->count = run->squares = 1;
        run->loose_column = -1;
        run->setting = RV_RUN_IN_TALK;
        run->is_aside = true;
        finder->take(finder->context, run);
    }
    finder->aside_count = 0;
    run->count = run->squares = 0;
    run->loose_column = -1;
    finder->numbered = false;
}

static void add_moves(Finder *finder, const RvWrittenMove *moves, int count) {
    RvRun *run = &finder->run;
    if (run->count == 0) {
        run->setting = finder->setting;
        run->first_number = finder->number;
        finder->numbered = finder->number >= 0 && finder->setting == RV_RUN_BARE;
        run->leads = !finder->seen_talk;
        run->spoken = (finder->seen_talk || finder->timed) && finder->setting == RV_RUN_LABELLED;
        run->is_asked = run->is_bracketed = run->is_aside = false;
    }
    if (!finder->seen_moves && count > 0) {
        finder->sides_lead = moves[0].label.has_side;
    }
    for (int at = 0; at < count; at++) {
        RvMoveLabel *label = &run->moves[run->count].label;
        run->moves[run->count++] = moves[at];
        label->has_side &= finder->sides_lead;
        label->number = (int16_t)(run->setting == RV_RUN_IN_TALK ? 0 : label->number);
        run->squares += moves[at].square >= 0;
    }
    finder->last_word_count = count;
    finder->seen_moves = true;
}

// The kind of the first word in `text` that is moves or talk; a number where there is none.
static RvWordKind kind_ahead(RvStr text, RvWord *word) {
    while (rv_take_word(&text, word)) {
        if (word->kind == RV_WORD_OF_MOVES || word->kind == RV_WORD_TALK) {
            return word->kind;
        }
    }
    return RV_WORD_NUMBER;
}

static bool has_talk(RvStr text) {
    RvWord word;
    while (rv_take_word(&text, &word)) {
        if (word.kind == RV_WORD_TALK) {
            return true;
        }
    }
    return false;
}

static void set_aside(Finder *finder, const RvWord *word, RvStr text) {
    if (finder->aside_count < MOST_ASIDES) {
        finder->asides[finder->aside_count++] =
            (RvWrittenMove){.square = word->moves[0].square, .text = text};
    }
}

// Skips what is in brackets among moves that are not: "f5 d6 (c5 is good too) c3", "1. f5 (1. d3)
// d6", "f5 d6 (f6) c3". Only the last is in any doubt.
static bool skip_aside(Finder *finder, const RvWord *word) {
    RvWord first;
    RvStr rest = finder->rest;
    const RvStr inside = rv_take_bracketed(word, &rest);
    if (inside.data == NULL) {
        return false;
    }
    const bool is_remark = has_talk(inside);
    const bool has_squares =
        kind_ahead(inside, &first) == RV_WORD_OF_MOVES && first.moves[0].square >= 0;
    const bool is_variation = finder->numbered && rv_is_digit_letter(rv_peek_letter(inside));
    if (!is_remark && !is_variation && (!has_squares || finder->run.is_bracketed)) {
        return false;
    }
    if (!is_remark && !is_variation) {
        set_aside(finder, &first, inside);
    }
    finder->rest = rest;
    return true;
}

// The c5 of "f5 d6 c3 d3/c5".
static bool is_alternative(Finder *finder, const RvWord *word) {
    const bool after_slash = rv_str_is(word->gap, "/") && word->count == 1 && word->squares == 1;
    finder->slashed |=
        after_slash && (finder->run.count < 2 || rv_peek_letter(finder->rest) == '/');
    if (!after_slash || finder->slashed || finder->last_word_count != 1) {
        return false;
    }
    set_aside(finder, word, word->text);
    return true;
}

// A speaker called "A1:" or "[R2D2]", which the moves after it do not follow in form.
static bool is_speaker(const Finder *finder, const RvWord *word) {
    RvWord next;
    RvStr rest = finder->rest;
    rv_take_letter(&rest);
    const bool is_label = (word->next == ':' || word->next == ']') &&
                          (rv_peek_letter(rest) == ' ' || rv_peek_letter(rest) == '\t');
    if (finder->seen_moves || word->count > 2 || !is_label) {
        return false;
    }
    const RvWordKind ahead = kind_ahead(rest, &next);
    // "f5d6: the usual" is a game with a remark.
    return ahead == RV_WORD_TALK ? word->squares < 2
                                 : ahead == RV_WORD_OF_MOVES && next.next != word->next;
}

// A mistyped move among good ones: the xx of "f5 d6 xx d3", or a last "c3x".
static bool is_slip(const Finder *finder, const RvWord *word, RvMoveLabel label) {
    RvWord next;
    const bool is_numbered = label.sure && label.number > 1 && !finder->seen_talk &&
                             (finder->hints.in_list || finder->numbered);
    if ((finder->run.squares == 0 && !is_numbered) || word->text.size > LONGEST_SLIP ||
        (unsigned char)word->text.data[0] >= 0x80 || rv_is_among(word->text, SHORT_TALK)) {
        return false;
    }
    const RvWordKind ahead = kind_ahead(finder->rest, &next);
    if (word->squares > 0 || finder->hints.of_moves || is_numbered) {
        return ahead != RV_WORD_TALK;
    }
    return ahead == RV_WORD_OF_MOVES && !has_talk(finder->rest);
}

// A lone square that belongs to the talk beside it rather than to the transcript on its other
// side: "table a1 f5d6c3", "f5d6c3, d3 is next".
static bool parts_from_run(const Finder *finder, const RvWord *word) {
    RvWord next;
    const RvRun *run = &finder->run;
    if (word->count > 1) {
        return run->count == 1 && run->setting == RV_RUN_IN_TALK;
    }
    return run->count > 0 && finder->last_word_count > 1 &&
           (word->next == '?' || kind_ahead(finder->rest, &next) == RV_WORD_TALK);
}

static bool ends_line_in_move(const Finder *finder, const RvWord *word) {
    const bool of_moves = word->kind == RV_WORD_OF_MOVES || word->count == word->squares + 1;
    const bool vouched =
        word->kind == RV_WORD_OF_MOVES ||
        (finder->run.count > 0 && (finder->last_word_count == 1 || word->squares > 0)) ||
        (word->squares > 0 && finder->setting == RV_RUN_BARE);
    return word->loose_column >= 0 && of_moves && vouched && rv_str_trim(finder->rest).size == 0;
}

static bool is_smiley(const Finder *finder, const RvWord *word) {
    return word->after_label && word->text.size == 1 && rv_str_trim(finder->rest).size == 0;
}

static void take_talk(Finder *finder) {
    end_run(finder, true);
    finder->setting = RV_RUN_IN_TALK;
    finder->number = -1;
    finder->seen_talk = true;
}

// As programs and scripts mark one: "f5 d6 # c5", "f5 d6 // c5".
static bool opens_comment(RvStr gap) {
    for (; gap.size > 2; gap = rv_str_skip(gap, 1)) {
        if (rv_begins_with(gap, " # ") || rv_begins_with(gap, " //") ||
            rv_begins_with(gap, " % ")) {
            return true;
        }
    }
    return false;
}

static void take_number(Finder *finder, const RvWord *word) {
    RvRun *run = &finder->run;
    // The time of a message frames its line as a speaker's name does.
    if (word->next == ':' && rv_is_digit_letter(rv_peek_letter(rv_str_skip(finder->rest, 1)))) {
        finder->setting = RV_RUN_LABELLED;
        finder->timed = true;
        if (run->setting == RV_RUN_BARE && run->count == 1 && !finder->numbered) {
            run->setting = RV_RUN_LABELLED;
        }
    }
}

static void take_moves(Finder *finder, const RvWord *word) {
    RvRun *run = &finder->run;
    if (is_alternative(finder, word)) {
        return;
    }
    if (parts_from_run(finder, word)) {
        end_run(finder, word->count > 1);
        finder->setting = RV_RUN_IN_TALK;
    }
    const bool is_first = run->count == 0;
    add_moves(finder, word->moves, word->count);
    run->is_bracketed |= is_first && word->bracket.data != NULL;
    run->is_asked = word->next == '?' ||
                    (word->next == ' ' && rv_peek_letter(rv_str_trim(finder->rest)) == '?');
}

static void take_word(Finder *finder, RvWord *word, bool begins_line) {
    RvRun *run = &finder->run;
    if (finder->run.count > 0 && opens_comment(word->gap)) {
        end_run(finder, false);
        take_talk(finder);
    }
    const RvMoveLabel before = finder->label;
    rv_label_word(&finder->label, word, finder->rest, begins_line);
    const RvMoveLabel *label = word->kind == RV_WORD_OF_MOVES ? &word->moves[0].label
                               : word->kind == RV_WORD_TALK   ? &before
                                                              : &finder->label;
    finder->number = label->sure && label->number > 0 ? label->number : -1;
    if (word->after_label && run->count == 0 && finder->setting == RV_RUN_IN_TALK) {
        finder->setting = RV_RUN_LABELLED;
    }
    if (is_smiley(finder, word)) {
        return;
    }
    if (ends_line_in_move(finder, word)) {
        add_moves(finder, word->moves, word->count - 1);
        run->loose_column = word->loose_column;
    } else if (word->kind == RV_WORD_NUMBER) {
        take_number(finder, word);
    } else if (word->kind == RV_WORD_FILLER) {
        if (finder->setting == RV_RUN_BARE && finder->number < 0) {
            finder->setting = RV_RUN_LABELLED;
        }
    } else if (word->kind == RV_WORD_TALK && is_slip(finder, word, before)) {
        add_moves(finder, &(RvWrittenMove){RV_NO_SQUARE, 1, word->text, before}, 1);
    } else if (word->kind == RV_WORD_TALK || is_speaker(finder, word)) {
        take_talk(finder);
    } else {
        take_moves(finder, word);
    }
}

void rv_find_runs(RvStr line, RvLineHints hints, RvTakeRun *take, void *context) {
    // The run's moves are left unset: clearing them would cost more than reading the line.
    Finder finder;
    finder.rest = line;
    finder.take = take;
    finder.context = context;
    finder.setting = finder.run.setting = RV_RUN_BARE;
    finder.run.count = finder.run.squares = finder.last_word_count = 0;
    finder.number = finder.run.first_number = finder.run.loose_column = -1;
    finder.numbered = finder.seen_moves = finder.seen_talk = finder.timed = finder.sides_lead =
        finder.slashed = false;
    finder.hints = hints;
    finder.label = (RvMoveLabel){0};
    finder.aside_count = 0;
    RvWord word;
    if (rv_read_spaced_moves(line, &word)) {
        add_moves(&finder, word.moves, word.count);
        finder.rest.size = 0;
    }
    for (bool first = true; rv_take_word(&finder.rest, &word);
         first &= word.kind == RV_WORD_FILLER) {
        if (finder.run.count >= RV_WORD_MOVES) {
            end_run(&finder, false);
        }
        if (finder.run.count == 0 || word.bracket.data == NULL || !skip_aside(&finder, &word)) {
            take_word(&finder, &word, first);
        }
    }
    end_run(&finder, false);
}
