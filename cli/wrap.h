// Long lines on standard output. They are broken only on a terminal; a pipe gets each whole.
#pragma once

#include "base/str.h"

// In columns of a terminal.
int cli_width_of(RvStr text);

// What goes on to further lines is indented by `indent`.
void cli_print_wrapped(RvStr line, int indent);
