#include "coach/opinion.h"

enum { NEAR_MOVES = 5 };

const RvCare RV_CLOSE_LOOK = {
    .position = {.depth = 10,
                 .exact_empties = 16,
                 .end_empties = 24,
                 .end_nodes = 400000,
                 .table_bytes = 1 << 19},
    .near = {.depth = 6, .exact_empties = 14},
    .far = {.depth = 4, .exact_empties = 14},
    .runner_up = {.depth = 4, .table_bytes = 1 << 14},
};

const RvCare RV_GLANCE = {
    .position = {.depth = 3, .exact_empties = 10, .table_bytes = 1 << 14},
    .near = {.depth = 1, .exact_empties = 6},
    .far = {.depth = 1, .exact_empties = 6},
    .runner_up = {.depth = 1, .table_bytes = 1 << 14},
};

bool rv_opinion_run(RvOpinion *opinion, RvProbe *probe, const RvPosition *position,
                    const RvCare *care) {
    RvGame *line = &opinion->line;
    if (!opinion->value.known) {
        if (!rv_probe(probe, &opinion->value, position, care->position)) {
            return false;
        }
        rv_game_init(line, *position);
        rv_game_play(line, opinion->value.move);
    }
    while (line->length < RV_WEIGHED_MOVES - 1 && !rv_game_is_over(line)) {
        RvValue next = {0};
        if (!rv_probe(probe, &next, rv_game_position(line),
                      line->length < NEAR_MOVES ? care->near : care->far)) {
            return false;
        }
        rv_game_play(line, next.move);
    }
    return true;
}

void rv_line_through(RvGame *line, const RvPosition *position, int move, const RvOpinion *after) {
    rv_game_init(line, *position);
    rv_game_play(line, move);
    for (int next = 0; next < after->line.length; next++) {
        rv_game_play(line, after->line.moves[next]);
    }
}

RvPosition rv_position_after(const RvPosition *position, int move) {
    RvGame game;
    rv_game_init(&game, *position);
    rv_game_play(&game, move);
    return *rv_game_position(&game);
}
