// The bare engine: `start` a search, `run` it a slice at a time, and read its `result`
// whenever you like. To cancel, stop calling `run`.
#include "exports.h"

#include "engine/built_in.h"
#include "engine/describe.h"
#include "module.h"
#include "notation/board.h"
#include "texts/texts.h"

enum { TABLE_BYTES = 16 << 20 };

RvEngine *module_engine;
static char reply[4096];

// False if there is no memory, or the weights are damaged.
EXPORT("init") bool engine_init(void) {
    RvWeights *weights = module_reserve(sizeof *weights);
    const RvEngineSetup setup = {weights, RV_ISA_BASELINE, 1, TABLE_BYTES};
    void *memory = module_reserve(rv_engine_bytes(&setup));
    if (weights == NULL || memory == NULL || rv_weights_load_built_in(weights) != RV_WEIGHTS_OK) {
        return false;
    }
    module_engine = rv_engine_open(memory, &setup);
    return true;
}

// Input: 64 of X, O and -, and the side to move; false for anything else. A limit of 0 is none.
EXPORT("start")
bool engine_start(size_t size, int depth, uint32_t milliseconds, uint32_t nodes, bool every_move) {
    RvPosition position;
    RvProblem problem = {0};
    if (depth < 0 || !rv_position_read(&position, module_input(size), &problem)) {
        return false;
    }
    rv_engine_start(module_engine,
                    &(RvSearchRequest){.own = position.discs[position.turn],
                                       .other = position.discs[rv_opponent(position.turn)],
                                       .depth = depth,
                                       .milliseconds = milliseconds,
                                       .nodes = nodes,
                                       .every_move = every_move});
    return true;
}

// Searches about `nodes` more nodes, `milliseconds` after the start. True once the search is over.
EXPORT("run") bool engine_run(uint32_t nodes, uint32_t milliseconds) {
    return rv_engine_run(module_engine, 0, nodes, milliseconds);
}

// The best so far, as JSON that ends in NUL.
EXPORT("result") const char *engine_result(void) {
    RvBuffer out = RV_BUFFER(reply);
    rv_put_char(&out, '{');
    rv_put_search_members(&out, rv_engine_result(module_engine));
    rv_put_char(&out, '}');
    return reply;
}

// Drops what earlier searches found, so that the next gives what a fresh module would.
EXPORT("forget") void engine_forget(void) {
    rv_engine_forget(module_engine, TABLE_BYTES);
}
