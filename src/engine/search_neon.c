#include "rules/isa.h"

#ifdef RV_HAS_NEON_PATH
#define RV_KERNEL_NEON
#define RV_SEARCH_NAME RV_SEARCH_NEON
#include "engine/search/entries.h"
#endif
