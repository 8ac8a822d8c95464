// reversi review: the coach's review of each game.
#include <limits.h>

#include "engine/runner.h"
#include "input.h"
#include "output.h"
#include "review/report.h"

typedef struct {
    const Cli *cli;
    RvEngine *engine;
    int printed;
} Reviewer;

static bool review_game(void *context, const RvEntry *entry) {
    static RvReview review;
    Reviewer *reviewer = context;
    const Cli *cli = reviewer->cli;
    rv_review_whole(&review, reviewer->engine, &entry->record);
    reviewer->printed++;
    if (cli_option(cli, "json") != NULL) {
        cli_print_review_json(cli, &review, entry->number);
    } else {
        (void)fputs(reviewer->printed > 1 ? "\n\n" : "", stdout);
        cli_print_review(cli, &review, cli_option(cli, "all") != NULL);
    }
    // Each takes a second or so, and whoever reads a pipe should not wait for the next.
    return fflush(stdout) == 0;
}

static int run(const Cli *cli) {
    CliRunner runner;
    int status = cli_runner_open(&runner, cli);
    if (status == CLI_OK) {
        Reviewer reviewer = {cli, runner.engine, 0};
        status = cli_read_games(cli, cli->operands, cli->operand_count, review_game, &reviewer);
        cli_runner_close(&runner);
    }
    return status;
}

const CliCommand cli_review = {
    .name = "review",
    .rank = 10,
    .operands = "GAME...",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .summary_key = "cli.review.summary",
    .details_key = "cli.input.details",
    .options = {{"all", NULL, "cli.review.all"}, CLI_JSON_OPTION},
    .run = run,
};
