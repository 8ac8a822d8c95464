// Random games and positions in every shape: each reads as itself, and once damaged in a way that
// the rules or its own labels reveal, none reads as another game in silence. SHAPE_ROUNDS=20000
// runs it for longer.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/reading.h"
#include "support/shapes.h"

enum { ROUNDS = 120, TEXT_BYTES = 16 * 1024, MOST_SHOWN = 4 };

typedef struct {
    const Shape *shape;
    RvRecord record;
    // Writing from the same seed gives the same style.
    uint64_t seed;
    RvRandom random;
    Writing writing;
    char text[TEXT_BYTES];
    bool has_lost_line;
    int failures;
} Trial;

typedef struct {
    const Trial *trial;
    int count;
    bool is_same;
    bool has_remark;
} Outcome;

static int rounds(void) {
    const char *given = getenv("SHAPE_ROUNDS");
    return given != NULL ? (int)strtol(given, NULL, 10) : ROUNDS;
}

static void pick_game(Trial *trial, RvRandom *random) {
    static const char *const NAMES[] = {"Ann", "Bo Lee", "민수", "Оля", "Mira2", "Zoë", "佐藤"};
    RvGame *game = &trial->record.game;
    const int length =
        rv_random_below(random, 3) == 0 ? RV_MAX_MOVES : 3 + rv_random_below(random, 50);
    rv_record_init(&trial->record, rv_standard_start());
    while (game->length < length && !rv_game_is_over(game)) {
        rv_game_play(game, random_square(random, rv_game_moves(game)));
    }
    for (int side = RV_BLACK; side <= RV_WHITE; side++) {
        rv_name_set(&trial->record.names[side],
                    rv_str(NAMES[rv_random_below(random, RV_COUNT(NAMES))]));
    }
    trial->seed = rv_random_next(random);
}

static void write_text(Trial *trial, int damaged_move, const char *damage) {
    trial->random = (RvRandom){trial->seed};
    trial->has_lost_line = false;
    trial->writing = (Writing){.random = &trial->random,
                               .out = RV_BUFFER(trial->text),
                               .record = &trial->record,
                               .damaged_move = damaged_move,
                               .damage = damage};
    write_shape(&trial->writing, trial->shape);
}

static bool compare(void *context, const RvEntry *entry) {
    Outcome *outcome = context;
    const Trial *trial = outcome->trial;
    const RvGame *read = &entry->record.game;
    const RvGame *game = &trial->record.game;
    outcome->count++;
    outcome->has_remark |= entry->problem.key != NULL || entry->note_count > 0;
    // Rarely, a lost move leaves a legal game with a pass in its place, whose number may be
    // skipped.
    outcome->has_remark |= trial->has_lost_line && rv_game_passes(read) > rv_game_passes(game);
    if (trial->shape->is_position) {
        RvPosition position = *rv_game_position(game);
        position.turn = rv_game_is_over(game) ? read->start.turn : position.turn;
        outcome->is_same = read->length == 0 && rv_position_equals(&read->start, &position);
    } else {
        outcome->is_same = read->length == game->length &&
                           rv_position_equals(&read->start, &game->start) &&
                           memcmp(read->moves, game->moves, (size_t)game->length) == 0;
    }
    for (int side = RV_BLACK; side <= RV_WHITE; side++) {
        outcome->is_same &=
            strcmp(entry->record.names[side].text,
                   trial->writing.has_names ? trial->record.names[side].text : "") == 0;
    }
    return true;
}

static void check(Trial *trial, bool is_damaged) {
    Outcome outcome = {.trial = trial};
    read_all(rv_str(trial->text), NULL, (RvSink){compare, &outcome});
    const bool is_same = outcome.count == 1 && outcome.is_same;
    if (!(is_damaged ? is_same || outcome.has_remark : is_same && !outcome.has_remark) &&
        trial->failures++ < MOST_SHOWN) {
        (void)fprintf(stderr, "%s:\n%s\ngave %s\n\n", trial->shape->name, trial->text,
                      full_outline(rv_str(trial->text)));
    }
}

static void for_each_trial(uint64_t seed, void (*try)(Trial *trial, RvRandom *random)) {
    static Trial trial;
    RvRandom random = {seed};
    int failures = 0;
    for (trial.shape = SHAPES; trial.shape < SHAPES + SHAPE_COUNT; trial.shape++) {
        trial.failures = 0;
        for (int round = rounds(); round > 0; round--) {
            pick_game(&trial, &random);
            try(&trial, &random);
        }
        failures += trial.failures;
    }
    assert_int_equal(failures, 0);
}

static void try_clean(Trial *trial, RvRandom *random) {
    (void)random;
    write_text(trial, NO_DAMAGE, NULL);
    check(trial, false);
}

// Whether the moves are still legal without one of them, so that the rules would not miss it.
static bool is_legal_without(const RvGame *game, int lost) {
    RvGame shorter = *game;
    rv_game_seek(&shorter, lost);
    for (int move = lost + 1; move < game->length; move++) {
        if (!rv_game_play(&shorter, game->moves[move])) {
            return false;
        }
    }
    return true;
}

static void try_damaged_move(Trial *trial, RvRandom *random) {
    const RvGame *game = &trial->record.game;
    const int move =
        rv_random_below(random, trial->shape->is_position ? RV_SQUARE_COUNT : game->length);
    const int kind = rv_random_below(random, 3);
    char damage[] = {"jrz"[rv_random_below(random, 3)], (char)('1' + rv_random_below(random, 8)),
                     '\0'};
    if (kind == 1 && !trial->shape->is_position) {
        const int square = random_square(random, ~rv_position_moves(&game->positions[move]));
        damage[0] = (char)('a' + square % 8);
        damage[1] = (char)('1' + square / 8);
    } else if (kind == 2 &&
               (trial->shape->is_position ? game->length < 58 : !is_legal_without(game, move))) {
        damage[0] = '\0';
    }
    write_text(trial, move, damage);
    check(trial, true);
}

// Loses a line or writes it twice. The end of a list could be lost unseen, so it is not the last.
static void try_damaged_line(Trial *trial, RvRandom *random) {
    char *starts[4 * RV_MAX_MOVES];
    int count = 0;
    write_text(trial, NO_DAMAGE, NULL);
    for (char *line = trial->text; line != NULL && count < (int)RV_COUNT(starts);
         line = strchr(line, '\n')) {
        line += count > 0;
        starts[count++] = line;
    }
    if (!trial->writing.is_numbered || count < 5) {
        return;
    }
    // Nothing would show that a heading, and with it the way up, is gone.
    const int line = 2 + rv_random_below(random, count - 4);
    trial->has_lost_line = rv_random_below(random, 2) == 0;
    if (trial->has_lost_line) {
        memmove(starts[line], starts[line + 1], strlen(starts[line + 1]) + 1);
    } else {
        memmove(starts[line + 1], starts[line], strlen(starts[line]) + 1);
    }
    check(trial, true);
}

TEST(each_shape_reads_as_the_clean_game) {
    for_each_trial(1, try_clean);
}

TEST(a_damaged_move_is_never_silent) {
    for_each_trial(2, try_damaged_move);
}

TEST(a_lost_or_doubled_line_is_never_silent) {
    for_each_trial(3, try_damaged_line);
}

RUN_TESTS(cmocka_unit_test(each_shape_reads_as_the_clean_game),
          cmocka_unit_test(a_damaged_move_is_never_silent),
          cmocka_unit_test(a_lost_or_doubled_line_is_never_silent))
