// What speaks for one line against another, on the whole. Almost any two moves differ in some fact,
// so a fact is a reason only where it lasts and the other facts do not make up for it.
#pragma once

#include "coach/opinion.h"

enum { RV_WORSE, RV_BETTER };

typedef enum {
    RV_PART_CORNERS,
    RV_PART_EDGES,
    RV_PART_STABLE,
    RV_PART_ROOM, // moves to choose from, and few discs on the outside
    RV_PART_COUNT,
} RvPart;

// The less plain a fact, the clearer the balance must be.
typedef enum { RV_PLAIN, RV_COUNTED, RV_DISTANT, RV_CLARITY_COUNT } RvClarity;

// A fact has a weight for each span of a line and each stage of the game.
enum { RV_TERMS = 16, RV_FAR_SPAN = 2, RV_SPANS = 3, RV_STAGES = 4 };

typedef struct {
    int values[RV_TERMS][RV_SPANS][RV_STAGES];
} RvTerms;

typedef struct {
    RvTerms weights;
    int least[RV_CLARITY_COUNT];
} RvFit;

// Written by `make fit-coach`.
extern const RvFit RV_FIT;

// In points, for the side that moves first: how much more it has of each in the better line.
typedef struct {
    int total;
    int parts[RV_PART_COUNT]; // over the moves that can be shown
} RvBalance;

const char *rv_term_name(int term);

// What the weights are multiplied by. The lines are those of rv_find_reason.
RvTerms rv_terms(const RvGame lines[2]);

RvBalance rv_balance(const RvFit *fit, const RvGame lines[2]);

// Whether the facts together favour the better line by `least` points, which never holds both ways
// round, and the `parts`, one bit each, give enough of the points in the moves shown to be named.
bool rv_balance_rests_on(RvBalance balance, unsigned parts, int least);
