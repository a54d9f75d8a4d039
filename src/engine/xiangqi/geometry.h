// Where pieces may stand and what they attack, as tables.
//
// Everything that can block an attack from or on a point lies on its rank, on its file or on its
// four diagonal neighbours (horse legs, elephant eyes). A View packs those 23 bits. Asking "what if
// this piece moved?" is then two bit operations on a View, with no change to the board.
#pragma once

#include "engine/xiangqi/types.h"

typedef uint32_t View;

enum {
    VIEW_FILE_SHIFT = FILES,
    VIEW_EYES_SHIFT = FILES + RANKS,
    VIEW_BLOCKERS = (1 << (VIEW_EYES_SHIFT + 4)) - 1,
    // Only in `view_bit`: the point blocks nothing, but a horse could attack from it.
    VIEW_HORSE_POINT = VIEW_BLOCKERS + 1,
    // A slot is a piece on a point that it can reach. Red's come first.
    SLOTS_PER_COLOUR = 55 + 5 + 7 + 3 * POINTS + 9,
    SLOTS = 2 * SLOTS_PER_COLOUR,
    NO_SLOT = SLOTS,
};

// How far a piece sees along a line, as indices of spans. Whole bitboards here would overflow the
// processor's cache.
typedef struct {
    uint8_t near; // up to and including the first piece on each side
    uint8_t far;  // the second
} Reach;

typedef struct {
    Reach along_rank[FILES][1 << FILES];
    Reach along_file[RANKS][1 << RANKS];
    // All points from one file or rank to another, by first × RANKS + last.
    Bitboard file_span[RANKS * RANKS];
    Bitboard rank_span[RANKS * RANKS];
    Bitboard bit[POINTS];
    // The other points of the same rank and file.
    Bitboard rank_mask[POINTS];
    Bitboard file_mask[POINTS];
    Bitboard eyes_mask[POINTS];
    Bitboard palace[2];
    Bitboard horse[POINTS][16];           // by blocked legs
    Bitboard horse_attackers[POINTS][16]; // by blocked eyes
    Bitboard elephant[POINTS][16];        // by blocked eyes
    Bitboard advisor[POINTS];
    Bitboard general[POINTS];
    Bitboard soldier[2][POINTS];
    Bitboard soldier_attackers[2][POINTS];
    View view_bit[POINTS][POINTS]; // the second point's bit in the View from the first
    uint64_t key[PIECES][POINTS];
    uint16_t slot[PIECES][POINTS];
    uint16_t slot_flipped[SLOTS];  // colours and ends of the board exchanged
    uint16_t slot_mirrored[SLOTS]; // left and right exchanged
    uint8_t file[POINTS];
    uint8_t rank[POINTS];
} Geometry;

extern Geometry geometry;

// Fills the tables once. Setting up a board calls it.
void geometry_init(void);

ALWAYS_INLINE Reach view_rank(int point, View view)
{
    return geometry.along_rank[geometry.file[point]][view & ((1 << FILES) - 1)];
}

ALWAYS_INLINE Reach view_file(int point, View view)
{
    return geometry.along_file[geometry.rank[point]][view >> VIEW_FILE_SHIFT & ((1 << RANKS) - 1)];
}

ALWAYS_INLINE unsigned view_eyes(View view)
{
    return view >> VIEW_EYES_SHIFT & 15;
}

// The bits on either side of `index` in a line, at 0 and 2.
ALWAYS_INLINE unsigned line_neighbours(unsigned line, int index)
{
    return line << 1 >> index & 5;
}

ALWAYS_INLINE Bitboard chariot_attacks(int point, View view)
{
    return (geometry.file_span[view_rank(point, view).near] & geometry.rank_mask[point]) |
           (geometry.rank_span[view_file(point, view).near] & geometry.file_mask[point]);
}

// Beyond the first piece, up to and including the second.
ALWAYS_INLINE Bitboard cannon_attacks(int point, View view)
{
    return ((geometry.file_span[view_rank(point, view).far] & geometry.rank_mask[point]) |
            (geometry.rank_span[view_file(point, view).far] & geometry.file_mask[point])) ^
           chariot_attacks(point, view);
}

ALWAYS_INLINE Bitboard horse_attacks(int point, View view)
{
    unsigned rank = view & ((1 << FILES) - 1);
    unsigned file = view >> VIEW_FILE_SHIFT & ((1 << RANKS) - 1);
    return geometry.horse[point][line_neighbours(rank, geometry.file[point]) |
                                 line_neighbours(file, geometry.rank[point]) << 1];
}

// The View from `point` once a piece has made `step`.
ALWAYS_INLINE View view_after(int point, View view, Step step)
{
    const View *bit = geometry.view_bit[point];
    return (view & ~bit[step_from(step)]) | bit[step_to(step)];
}
