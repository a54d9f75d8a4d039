// Static exchange evaluation: what a run of captures on one point wins.
#pragma once

#include "engine/xiangqi/board.h"

// A piece's rough worth, for ordering and pruning only. 0 for an empty point.
static inline int exchange_value(Piece piece, int point)
{
    static const int16_t VALUES[KINDS] = {0, 70, 150, 150, 420, 440, 950, 0};
    bool promoted = piece_kind(piece) == SOLDIER && point_across_river(point, piece_colour(piece));
    return VALUES[piece_kind(piece)] << promoted;
}

// Whether `step` nets at least `threshold` when both sides recapture only while it pays. Screens,
// legs and eyes are followed as pieces leave; pins are not.
bool exchange_at_least(const Board *board, Step step, int threshold);
