// Where pieces may stand and what they attack, as tables.
//
// Everything that can block an attack from or on a point lies on its rank, on its file or on its
// four diagonal neighbours (horse legs, elephant eyes). A View packs those 23 bits. Asking "what if
// this piece moved?" is then two bit operations on a View, with no change to the board.
#pragma once

#include "engine/xiangqi/bitboard.h"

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

// Both lines through a point.
typedef struct {
    Reach rank, file;
} Sight;

typedef struct {
    _Alignas(64) Bitboard bit;
    Bitboard rank_mask, file_mask;   // without the point itself
    uint16_t along_rank, along_file; // where its rows of `reach` begin
    uint8_t file, rank;
} PointFacts;

// Tables with a row for NOWHERE give a captured piece no attacks, which saves a branch.
typedef struct {
    PointFacts point[POINTS + 1];
    Reach reach[(FILES << FILES) + (RANKS << RANKS)]; // by place on the line, then its occupancy
    // All points from one file or rank to another, by first × RANKS + last.
    Bitboard file_span[RANKS * RANKS];
    Bitboard rank_span[RANKS * RANKS];
    Bitboard eyes_mask[POINTS];
    Bitboard palace[2];
    Bitboard horse[POINTS][16];           // by blocked legs
    Bitboard horse_attackers[POINTS][16]; // by blocked eyes
    Bitboard elephant[POINTS + 1][16];    // by blocked eyes
    Bitboard advisor[POINTS + 1];
    Bitboard general[POINTS];
    Bitboard soldier[2][POINTS + 1];
    Bitboard soldier_attackers[2][POINTS];
    View view_bit[POINTS][POINTS]; // the second point's bit in the View from the first
    uint64_t key[PIECES][POINTS];
    uint16_t slot[PIECES][POINTS];
    uint16_t slot_flipped[SLOTS];  // colours and ends of the board exchanged
    uint16_t slot_mirrored[SLOTS]; // left and right exchanged
} Geometry;

extern Geometry geometry;

// Fills the tables once. Setting up a board calls it.
void geometry_init(void);

ALWAYS_INLINE bool bits_have(Bitboard set, int point)
{
    return bits_any(set & geometry.point[point].bit);
}

ALWAYS_INLINE Sight sight_from_lines(int point, unsigned rank, unsigned file)
{
    const PointFacts *facts = &geometry.point[point];
    return (Sight){geometry.reach[facts->along_rank + rank],
                   geometry.reach[facts->along_file + file]};
}

ALWAYS_INLINE Sight view_sight(int point, View view)
{
    return sight_from_lines(point, view & ((1 << FILES) - 1),
                            view >> VIEW_FILE_SHIFT & ((1 << RANKS) - 1));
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

ALWAYS_INLINE Bitboard chariot_attacks(int point, Sight sight)
{
    return (geometry.file_span[sight.rank.near] & geometry.point[point].rank_mask) |
           (geometry.rank_span[sight.file.near] & geometry.point[point].file_mask);
}

// Beyond the first piece, up to and including the second.
ALWAYS_INLINE Bitboard cannon_attacks(int point, Sight sight)
{
    return ((geometry.file_span[sight.rank.far] & geometry.point[point].rank_mask) |
            (geometry.rank_span[sight.file.far] & geometry.point[point].file_mask)) ^
           chariot_attacks(point, sight);
}

// The View from `point` once a piece has made `step`.
ALWAYS_INLINE View view_after(int point, View view, Step step)
{
    const View *bit = geometry.view_bit[point];
    return (view & ~bit[step_from(step)]) | bit[step_to(step)];
}
