// The Smart Game Format, FF[4] with GM[2].
#pragma once

#include "formats/properties.h"

// Fills the draft that the properties were opened with.
void rv_read_sgf(RvProperties *properties);
bool rv_write_sgf(RvBuffer *out, const RvRecord *record, RvProblem *problem);
