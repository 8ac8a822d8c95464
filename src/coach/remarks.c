#include "coach/remarks.h"

#include "coach/explain.h"
#include "coach/facts.h"
#include "coach/hint.h"
#include "coach/story.h"
#include "rules/moves.h"

RvSquares rv_tell_ahead(RvVoice voice, const RvGame *game, const RvValue *value) {
    const RvSquares *discs = rv_game_position(game)->discs;
    if (rv_game_is_over(game)) {
        rv_tell_result(voice, game);
        return 0;
    }
    const int standing = rv_standing(value);
    const RvColor leader = standing > 0 ? RV_BLACK : RV_WHITE;
    const char *key = value->exact ? "coach.ahead.drawn" : "coach.ahead.even";
    if (standing != 0) {
        key = value->exact ? "coach.ahead.exact" : "coach.ahead.about";
    }
    rv_tell(voice, key, leader, RV_ARGS(RV_NUMBER("n", rv_whole_discs(rv_lead_of(value, leader)))));
    if (standing != 0 &&
        rv_squares_count(discs[leader]) < rv_squares_count(discs[rv_opponent(leader)])) {
        rv_tell(voice, "coach.ahead.fewer-discs", leader, RV_NO_ARGS);
    }
    return 0;
}

RvSquares rv_tell_look(RvVoice voice, const RvGame *game, const RvValue *value) {
    const RvPosition *position = rv_game_position(game);
    if (rv_game_is_over(game)) {
        rv_tell(voice, "coach.chat.over", position->turn, RV_NO_ARGS);
        return 0;
    }
    const RvIdea idea = rv_idea_of(position, value->move);
    rv_tell(voice, "coach.chat.turn", position->turn, RV_NO_ARGS);
    rv_tell_idea(voice, position, idea);
    if (idea.lesson_key != NULL) {
        rv_tell(voice, idea.lesson_key, position->turn, RV_NO_ARGS);
    }
    return idea.marks;
}

// The other side's discs that run in a straight line from beside the square.
static RvSquares runs_from(RvSquares other, int square) {
    RvSquares runs = 0;
    for (int direction = 0; direction < 9; direction++) {
        const int across = direction % 3 - 1;
        const int down = direction / 3 - 1;
        for (int column = square % 8 + across, row = square / 8 + down;
             column >= 0 && column < 8 && row >= 0 && row < 8 &&
             rv_squares_have(other, row * 8 + column);
             column += across, row += down) {
            runs |= rv_square_bit(row * 8 + column);
        }
    }
    return runs;
}

RvSquares rv_tell_why(RvVoice voice, const RvGame *game, int square) {
    const RvPosition *position = rv_game_position(game);
    const RvSquares other = position->discs[rv_opponent(position->turn)];
    const char *key = "coach.why.taken";
    RvSquares marks = 0;
    if (rv_game_is_over(game)) {
        key = "coach.chat.over";
    } else if (rv_squares_have(rv_game_moves(game), square)) {
        key = "coach.why.legal";
        marks = rv_flips(position->discs[position->turn], other, square);
    } else if (rv_squares_have(rv_empty_squares(position), square)) {
        marks = runs_from(other, square);
        key = marks != 0 ? "coach.why.open-ended" : "coach.why.apart";
    }
    rv_tell(voice, key, position->turn,
            RV_ARGS(RV_TEXT("square", rv_square_word(square)),
                    RV_NUMBER("n", rv_squares_count(marks))));
    return marks | rv_square_bit(square);
}

RvSquares rv_tell_safe(RvVoice voice, const RvGame *game) {
    const RvSquares black = rv_stable_of(rv_game_position(game), RV_BLACK);
    const RvSquares white = rv_stable_of(rv_game_position(game), RV_WHITE);
    if (rv_game_is_over(game)) {
        rv_tell(voice, "coach.chat.over", RV_BLACK, RV_NO_ARGS);
        return 0;
    }
    const char *key = black != 0 && white != 0 ? "coach.safe.some" : "coach.safe.one-side";
    rv_tell(voice, (black | white) != 0 ? key : "coach.safe.none", black != 0 ? RV_BLACK : RV_WHITE,
            RV_ARGS(RV_NUMBER("n", rv_squares_count(black | white)),
                    RV_NUMBER("black", rv_squares_count(black)),
                    RV_NUMBER("white", rv_squares_count(white))));
    rv_tell(voice, (black | white) != 0 ? "coach.lesson.stable" : "coach.lesson.corner", RV_BLACK,
            RV_NO_ARGS);
    return black | white;
}

RvSquares rv_tell_last(RvVoice voice, const RvVerdict *verdict) {
    const int line = rv_played_line(verdict);
    const RvEvidence *evidence = &verdict->reason.evidence[line];
    const int move = verdict->lines[line].moves[0];
    rv_tell(voice, "coach.chat.played", rv_game_mover(verdict->lines, 0),
            RV_ARGS(RV_TEXT("square", rv_square_word(move))));
    if (verdict->grade >= RV_GRADE_SLIP) {
        rv_tell(voice, verdict->value.exact ? "coach.chat.cost" : "coach.chat.cost-about", RV_BLACK,
                RV_ARGS(RV_NUMBER("n", verdict->loss)));
    }
    rv_tell_verdict(voice, verdict);
    // A count is shown by itself, so that the marks can be counted.
    if (evidence->played == 1 && verdict->reason.kind >= RV_REASON_GAINS_STABLE) {
        return evidence->squares;
    }
    return rv_verdict_marks(verdict) | rv_square_bit(move) | rv_square_bit(verdict->value.move);
}
