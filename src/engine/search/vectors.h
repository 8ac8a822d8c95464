// The vectors that the network is worked out in.
#pragma once

#include "rules/kernel.h"

enum { VECTOR_BYTES = LANE_COUNT >= 4 ? 32 : 16 };

#define VECTOR_OF(type) type __attribute__((vector_size(VECTOR_BYTES), may_alias))
typedef VECTOR_OF(uint8_t) Bytes;
typedef VECTOR_OF(int8_t) SignedBytes;
typedef VECTOR_OF(uint16_t) Halves;
typedef VECTOR_OF(uint32_t) Words;
typedef VECTOR_OF(int32_t) SignedWords;

#define UNROLLED RV_PRAGMA(GCC unroll 16)

// Signed bytes, held between 0 and `most`.
RV_INLINE Bytes clip_bytes(Bytes bytes, int8_t most) {
#if LANE_COUNT >= 4
    return (Bytes)_mm256_min_epi8(_mm256_max_epi8((__m256i)bytes, _mm256_setzero_si256()),
                                  _mm256_set1_epi8(most));
#elif defined(RV_KERNEL_NEON)
    return (Bytes)vminq_s8(vmaxq_s8((int8x16_t)bytes, vdupq_n_s8(0)), vdupq_n_s8(most));
#elif defined(__wasm_simd128__)
    return (Bytes)wasm_i8x16_min(wasm_i8x16_max((v128_t)bytes, wasm_i8x16_splat(0)),
                                 wasm_i8x16_splat(most));
#else
    const SignedBytes value = (SignedBytes)bytes;
    const SignedBytes over = value > most;
    return (Bytes)((value & (value > 0) & ~over) | (over & most));
#endif
}

#ifdef RV_KERNEL_NEON
// NEON multiplies and adds in one step, but cannot add pairs in the same one: that is left to the
// end.
typedef int32x4x2_t DotSums;

RV_INLINE DotSums dot_add(DotSums sums, Words left, Words right) {
    return (DotSums){
        {vmlal_s16(sums.val[0], vget_low_s16((int16x8_t)left), vget_low_s16((int16x8_t)right)),
         vmlal_high_s16(sums.val[1], (int16x8_t)left, (int16x8_t)right)}};
}

RV_INLINE Words dot_total(DotSums sums) {
    return (Words)vpaddq_s32(sums.val[0], sums.val[1]);
}
#else
// Each word holds two signed halves; multiplies them pair by pair, and adds the two products.
RV_INLINE Words dot_halves(Words left, Words right) {
#if LANE_COUNT >= 4
    return (Words)_mm256_madd_epi16((__m256i)left, (__m256i)right);
#elif defined(__wasm_simd128__)
    return (Words)wasm_i32x4_dot_i16x8((v128_t)left, (v128_t)right);
#else
    return (Words)(((SignedWords)(left << 16) >> 16) * ((SignedWords)(right << 16) >> 16)) +
           (Words)(((SignedWords)left >> 16) * ((SignedWords)right >> 16));
#endif
}

// A running sum of dot_halves.
typedef Words DotSums;

RV_INLINE DotSums dot_add(DotSums sums, Words left, Words right) {
    return sums + dot_halves(left, right);
}

RV_INLINE Words dot_total(DotSums sums) {
    return sums;
}
#endif
