#include "coach/review_json.h"

#include "coach/explain.h"
#include "coach/story.h"
#include "game/opening.h"

static void put_move_number(RvJson *json, const char *key, int number) {
    if (number == 0) {
        rv_json_null(json, key);
    } else {
        rv_json_number(json, key, number);
    }
}

static void put_line(RvJson *json, const char *key, const RvVerdict *verdict, int which) {
    const RvGame *line = &verdict->lines[which];
    const RvEvidence *evidence = &verdict->reason.evidence[which];
    rv_json_array(json, key);
    for (int played = 1; played <= line->length; played++) {
        rv_json_object(json, NULL);
        rv_json_number(json, "square", line->moves[played - 1]);
        rv_json_text(json, "color", rv_color_word(rv_game_mover(line, played - 1)));
        rv_json_board(json, &line->positions[played],
                      played == evidence->played ? evidence->squares : 0);
        rv_json_end_object(json);
    }
    rv_json_end_array(json);
}

static void put_move(RvJson *json, RvVoice voice, const RvReview *review, int move) {
    static const char *const GRADES[] = {"forced", "best", "good", "slip", "mistake"};
    const RvGame *game = &review->record.game;
    const RvVerdict *verdict = &review->verdicts[move];
    rv_json_object(json, NULL);
    rv_json_number(json, "ply", move + 1);
    rv_json_text(json, "color", rv_color_word(rv_game_mover(game, move)));
    rv_json_number(json, "move", game->moves[move]);
    rv_json_number(json, "best", verdict->value.move);
    rv_json_number(json, "loss", verdict->loss);
    rv_json_bool(json, "exact", verdict->value.exact);
    rv_json_bool(json, "hinted", rv_squares_have(review->record.hinted, move));
    rv_json_text(json, "grade", GRADES[verdict->grade]);
    rv_tell_title(voice, verdict);
    rv_json_told(json, "title", voice);
    rv_tell_cost(voice, verdict);
    rv_json_told(json, "cost", voice);
    rv_tell_verdict(voice, verdict);
    rv_json_told(json, "text", voice);
    rv_json_board(json, &game->positions[move], rv_verdict_marks(verdict));
    put_line(json, "playedLine", verdict, rv_played_line(verdict));
    put_line(json, "otherLine", verdict, !rv_played_line(verdict));
    rv_json_end_object(json);
}

static void put_player(RvJson *json, RvVoice voice, const RvReview *review, RvColor color) {
    const RvHighlights highlights = rv_highlights(review, color);
    rv_json_object(json, rv_color_word(color));
    rv_tell_name(voice, &review->record, color);
    rv_json_told(json, "name", voice);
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
        rv_json_number(json, "lead", rv_whole_discs(rv_review_value(review, played)->lead));
        rv_json_bool(json, "exact", rv_review_value(review, played)->exact);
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
