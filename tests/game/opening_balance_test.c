#include "engine/helpers.h"

#include "game/opening_lines.h"

// In eighths of a disc, for either side.
static int lead_in(RvSearchRequest board) {
    board.depth = 5;
    return abs(search(engine_for(rv_isa_best()), board).score);
}

// The table comes from deeper searches, so this one may differ by a few discs.
TEST(a_search_finds_the_balanced_starts_even_and_random_ones_not) {
    RvRandom random = {1};
    int total = 0;
    int random_total = 0;
    for (int index = 0; index < RV_BALANCED_COUNT; index++) {
        const RvPosition start = rv_opening_position(rv_balanced_line(index).moves);
        const int lead = lead_in(
            (RvSearchRequest){.own = start.discs[RV_BLACK], .other = start.discs[RV_WHITE]});
        assert_in_range(lead, 0, 6 * RV_DISC);
        total += lead;
        random_total += lead_in(random_position(&random, 60 - RV_BALANCED_MOVES));
    }
    assert_in_range(total / RV_BALANCED_COUNT, 0, 2 * RV_DISC);
    assert_true(random_total > 4 * total);
}

RUN_TESTS(cmocka_unit_test(a_search_finds_the_balanced_starts_even_and_random_ones_not))
