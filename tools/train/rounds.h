// Training from nothing, in rounds: play with the latest weights, then fit new ones.
#pragma once

#include "archive.h"

typedef struct {
    const Archive *archive;
    const char *folder; // keeps every finished piece of work, so a run goes on where it stopped
    const char *commit; // of the source that the trainer was built from
    uint64_t seed;
    int percent; // of the full number of games
    int rounds;  // how many to run; 0 for all
} Training;

// Also leaves run.json in the folder, which says what was done.
void train(const Training *training, const char *out_path);
