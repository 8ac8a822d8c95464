#include "coach/verdict.h"

enum { LEAST_SHOWN_MOVES = 6 };

void rv_judge_start(RvJudge *judge, const RvPosition *position, int move, const RvCare *care) {
    *judge = (RvJudge){.care = care, .position = *position, .move = move};
}

static bool is_forced(const RvJudge *judge) {
    return rv_position_moves(&judge->position) == rv_square_bit(judge->move);
}

// The coach's own move, which is the one that a hint gives.
static bool is_advised(const RvJudge *judge) {
    return judge->before.value.move == judge->move;
}

// The move to set against the played one: the coach's own, or else a clearly weaker runner-up.
static int other_move(const RvJudge *judge) {
    if (!is_advised(judge)) {
        return judge->before.value.move;
    }
    return judge->runner_up.lead >= RV_SLIP_DISCS * RV_DISC ? judge->runner_up.move : RV_NO_SQUARE;
}

static bool search(RvJudge *judge, RvProbe *probe) {
    const RvPosition *position = &judge->position;
    const RvPosition played = rv_position_after(position, judge->move);
    if (!rv_opinion_run(&judge->after, probe, &played, judge->care) ||
        !rv_opinion_run(&judge->before, probe, position, judge->care)) {
        return false;
    }
    if (is_advised(judge) && !is_forced(judge) &&
        !rv_probe_other(probe, &judge->runner_up, position, judge->move, judge->care->runner_up)) {
        return false;
    }
    if (other_move(judge) == RV_NO_SQUARE) {
        return true;
    }
    // Both moves get a search of their own, so that they are measured with the same rule.
    const RvPosition other = rv_position_after(position, other_move(judge));
    return rv_opinion_run(&judge->after_other, probe, &other, judge->care);
}

static RvProspect prospect_of(const RvValue *value, RvColor color) {
    return (RvProspect){rv_whole_discs(rv_lead_of(value, color)), value->exact};
}

static RvGrade grade_of(const RvJudge *judge) {
    const RvVerdict *verdict = &judge->verdict;
    if (verdict->loss == 0) {
        return is_forced(judge) ? RV_GRADE_FORCED : RV_GRADE_BEST;
    }
    if (verdict->loss >= RV_MISTAKE_DISCS) {
        return RV_GRADE_MISTAKE;
    }
    // A small estimated loss may be the engine's own error.
    return verdict->exact || verdict->loss >= RV_SLIP_DISCS ? RV_GRADE_SLIP : RV_GRADE_GOOD;
}

static void weigh(RvJudge *judge) {
    RvVerdict *verdict = &judge->verdict;
    const RvPosition *position = &judge->position;
    const int move = other_move(judge);
    const RvProspect played = prospect_of(&judge->after.value, position->turn);
    // A solved position already says what its best move is worth.
    const bool is_solved = judge->before.value.exact && !is_advised(judge);
    const RvProspect other =
        prospect_of(is_solved ? &judge->before.value : &judge->after_other.value, position->turn);
    // The coach's own move is never blamed, nor ever named as the weaker one.
    verdict->loss = is_advised(judge) ? 0 : rv_max(other.lead - played.lead, 0);
    verdict->best = verdict->loss > 0 ? move : judge->move;
    verdict->exact = judge->before.value.exact && played.exact;
    verdict->grade = grade_of(judge);
    const int line = rv_played_line(verdict);
    verdict->prospects[line] = played;
    rv_line_through(&verdict->lines[line], position, judge->move, &judge->after);
    rv_game_init(&verdict->lines[!line], *position);
    if (verdict->loss > 0 ||
        (is_advised(judge) && move != RV_NO_SQUARE && played.lead - other.lead >= RV_SLIP_DISCS)) {
        verdict->prospects[!line] = other;
        rv_line_through(&verdict->lines[!line], position, move, &judge->after_other);
    }
}

// Far along a line the moves are less sure, so it is shown only as far as its point.
static void cut_to_shown(RvGame *line, const RvFinding *finding) {
    const int point =
        rv_max(finding->evidence[RV_WORSE].played, finding->evidence[RV_BETTER].played);
    if (line->length > RV_LINE_MOVES || !rv_game_is_over(line)) {
        rv_game_seek(line, rv_min(line->length, rv_max(point, LEAST_SHOWN_MOVES)));
        rv_game_truncate(line);
    }
}

bool rv_judge_run(RvJudge *judge, RvProbe *probe) {
    RvVerdict *verdict = &judge->verdict;
    if (!search(judge, probe)) {
        return false;
    }
    weigh(judge);
    if (rv_is_costly(verdict) || rv_margin(verdict) > 0) {
        verdict->reason = rv_find_reason(verdict->lines, verdict->loss + rv_margin(verdict));
    }
    cut_to_shown(&verdict->lines[RV_WORSE], &verdict->reason.finding);
    cut_to_shown(&verdict->lines[RV_BETTER], &verdict->reason.finding);
    return true;
}
