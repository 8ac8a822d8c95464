#include "pair_file.h"

#include <stdlib.h>

#include "common.h"
#include "notation/transcript.h"

static bool read_line(RvGame *line, RvPosition start, RvStr transcript) {
    RvProblem problem;
    rv_game_init(line, start);
    return rv_transcript_read(line, transcript, &problem) && line->length > 0;
}

static bool read_pair(Pair *pair, RvStr words) {
    int64_t loss = 0;
    RvGame game;
    if (!rv_str_number(rv_str_cut(&words, ' '), 2 * (int64_t)RV_SQUARE_COUNT, &loss) ||
        !read_line(&game, rv_standard_start(), rv_str_cut(&words, ' ')) ||
        !read_line(&pair->lines[RV_WORSE], *rv_game_position(&game), rv_str_cut(&words, ' ')) ||
        !read_line(&pair->lines[RV_BETTER], *rv_game_position(&game), words)) {
        return false;
    }
    pair->loss = (int)loss;
    pair->lines[2] = pair->lines[RV_WORSE];
    return true;
}

Pairs read_pairs(const char *path) {
    const RvStr file = read_whole(path);
    Pairs pairs = {0};
    for (RvStr rest = file; rest.size > 0; pairs.count++) {
        rv_str_cut(&rest, '\n');
    }
    pairs.items = allocate(sizeof(Pair) * (size_t)(pairs.count + 1));
    RvStr rest = file;
    for (Pair *pair = pairs.items; pair < pairs.items + pairs.count; pair++) {
        if (!read_pair(pair, rv_str_cut(&rest, '\n'))) {
            fail(path, "has a line that is not a pair");
        }
        pairs.mistakes += pair->loss > 0;
    }
    if (pairs.mistakes == 0 || pairs.mistakes == pairs.count) {
        fail(path, "needs both mistakes and equally good moves");
    }
    free((void *)file.data);
    return pairs;
}
