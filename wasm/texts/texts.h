// For modules that take texts and speak several languages. The page writes a call's arguments into
// `input`, one after another and each ended by NUL, and hands over packs with `addPack`.
#pragma once

#include "text/catalog.h"

enum { MODULE_MOST_LANGUAGES = 32 };

extern RvCatalog module_catalogs[MODULE_MOST_LANGUAGES];

// The first `size` bytes of the input.
RvStr module_input(size_t size);

// That language's catalogue, or else the first that is still empty; NULL if there is neither.
RvCatalog *module_catalog(RvStr language);
