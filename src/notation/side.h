// A colour's name in the reader's language.
#pragma once

#include "game/position.h"
#include "text/catalog.h"

static inline RvStr rv_side_name(const RvCatalog *catalog, RvColor color) {
    return rv_message(catalog, color == RV_BLACK ? "side.black" : "side.white");
}
