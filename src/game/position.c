#include "game/position.h"

#include "base/random.h"
#include "rules/moves.h"

enum { A1 = 0, H1 = 7, D4 = 27, E4 = 28, D5 = 35, E5 = 36, A8 = 56, H8 = 63 };

RvPosition rv_standard_start(void) {
    return (RvPosition){
        .discs = {rv_square_bit(D5) | rv_square_bit(E4), rv_square_bit(D4) | rv_square_bit(E5)},
        .turn = RV_BLACK,
    };
}

RvPosition rv_handicap_start(int corners) {
    static const int ORDER[RV_MAX_HANDICAP] = {A1, H8, H1, A8};
    RvPosition position = rv_standard_start();
    for (int at = 0; at < corners && at < RV_MAX_HANDICAP; at++) {
        position.discs[RV_BLACK] |= rv_square_bit(ORDER[at]);
        position.turn = RV_WHITE;
    }
    return position;
}

int rv_position_handicap(const RvPosition *position) {
    for (int corners = 0; corners <= RV_MAX_HANDICAP; corners++) {
        const RvPosition start = rv_handicap_start(corners);
        if (rv_position_equals(position, &start)) {
            return corners;
        }
    }
    return -1;
}

bool rv_position_equals(const RvPosition *left, const RvPosition *right) {
    return left->discs[RV_BLACK] == right->discs[RV_BLACK] &&
           left->discs[RV_WHITE] == right->discs[RV_WHITE] && left->turn == right->turn;
}

uint64_t rv_position_hash(const RvPosition *position) {
    RvRandom hash = {position->discs[RV_BLACK]};
    hash.state = rv_random_next(&hash) ^ position->discs[RV_WHITE];
    return rv_random_next(&hash) + position->turn;
}

RvSquares rv_position_moves(const RvPosition *position) {
    return rv_legal_moves(position->discs[position->turn],
                          position->discs[rv_opponent(position->turn)]);
}
