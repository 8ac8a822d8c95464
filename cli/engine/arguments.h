// The arguments of a protocol's command, checked against its usage before the command runs.
//
// A usage is the command's name in lower case, and then a word for each argument, as in
// "time_left COLOR N N". COLOR is a side, N a count and DECIMAL any number. A word in square
// brackets may be left out, one that ends in dots takes the rest of the line, and any other takes
// one word as it is.
#pragma once

#include "game/position.h"
#include "text/catalog.h"

enum { CLI_MAX_NUMBERS = 3 };

typedef struct {
    RvColor color;
    int64_t numbers[CLI_MAX_NUMBERS];
    int number_count;
    RvStr text;
} CliArguments;

// Whether `line` begins with the usage's name, which is then taken off it.
bool cli_take_name(const char *usage, RvStr *line);

// Reads what follows the name. If that does not fit, it says why in `complaint` and returns false.
bool cli_read_arguments(const char *usage, RvStr rest, CliArguments *arguments,
                        const RvCatalog *catalog, RvBuffer *complaint);

// Takes a sign, an exponent, and a point or the comma that some locales write for it.
bool cli_read_decimal(RvStr text, double *number);
