// Proves mates in which every move gives check. Composed problems are mostly of this kind: long,
// and full of sacrifices that the ordinary search prunes.
#pragma once

#include "engine/xiangqi/searcher.h"

typedef struct {
    Line line; // empty if none was found
    int64_t nodes;
} Proof;

// The quickest such mate within `moves`, against the longest defence. It spends at most half of
// the time and nodes that `control` allows.
Proof prover_find_mate(const Board *board, int moves, SearchControl *control);
