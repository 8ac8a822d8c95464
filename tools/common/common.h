// What the tools share. They are for maintainers: they speak English, and stop at the first thing
// that goes wrong.
#pragma once

#include "base/random.h"
#include "base/str.h"
#include "engine/engine.h"

typedef struct {
    RvSquares own, other;
} Board;

enum { PATH_SIZE = 4096 };

// Each tool defines it.
extern const char TOOL_NAME[];

_Noreturn void fail(const char *what, const char *why);

// Zeroed, and aligned for the engine.
void *allocate(size_t size);

bool file_exists(const char *path);
// The caller frees `data`.
RvStr read_whole(const char *path);
// The file appears whole or not at all, so a run can be stopped at any moment.
void write_whole(const char *path, const void *data, size_t size);

// The caller frees both.
RvWeights *load_weights(const char *path);
RvEngine *open_engine(const RvWeights *weights, size_t table_bytes);

RvSearchResult search(RvEngine *engine, RvSearchRequest request);

// The board after a move, as the other side sees it; RV_NO_SQUARE is a pass.
Board after_move(Board board, int square);
