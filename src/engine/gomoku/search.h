// One thread's alpha-beta search below the root.
#pragma once

#include "engine/common/control.h"
#include "engine/gomoku/moves.h"
#include "engine/gomoku/score.h"
#include "engine/gomoku/table.h"
#include "engine/gomoku/tuning.h"

enum { MAX_PLY = 120 };

typedef struct {
    int length;
    Cell moves[MAX_PLY + 1];
} Variation;

// What all threads of a search share.
typedef struct {
    Table table;
    SearchControl control;
    _Atomic int64_t nodes;
} SearchShared;

typedef struct {
    SearchShared *shared;
    Evaluator *evaluator;
    int64_t nodes;
    int64_t nodes_reported;
    int64_t next_poll;
    // The first iteration runs to its end, so that there is always a sensible move.
    bool may_stop;
    bool stopped;
    int deepest_ply;
    int16_t history[2][GRID_CELLS];
    Variation variations[MAX_PLY + 1];
    Board board;
} Searcher;

typedef struct {
    int alpha;
    int beta;
} Window;

void searcher_prepare(Searcher *searcher, const Board *board);
// Adds this thread's latest nodes to the shared count, and checks the limits.
void searcher_poll(Searcher *searcher);

// The depth that a move at this node costs beyond its ply.
int search_reduction(int surprise, bool principal);

// Plays `move` at `ply` and returns its score. `depth` is what remains after it. All but the
// `first` move of a node are scouted with a null window, `reduction` less deep. The score means
// nothing once searcher->stopped is set.
int search_move(Searcher *searcher, Cell move, Window window, int depth, int reduction, int ply,
                bool first);

// Looks for a proven win whatever the limits say, deepening until `budget` nodes are spent. Returns
// its first move, or NO_CELL. The side to move must have no quick win.
Cell search_winning_move(Searcher *searcher, int64_t budget);

void variation_join(Variation *variation, Cell move, const Variation *rest);
