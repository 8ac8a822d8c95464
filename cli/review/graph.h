// The graph of who was ahead, one column for each move.
#pragma once

#include "cli.h"
#include "coach/review.h"

void cli_print_graph(const Cli *cli, const RvReview *review);
