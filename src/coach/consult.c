#include "coach/consult.h"

#include "coach/hint.h"
#include "coach/remarks.h"
#include "coach/review_json.h"
#include "notation/transcript.h"

enum { REVIEW, HINT, MOVE, AHEAD, LOOK, LAST, WHY, SAFE };
static const char *const QUESTIONS[] = {"review", "hint", "move", "ahead",
                                        "look",   "last", "why",  "safe"};

enum { SMALL_TABLE_BYTES = 1 << 20, PROGRESS_STEP = 10 };

static bool is_same_line(const RvGame *left, const RvGame *right) {
    bool same = rv_position_equals(&left->start, &right->start) && left->length == right->length;
    for (int move = 0; same && move < left->length; move++) {
        same = left->moves[move] == right->moves[move];
    }
    return same;
}

static void ask_review(RvConsult *consult, RvEngine *engine) {
    RvReview *review = &consult->review;
    consult->reported_progress = 0;
    if (rv_review_progress(review) == 100 &&
        is_same_line(&review->record.game, &consult->record.game)) {
        rv_review_take_record(review, &consult->record);
    } else {
        rv_probe_open(&consult->probe, engine, RV_REVIEW_TABLE_BYTES);
        rv_review_start(review, &consult->record);
    }
}

static bool ask_move(RvConsult *consult, RvEngine *engine, RvStr argument) {
    int64_t level = 0;
    int64_t seed = 0;
    if (!rv_str_number(rv_str_cut(&argument, ' '), RV_LEVEL_COUNT, &level) || level == 0 ||
        !rv_str_number(argument, UINT32_MAX, &seed)) {
        return false;
    }
    rv_opponent_start(&consult->opponent, engine, rv_game_position(&consult->record.game),
                      (int)level, (uint64_t)seed);
    return true;
}

// In practice alone, "my last move" is the person's. -1 where there is none.
static int last_move(const RvRecord *record) {
    int move = rv_game_played(&record->game) - 1;
    while (move >= 0 && rv_record_is_computer(record, rv_game_mover(&record->game, move))) {
        move--;
    }
    return move;
}

bool rv_consult_ask(RvConsult *consult, RvEngine *engine, RvStr question, const RvRecord *record) {
    const RvGame *game = &record->game;
    RvStr argument = question;
    consult->question = rv_str_choice(rv_str_cut(&argument, ' '), QUESTIONS, RV_COUNT(QUESTIONS));
    consult->record = *record;
    consult->value = (RvValue){0};
    switch (consult->question) {
    case REVIEW:
        ask_review(consult, engine);
        return true;
    case MOVE:
        return !rv_game_is_over(game) && ask_move(consult, engine, argument);
    case WHY:
        consult->square = rv_square_read(argument);
        return consult->square != RV_NO_SQUARE;
    case LAST:
        if (last_move(record) >= 0) {
            rv_judge_start(&consult->judge, &game->positions[last_move(record)],
                           game->moves[last_move(record)], RV_REVIEW_EFFORT, RV_LINE_EFFORT);
        }
        break;
    default:
        break;
    }
    rv_probe_open(&consult->probe, engine, SMALL_TABLE_BYTES);
    return consult->question >= 0 && (consult->question != HINT || !rv_game_is_over(game));
}

static RvThought think_about_review(RvConsult *consult) {
    if (rv_review_run(&consult->review, &consult->probe)) {
        return RV_ANSWERED;
    }
    const int progress = rv_review_progress(&consult->review);
    if (progress < consult->reported_progress + PROGRESS_STEP) {
        return RV_THINKING;
    }
    consult->reported_progress = progress;
    return RV_SHARPER;
}

RvThought rv_consult_think(RvConsult *consult, uint32_t nodes) {
    const RvPosition *position = rv_game_position(&consult->record.game);
    bool done = true;
    consult->probe.nodes_left = nodes;
    switch (consult->question) {
    case REVIEW:
        return think_about_review(consult);
    case MOVE:
        done = rv_opponent_run(&consult->opponent, nodes);
        break;
    case HINT:
    case LOOK:
        done = rv_probe(&consult->probe, &consult->value, position, RV_HINT_EFFORT);
        break;
    case AHEAD:
        done = rv_probe(&consult->probe, &consult->value, position, RV_REVIEW_EFFORT);
        break;
    case LAST:
        done = last_move(&consult->record) < 0 || rv_judge_run(&consult->judge, &consult->probe);
        break;
    default:
        break;
    }
    return done ? RV_ANSWERED : RV_THINKING;
}

static void put_hint(RvJson *json, RvVoice voice, const RvConsult *consult) {
    const RvPosition *position = rv_game_position(&consult->record.game);
    const int best = consult->value.move;
    rv_json_number(json, "square", best);
    rv_tell_idea(voice, position, rv_idea_of(position, best));
    rv_json_told(json, "idea", voice);
    rv_tell(voice, "coach.idea.square", position->turn,
            RV_ARGS(RV_TEXT("square", rv_square_word(best))));
    rv_json_told(json, "where", voice);
}

static void put_remark(RvJson *json, RvVoice voice, const RvConsult *consult) {
    const RvGame *game = &consult->record.game;
    const RvPosition *shown = rv_game_position(game);
    RvSquares marks = 0;
    if (consult->question == AHEAD) {
        marks = rv_tell_ahead(voice, game, &consult->value);
    } else if (consult->question == LOOK) {
        marks = rv_tell_look(voice, game, &consult->value);
    } else if (consult->question == WHY) {
        marks = rv_tell_why(voice, game, consult->square);
    } else if (consult->question == SAFE) {
        marks = rv_tell_safe(voice, game);
    } else if (last_move(&consult->record) < 0) {
        rv_tell(voice, "coach.chat.no-move", shown->turn, RV_NO_ARGS);
    } else {
        marks = rv_tell_last(voice, &consult->judge.verdict);
        shown = &game->positions[last_move(&consult->record) + 1];
    }
    rv_json_told(json, "text", voice);
    rv_json_board(json, shown, marks);
}

void rv_put_answer(RvBuffer *out, const RvCatalog *catalog, const RvConsult *consult) {
    char memory[RV_COACH_TEXT_BYTES];
    RvBuffer text = RV_BUFFER(memory);
    const RvVoice voice = {&text, catalog};
    RvJson json = {.out = out};
    rv_json_object(&json, NULL);
    if (consult->question == REVIEW) {
        rv_json_review(&json, voice, &consult->review);
    } else if (consult->question == MOVE) {
        rv_json_number(&json, "square", consult->opponent.move);
    } else if (consult->question == HINT) {
        put_hint(&json, voice, consult);
    } else {
        put_remark(&json, voice, consult);
    }
    rv_json_end_object(&json);
}
