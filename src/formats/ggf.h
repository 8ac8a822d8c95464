// The Generic Game Format of the GGS server and NBoard.
#pragma once

#include "formats/properties.h"

// Fills the draft that the properties were opened with.
void rv_read_ggf(RvProperties *properties);
bool rv_write_ggf(RvBuffer *out, const RvRecord *record, RvProblem *problem);
