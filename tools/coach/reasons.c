// Prints how often the coach has a reason in a file of pairs: for big mistakes, which should have
// one, and for equally good moves, which should not.
#include <stdio.h>
#include <stdlib.h>

#include "common.h"
#include "pair_file.h"

const char TOOL_NAME[] = "reasons";

static void print_share(const char *name, int part, int whole) {
    (void)printf("  %s: %.1f%% of %d\n", name, 100.0 * part / whole, whole);
}

int main(int count, char **words) {
    if (count != 2) {
        (void)fputs("Usage: reasons PAIRS\n", stderr);
        return 2;
    }
    const Pairs pairs = read_pairs(words[1]);
    int *by_rule = allocate(RV_RULE_COUNT * sizeof(int));
    int explained = 0;
    int one_way = 0;
    int either_way = 0;
    for (const Pair *pair = pairs.items; pair < pairs.items + pairs.count; pair++) {
        const RvRule *rule = reason_for(&RV_FIT, pair, false).rule;
        if (pair->loss == 0) {
            const int ways = (rule != NULL) + (reason_for(&RV_FIT, pair, true).rule != NULL);
            one_way += ways;
            either_way += ways > 0;
        } else if (rule != NULL) {
            explained++;
            by_rule[rule - RV_RULES]++;
        }
    }
    const int equal = pairs.count - pairs.mistakes;
    print_share("mistakes of 6 discs or more with a reason", explained, pairs.mistakes);
    print_share("pairs of equally good moves with a reason either way", either_way, equal);
    print_share("the same asked one way round, as a review does", one_way, 2 * equal);
    (void)fputs("  the mistakes' reasons:", stdout);
    for (size_t rule = 0; rule < RV_RULE_COUNT; rule++) {
        (void)printf(" %s %d%s", RV_RULES[rule].key, by_rule[rule],
                     rule + 1 < RV_RULE_COUNT ? "," : "\n");
    }
    free(by_rule);
    free(pairs.items);
    return 0;
}
