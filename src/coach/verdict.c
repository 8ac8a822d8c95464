#include "coach/verdict.h"

// Until the moves are weighed, the played one has the first line.
enum { PLAYED, OTHER };

void rv_judge_start(RvJudge *judge, const RvPosition *position, int move, RvEffort effort,
                    RvEffort side_effort) {
    *judge = (RvJudge){.effort = effort, .side_effort = side_effort};
    judge->verdict.reason.square = RV_NO_SQUARE;
    rv_game_init(&judge->verdict.lines[PLAYED], *position);
    rv_game_init(&judge->verdict.lines[OTHER], *position);
    rv_game_play(&judge->verdict.lines[PLAYED], move);
}

bool rv_line_extend(RvGame *line, RvProbe *probe, RvEffort effort) {
    while (line->length > 0 && line->length < RV_WEIGHED_MOVES && !rv_game_is_over(line)) {
        RvValue next = {0};
        if (!rv_probe(probe, &next, rv_game_position(line), effort)) {
            return false;
        }
        rv_game_play(line, next.move);
    }
    return true;
}

// The move to set against the played one: the engine's choice, or else a clearly weaker runner-up.
static bool find_other(RvJudge *judge, RvProbe *probe) {
    RvGame *lines = judge->verdict.lines;
    const RvPosition *position = &lines->positions[0];
    const int move = lines[PLAYED].moves[0];
    if (rv_position_moves(position) == rv_square_bit(move)) {
        return true;
    }
    if (judge->before.move != move) {
        judge->other = judge->before;
    } else if (!rv_probe_other(probe, &judge->other, position, move, judge->side_effort.depth)) {
        return false;
    } else if (judge->other.lead < RV_SLIP_DISCS * RV_DISC) {
        return true;
    }
    if (lines[OTHER].length == 0) {
        rv_game_play(&lines[OTHER], judge->other.move);
    }
    // Both moves get a search of their own, so that they are measured with the same rule.
    return rv_probe(probe, &judge->after_other, &lines[OTHER].positions[1], judge->effort);
}

static RvGrade grade_of(const RvVerdict *verdict) {
    const RvSquares moves = rv_position_moves(&verdict->lines->positions[0]);
    if (verdict->loss == 0) {
        return rv_squares_count(moves) == 1 ? RV_GRADE_FORCED : RV_GRADE_BEST;
    }
    if (verdict->loss >= RV_MISTAKE_DISCS) {
        return RV_GRADE_MISTAKE;
    }
    // A small estimated loss may be the engine's own error.
    return verdict->value.exact || verdict->loss >= RV_SLIP_DISCS ? RV_GRADE_SLIP : RV_GRADE_GOOD;
}

static void weigh(RvJudge *judge) {
    RvVerdict *verdict = &judge->verdict;
    RvGame *lines = verdict->lines;
    const RvColor us = rv_game_mover(lines, 0);
    // A solved position already says what its best move is worth.
    if (judge->before.exact && judge->before.move != lines[PLAYED].moves[0]) {
        judge->after_other.lead = judge->before.lead;
        judge->after_other.exact = true;
    }
    const int gap =
        !judge->after_other.known
            ? 0
            : rv_whole_discs(rv_lead_of(&judge->after_other, us) - rv_lead_of(&judge->after, us));
    rv_game_play(&lines[PLAYED], judge->after.move);
    if (judge->after_other.known) {
        rv_game_play(&lines[OTHER], judge->after_other.move);
    }
    verdict->loss = rv_max(gap, 0);
    verdict->value = judge->before;
    verdict->value.exact &= judge->after.exact;
    verdict->grade = grade_of(verdict);
    if (gap > 0 || judge->before.move != lines[PLAYED].moves[0]) {
        verdict->value.move = lines[gap > 0 ? OTHER : PLAYED].moves[0];
        verdict->value.lead = gap > 0 ? judge->after_other.lead : judge->after.lead;
    }
    // Nothing beats taking every disc, however early it comes.
    if (lines[PLAYED].positions[1].discs[rv_opponent(us)] == 0) {
        verdict->value = (RvValue){true, true, lines[PLAYED].moves[0], judge->after.lead};
    }
    if (gap <= 0) {
        verdict->margin_exact = judge->after.exact && judge->after_other.exact;
        verdict->margin = -gap < RV_SLIP_DISCS ? 0 : -gap;
        const RvGame played = lines[PLAYED];
        lines[RV_WORSE] = lines[OTHER];
        lines[RV_BETTER] = played;
        if (verdict->margin == 0) {
            rv_game_init(&lines[RV_WORSE], played.start);
        }
    }
    judge->weighed = true;
}

bool rv_judge_run(RvJudge *judge, RvProbe *probe) {
    RvVerdict *verdict = &judge->verdict;
    RvGame *lines = verdict->lines;
    if (!judge->weighed) {
        if (!rv_probe(probe, &judge->after, &lines[PLAYED].positions[1], judge->effort) ||
            !rv_probe(probe, &judge->before, &lines[PLAYED].positions[0], judge->effort) ||
            !find_other(judge, probe)) {
            return false;
        }
        weigh(judge);
    }
    if (!rv_line_extend(&lines[RV_WORSE], probe, judge->side_effort) ||
        !rv_line_extend(&lines[RV_BETTER], probe, judge->side_effort)) {
        return false;
    }
    if (rv_verdict_needs_reason(verdict)) {
        verdict->reason = rv_find_reason(lines);
    }
    rv_line_cut_to_shown(&lines[RV_WORSE]);
    rv_line_cut_to_shown(&lines[RV_BETTER]);
    return true;
}
