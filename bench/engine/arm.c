// One search on 64-bit Arm Linux, with no C library, for arm.ts to run under an emulator. ISA, OWN,
// OTHER and DEPTH are defined when it is compiled. It writes the nodes and the score, 8 bytes each.
#include "engine/built_in.h"
#include "engine/engine.h"

#ifdef __aarch64__
enum { WRITE = 64, EXIT = 93, TABLE_BYTES = 1 << 20 };

void *memcpy(void *to, const void *from, size_t size) {
    for (size_t at = 0; at < size; at++) {
        ((char *)to)[at] = ((const char *)from)[at];
    }
    return to;
}

void *memset(void *to, int byte, size_t size) {
    for (size_t at = 0; at < size; at++) {
        ((char *)to)[at] = (char)byte;
    }
    return to;
}

int memcmp(const void *left, const void *right, size_t size) {
    int order = 0;
    for (size_t at = 0; at < size && order == 0; at++) {
        order = ((const unsigned char *)left)[at] - ((const unsigned char *)right)[at];
    }
    return order;
}

static void call_linux(long number, long first, const void *second, long third) {
    register long x8 __asm__("x8") = number;
    register long x0 __asm__("x0") = first;
    register const void *x1 __asm__("x1") = second;
    register long x2 __asm__("x2") = third;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2) : "memory");
}

void _start(void) {
    static RvWeights weights;
    static _Alignas(64) char memory[4 * TABLE_BYTES];
    const RvEngineSetup setup = {&weights, ISA, 1, TABLE_BYTES};
    if (rv_weights_load_built_in(&weights) != RV_WEIGHTS_OK ||
        rv_engine_bytes(&setup) > sizeof memory) {
        call_linux(EXIT, 1, NULL, 0);
    }
    RvEngine *engine = rv_engine_open(memory, &setup);
    rv_engine_start(engine, &(RvSearchRequest){.own = OWN, .other = OTHER, .depth = DEPTH});
    rv_engine_run(engine, 0, UINT64_MAX, 0);
    const RvSearchResult *result = rv_engine_result(engine);
    const int64_t found[] = {(int64_t)result->nodes, result->score};
    call_linux(WRITE, 1, found, sizeof found);
    call_linux(EXIT, 0, NULL, 0);
}
#endif
