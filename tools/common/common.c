#include "common.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "rules/moves.h"

void fail(const char *what, const char *why) {
    (void)fprintf(stderr, "%s: %s: %s\n", TOOL_NAME, what, why);
    exit(EXIT_FAILURE);
}

void *allocate(size_t size) {
    void *memory = aligned_alloc(64, (size / 64 + 1) * 64);
    if (memory == NULL) {
        fail("memory", strerror(errno));
    }
    return memset(memory, 0, size);
}

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

RvStr read_whole(const char *path) {
    struct stat status;
    FILE *file = fopen(path, "rb");
    if (file == NULL || stat(path, &status) != 0) {
        fail(path, strerror(errno));
    }
    const size_t size = (size_t)status.st_size;
    char *data = allocate(size);
    if (fread(data, 1, size, file) != size || fclose(file) != 0) {
        fail(path, "cannot be read");
    }
    return (RvStr){data, size};
}

void write_whole(const char *path, const void *data, size_t size) {
    char draft[PATH_SIZE + 8];
    (void)snprintf(draft, sizeof draft, "%s.part", path);
    FILE *file = fopen(draft, "wb");
    if (file == NULL || fwrite(data, 1, size, file) != size || fclose(file) != 0 ||
        rename(draft, path) != 0) {
        fail(path, strerror(errno));
    }
}

RvWeights *load_weights(const char *path) {
    const RvStr file = read_whole(path);
    RvWeights *weights = allocate(sizeof *weights);
    if (rv_weights_load(weights, file.data, file.size) != RV_WEIGHTS_OK) {
        fail(path, "is not a whole weights file of this version");
    }
    free((void *)file.data);
    return weights;
}

RvEngine *open_engine(const RvWeights *weights, size_t table_bytes) {
    const RvEngineSetup setup = {weights, rv_isa_best(), 1, table_bytes};
    return rv_engine_open(allocate(rv_engine_bytes(&setup)), &setup);
}

RvSearchResult search(RvEngine *engine, RvSearchRequest request) {
    rv_engine_start(engine, &request);
    rv_engine_run(engine, 0, UINT64_MAX, 0);
    return *rv_engine_result(engine);
}

Board after_move(Board board, int square) {
    if (square == RV_NO_SQUARE) {
        return (Board){board.other, board.own};
    }
    const RvSquares flips = rv_flips(board.own, board.other, square);
    return (Board){board.other ^ flips, board.own | flips | rv_square_bit(square)};
}
