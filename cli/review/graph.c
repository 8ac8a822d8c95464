#include "review/graph.h"

#include <stdlib.h>

#include "coach/story.h"
#include "output.h"

enum { ROWS = 4, TICK = 10 };

static int lead_after(const RvReview *review, int played) {
    return rv_whole_discs(review->values[played].lead);
}

// The rows stand for 2, 4, 8 or 16 discs each.
static int discs_per_row(const RvReview *review) {
    int step = 2;
    for (int played = 1; played <= review->record.game.length; played++) {
        while (abs(lead_after(review, played)) > ROWS * step) {
            step *= 2;
        }
    }
    return step;
}

// `row` is from 1 up for Black, and from -1 down for White.
static void print_row(const Cli *cli, const RvReview *review, int row, int step) {
    const int sign = row > 0 ? 1 : -1;
    char bars[RV_MAX_MOVES + 1] = {0};
    int width = 0;
    for (int played = 1; played <= review->record.game.length; played++) {
        const RvValue *value = &review->values[played];
        const bool filled =
            rv_standing(value) == sign && abs(lead_after(review, played)) > (abs(row) - 1) * step;
        bars[played - 1] = (char)(!filled ? ' ' : value->exact ? '#' : ':');
        width = filled ? played : width;
    }
    if (abs(row) < ROWS) {
        printf("%4d |%.*s\n", abs(row) * step, width, bars);
        return;
    }
    const RvStr side = rv_side_name(cli->catalog, row > 0 ? RV_BLACK : RV_WHITE);
    printf("%4d |%s %.*s\n", ROWS * step, bars, (int)side.size, side.data);
}

void cli_print_graph(const Cli *cli, const RvReview *review) {
    const int length = review->record.game.length;
    const int step = discs_per_row(review);
    cli_say(cli, stdout, "cli.review.graph", RV_NO_ARGS);
    for (int row = ROWS; row > 0; row--) {
        print_row(cli, review, row, step);
    }
    printf("%4d +", 0);
    for (int played = 1; played <= length; played++) {
        putchar(played == rv_turning_move(review) ? '*' : played % TICK == 0 ? '+' : '-');
    }
    putchar('\n');
    for (int row = -1; row >= -ROWS; row--) {
        print_row(cli, review, row, step);
    }
    printf("      1");
    for (int played = TICK; played <= length; played += TICK) {
        printf("%*d", played == TICK ? TICK - 1 : TICK, played);
    }
    putchar('\n');
}
