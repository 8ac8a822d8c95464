#include "coach/facts.h"

#include "base/str.h"
#include "rules/moves.h"
#include "rules/rules.h"

#define A_COLUMN UINT64_C(0x0101010101010101)
#define H_COLUMN UINT64_C(0x8080808080808080)
#define SIDE_COLUMNS (A_COLUMN | H_COLUMN)

RvSquares rv_around(RvSquares squares) {
    const RvSquares sideways = (squares & ~H_COLUMN) << 1 | (squares & ~A_COLUMN) >> 1;
    return sideways | (squares | sideways) << 8 | (squares | sideways) >> 8;
}

RvSquares rv_risky_squares(const RvPosition *position) {
    return rv_around(rv_empty_squares(position) & RV_CORNERS);
}

RvSquares rv_region(const RvPosition *position, int square) {
    RvSquares region = rv_square_bit(square);
    for (RvSquares before = 0; region != before;) {
        before = region;
        region |= rv_around(region) & rv_empty_squares(position);
    }
    return region;
}

static const RvSquares EDGES[] = {0xff, UINT64_C(0xff) << 56, A_COLUMN, H_COLUMN};

RvSquares rv_edges_through(RvSquares squares) {
    RvSquares found = 0;
    for (size_t at = 0; at < RV_COUNT(EDGES); at++) {
        found |= (EDGES[at] & squares) != 0 ? EDGES[at] : 0;
    }
    return found;
}

RvSquares rv_moves_of(const RvPosition *position, RvColor color) {
    return rv_legal_moves(position->discs[color], position->discs[rv_opponent(color)]);
}

RvSquares rv_safe_moves_of(const RvPosition *position, RvColor color) {
    return rv_moves_of(position, color) & ~rv_risky_squares(position);
}

RvSquares rv_wedges_of(const RvPosition *position, RvColor color) {
    const RvSquares other = position->discs[rv_opponent(color)];
    const RvSquares in_row = other << 1 & other >> 1 & RV_EDGES & ~SIDE_COLUMNS;
    const RvSquares in_column = other << 8 & other >> 8 & SIDE_COLUMNS;
    return rv_moves_of(position, color) & (in_row | in_column);
}

RvSquares rv_frontier_of(const RvPosition *position, RvColor color) {
    return position->discs[color] & rv_around(rv_empty_squares(position));
}

RvSquares rv_unbalanced_of(const RvPosition *position, RvColor color) {
    RvSquares found = 0;
    for (size_t at = 0; at < RV_COUNT(EDGES); at++) {
        const RvSquares own = position->discs[color] & EDGES[at];
        const RvSquares gap = EDGES[at] & ~own & ~RV_CORNERS;
        if ((EDGES[at] & ~rv_empty_squares(position)) == own && (own & RV_CORNERS) == 0 &&
            rv_squares_count(gap) == 1 && (gap & rv_around(RV_CORNERS)) != 0) {
            found |= own;
        }
    }
    return found;
}

RvSquares rv_diagonals_of(const RvPosition *position, RvColor color) {
    static const RvSquares DIAGONALS[] = {0x8040201008040201U, 0x0102040810204080U};
    RvSquares found = 0;
    for (size_t at = 0; at < RV_COUNT(DIAGONALS); at++) {
        const RvSquares own = position->discs[color] & DIAGONALS[at];
        if ((position->discs[rv_opponent(color)] & DIAGONALS[at]) == 0 &&
            (own & rv_risky_squares(position)) != 0) {
            found |= own;
        }
    }
    return found;
}

RvSquares rv_stable_of(const RvPosition *position, RvColor color) {
    return RV_RULES_BASELINE.stable_discs(position->discs[color],
                                          position->discs[rv_opponent(color)]);
}
