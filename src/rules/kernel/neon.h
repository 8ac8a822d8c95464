// The kernel for NEON, which every 64-bit Arm processor has. One board stays in ordinary registers,
// where a shift comes free with another operation; the vectors count bits and find minima.
#pragma once

#include <arm_neon.h>

#define LANE_COUNT 2
#include "rules/kernel/lanes.h"
#include "rules/kernel/scalar.h"

RV_INLINE RvSquares legal_moves(RvSquares own, RvSquares other) {
    return scalar_legal_moves(own, other);
}

// Reversing the bits of each byte and then the bytes turns the board half round.
RV_INLINE Lanes lanes_turned(Lanes lanes) {
    return (Lanes)vrev64q_u8(vrbitq_u8((uint8x16_t)lanes));
}

RV_INLINE Lanes ray_flips(Lanes own, Lanes through, Lanes square, int step) {
    const Lanes ray = (Lanes)vshlq_u64((uint64x2_t)lanes_of(RAY_UP(step)), (int64x2_t)square);
    const Lanes stops = ray & ~through;
    const Lanes end = stops & -stops & own;
    return (Lanes)vqsubq_u64((uint64x2_t)end, vdupq_n_u64(1)) & ray;
}

// Along the four rays that go up from each lane's square.
RV_INLINE Lanes flips_up(Lanes own, Lanes other, Lanes square) {
    const Lanes inner = other & INNER_COLUMNS;
    return ray_flips(own, inner, square, 1) | ray_flips(own, inner, square, 7) |
           ray_flips(own, other, square, 8) | ray_flips(own, inner, square, 9);
}

RV_INLINE Lanes with_turned(RvSquares squares) {
    return (Lanes){squares, lanes_turned(lanes_of(squares))[0]};
}

// The second lane holds the board turned round, so its rays up are the first lane's rays down.
RV_INLINE RvSquares flips_of(RvSquares own, RvSquares other, int square) {
    const Lanes squares = {(uint64_t)square, (uint64_t)(63 - square)};
    const Lanes flips = flips_up(with_turned(own), with_turned(other), squares);
    return flips[0] | lanes_turned(flips)[1];
}

RV_INLINE Lanes lanes_take(RvSquares *squares) {
    const RvSquares first = take_first(squares);
    return (Lanes){first, take_first(squares)};
}

RV_INLINE Lanes lanes_count(Lanes sets) {
    return (Lanes)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8((uint8x16_t)sets))));
}

// A lane with no move has the square 64, whose rays are shifted out of the board.
RV_INLINE Lanes lanes_flips(Lanes own, Lanes other, Lanes move) {
    const Lanes square = lanes_count(move - 1);
    const Lanes down = flips_up(lanes_turned(own), lanes_turned(other), square ^ 63);
    return flips_up(own, other, square) | lanes_turned(down);
}

RV_INLINE unsigned least_rise(const uint16_t keys[8], unsigned floor) {
    return vminvq_u16(vsubq_u16(vld1q_u16(keys), vdupq_n_u16((uint16_t)floor)));
}
