#include "coach/story.h"

#include "game/result.h"

int rv_standing(const RvValue *value) {
    const int lead = rv_whole_discs(value->lead);
    const int least = value->exact ? 1 : RV_SLIP_DISCS;
    return (lead >= least) - (lead <= -least);
}

static int standing_after(const RvReview *review, int played) {
    return rv_standing(&review->values[played]);
}

static RvColor leader(int standing) {
    return standing > 0 ? RV_BLACK : RV_WHITE;
}

// The move after which the standing never changed.
static int settling_move(const RvReview *review) {
    int played = review->record.game.length;
    const int last = standing_after(review, played);
    while (played > 0 && standing_after(review, played - 1) == last) {
        played--;
    }
    return played;
}

// An estimate can also drift over the line, and then no one move is to blame.
static bool gave_ground(const RvReview *review, int number) {
    const int rise = standing_after(review, number) - standing_after(review, number - 1);
    return rv_review_blames(review, number - 1) &&
           leader(rise) != rv_game_mover(&review->record.game, number - 1);
}

static bool is_computers(const RvReview *review, int number) {
    return rv_record_is_computer(&review->record, rv_game_mover(&review->record.game, number - 1));
}

int rv_turning_move(const RvReview *review) {
    const int number = settling_move(review);
    return number != 0 && gave_ground(review, number) && !is_computers(review, number) ? number : 0;
}

// A best move counts for more the more was at stake, if a beginner can be told why, and if it was
// found without a hint; and then the more moves there were to choose from.
static int merit(const RvReview *review, int move) {
    const RvVerdict *verdict = &review->verdicts[move];
    const RvPosition *position = &review->record.game.positions[move];
    if (verdict->grade != RV_GRADE_BEST || rv_position_handicap(position) == 0) {
        return 0;
    }
    const int worth = rv_margin(verdict) * (verdict->reason.rule != NULL ? 2 : 1);
    const int choices = rv_squares_count(rv_position_moves(position));
    return rv_squares_have(review->record.hinted, move) ? 1 : worth * RV_SQUARE_COUNT + choices;
}

RvHighlights rv_highlights(const RvReview *review, RvColor color) {
    const RvGame *game = &review->record.game;
    const RvVerdict *verdicts = review->verdicts;
    RvHighlights found = {0};
    for (int move = 0; move < game->length; move++) {
        if (rv_game_mover(game, move) != color) {
            continue;
        }
        if (merit(review, move) > 0 &&
            (found.best == 0 || merit(review, move) >= merit(review, found.best - 1))) {
            found.best = move + 1;
        }
        int entry = rv_review_blames(review, move) ? move + 1 : 0;
        for (int place = 0; place < RV_MOST_COSTLY && entry != 0; place++) {
            const int held = found.costly[place];
            if (held == 0 || verdicts[entry - 1].loss > verdicts[held - 1].loss) {
                found.costly[place] = entry;
                entry = held;
            }
        }
    }
    return found;
}

void rv_tell_result(RvVoice voice, const RvGame *game) {
    const RvResult result = rv_game_result(game);
    const char *key = result.outcome == RV_DRAWN ? "coach.result.draw" : "coach.result.unfinished";
    if (result.outcome == RV_WON) {
        key = result.forfeit == RV_NO_FORFEIT ? "coach.result.won"
              : result.forfeit == RV_RESIGNED ? "coach.result.resigned"
                                              : "coach.result.out-of-time";
    }
    rv_tell(voice, key, result.winner,
            RV_ARGS(RV_NUMBER("own", result.discs[result.winner]),
                    RV_NUMBER("other", result.discs[rv_opponent(result.winner)])));
}

void rv_tell_summary(RvVoice voice, const RvReview *review) {
    const RvGame *game = &review->record.game;
    if (game->length == 0) {
        rv_tell(voice, "coach.result.no-moves", RV_BLACK, RV_NO_ARGS);
        return;
    }
    rv_tell_result(voice, game);
    const int turning = settling_move(review);
    const int last = standing_after(review, game->length);
    if (turning == 0) {
        rv_tell(voice, last != 0 ? "coach.turn.always" : "coach.turn.never", leader(last),
                RV_NO_ARGS);
        return;
    }
    const RvArgs args = RV_ARGS(RV_NUMBER("move", turning),
                                RV_TEXT("square", rv_square_word(game->moves[turning - 1])));
    if (gave_ground(review, turning)) {
        rv_tell(voice, last != 0 ? "coach.turn.lost" : "coach.turn.evened",
                rv_game_mover(game, turning - 1), args);
    } else {
        rv_tell(voice, last != 0 ? "coach.turn.slowly" : "coach.turn.even-since", leader(last),
                args);
    }
}

void rv_tell_name(RvVoice voice, const RvRecord *record, RvColor color) {
    if (rv_record_is_computer(record, color)) {
        rv_put_str(voice.out, rv_message(voice.catalog, "player.computer"));
    } else if (voice.you == (int)color) {
        rv_put_str(voice.out, rv_message(voice.catalog, "player.you"));
    } else {
        rv_put_str(voice.out, rv_name_is_empty(&record->names[color])
                                  ? rv_side_name(voice.catalog, color)
                                  : rv_str(record->names[color].text));
    }
}

void rv_tell_note(RvVoice voice, const RvReview *review, RvColor color) {
    if (rv_game_moves_by(&review->record.game, color) == 0) {
        rv_tell(voice, "coach.note.no-moves", color, RV_NO_ARGS);
    } else if (rv_highlights(review, color).costly[0] == 0) {
        rv_tell(voice, "coach.note.no-mistakes", color, RV_NO_ARGS);
    }
}

int rv_tell_stretch(RvVoice voice, const RvReview *review, int first) {
    const int standing = standing_after(review, first);
    const RvColor color = leader(standing);
    const RvValue *peak = &review->values[first];
    int last = first;
    while (last < review->record.game.length && standing_after(review, last + 1) == standing) {
        const RvValue *value = &review->values[++last];
        peak = rv_lead_of(value, color) > rv_lead_of(peak, color) ? value : peak;
    }
    rv_tell(voice, first == last ? "coach.story.move" : "coach.story.moves", color,
            RV_ARGS(RV_NUMBER("first", first), RV_NUMBER("last", last)));
    const char *ahead = peak->exact ? "coach.story.ahead" : "coach.story.ahead-about";
    rv_tell(voice, standing != 0 ? ahead : "coach.story.even", color,
            RV_ARGS(RV_NUMBER("n", rv_whole_discs(rv_lead_of(peak, color)))));
    return last + 1;
}
