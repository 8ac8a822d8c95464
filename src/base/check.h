// Invariants. The checked build stops at one that fails; other builds do not look.
#pragma once

#ifdef RV_CHECKED
#define RV_ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#else
#define RV_ASSERT(condition) ((void)sizeof(condition))
#endif
