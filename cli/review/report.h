// A review on the terminal, for people and for programs.
#pragma once

#include "cli.h"
#include "coach/review.h"

void cli_print_review(const Cli *cli, const RvReview *review, bool every_move);

// One line a move. `game` is the game's number in the input, from 1.
void cli_print_review_json(const Cli *cli, const RvReview *review, int64_t game);
