// Iterative deepening at the root.
#pragma once

#include "engine/xiangqi/searcher.h"

typedef struct {
    int rank; // 1 for the best line
    int depth, deepest_ply, score;
    int64_t nodes, milliseconds;
    int permille_full;
    const Line *line;
} Progress;

typedef void ProgressFunction(void *context, const Progress *progress);

typedef struct {
    int lines;
    // Start no iteration beyond this many nodes, unless 0. Wastes less than a hard limit.
    int64_t soft_nodes;
    // Look for a mate in this many moves, and end at one or at a depth that should have shown it.
    int mate_moves;
    // First moves to leave out, indexed by step. May be NULL.
    const bool *banned;
    ProgressFunction *report; // may be NULL
    void *context;
} DeepenOptions;

// Searches `searcher->board` and leaves the best move first in `roots`. Only the leading thread
// heeds the depth and the time target; helpers run until they are stopped.
void deepen(Searcher *searcher, const DeepenOptions *options, bool leads);
