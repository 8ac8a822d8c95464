// One game that the shell has parted into several arguments, as in `reversi best f5 d6`.
#pragma once

#include "cli.h"

// Returns whether the arguments are that, and then says what to type.
bool cli_explain_unquoted(const Cli *cli, char *const *arguments, int count);
