#include "texts/texts.h"

#include "module.h"

enum { INPUT_BYTES = 32 * 1024 };

RvCatalog module_catalogs[MODULE_MOST_LANGUAGES];
static char input[INPUT_BYTES + 1];

RvStr module_input(size_t size) {
    return rv_str_take((RvStr){input, INPUT_BYTES}, size);
}

RvCatalog *module_catalog(RvStr language) {
    for (size_t at = 0; at < MODULE_MOST_LANGUAGES; at++) {
        if (module_catalogs[at].pack_count == 0 ||
            rv_str_is(language, module_catalogs[at].language)) {
            return &module_catalogs[at];
        }
    }
    return NULL;
}

EXPORT("input") char *input_address(void) {
    return input;
}

EXPORT("inputBytes") size_t input_bytes(void) {
    return INPUT_BYTES;
}

// Input: the language. The pack is in memory from `reserve`.
EXPORT("addPack") bool add_pack(size_t size, const char *pack, size_t pack_size) {
    const RvStr language = module_input(size);
    RvCatalog *catalog = module_catalog(language);
    if (catalog == NULL) {
        return false;
    }
    RvBuffer code = RV_BUFFER(catalog->language);
    rv_put_str(&code, language);
    return rv_catalog_add(catalog, (RvStr){pack, pack_size});
}
