// Trains the engine's weights, or reports on them. docs/engine.md explains the method.
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "report.h"
#include "rounds.h"

const char TOOL_NAME[] = "train";

static const char USAGE[] =
    "Usage: train [--commit ID] [--seed N] [--percent N] [--rounds N] DATA WORK WEIGHTS\n"
    "       train --report POSITIONS DATA WEIGHTS\n"
    "DATA holds wthor/*.wtb and ffo/*.obf. WORK keeps finished work, to go on from;\n"
    "use a new one for other options.\n";

static int misuse(void) {
    (void)fputs(USAGE, stderr);
    return 2;
}

int main(int count, char **words) {
    enum { SEED, PERCENT, ROUNDS, REPORT, COMMIT, OPTION_COUNT };
    static const struct option OPTIONS[] = {
        {"seed", required_argument, NULL, SEED},     {"percent", required_argument, NULL, PERCENT},
        {"rounds", required_argument, NULL, ROUNDS}, {"report", required_argument, NULL, REPORT},
        {"commit", required_argument, NULL, COMMIT}, {0}};
    int64_t values[OPTION_COUNT] = {[SEED] = 1, [PERCENT] = 100};
    const char *commit = "unknown";
    for (int option = 0; (option = getopt_long(count, words, "", OPTIONS, NULL)) != -1;) {
        if (option == COMMIT) {
            commit = optarg;
        } else if (option >= OPTION_COUNT ||
                   !rv_str_number(rv_str(optarg), 100000, &values[option]) || values[option] == 0) {
            return misuse();
        }
    }
    if (count - optind != (values[REPORT] != 0 ? 2 : 3)) {
        return misuse();
    }
    Archive archive = read_archive(words[optind]);
    (void)fprintf(stderr, "%d games to train on, %d held out, %d dropped for a test position\n",
                  archive.training.count, archive.held_out.count, archive.dropped);
    if (values[REPORT] != 0) {
        report(&archive, words[optind + 1], (int)values[REPORT]);
    } else {
        const Training training = {&archive,
                                   words[optind + 1],
                                   commit,
                                   (uint64_t)values[SEED],
                                   (int)values[PERCENT],
                                   (int)values[ROUNDS]};
        (void)mkdir(training.folder, 0777); // if it is missing, the first write says why
        train(&training, words[optind + 2]);
    }
    free_archive(&archive);
    return EXIT_SUCCESS;
}
