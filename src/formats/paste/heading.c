// The lines that stand above a game: "R1", "Ann vs Bo", "Ann 41-23 Bo", and the one that `reversi
// replay` prints.
#include "formats/letters.h"
#include "formats/paste/chat.h"
#include "formats/paste/shapes.h"
#include "notation/date.h"

enum { AHEAD_BYTES = 4096, LONGEST_PAIRING = 120, MOST_NAME_TERMS = 3 };

// A game's first two moves are among these, so one of them shows that the move before it is lost.
static const RvSquares AROUND_THE_CENTRE = 0x0000383c3c1c0000U;

// Takes what stands before `mark`, or all.
static RvStr take_until(RvStr *rest, const char *mark) {
    size_t size = 0;
    while (size < rest->size && !rv_str_starts_with(rv_str_skip(*rest, size), mark)) {
        size++;
    }
    const RvStr head = rv_str_take(*rest, size);
    *rest = rv_str_skip(*rest, size + rv_str(mark).size);
    return head;
}

static bool has(RvStr text, const char *mark) {
    return take_until(&(RvStr){text.data, text.size}, mark).size < text.size;
}

// "Ann – Bo · Club night · 2025-03-04", above a board.
static bool read_own_heading(RvText *text, size_t size) {
    RvPaste *paste = text->paste;
    RvStr lines = rv_lines_ahead(text->source, size + AHEAD_BYTES);
    RvStr rest = rv_take_filled_line(&lines);
    if (!rv_begins_with(rv_take_filled_line(&lines), "a  b  c  d")) {
        return false;
    }
    rv_end_chat(paste);
    rv_paste_finish(paste, false);
    for (bool first = true; rest.size > 0; first = false) {
        RvStr part = take_until(&rest, " · ");
        RvDate date = 0;
        if (rest.size == 0 && rv_date_read(&date, part)) {
            rv_facts_state(&paste->loose, paste->draft, RV_FACT_DATE, date, part);
        } else if (first && has(part, " – ")) {
            rv_facts_name(&paste->loose, paste->draft, RV_FACT_BLACK, take_until(&part, " – "));
            rv_facts_name(&paste->loose, paste->draft, RV_FACT_WHITE, part);
        } else {
            rv_facts_name(&paste->loose, paste->draft, RV_FACT_EVENT, part);
        }
    }
    rv_source_skip(text->source, size + 1);
    return true;
}

static bool read_pairing(RvText *text, RvStr line) {
    RvFacts news;
    RvMoves moves;
    RvStr rest = rv_unquoted(line);
    news.given = 0;
    // A title may stand before the names, or the game after them.
    RvStr names = rv_str_cut(&rest, ':');
    const bool game_follows = rest.size > 0 && rv_is_only_moves(&moves, rest);
    names = rest.size == 0 || game_follows ? names : rv_str_trim(rest);
    rv_is_only_moves(&moves, names);
    if (names.size > LONGEST_PAIRING || moves.squares > 0 ||
        !rv_read_players(rv_paste_listener(text->paste, &news), names, false)) {
        return false;
    }
    rv_end_chat(text->paste);
    text->paste->loose_is_next |= game_follows && rv_paste_holds_game(text->paste);
    rv_paste_learn(text->paste, &news);
    rv_source_skip(text->source, game_follows ? (size_t)(rest.data - line.data) : line.size + 1);
    return true;
}

static bool is_short_name(const RvLexicon *lexicon, RvStr name) {
    RvTerms terms;
    rv_read_terms(lexicon, name, &terms);
    return terms.count <= MOST_NAME_TERMS &&
           (terms.kinds & ~(RV_TERM(FILLER) | RV_TERM(NUMBER))) == RV_TERM(UNKNOWN) &&
           !has(name, ":") && terms.items[0].kind == RV_TERM_UNKNOWN;
}

// "Ann 41-23 Bo", as tournaments list their games, and perhaps the moves after it.
static bool read_score_line(RvText *text, RvStr line) {
    RvPaste *paste = text->paste;
    RvTerms terms;
    RvWord word;
    RvFacts news;
    RvStr head = rv_unquoted(line);
    for (RvStr rest = rv_str_take(head, 2 * LONGEST_PAIRING); rv_take_word(&rest, &word);) {
        if (word.kind == RV_WORD_OF_MOVES && word.squares > 0) {
            head = (RvStr){head.data, (size_t)(word.text.data - head.data)};
            break;
        }
    }
    rv_read_terms(&paste->lexicon, head.size > LONGEST_PAIRING ? rv_str("") : head, &terms);
    const RvTerm *score = terms.items;
    while (score < terms.items + terms.count && score->kind != RV_TERM_PAIR) {
        score++;
    }
    if (score == terms.items + terms.count ||
        score->numbers[0] + score->numbers[1] != RV_SQUARE_COUNT || has(score->text, ":")) {
        return false;
    }
    const RvStr names[] = {rv_str_trim((RvStr){head.data, (size_t)(score->text.data - head.data)}),
                           rv_str_trim(rv_str_skip(head, rv_through(head, score->text).size))};
    const size_t size = rv_through(line, head).size;
    news.given = 0;
    for (int side = RV_BLACK; side <= RV_WHITE; side++) {
        if (!is_short_name(&paste->lexicon, names[side])) {
            return false;
        }
        rv_facts_name(&news, paste->draft, (RvFact)(RV_FACT_BLACK + side), names[side]);
        rv_facts_state(&news, paste->draft, (RvFact)(RV_FACT_BLACK_DISCS + side),
                       score->numbers[side], score->text);
    }
    const bool game_follows = rv_str_trim(rv_str_skip(line, size)).size > 0;
    rv_end_chat(paste);
    paste->loose_is_next |= game_follows && rv_paste_holds_game(paste);
    rv_paste_learn(paste, &news);
    rv_source_skip(text->source, game_follows ? size : line.size + 1);
    return true;
}

static bool is_round_next(RvStr rest) {
    RvWord word;
    return rv_take_word(&rest, &word) && word.kind == RV_WORD_OF_MOVES &&
           rv_lower(word.text.data[0]) == 'r';
}

// "R1" or "G2" is a round or a game where it cannot be played, and a game begins after it.
static bool read_round(RvText *text, RvStr line) {
    const RvPaste *paste = text->paste;
    RvWord word;
    RvMoves moves;
    RvStr rest = line;
    if (!rv_take_word(&rest, &word) || word.kind != RV_WORD_OF_MOVES || word.count != 1 ||
        word.number >= 0 || word.moves[0].square == RV_WRITTEN_PASS ||
        !rv_is_digit(word.text.data[word.text.size - 1]) || paste->telling.loose_column > 0 ||
        (word.moves[0].square >= 0 &&
         rv_squares_have(rv_game_moves(rv_paste_game(paste)), word.moves[0].square) &&
         rv_paste_is_open(paste)) ||
        (rv_squares_named(word.moves, 1) & AROUND_THE_CENTRE) != 0) {
        return false;
    }
    const size_t size = line.size - rest.size;
    const bool is_round = rv_lower(word.text.data[0]) == 'r' && !is_round_next(rest);
    rest = rv_str_skip(rv_lines_ahead(text->source, line.size + AHEAD_BYTES), size);
    RvStr next = rv_take_filled_line(&rest);
    if (next.size <= 1) {
        next = rv_take_filled_line(&rest);
    }
    rv_is_only_moves(&moves, next);
    const bool is_first = !rv_paste_is_open(paste);
    RvGame onward = *rv_paste_game(paste);
    const bool opens =
        rv_opens_game(moves.items, moves.count) &&
        (is_first || rv_count_legal(&onward, moves.items, moves.count) < moves.count);
    // A line such as "R1 Ann vs Bo" or "R2 f5" has no other meaning, but among moves r3 is a slip.
    if (!opens && !(is_round && (is_first || !paste->telling.stepwise) &&
                    (moves.strays > 0 || rv_opens_game(moves.items + 1, moves.count - 1) ||
                     rv_count_fresh(moves.items, moves.count) > 0))) {
        return false;
    }
    rv_source_skip(text->source, size);
    text->paste->state = text->paste->state == RV_PASTE_OPEN && rv_paste_game(paste)->length > 0
                             ? RV_PASTE_WHOLE
                             : text->paste->state;
    return true;
}

bool rv_read_heading(RvText *text, RvStr line) {
    const size_t size = line.size;
    if (size < AHEAD_BYTES && (has(line, " · ") || has(line, " – ")) &&
        read_own_heading(text, size)) {
        return true;
    }
    return read_round(text, rv_source_text(text->source, 0, size)) ||
           read_score_line(text, rv_source_text(text->source, 0, size)) ||
           (size < AHEAD_BYTES && read_pairing(text, rv_source_text(text->source, 0, size)));
}
