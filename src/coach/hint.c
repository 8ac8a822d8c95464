#include "coach/hint.h"

#include "coach/facts.h"
#include "game/game.h"

const RvEffort RV_HINT_EFFORT = {
    .depth = 9, .exact_empties = 14, .end_empties = 20, .end_nodes = 200000};

static RvPosition after(const RvPosition *position, int move) {
    RvGame game;
    rv_game_init(&game, *position);
    rv_game_play(&game, move);
    return *rv_game_position(&game);
}

// How the best move stands among all the moves.
typedef struct {
    RvSquares give_corner;
    int fewest_replies, most_replies;
    int most_stable;
    int least_frontier, most_frontier;
} Survey;

static Survey survey(const RvPosition *position) {
    Survey all = {.fewest_replies = RV_SQUARE_COUNT, .least_frontier = RV_SQUARE_COUNT};
    for (RvSquares moves = rv_position_moves(position); moves != 0; moves &= moves - 1) {
        const RvPosition next = after(position, rv_squares_first(moves));
        const RvSquares replies = rv_moves_of(&next, rv_opponent(position->turn));
        const int frontier = rv_squares_count(rv_frontier_of(&next, position->turn));
        all.give_corner |= (replies & RV_CORNERS) != 0 ? moves & -moves : 0;
        all.fewest_replies = rv_min(all.fewest_replies, rv_squares_count(replies));
        all.most_replies = rv_max(all.most_replies, rv_squares_count(replies));
        all.most_stable =
            rv_max(all.most_stable, rv_squares_count(rv_stable_of(&next, position->turn)));
        all.least_frontier = rv_min(all.least_frontier, frontier);
        all.most_frontier = rv_max(all.most_frontier, frontier);
    }
    return all;
}

static RvIdea idea(const char *key, const char *lesson_key) {
    return (RvIdea){.idea_key = key, .lesson_key = lesson_key};
}

// Left and right would be wrong for a player across the table, so a corner names the quarter.
static RvIdea quarter_of(const RvPosition *position, int square) {
    const bool early = rv_squares_count(rv_empty_squares(position)) > 44;
    const int right = square % 8 / 4;
    const int low = square / 32;
    return (RvIdea){.idea_key = "coach.idea.quarter",
                    .lesson_key = early ? "coach.lesson.small" : "coach.lesson.gives-corner",
                    .corner = 56 * low + 7 * right,
                    .marks = UINT64_C(0x0f0f0f0f) << (32 * low + 4 * right)};
}

RvIdea rv_idea_of(const RvPosition *position, int best) {
    enum { CLEAR_GAP = 2, MANY_STABLE = 3 };
    const RvColor us = position->turn;
    const RvSquares moves = rv_position_moves(position);
    const RvPosition next = after(position, best);
    const Survey all = survey(position);
    const int replies = rv_squares_count(rv_moves_of(&next, rv_opponent(us)));
    const int stable = rv_squares_count(rv_stable_of(&next, us));
    if (moves == rv_square_bit(best)) {
        return idea("coach.idea.forced", NULL);
    }
    if (rv_position_handicap(position) == 0) {
        return idea("coach.idea.any", "coach.lesson.small");
    }
    if (rv_squares_have(RV_CORNERS, best)) {
        return idea("coach.idea.corner", "coach.lesson.corner");
    }
    if (replies == 0 && all.most_replies > 0) {
        return idea("coach.idea.pass", "coach.lesson.pass");
    }
    if (rv_squares_have(rv_wedges_of(position, us), best)) {
        return idea("coach.idea.wedge", "coach.lesson.wedge");
    }
    if (stable == all.most_stable &&
        stable >= rv_squares_count(rv_stable_of(position, us)) + MANY_STABLE) {
        return idea("coach.idea.stable", "coach.lesson.stable");
    }
    if (rv_region(position, best) == rv_square_bit(best)) {
        return idea("coach.idea.hole", "coach.lesson.region");
    }
    if (!rv_squares_have(all.give_corner, best) &&
        2 * rv_squares_count(all.give_corner) >= rv_squares_count(moves)) {
        return (RvIdea){"coach.idea.guard", "coach.lesson.gives-corner", .marks = all.give_corner};
    }
    if (replies == all.fewest_replies && replies + CLEAR_GAP <= all.most_replies) {
        return (RvIdea){"coach.idea.few-replies", "coach.lesson.their-moves", .count = replies};
    }
    if (rv_squares_count(rv_frontier_of(&next, us)) == all.least_frontier &&
        all.least_frontier + CLEAR_GAP <= all.most_frontier) {
        return idea("coach.idea.quiet", "coach.lesson.wall");
    }
    return quarter_of(position, best);
}

void rv_tell_idea(RvVoice voice, const RvPosition *position, RvIdea idea) {
    rv_tell(voice, idea.idea_key, position->turn,
            RV_ARGS(RV_NUMBER("n", idea.count), RV_TEXT("square", rv_square_word(idea.corner))));
}
