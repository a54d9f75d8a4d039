// A set of points in one vector register: Red's half of the board in one lane, Black's in the
// other.
#pragma once

#include "engine/xiangqi/types.h"

enum { HALF_POINTS = POINTS / 2 };

// &, |, ^ and ~ work as on integers. Indexed by Colour.
typedef uint64_t Bitboard __attribute__((vector_size(16), aligned(_Alignof(max_align_t))));

#define NO_POINTS ((Bitboard){0, 0})

ALWAYS_INLINE bool bits_any(Bitboard set)
{
    return (set[RED] | set[BLACK]) != 0;
}

ALWAYS_INLINE int bits_first(Bitboard set)
{
    return __builtin_ctzll(set[RED] ? set[RED] : set[BLACK]) + (set[RED] ? 0 : HALF_POINTS);
}

ALWAYS_INLINE int bits_pop(Bitboard *set)
{
    int point = bits_first(*set);
    (*set)[point >= HALF_POINTS] &= (*set)[point >= HALF_POINTS] - 1;
    return point;
}

ALWAYS_INLINE int bits_count(Bitboard set)
{
    return __builtin_popcountll(set[RED]) + __builtin_popcountll(set[BLACK]);
}
