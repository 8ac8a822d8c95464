#include "coach/review_json.h"

#include "coach/explain.h"
#include "coach/story.h"
#include "coach/takeaway.h"
#include "game/opening.h"

static void put_move_number(RvJson *json, const char *key, int number) {
    if (number == 0) {
        rv_json_null(json, key);
    } else {
        rv_json_number(json, key, number);
    }
}

void rv_json_verdict(RvJson *json, RvVoice voice, const RvVerdict *verdict) {
    static const char *const GRADES[] = {
        [RV_GRADE_FORCED] = "forced", [RV_GRADE_BEST] = "best",       [RV_GRADE_GOOD] = "good",
        [RV_GRADE_SLIP] = "slip",     [RV_GRADE_MISTAKE] = "mistake",
    };
    const RvGame *line = &verdict->lines[rv_played_line(verdict)];
    rv_json_text(json, "color", rv_color_word(rv_game_mover(line, 0)));
    rv_json_number(json, "move", line->moves[0]);
    rv_json_number(json, "best", verdict->best);
    rv_json_number(json, "loss", verdict->loss);
    rv_json_bool(json, "exact", verdict->exact);
    rv_json_text(json, "grade", GRADES[verdict->grade]);
    rv_tell_title(voice, verdict);
    rv_json_told(json, "title", voice);
    rv_tell_cost(voice, verdict);
    rv_json_told(json, "cost", voice);
    rv_tell_verdict(voice, verdict);
    rv_json_told(json, "text", voice);
    rv_json_board(json, &line->positions[0], RV_NO_MARKS);
    rv_json_lines(json, verdict);
}

static void put_move(RvJson *json, RvVoice voice, const RvReview *review, int move) {
    rv_json_object(json, NULL);
    rv_json_number(json, "ply", move + 1);
    rv_json_bool(json, "hinted", rv_squares_have(review->record.hinted, move));
    rv_json_verdict(json, voice, &review->verdicts[move]);
    rv_json_end_object(json);
}

static void put_takeaway(RvJson *json, const char *key, RvVoice voice, const RvReview *review,
                         RvTakeaway takeaway) {
    if (takeaway.key == NULL) {
        rv_json_null(json, key);
        return;
    }
    rv_json_object(json, key);
    rv_tell_takeaway(voice, review, takeaway);
    rv_json_told(json, "text", voice);
    rv_json_number(json, "ply", takeaway.move + 1);
    rv_json_array(json, "plies");
    for (uint64_t moves = takeaway.moves; moves != 0; moves &= moves - 1) {
        rv_json_number(json, NULL, rv_squares_first(moves) + 1);
    }
    rv_json_end_array(json);
    rv_json_board(json, &review->record.game.positions[takeaway.move], takeaway.marks);
    rv_json_end_object(json);
}

static void put_lessons(RvJson *json, RvVoice voice, const RvReview *review, RvColor color) {
    const RvHighlights highlights = rv_highlights(review, color);
    rv_json_object(json, "lessons");
    put_takeaway(json, "takeaway", voice, review, rv_takeaway(review, color));
    put_takeaway(json, "praise", voice, review, rv_praise(review, color));
    put_move_number(json, "best", highlights.best);
    rv_json_array(json, "costly");
    for (int place = 0; place < RV_MOST_COSTLY && highlights.costly[place] != 0; place++) {
        rv_json_number(json, NULL, highlights.costly[place]);
    }
    rv_json_end_array(json);
    rv_tell_note(voice, review, color);
    rv_json_told(json, "note", voice);
    rv_json_end_object(json);
}

static void put_player(RvJson *json, RvVoice voice, const RvReview *review, RvColor color) {
    rv_json_object(json, rv_color_word(color));
    rv_tell_name(voice, &review->record, color);
    rv_json_told(json, "name", voice);
    if (rv_record_is_computer(&review->record, color)) {
        rv_json_null(json, "lessons");
    } else {
        put_lessons(json, voice, review, color);
    }
    rv_json_end_object(json);
}

void rv_json_review(RvJson *json, RvVoice voice, const RvReview *review) {
    const RvGame *game = &review->record.game;
    const char *opening = rv_opening_key(game, game->length);
    rv_json_number(json, "progress", rv_review_progress(review));
    rv_tell_summary(voice, review);
    rv_json_told(json, "summary", voice);
    rv_json_str(json, "opening", opening != NULL ? rv_message(voice.catalog, opening) : rv_str(""));
    put_move_number(json, "turning", rv_turning_move(review));
    rv_json_array(json, "leads");
    for (int played = 0; played <= game->length; played++) {
        rv_json_object(json, NULL);
        rv_json_number(json, "lead", rv_whole_discs(review->values[played].lead));
        rv_json_bool(json, "exact", review->values[played].exact);
        rv_json_end_object(json);
    }
    rv_json_end_array(json);
    rv_json_array(json, "story");
    for (int first = 1; first <= game->length;) {
        first = rv_tell_stretch(voice, review, first);
        rv_json_told(json, NULL, voice);
    }
    rv_json_end_array(json);
    put_player(json, voice, review, RV_BLACK);
    put_player(json, voice, review, RV_WHITE);
    rv_json_array(json, "moves");
    for (int move = 0; move < game->length; move++) {
        put_move(json, voice, review, move);
    }
    rv_json_end_array(json);
}
