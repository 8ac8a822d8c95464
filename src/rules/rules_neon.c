#include "rules/isa.h"

#ifdef RV_HAS_NEON_PATH
#define RV_KERNEL_NEON
#define RV_KERNEL_NAME RV_RULES_NEON
#include "rules/kernel/entries.h"
#endif
