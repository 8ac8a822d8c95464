// How a game stands, in the few words that a list of games has room for.
#pragma once

#include "game/record.h"
#include "text/catalog.h"

void rv_put_standing(RvBuffer *out, const RvCatalog *catalog, const RvRecord *record);
