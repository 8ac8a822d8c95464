#include "language.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// How much of the code the tag begins with, in whole parts. A locale writes pt_BR for pt-BR.
static size_t shared_size(const char *tag, const char *code) {
    size_t shared = 0;
    for (size_t at = 0;; at++) {
        if (rv_is_letter(tag[at]) || rv_is_letter(code[at])) {
            if (strncasecmp(tag + at, code + at, 1) != 0) {
                return shared;
            }
        } else if (tag[at] == '\0' || code[at] == '\0') {
            return at;
        } else {
            shared = at;
        }
    }
}

// That of the tag's region if there is one, or else the first of its language.
const RvCatalog *cli_find_catalog(const char *tag) {
    const RvCatalog *best = NULL;
    size_t most = 0;
    for (size_t at = 0; at < CLI_CATALOG_COUNT; at++) {
        const size_t shared = shared_size(tag, CLI_CATALOGS[at].language);
        if (shared > most) {
            best = &CLI_CATALOGS[at];
            most = shared;
        }
    }
    return best;
}

const RvCatalog *cli_locale_catalog(void) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = "";
    for (size_t at = 0; at < RV_COUNT(VARIABLES) && locale[0] == '\0'; at++) {
        const char *value = getenv(VARIABLES[at]);
        locale = value ? value : "";
    }
    const RvCatalog *catalog = cli_find_catalog(locale);
    return catalog ? catalog : cli_find_catalog("en");
}

void cli_put_languages(RvBuffer *out) {
    for (size_t at = 0; at < CLI_CATALOG_COUNT; at++) {
        rv_put(out, at == 0 ? "" : ", ");
        rv_put(out, CLI_CATALOGS[at].language);
    }
}
